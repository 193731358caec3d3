package link

import (
	"strings"

	"github.com/csd/csd/transform/internal/link/ontology"
)

// findSubjects gives each finite verb the first free phrase since its clause may have begun.
func (s *sentence) findSubjects() {
	candidate, current, next, depth := -1, -1, 0, 0
	subordinate := subordinators[s.key(s.first)]
	intro := subordinate || s.tag(s.first) == "IN" || s.tag(s.first) == "VBG" || s.tag(s.first) == "VBN" || s.tag(s.first) == "TO"
	hasMain, afterBreak := false, true
	for i, tag := range s.tags {
		for ; next < len(s.phrases) && s.phrases[next].head == i; next++ {
			p := &s.phrases[next]
			p.subject = current
			if p.role == otherRole && !p.inBrackets && p.listWith < 0 && (candidate < 0 || afterBreak && (hasMain || intro) || p.isPronoun) {
				candidate, afterBreak = next, false
			}
		}
		switch depth = max(0, depth+bracketStep(s.key(i))); {
		case depth > 0:
		case isFiniteTag(tag) && candidate >= 0:
			p := &s.phrases[candidate]
			isSubordinate := subordinators[s.key(p.start-1)]
			p.role, p.verb, p.isMain = subjectRole, i, !hasMain && !isSubordinate
			hasMain, current, candidate = hasMain || p.isMain, p.head, -1
		case tag == "," && !s.isInsideSubject(candidate, intro) || tag == ":" || s.key(i) == ";" || tag == "CC" && hasMain || clauseOpeners[s.key(i)] && hasMain:
			afterBreak = true
		}
	}
}

// isInsideSubject holds for the commas of "Rhubarb, a garden plant, has …".
func (s *sentence) isInsideSubject(candidate int, intro bool) bool {
	return candidate >= 0 && (!intro || s.key(s.phrases[candidate].start-1) == ",")
}

// passRelativeClauses points the subject of "X, which grows here, is a herb" at its own verb.
func (s *sentence) passRelativeClauses() {
	for i := range s.phrases {
		p := &s.phrases[i]
		if p.role != subjectRole || !strings.HasPrefix(s.tag(p.verb-1), "W") {
			continue
		}
		for at := p.verb + 1; at < len(s.tags); at++ {
			if isFiniteTag(s.tags[at]) && s.key(at-1) == "," {
				p.verb = at
				break
			}
		}
	}
}

// findRelativeSubjects makes Bohr the subject for the phrases in "… met Bohr, who had sold his house".
func (s *sentence) findRelativeSubjects() {
	host, last, next := -1, -1, 0
	for i, tag := range s.tags {
		switch {
		case (tag == "WP" || tag == "WDT") && (isFiniteTag(s.tag(i+1)) || s.tag(i+1) == "RB") && s.tag(i-1) != "IN":
			host = last
		case isFiniteTag(tag) && s.key(i-1) == ",", s.key(i) == ";":
			host = -1
		}
		for ; next < len(s.phrases) && s.phrases[next].head == i; next++ {
			p := &s.phrases[next]
			if p.role == subjectRole {
				host = -1
			}
			if host >= 0 {
				p.subject = host
			}
			if !p.inBrackets {
				last = i
			}
		}
	}
}

// markAsides finds the owners in "His father died" and "Bohr's first wife was born", where another person is the subject.
func (s *sentence) markAsides() {
	for i := 1; i < len(s.phrases); i++ {
		owner, p := &s.phrases[i-1], &s.phrases[i]
		if owner.role != possessorRole || owner.entity == nil || p.start > owner.head || p.isPronoun {
			continue
		}
		isOther := p.entity == nil && s.nounAt(p.head).share(ontology.Person) > 0.5 ||
			p.entity != nil && p.entity != owner.entity && p.entity.category == ontology.Person && s.nounAt(p.nameStart-1).share(ontology.Person) > 0.5
		acts := p.role == subjectRole || isFiniteTag(s.tag(p.head+1)) || s.key(p.head+1) == "having"
		for j := range s.mentions {
			if m := &s.mentions[j]; m.End == owner.head+1 && isOther && acts && owner.entity.category == ontology.Person {
				m.IsAside = true
			}
		}
	}
}
