package match

import (
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer"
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
	member := false
	for i := range m.terms[m.plan.answers] {
		p := &m.terms[m.plan.answers][i]
		member = member || p.IsClass() && m.mentions(p, entity) &&
			(p.Kind != grammar.Class || m.Entities.Key(entity) != p.key)
	}
	if !member || m.plan.spelt[m.Entities.Key(entity)] {
		return false
	}
	for _, atoms := range m.terms {
		for i := range atoms {
			if p := &atoms[i]; p.IsEntity() && m.mentions(p, entity) {
				return false
			}
		}
	}
	return true
}

// mentions reports whether a class, entity or special word matches an entity.
func (m *Matches) mentions(p *postings, entity uint32) bool {
	if p.Kind == grammar.Entity {
		return m.Entities.Key(entity) == p.key || rows.Key(m.Entities.Name(entity)) == p.key
	}
	return p.entities != nil && p.entities.Contains(entity)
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

// Answered returns the matches in which the entity of that name is an answer.
func (m *Matches) Answered(name string) (*Matches, error) {
	narrowed := *m
	narrowed.Groups, narrowed.only = roaring.New(), name
	if !m.HasAnswers() || m.Groups.IsEmpty() {
		return &narrowed, nil
	}
	candidates := m.Groups
	if key := rows.Key(name); key != "" {
		mentioning, err := m.Shard.Postings(indexer.Entities, key)
		if err != nil {
			return nil, err
		}
		candidates = union(nil).with(mentioning).within(candidates)
	}
	candidates.Iterate(func(group uint32) bool {
		for _, entity := range m.Table.Entities(group) {
			if m.Entities.Name(entity) == name && m.IsAnswer(entity) {
				narrowed.Groups.Add(group)
			}
		}
		return true
	})
	return &narrowed, nil
}
