package match

import (
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/transform/rows"
)

// HasAnswers reports whether the query asks for the members of a class.
func (m *Matches) HasAnswers() bool { return m.plan.answers >= 0 }

// IsAnswer reports whether an entity is one that the query asks for: a member
// of its first class, but neither that class itself nor named by the query.
func (m *Matches) IsAnswer(entity uint32) bool {
	if !m.HasAnswers() {
		return false
	}
	number, member := m.Entities.Number(entity), false
	for i := range m.plan.terms[m.plan.answers].atoms {
		a := &m.plan.terms[m.plan.answers].atoms[i]
		member = member || a.IsClass() && m.mentions(a, entity) && !slices.Contains(a.named, number)
	}
	if !member || slices.Contains(m.plan.spelt, number) {
		return false
	}
	for _, t := range m.plan.terms {
		for i := range t.atoms {
			if a := &t.atoms[i]; a.IsEntity() && m.mentions(a, entity) {
				return false
			}
		}
	}
	return true
}

// mentions reports whether a class, entity or special word matches an entity.
func (m *Matches) mentions(a *atom, entity uint32) bool {
	switch a.Kind {
	case grammar.Class:
		return m.Entities.Is(entity, a.class)
	case grammar.Entity:
		return slices.Contains(a.named, m.Entities.Number(entity))
	}
	return a.special != nil && a.special.Matches(m.Entities, entity)
}

// Answers returns the names of the answers in the matching groups of a sentence.
func (m *Matches) Answers(sentence uint32) []string {
	names := []string{}
	if !m.HasAnswers() {
		return names
	}
	for group, end := m.Table.Range(sentence); group < end; group++ {
		if !m.Groups.Contains(group) {
			continue
		}
		for _, entity := range m.Table.Entities(group) {
			if m.IsAnswer(entity) {
				names = append(names, m.Entities.Name(entity))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// An answer is an entity with the groups that may mention it.
type answer struct {
	number  uint32
	isKnown bool
	places  *store.Places // nil if its name has no key
}

// answer looks a name up once for all shards.
func (p *Plan) answer(m *Matches, name string) (answer, error) {
	if known, ok := p.answered.Load(name); ok {
		return known.(answer), nil
	}
	var a answer
	a.number, a.isKnown = m.Entities.Catalog().Number(name)
	if key := rows.Key(name); key != "" {
		places, err := m.Shard.Index().Find(store.Entities, key)
		if err != nil {
			return a, err
		}
		a.places = &places
	}
	p.answered.Store(name, a)
	return a, nil
}

// Answered returns the matches in which the entity of that name is an answer.
func (m *Matches) Answered(name string) (*Matches, error) {
	if m.Groups.IsEmpty() {
		return m, nil
	}
	narrowed := *m
	if narrowed.Groups, narrowed.only = noGroups, name; !m.HasAnswers() {
		return &narrowed, nil
	}
	wanted, err := m.plan.answer(m, name)
	if err != nil || !wanted.isKnown {
		return &narrowed, err
	}
	candidates := m.Groups
	if wanted.places != nil {
		mentioning, err := anyOf{*wanted.places}.in(m.Shard)
		if err != nil {
			return nil, err
		}
		candidates = mentioning.within(candidates)
	}
	var groups []uint32
	isWanted := func(entity uint32) bool { return m.Entities.Number(entity) == wanted.number && m.IsAnswer(entity) }
	candidates.Iterate(func(group uint32) bool {
		if slices.ContainsFunc(m.Table.Entities(group), isWanted) {
			groups = append(groups, group)
		}
		return true
	})
	if len(groups) > 0 {
		narrowed.Groups = roaring.BitmapOf(groups...)
	}
	return &narrowed, nil
}
