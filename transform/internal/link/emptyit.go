package link

import (
	"strings"

	"github.com/csd/csd/transform/internal/wordset"
)

var (
	raisingVerbs = wordset.Of(`seems seemed appears appeared turns turned follows happens happened takes took remains`)
	beForms      = wordset.Of(`is was 's be been became becomes has had`)
	makingVerbs  = wordset.Of(`make makes made making find finds found consider considers considered deemed`)
	// reported are the participles of "it is thought that".
	reported = wordset.Of(`said thought believed known reported estimated suggested claimed announced decided agreed argued
		assumed noted found discovered shown revealed recommended hoped expected rumored rumoured alleged speculated`)
)

// isEmptyIt holds for an "it" that stands for nothing: "it is hard to say", "it seems that", "made it clear that".
func (s *sentence) isEmptyIt(at int) bool {
	i := at + 1
	if makingVerbs[s.key(at-1)] {
		for strings.HasPrefix(s.tag(i), "RB") {
			i++
		}
		return strings.HasPrefix(s.tag(i), "JJ") && (s.key(i+1) == "to" || s.key(i+1) == "that" || s.key(i+1) == "for")
	}
	linked := false
	for ; beForms[s.key(i)] || raisingVerbs[s.key(i)] || s.tag(i) == "MD" || strings.HasPrefix(s.tag(i), "RB"); i++ {
		linked = linked || beForms[s.key(i)] || raisingVerbs[s.key(i)]
	}
	next := s.key(i + 1)
	opensClause := next == "that" || next == "whether" || next == "if" || next == "how" || next == "why"
	switch {
	case !linked:
		return false
	case s.key(i) == "that" || s.key(i) == "until" || s.key(i) == "out":
		return true
	case s.tag(i) == "IN":
		return s.isCleft(i)
	case strings.HasPrefix(s.tag(i), "JJ"):
		return opensClause || next == "for" && s.tag(i+3) == "TO" || s.tag(i+1) == "TO" && s.takesObject(i+2)
	case s.tag(i) == "VBN":
		return opensClause || reported[s.key(i)] && (s.tag(i+1) == "PRP" || s.tag(i+1) == "DT")
	}
	return false
}

// takesObject tells "it is easy to grow rhubarb" from "it is easy to grow".
func (s *sentence) takesObject(verb int) bool {
	tag := s.tag(verb + 1)
	return s.key(verb-2) != "able" && s.key(verb-2) != "likely" && tag != "." && tag != "," && tag != "CC" && (tag != "IN" || s.key(verb+1) == "that")
}

// isCleft holds for the "in" of "it was in Bern that he wrote".
func (s *sentence) isCleft(preposition int) bool {
	for i := preposition + 1; i < min(len(s.tags), preposition+8) && !strings.HasPrefix(s.tags[i], "VB"); i++ {
		if s.key(i) == "that" && i > preposition+1 {
			return !isFiniteTag(s.tag(i + 1))
		}
	}
	return false
}

// precedesClause holds where a pronoun may only hold the place of a clause: "it was a shock that …".
func (s *sentence) precedesClause(at int) bool {
	if !beForms[s.key(at+1)] && !raisingVerbs[s.key(at+1)] && s.tag(at+1) != "MD" {
		return false
	}
	for i := at + 2; i < min(len(s.tags), at+7) && s.tags[i] != "VBN" && s.tags[i] != ","; i++ {
		if key := s.key(i); key == "that" || key == "who" || s.tags[i] == "TO" && s.tag(i+1) == "VB" {
			return true
		}
	}
	return false
}
