package link

import (
	"strings"

	"github.com/csd/csd/transform/internal/wordset"
)

// A role is the part that a noun phrase plays in its clause.
type role uint8

const (
	otherRole role = iota
	subjectRole
	objectRole
	possessorRole
	obliqueRole   // after a preposition
	modifierRole  // "rhubarb" in "rhubarb leaves"
	predicateRole // "a poet" in "she was a poet", which is nobody new
)

// A phrase is a pronoun or a noun phrase up to its head.
type phrase struct {
	start, head int
	nameStart   int // of the mention that it ends in
	role        role
	isPronoun   bool
	inBrackets  bool
	inQuotes    bool

	verb     int  // of a subject
	isMain   bool // it is the subject of the main clause
	subject  int  // the token that heads the subject of its clause, or -1
	listWith int  // the index of the phrase that "and" or a comma joins it to, or -1

	entity   *Entity
	referent *referent // of a pronoun: what it takes up
}

var (
	subordinators = wordset.Of(`after before when while whilst although though because since if unless until as once whereas that where`)
	// clauseOpeners are those that are never prepositions.
	clauseOpeners = wordset.Of(`when while whilst although though because if unless whereas that where whether`)
	copulas       = wordset.Of(`is was are were became remains remained`)
)

func (s *sentence) isCopula(i int) bool {
	if !copulas[s.key(i)] {
		return false
	}
	for i++; s.tag(i) == "RB"; {
		i++
	}
	return s.tag(i) != "VBG" && s.tag(i) != "VBN"
}

// findPhrases lists the noun phrases by their heads, and gives each a role.
func (d *Document) findPhrases() {
	s := &d.s
	start, depth, next, inQuotes := -1, 0, 0, false
	for i := 0; i < len(s.tags); i++ {
		if isQuoteMark(s.texts[i]) {
			inQuotes = s.opensQuote(i)
		}
		p := phrase{start: i, head: i, nameStart: i, inBrackets: depth > 0, inQuotes: inQuotes, subject: -1, listWith: -1}
		tag := s.tags[i]
		if next < len(s.mentions) && s.mentions[next].Start == i {
			m := s.mentions[next]
			p.entity, p.head, i, next = m.Entities[0], m.End-1, m.End-1, next+1
			if last := s.words[i]; !isNounTag(s.tags[i]) && (s.tags[i] != "JJ" || !last.isCommon()) && (last.isCapital || !last.isCommon() || m.End-m.Start > 1) {
				s.tags[i] = "NNP"
			}
			tag = s.tags[i]
		}
		switch {
		case tag == "PRP" || tag == "PRP$":
			p.isPronoun = true
			if start = -1; tag == "PRP$" {
				p.role, start = possessorRole, i
			}
			s.phrases = append(s.phrases, p)
		case isNounTag(tag):
			if start < 0 {
				start = p.start
			}
			s.addNoun(p, &start)
		case tag == "DT" || tag == "PDT":
			start = p.start
		case s.isModifier(i, start >= 0):
			if start < 0 {
				start = p.start
			}
		default:
			start = -1
			depth = max(0, depth+bracketStep(s.key(i)))
		}
	}
	s.findRoles()
	s.findSubjects()
	s.passRelativeClauses()
	s.findRelativeSubjects()
}

func bracketStep(key string) int {
	switch key {
	case "(", "[":
		return 1
	case ")", "]":
		return -1
	}
	return 0
}

func (s *sentence) isModifier(i int, inPhrase bool) bool {
	switch tag := s.tags[i]; tag {
	case "JJ", "JJR", "JJS", "CD", "POS":
		return true
	case "VBN", "VBG", "RB", "RBS", "``", "HYPH":
		return inPhrase
	case ",", "CC":
		return inPhrase && s.tag(i-1) == "JJ" && s.tag(i+1) == "JJ"
	}
	return false
}

// addNoun ends the open phrase at a noun, unless more nouns follow.
func (s *sentence) addNoun(p phrase, start *int) {
	switch next := s.tag(p.head + 1); {
	case next == "POS":
		p.start, p.role = *start, possessorRole
	case isNounTag(next) && (s.tags[p.head] != "NNS" || s.words[p.head+1].isCapital):
		if p.role = modifierRole; p.entity == nil {
			return
		}
	default:
		p.start, *start = *start, -1
	}
	s.phrases = append(s.phrases, p)
}

func (s *sentence) findRoles() {
	previous := -1 // the last whole phrase
	for i := range s.phrases {
		p := &s.phrases[i]
		if p.role != otherRole {
			continue
		}
		before := p.start - 1
		for s.tag(before) == "RB" || s.tag(before) == "``" || s.tag(before) == "RP" {
			before--
		}
		switch tag := s.tag(before); {
		case p.isPronoun && pronouns[s.key(p.head)].form == subjectForm:
		case (tag == "IN" || tag == "TO") && !clauseOpeners[s.key(before)] && (!subordinators[s.key(before)] || !isFiniteTag(s.tag(p.head+1))):
			p.role = obliqueRole
		case strings.HasPrefix(tag, "VB") && isFiniteTag(s.tag(p.head+1)) && tag != "VBG":
		case s.isCopula(before) && s.key(before-1) != "there":
			p.role = predicateRole
		case strings.HasPrefix(tag, "VB"):
			p.role = objectRole
		case previous >= 0 && s.joins(s.phrases[previous].head, p.start):
			s.continueList(previous, i)
		}
		previous = i
	}
}

// joins reports whether only "and", "or" or a comma stands between two tokens.
func (s *sentence) joins(head, start int) bool {
	between := s.keys(head+1, max(head+2, start))
	return start > head+1 && start <= head+3 && (between == "," || between == "and" || between == ", and" || between == "or" || between == ", or")
}

func (s *sentence) continueList(previous, i int) {
	p, left := &s.phrases[i], &s.phrases[previous]
	afterComma := s.key(p.start-1) == ","
	switch {
	case p.isPronoun:
	case afterComma && left.entity != nil && p.entity == nil && s.tag(p.start) == "DT" && (left.role != obliqueRole || !isFiniteTag(s.tag(p.head+1)) && s.tag(p.head+1) != "IN"):
		p.role = predicateRole // an apposition
	case left.role == otherRole:
		p.listWith = previous
	case afterComma && s.key(p.head+1) != "," && s.tag(p.head+1) != "CC", isFiniteTag(s.tag(p.head + 1)):
	default:
		p.role, p.listWith = left.role, previous
	}
}
