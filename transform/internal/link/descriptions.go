package link

import (
	"slices"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
)

var (
	// vagueKinds describe nearly everything.
	vagueKinds = wordset.Of(`entity object whole thing unit group part point area region center seat state matter substance
		material location structure body system work product creation act event activity condition attribute medium
		person adult head leader way line form agent`)
	// alike are the nouns by which texts go on to call one another's things.
	alike = [][]string{
		{"city", "town", "village", "municipality", "commune", "settlement", "community", "township", "parish", "hamlet", "borough"},
		{"club", "team", "side"}, {"band", "duo", "trio"}, {"film", "movie"}, {"show", "series", "sitcom", "programme"},
		{"company", "firm", "corporation", "manufacturer"}, {"song", "single", "track"}, {"book", "novel"}, {"ship", "vessel", "boat"},
		{"school", "college", "university", "academy"}, {"road", "highway", "route"}, {"newspaper", "paper"},
		{"building", "church", "cathedral", "house", "castle", "museum", "tower"},
	}
	taxa = wordset.Of(`species genus`)
)

// resolveDescription marks "the city" and "this plant", and the "the" of "the leaves" that are some plant's.
func (d *Document) resolveDescription(p *phrase) {
	s := &d.s
	determiner, n := s.key(p.start), s.nounAt(p.head)
	if determiner != "the" && determiner != "this" || n == nil || p.role == modifierRole || s.words[p.head].isCapital ||
		s.key(p.head+1) == "of" || s.key(p.head+1) == "that" || p.role == predicateRole {
		return
	}
	if d.takeModifier(p, n) {
		return
	}
	if plantParts[n.key] && p.entity == nil {
		d.markOwner(p)
		return
	}
	if p.head != p.start+1 || isPluralTag(s.tags[p.head]) && !taxa[s.key(p.head)] && s.key(p.head) != "series" || vagueKinds[n.key] && !d.isCalled(d.subject, n.key) || p.entity != nil && p.entity == d.subject {
		return
	}
	e := d.described(n.key, p)
	if e == nil || e == p.entity {
		return
	}
	s.mentions = slices.DeleteFunc(s.mentions, func(m Mention) bool { return m.Start == p.head })
	s.mentions = append(s.mentions, Mention{Start: p.head, End: p.head + 1, Entities: []*Entity{e}})
	p.entity, p.referent = e, &referent{entity: e, span: e.last}
}

// takeModifier lets "the Steenbeck company" stand for the company that it names.
func (d *Document) takeModifier(p *phrase, n *noun) bool {
	if len(d.recent) == 0 || p.entity != nil {
		return false
	}
	r := d.recent[len(d.recent)-1]
	if r.sentence != d.sentences || r.head != p.head-1 || r.entity == nil || r.entity.category == ontology.Person || !d.isA(r.entity, n.key) && !d.isAlike(r.entity, n.key) {
		return false
	}
	r.isPlural = isPluralTag(d.s.tags[p.head])
	p.entity, p.referent = r.entity, &r
	return true
}

// described returns the entity that a noun like "city" takes up: the one that a clause
// has just been about, else the subject, unless another such has just come up.
func (d *Document) described(key string, p *phrase) *Entity {
	fits := func(e *Entity) bool {
		return e != nil && e != p.entity && (d.isA(e, key) || taxa[key] && (e.category == ontology.Plant || e.category == ontology.Animal))
	}
	var rival *Entity
	rivals := 0
	for _, r := range slices.Backward(d.recent) {
		if d.sentences-r.sentence > 2 || r.sentence < d.paragraph && d.subject != nil {
			break
		}
		switch isAbout := r.role == subjectRole && !r.isPlural; {
		case r.entity == nil && r.noun != nil && r.noun.key == key && !r.isPlural && (d.subject == nil || !d.subject.category.HasKinds()):
			return nil // "a city … the city"
		case !fits(r.entity) || r.role == modifierRole:
		case isAbout && (r.sentence != d.sentences || r.head != p.subject) && !d.isBroad(r.entity):
			return r.entity
		case r.entity != d.subject && r.entity != rival && d.sentences-r.sentence <= 1:
			rival = r.entity
			rivals++
		}
	}
	switch {
	case rival == nil && d.subject != nil && d.subject != p.entity && d.isAlike(d.subject, key):
		return d.subject
	case rival == nil && p.role == subjectRole && d.mayBe(d.subject, key):
		return d.subject
	case fits(d.subject) && (rival == nil || d.subject.category != ontology.Person):
		return d.subject
	case rivals == 1 && !fits(d.subject) && rival.category != ontology.Person && !d.isBroad(rival):
		return rival
	}
	return nil
}

// isCalled reports whether the text itself has used a noun for e, which may be nil. A band counts as called a group.
func (d *Document) isCalled(e *Entity, key string) bool {
	return e != nil && e.category != ontology.Person && (e.head == key || slices.Contains(e.nouns, key) || key == "group" && slices.Contains(e.nouns, "band"))
}

// isAlike holds for "the town" where a village has been defined.
func (d *Document) isAlike(e *Entity, key string) bool {
	for _, nouns := range alike {
		if slices.Contains(nouns, key) {
			return e.category != ontology.Person && slices.ContainsFunc(nouns, func(noun string) bool { return d.isA(e, noun) })
		}
	}
	return false
}

// mayBe holds for "the city" or "the plant" in an article that has not said what its subject is.
func (d *Document) mayBe(e *Entity, key string) bool {
	if e == nil || !d.isTitled || e.category != 0 && (e.category != ontology.Other || !e.isKind) || len(e.nouns) > 0 || e.gender != unknownGender || e.head != "" && e.category != 0 {
		return false
	}
	return e.category == 0 && e.looksLike != ontology.Other && slices.Contains(alike[0], key) || (key == "plant" || key == "tree") && d.topics[ontology.Plant] > 1.5
}

var broadKinds = wordset.Of(`tree shrub bush herb flower vine grass weed annual perennial biennial vegetable bird fish insect mammal`)

func (d *Document) isBroad(e *Entity) bool { return broadKinds[e.key] && e != d.subject }

// markOwner reads "The leaves are toxic" as "Its leaves are toxic".
func (d *Document) markOwner(p *phrase) {
	s := &d.s
	if s.key(p.start) != "the" || s.key(p.head+1) == "from" || p.role != subjectRole {
		return
	}
	namesAPlant := slices.ContainsFunc(s.mentions, func(m Mention) bool {
		return m.Start <= p.verb && m.End > p.start && m.Entities[0].category == ontology.Plant || m.Start == p.start
	})
	if owner := d.plantInFocus(); owner != nil && !namesAPlant {
		s.mention(p.start, p.start+1, owner)
		d.recent = append(d.recent, referent{entity: owner, span: owner.last, role: possessorRole, sentence: d.sentences, head: p.start})
	}
}

// plantInFocus returns the plant that the paragraph has last been about, else the subject if that is one.
func (d *Document) plantInFocus() *Entity {
	for _, r := range slices.Backward(d.recent) {
		if r.sentence < d.paragraph || d.sentences-r.sentence > 2 {
			break
		}
		if e := r.entity; e != nil && e.category == ontology.Plant && !d.isBroad(e) && (r.role == subjectRole || r.role == possessorRole) {
			return e
		}
	}
	if d.subject != nil && d.subject.category == ontology.Plant {
		return d.subject
	}
	return nil
}
