package link

import (
	"math"
	"strings"
)

// weighPlace notes how prominent a use was, and how long ago.
func (b *ballot) weighPlace(r *referent, e *evidence) {
	isHere := r.sentence == b.sentences
	e.add(roleCues[r.role], 1)
	e.note(mainSubject, r.isMain)
	e.note(asPronoun, r.isPronoun)
	e.note(newTopic, b.subject != nil && r.entity != nil && r.entity != b.subject && r.role == subjectRole && !r.isPronoun && b.sentences-r.sentence <= 1)
	e.note(bracketed, r.inBrackets && (!b.at.inBrackets || !isHere))
	e.note(earlierParagraph, r.sentence < b.paragraph)
	e.add(sentencesBetween, float64(b.sentences-r.sentence))
	if isHere {
		e.add(sameSentence, 1)
		e.add(wordsBetween, math.Log(float64(max(1, b.at.head-r.head))))
	}
	rivals := 0 // the candidates so far are those that came up later
	for i := range b.candidates {
		if !b.candidates[i].isSame(r) {
			rivals++
		}
	}
	e.add(rivalsBetween, math.Log(float64(1+rivals)))
}

// weighTies notes the constructions that join a use to the pronoun.
func (b *ballot) weighTies(r *referent, e *evidence) {
	s, p := &b.s, b.at
	if r.sentence != b.sentences {
		e.note(bothSubjects, p.role == subjectRole && r.role == subjectRole)
		return
	}
	e.note(ownsInClause, (b.form == possessiveForm || b.form == reflexiveForm) && r.head == p.subject)
	e.note(governs, p.role == subjectRole && r.role == subjectRole)
	e.note(inOpening, p.isMain && r.role != subjectRole && !r.isPronoun)
	e.note(conjunct, b.form == possessiveForm && r.head == p.head-2 && s.key(p.head-1) == "and")
	e.note(enclosing, r.head == p.head-2 && s.tag(p.head-1) == "IN" && s.key(p.head-1) != "with")
	e.note(acrossQuotes, p.inQuotes && !r.inQuotes)
	next := r.head + 1
	if s.key(next) == "," {
		next++
	}
	e.note(beforeVerbForm, b.form == possessiveForm && p.head-next <= 5 && (s.tag(next) == "VBN" || s.tag(next) == "VBG" || s.tag(next) == "JJ" || s.key(next) == "with"))
}

// mayBind applies the grammar of one clause: "Bohr praised him" is not about Bohr.
func (b *ballot) mayBind(r *referent) bool {
	p := b.at
	isObject := b.form == eitherForm && (p.role == objectRole || p.role == obliqueRole)
	// "She took it with her" and "the hills around it" may look back to the subject.
	isNearby := p.role == obliqueRole && nearness[b.s.key(p.head-1)]
	return !isObject || isNearby || b.ownSubject == nil || !r.isSame(b.ownSubject) || b.s.hasVerbBetween(p.subject, p.head)
}

var nearness = map[string]bool{"around": true, "behind": true, "beside": true, "beneath": true, "within": true, "before": true}

func (d *Document) clauseSubject(p *phrase) *referent {
	for i := len(d.recent) - 1; i >= 0 && d.recent[i].sentence == d.sentences; i-- {
		if r := &d.recent[i]; r.head == p.subject && !r.isList {
			return r
		}
	}
	return nil
}

// hasVerbBetween holds where a second verb may have a subject of its own: "Bohr asked Pauli to help him".
func (s *sentence) hasVerbBetween(subject, object int) bool {
	afterVerb, afterNoun := false, false
	for _, tag := range s.tags[subject+1 : object] {
		isVerb := strings.HasPrefix(tag, "VB")
		if isVerb && afterNoun {
			return true
		}
		afterVerb = afterVerb || isVerb
		afterNoun = afterNoun || afterVerb && (isNounTag(tag) || tag == "PRP")
	}
	return false
}

// subjectAhead returns the name that "In her youth, Curie …" looks forward to, or nil.
func (s *sentence) subjectAhead(p *phrase) *phrase {
	if tag := s.tag(s.first); tag != "IN" && tag != "VBG" && tag != "VBN" && tag != "WRB" {
		return nil
	}
	for i := range s.phrases {
		if ahead := &s.phrases[i]; ahead.isMain && !ahead.isPronoun && ahead.start > p.head {
			return ahead
		}
	}
	return nil
}
