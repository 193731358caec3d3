package link

import (
	"math"
	"slices"

	"github.com/csd/csd/transform/internal/link/ontology"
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

func (p pronoun) family() int {
	switch {
	case p.isPlural:
		return 2
	case p.gender == unknownGender:
		return 1
	}
	return 0
}

// sureEnough is the chance that an answer needs to be marked.
const sureEnough = 0.35

// A candidate is something that a pronoun may stand for. Its uses add up, so that a thread of pronouns holds.
type candidate struct {
	referent // its likeliest use
	odds     float64
	bestUse  float64
}

// A ballot weighs the candidates for one pronoun.
type ballot struct {
	*Document
	pronoun
	at         *phrase
	ownSubject *referent // of the pronoun's clause
	candidates []candidate
	total      float64
	choice     *Choice // nil unless the Linker is observed
}

// resolvePronoun takes the referent that agrees with a pronoun and is most on the reader's mind.
func (d *Document) resolvePronoun(p *phrase, pro pronoun) {
	s := &d.s
	if s.key(p.head) == "it" && s.isEmptyIt(p.head) {
		return
	}
	if p.role == possessorRole {
		pro.form = possessiveForm
	}
	b := ballot{Document: d, pronoun: pro, at: p, ownSubject: d.clauseSubject(p), candidates: d.candidates[:0]}
	if d.Observe != nil {
		b.choice = &Choice{Pronoun: s.span(p.head, p.head+1), Family: pro.family()}
		defer d.Observe(b.choice)
	}
	none := b.considerNothing()
	b.considerAll()
	d.candidates = b.candidates
	var best candidate
	for _, c := range b.candidates {
		if c.odds > best.odds {
			best = c
		}
	}
	isSure := best.odds >= sureEnough*b.total
	if !isSure && best.odds < none {
		if pro.family() == 1 {
			return // a "he" or "they" that nothing explains may start a thread, but hardly an "it"
		}
		best.referent = referent{span: s.span(p.head, p.head+1)}
	}
	best.isPlural, best.gender = pro.isPlural, pro.gender
	p.referent, p.entity = &best.referent, best.entity
	if isSure {
		d.markPronoun(p, pro)
	}
}

func (b *ballot) newEvidence() evidence {
	e := evidence{weights: b.Weights[b.family()]}
	if b.choice != nil {
		e.amounts = make([]float64, len(cueNames))
	}
	return e
}

func (b *ballot) considerNothing() float64 {
	e := b.newEvidence()
	e.add(nothing, 1)
	e.note(nothingOwns, b.form == possessiveForm)
	e.note(nothingBeforeClause, b.s.precedesClause(b.at.head))
	if b.choice != nil {
		b.choice.Options, b.choice.Cues = []Mention{{}}, [][]float64{e.amounts}
	}
	b.total = math.Exp(e.sum)
	return b.total
}

func (b *ballot) considerAll() {
	for i := range slices.Backward(b.recent) {
		if r, e := &b.recent[i], b.newEvidence(); b.agrees(r, &e) && b.mayBind(r) {
			b.weighPlace(r, &e)
			b.weighTies(r, &e)
			b.tally(r, &e)
		}
	}
	if subject := b.subject; subject != nil {
		r := referent{entity: subject, span: subject.last, sentence: -1, isPlural: b.isPlural && subject.isPlural}
		if e := b.newEvidence(); b.agrees(&r, &e) && b.mayBind(&r) {
			// A text that leaves the naming to its title goes on as if the title had been a sentence's subject.
			isFresh := subject.mentions == 0 && b.sentences <= 1
			e.note(topicUnseen, !isFresh)
			e.note(mainSubject, isFresh)
			b.tally(&r, &e)
		}
	}
	if ahead := b.s.subjectAhead(b.at); ahead != nil {
		if r, e := b.referentOf(ahead), b.newEvidence(); b.agrees(&r, &e) {
			e.add(comesLater, 1)
			b.tally(&r, &e)
		}
	}
}

// tally adds a use to the odds of its candidate.
func (b *ballot) tally(r *referent, e *evidence) {
	if entity := r.entity; entity != nil {
		e.add(named, 1)
		e.add(timesNamed, math.Log(float64(1+min(entity.mentions, 10))))
		e.note(topic, entity == b.subject)
		e.note(topicOpens, entity == b.subject && b.at.head == b.s.first)
	}
	if b.choice != nil {
		b.choice.Options, b.choice.Cues = append(b.choice.Options, b.mentionOf(r, b.at)), append(b.choice.Cues, e.amounts)
	}
	odds := math.Exp(e.sum)
	b.total += odds
	for i := range b.candidates {
		if c := &b.candidates[i]; c.isSame(r) {
			if c.odds += odds; odds > c.bestUse {
				c.referent, c.bestUse = *r, odds
			}
			return
		}
	}
	b.candidates = append(b.candidates, candidate{*r, odds, odds})
}

func (d *Document) mentionOf(r *referent, p *phrase) Mention {
	m := Mention{Start: p.head, End: p.head + 1, Entities: r.members, Antecedent: r.span}
	if e := r.entity; e != nil {
		m.Entities, m.IsSubject = []*Entity{e}, e == d.subject && d.isTitled
	}
	return m
}

func (d *Document) markPronoun(p *phrase, pro pronoun) {
	if e := p.entity; e != nil && pro.gender != unknownGender {
		if e.gender = pro.gender; e.category == 0 && e.looksLike == 0 {
			d.makePerson(e)
		}
	}
	if m := d.mentionOf(p.referent, p); len(m.Entities) > 0 {
		d.s.mentions = append(d.s.mentions, m)
	}
}

// agrees reports whether a referent can suit the pronoun in number and gender, and notes how well.
func (b *ballot) agrees(r *referent, e *evidence) bool {
	category, g := r.sort()
	isGuess := r.entity != nil && r.entity.category == 0
	isSpecies := r.entity != nil && r.entity == b.subject && (category == ontology.Plant || category == ontology.Animal)
	switch {
	case b.isPlural != r.isPlural && b.gender != unknownGender:
		return false
	case b.isPlural && !r.isPlural && category != ontology.Group && !isSpecies:
		return false
	case !b.isPlural && r.isPlural && (r.entity == nil || r.entity.isKind && r.entity != b.subject):
		return false
	case b.gender == unknownGender:
		if category == ontology.Person && !b.isPlural {
			return false
		}
	case g != unknownGender && g != b.gender:
		return false
	case category != ontology.Person && category != 0 && !isGuess:
		return r.entity != nil && r.entity == b.subject && b.isPersonified(r.entity, b.gender)
	default:
		e.note(sameGender, g == b.gender)
		e.note(unlikelyName, isGuess && category != 0 && category != ontology.Person)
	}
	e.note(otherNumber, b.isPlural != r.isPlural)
	e.note(unknownName, isGuess)
	e.note(unknownWord, r.entity == nil && category == 0 && !r.isList)
	e.note(aList, r.isList)
	e.note(aPerson, category == ontology.Person)
	e.note(aGroup, category == ontology.Group)
	e.note(aPlace, category == ontology.Place)
	e.note(aTime, category == ontology.Time)
	e.note(aKind, category.HasKinds())
	return true
}

// isPersonified holds for a ship that is a "she", and for an animal that has a name.
func (d *Document) isPersonified(e *Entity, g gender) bool {
	return g == female && d.isA(e, "vessel") || e.category == ontology.Animal && e.hasLifeDates
}
