package link

import (
	"math"
	"strings"

	"github.com/csd/csd/transform/ingest/internal/ontology"
	"github.com/csd/csd/transform/ingest/internal/wordset"
)

type pronounForm uint8

const (
	eitherForm pronounForm = iota // subject or object, as its place says
	subjectForm
	possessiveForm
	reflexiveForm
)

type pronoun struct {
	gender   gender // unknownGender for "it" and "they"
	isPlural bool
	form     pronounForm
}

var pronouns = map[string]pronoun{
	"he": {male, false, subjectForm}, "him": {male, false, eitherForm}, "his": {male, false, possessiveForm}, "himself": {male, false, reflexiveForm},
	"she": {female, false, subjectForm}, "her": {female, false, eitherForm}, "hers": {female, false, possessiveForm}, "herself": {female, false, reflexiveForm},
	"it": {form: eitherForm}, "its": {form: possessiveForm}, "itself": {form: reflexiveForm},
	"they": {isPlural: true, form: subjectForm}, "them": {isPlural: true}, "their": {isPlural: true, form: possessiveForm},
	"theirs": {isPlural: true, form: possessiveForm}, "themselves": {isPlural: true, form: reflexiveForm},
}

var W = map[string]float64{
	"subject": 2, "main": 0.5, "object": 0.7, "possessor": 0.8, "oblique": -0.3, "modifier": -2.5, "predicate": -1, "brackets": -2, "pronoun": 0.8,
	"same": 0.8, "sentence": 1.2, "paragraph": 0.7, "distance": 0.03, "topic": 1, "topicThing": 1, "unseen": -1.5, "freq": 0.4,
	"ownSubject": 1.2, "ahead": -0.5, "floor": -2.5, "noun": -0.7, "unknownName": -1.5, "genderKnown": 0.5, "group": -1.5, "named": 0.3, "margin": 0,
	"stranger": -1, "opening": 1,
}

// resolvePronoun takes the referent that agrees with a pronoun and is most on the reader's mind.
// The uses of one thing add up, so that a thread of pronouns holds.
func (d *Document) resolvePronoun(p *phrase, pro pronoun) {
	s := &d.s
	if s.key(p.head) == "it" && s.isEmptyIt(p.head) {
		return
	}
	if p.role == possessorRole {
		pro.form = possessiveForm
	}
	type candidate struct {
		referent
		weight, best float64
	}
	var candidates []candidate
	consider := func(r referent, salience float64) {
		score := salience + d.agreement(&r, pro) + d.binding(&r, p, pro)
		if math.IsInf(score, -1) {
			return
		}
		weight := math.Exp(score)
		for i := range candidates {
			if c := &candidates[i]; c.isSame(&r) {
				if c.weight += weight; weight > c.best {
					c.referent, c.best = r, weight
				}
				return
			}
		}
		candidates = append(candidates, candidate{r, weight, weight})
	}
	for _, r := range d.recent {
		consider(r, d.salience(&r, p))
	}
	if e := d.subject; e != nil {
		consider(referent{entity: e, span: e.last, sentence: -1, isPlural: pro.isPlural && (e.realm == ontology.Plant || e.realm == ontology.Animal) && e.mentions == 0}, W["unseen"]+d.topicality(e, p))
	}
	if ahead := s.subjectAhead(p); ahead != nil {
		consider(d.referentOf(ahead), W["subject"]+W["ahead"])
	}
	var best *candidate
	total := 0.0
	for i := range candidates {
		if total += candidates[i].weight; best == nil || candidates[i].weight > best.weight {
			best = &candidates[i]
		}
	}
	if best == nil || best.weight < math.Exp(W["floor"]) {
		return
	}
	r := best.referent
	r.isPlural = pro.isPlural
	p.referent, p.entity = &r, r.entity
	if best.weight < W["margin"]*total {
		return
	}
	d.markPronoun(p, pro)
}

func (d *Document) markPronoun(p *phrase, pro pronoun) {
	r := p.referent
	m := Mention{Start: p.head, End: p.head + 1, Entities: r.members, Antecedent: r.span}
	if e := r.entity; e != nil {
		m.Entities, m.IsSubject = []*Entity{e}, e == d.subject && d.isTitled
		if pro.gender != unknownGender {
			if e.gender = pro.gender; e.realm == 0 {
				d.makePerson(e)
			}
		}
	}
	if len(m.Entities) > 0 {
		d.s.mentions = append(d.s.mentions, m)
	}
}

