package rules

// A form is the form of the first verb in a verb phrase.
type form uint8

const (
	noVerb form = iota
	finite
	participle
	gerund
	infinitive // with "to"
	bare
)

var formOfTag = map[string]form{
	"MD": finite, "VBD": finite, "VBZ": finite, "VBP": finite, "VBN": participle, "VBG": gerund, "TO": infinitive, "VB": bare,
}

var auxiliaries = setOf("am is are was were be been being has have had having do does did")

// firstVerb returns the index of the first verb, or "to", of phrase i.
func (s *sentence) firstVerb(i int) int {
	p := s.at(i)
	word := p.first
	for word < p.last && formOfTag[s.Tags[word]] == noVerb {
		word++
	}
	return word
}

// mendVerbs gives each verb phrase its form. After a link, where taggers go
// wrong most and it matters most, the words around decide.
func (s *sentence) mendVerbs() {
	for i := range s.phrases {
		if s.is(i, verb) {
			s.phrases[i].form = formOfTag[s.Tags[s.firstVerb(i)]]
		}
	}
	for l := range s.phrases {
		if !s.is(l, link) {
			continue
		}
		switch i := s.after(l); {
		case s.isVerbTaggedAsNoun(l, i):
			s.at(i).kind, s.at(i).form = verb, finite
		case !s.is(i, verb) || !s.isPastOrParticiple(i):
		case s.word(i+1) == "by":
			s.at(i).form = participle
		case s.isOnlyVerb(l, i):
			s.at(i).form = finite
		case s.interruptsSubject(l, i):
			s.at(i).form = participle
		case s.takesObjectInList(l, i):
			s.at(i).form = finite
		}
	}
}

func (s *sentence) isPastOrParticiple(i int) bool {
	first := s.firstVerb(i)
	return (s.Tags[first] == "VBD" || s.Tags[first] == "VBN") && !auxiliaries[s.lower[first]]
}

// The clerk sorts the mail and records the fees.
func (s *sentence) isVerbTaggedAsNoun(l, i int) bool {
	return s.at(l).conjunction && s.is(i, noun) && s.isOneWord(i) && s.tag(i) == "NNS" && s.hasDeterminer(i+1) && !s.isFinite(i+2)
}

// The ferry, which was old, stopped at noon.
func (s *sentence) isOnlyVerb(l, i int) bool {
	return s.isComma(l) && s.hasCommaBefore(l) && !s.hasMainVerb(0, l) && !s.resumesAfter(i) && !s.opensWithAdverbial(0)
}

// The ferry, moored at the pier, sank.
func (s *sentence) interruptsSubject(l, i int) bool {
	return s.isComma(l) && !s.hasCommaBefore(l) && !s.hasMainVerb(0, l) && s.resumesAfter(i)
}

var namingVerbs = setOf("called named dubbed titled entitled nicknamed termed styled considered renamed spelled")

// He sold the farm, purchased a boat and left.
func (s *sentence) takesObjectInList(l, i int) bool {
	return s.is(i+1, noun) && !namingVerbs[s.head(i)] && s.hasMainVerb(0, l) && s.head(i) != "given" && s.head(i) != "aged"
}

func (s *sentence) hasCommaBefore(l int) bool {
	for i := range l {
		if s.at(i).comma {
			return true
		}
	}
	return false
}

// resumesAfter reports whether a comma and a finite verb follow somewhere after phrase i.
func (s *sentence) resumesAfter(i int) bool {
	for l := s.nextBreak(i); s.is(l, link); l = s.nextBreak(l) {
		if s.isComma(l) && s.isFinite(s.after(l)) {
			return true
		}
	}
	return false
}

func (s *sentence) isFinite(i int) bool { return s.at(i).form == finite }

// mainVerb returns the last finite verb from phrase from up to phrase to that
// belongs to no subordinate clause, or -1. It also says whether a subordinate
// clause is still waiting for its verb.
func (s *sentence) mainVerb(from, to int) (main int, waiting bool) {
	main = -1
	owed, lastWasMain := 0, false
	for i := from; i < to; i++ {
		switch p := s.at(i); {
		case p.kind == pronoun || p.kind == subordinator || s.isBareRelative(i):
			owed++
		case p.comma && !s.is(i-1, pronoun) && !s.is(i-1, subordinator) && !s.isFinite(i+1) && s.at(i).mark != item && !s.followsItem(i+1):
			owed = 0
		case p.form != finite:
		case owed > 0:
			owed, lastWasMain = owed-1, false
		case lastWasMain || !s.at(i-1).conjunction:
			main, lastWasMain = i, true
		}
	}
	return main, owed > 0
}

// The song she wrote was a hit.
func (s *sentence) isBareRelative(i int) bool {
	return s.tag(i) == "PRP" && s.is(i-1, noun) && s.isFinite(i+1) && !s.is(i-2, preposition) && !s.isNumber(i-1)
}

func (s *sentence) hasMainVerb(from, to int) bool {
	main, _ := s.mainVerb(from, to)
	return main >= 0
}

// clauseStart returns the first phrase after the last separator before phrase i.
func (s *sentence) clauseStart(i int) int {
	for i > 0 && s.at(i-1).mark != separator && s.at(i-1).mark != opening {
		i--
	}
	return i
}

// hasFinite reports whether a finite verb lies from phrase from up to phrase to.
func (s *sentence) hasFinite(from, to int) bool {
	for i := from; i < to; i++ {
		if s.isFinite(i) {
			return true
		}
	}
	return false
}
