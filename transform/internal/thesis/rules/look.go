package rules

import "strings"

// at returns phrase i, or one of the kind edge if there is none.
func (s *sentence) at(i int) *phrase {
	if i < 0 || i >= len(s.phrases) {
		s.beyond = phrase{}
		return &s.beyond
	}
	return &s.phrases[i]
}

func (s *sentence) is(i int, k kind) bool { return s.at(i).kind == k }

// word returns the first word of phrase i, in lower case.
func (s *sentence) word(i int) string {
	if s.is(i, edge) {
		return ""
	}
	return s.lower[s.phrases[i].first]
}

// tag returns the tag of the first word of phrase i.
func (s *sentence) tag(i int) string {
	if s.is(i, edge) {
		return ""
	}
	return s.Tags[s.phrases[i].first]
}

// head returns the last word of phrase i, in lower case.
func (s *sentence) head(i int) string {
	if s.is(i, edge) {
		return ""
	}
	return s.lower[s.phrases[i].last]
}

func (s *sentence) headTag(i int) string {
	if s.is(i, edge) {
		return ""
	}
	return s.Tags[s.phrases[i].last]
}

func (s *sentence) isOneWord(i int) bool { return s.at(i).first == s.at(i).last }

// isComma holds for a comma with no conjunction after it.
func (s *sentence) isComma(i int) bool { return s.at(i).comma && !s.at(i).conjunction }

// isBreak holds where a run of phrases ends: at a link or at either end of the sentence.
func (s *sentence) isBreak(i int) bool {
	return s.is(i, link) || s.is(i, edge) || s.is(i, other) && s.tag(i) == "."
}

// nextBreak returns the first break after phrase i.
func (s *sentence) nextBreak(i int) int {
	i++
	for !s.isBreak(i) {
		i++
	}
	return i
}

// previousBreak returns the last break before phrase i.
func (s *sentence) previousBreak(i int) int {
	i--
	for !s.isBreak(i) {
		i--
	}
	return i
}

// after returns the first phrase after i that is no adverb.
func (s *sentence) after(i int) int {
	i++
	for s.is(i, adverb) {
		i++
	}
	return i
}

// isName holds for a noun phrase that ends in a proper noun.
func (s *sentence) isName(i int) bool {
	return s.is(i, noun) && strings.HasPrefix(s.headTag(i), "NNP") && !s.isIndefinite(i)
}

func (s *sentence) isIndefinite(i int) bool {
	word := s.word(i)
	return s.is(i, noun) && (word == "a" || word == "an" || word == "one" || word == "another")
}

func (s *sentence) hasDeterminer(i int) bool { return s.tag(i) == "DT" || s.tag(i) == "PRP$" }

func (s *sentence) isPlural(i int) bool { return s.headTag(i) == "NNS" || s.headTag(i) == "NNPS" }

func (s *sentence) isNumber(i int) bool { return s.headTag(i) == "CD" }

// nounEnd returns the phrase after the noun phrase i and the prepositional phrases that follow it.
func (s *sentence) nounEnd(i int) int {
	i++
	for s.is(i, preposition) && s.is(i+1, noun) {
		i += 2
	}
	return i
}

// before returns the last phrase before i that is no adverb.
func (s *sentence) before(i int) int {
	i--
	for s.is(i, adverb) {
		i--
	}
	return i
}

// nextPause returns the first break after phrase i that is more than a conjunction.
func (s *sentence) nextPause(i int) int {
	for i = s.nextBreak(i); s.isBareConjunction(i); {
		i = s.nextBreak(i)
	}
	return i
}

func (s *sentence) isBareConjunction(i int) bool {
	p := s.at(i)
	return p.conjunction && !p.comma && !p.stop
}