// salience says how much a referent is on the reader's mind at a pronoun, on a scale of natural logarithms.
func (d *Document) salience(r *referent, p *phrase) float64 {
	score := [...]float64{
		subjectRole: W["subject"], objectRole: W["object"], possessorRole: W["possessor"], obliqueRole: W["oblique"],
		modifierRole: W["modifier"], predicateRole: W["predicate"],
	}[r.role]
	if r.isMain {
		score += W["main"]
	}
	if r.isPronoun {
		score += W["pronoun"]
	}
	if r.inBrackets && (!p.inBrackets || r.sentence != d.count) {
		score += W["brackets"]
	}
	if r.sentence == d.count {
		score += W["same"] - W["distance"]*float64(p.head-r.head)
	}
	score -= W["sentence"] * float64(d.count-r.sentence)
	if r.sentence < d.paragraph {
		score -= W["paragraph"]
	}
	if r.entity != nil {
		score += d.topicality(r.entity, p)
	}
	return score
}

func (d *Document) topicality(e *Entity, p *phrase) float64 {
	score := W["named"] + W["freq"]*math.Log(float64(1+min(e.mentions, 10)))
	if e != d.subject {
		return score
	}
	if e.realm == ontology.Person {
		return score + W["topic"]
	}
	if p.head == d.s.first {
		score += W["opening"]
	}
	return score + W["topicThing"]
}

var never = math.Inf(-1)

// agreement is 0 if a referent suits a pronoun in number and gender, and less as far as that is in doubt.
func (d *Document) agreement(r *referent, pro pronoun) float64 {
	realm, g := ontology.Other, unknownGender
	switch e := r.entity; {
	case e != nil && e.realm != 0:
		realm, g = e.realm, e.gender
	case e != nil:
		realm, g = e.looksLike, e.gender
	case r.noun != nil:
		if realm, g = r.noun.main, genderOfNoun(r.noun.key); r.noun.share(ontology.Person) > 0.4 {
			realm = ontology.Person
		}
	case !r.isPlural:
		realm = 0
	}
	switch {
	case pro.isPlural && r.isPlural:
		return 0
	case pro.isPlural && realm == ontology.Group:
		return W["group"]
	case pro.isPlural && r.entity != nil && r.entity == d.subject && (realm == ontology.Plant || realm == ontology.Animal):
		return W["group"] + W["group"]
	case pro.isPlural || r.isPlural && (r.entity == nil || r.entity.isKind && r.entity != d.subject):
		return never
	case pro.gender == unknownGender:
		return agreementWithIt(r, realm)
	case g != unknownGender && g != pro.gender:
		return never
	case realm == 0:
		return W["unknownName"]
	case realm != ontology.Person && r.entity != nil && r.entity.realm == 0:
		return 2 * W["unknownName"]
	case realm != ontology.Person:
		return never
	case r.entity == nil:
		return W["noun"]
	case g == pro.gender:
		return W["genderKnown"]
	}
	return 0
}

func agreementWithIt(r *referent, realm ontology.Realm) float64 {
	switch {
	case realm == ontology.Person:
		return never
	case realm == ontology.Time:
		return -3
	case realm == 0 || r.isPlural:
		return W["stranger"]
	}
	return 0
}

// binding applies the grammar of one clause: "Bohr praised him" is not about Bohr, and "Bohr praised himself" is.
func (d *Document) binding(r *referent, p *phrase, pro pronoun) float64 {
	isObject := pro.form == eitherForm && (p.role == objectRole || p.role == obliqueRole)
	ownSubject := d.clauseSubject(p)
	switch {
	case ownSubject == nil || !r.isSame(ownSubject):
		return 0
	case isObject && !d.s.hasVerbBetween(p.subject, p.head):
		return never
	case pro.form == reflexiveForm:
		return 3 * W["ownSubject"]
	case pro.form == possessiveForm && r.sentence == d.count:
		return W["ownSubject"]
	}
	return 0
}

func (d *Document) clauseSubject(p *phrase) *referent {
	for i := len(d.recent) - 1; i >= 0 && d.recent[i].sentence == d.count; i-- {
		if r := &d.recent[i]; r.head == p.subject && r.members == nil {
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
	if makingVerbs[s.key(at-1)] && strings.HasPrefix(s.tag(i), "JJ") {
		return s.key(i+1) == "to" || s.key(i+1) == "that" || s.key(i+1) == "for"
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
