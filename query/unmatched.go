package query

import (
	"context"
	"slices"
	"strings"

	"github.com/csd/csd/internal/store"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/rank"
	"github.com/csd/csd/transform/rows"
)

// mostCorrections is how many names are offered for an unknown one.
const mostCorrections = 3

func (s *search) unmatched(ctx context.Context, noHits bool) ([]Unmatched, error) {
	unmatched := []Unmatched{}
	for i, term := range s.reading.Terms {
		unknown := 0
		for j, atom := range term.Atoms {
			if !atom.IsClass() && !atom.IsEntity() || slices.ContainsFunc(s.found, func(shard rank.Shard) bool { return shard.HasAtom(i, j) }) {
				continue
			}
			corrections, err := s.corrections(ctx, i, j)
			if err != nil {
				return nil, err
			}
			unmatched = append(unmatched, Unmatched{atom.Text, corrections})
			unknown++
		}
		if !noHits || term.Negated || unknown == len(term.Atoms) {
			continue
		}
		if occurs, err := s.occurs(ctx, i); err != nil {
			return nil, err
		} else if !occurs {
			unmatched = append(unmatched, Unmatched{term.String(), []Suggestion{}})
		}
	}
	return unmatched, nil
}

func (s *search) occurs(ctx context.Context, term int) (bool, error) {
	for _, shard := range s.found {
		if occurs, err := shard.HasTerm(ctx, term); occurs || err != nil {
			return occurs, err
		}
	}
	return false, nil
}

// corrections offers known names for atom j of term i.
func (s *search) corrections(ctx context.Context, i, j int) ([]Suggestion, error) {
	atom := s.reading.Terms[i].Atoms[j]
	field := store.Entities
	if atom.IsClass() {
		field = store.Classes
	}
	name := atom.Name
	if atom.Kind == grammar.Special {
		name = lastElement(name)
	}
	similar, err := s.catalog.Similar(ctx, field, name, mostCorrections)
	if err != nil {
		return nil, err
	}
	corrections := []Suggestion{}
	for _, other := range similar {
		known, kind, err := s.atomOf(other.Field, other.Key)
		if err != nil {
			return nil, err
		}
		atoms := slices.Clone(s.reading.Terms[i].Atoms)
		atoms[j] = known
		corrected := s.reading.With(i, atoms...)
		count, err := s.count(ctx, corrected, s.options.Scope)
		if err != nil {
			return nil, err
		}
		corrections = append(corrections, Suggestion{kind, known.Text, corrected.String(), count})
	}
	return corrections, nil
}

// lastElement returns "plant" for ":e:entity:organism:plant:".
func lastElement(special string) string {
	special = strings.TrimRight(special, ":")
	return special[strings.LastIndexByte(special, ':')+1:]
}

// atomOf returns the atom that asks for a term of the index, and its kind.
func (s *Searcher) atomOf(field store.Field, term string) (grammar.Atom, string, error) {
	switch field {
	case store.Classes:
		return grammar.ClassAtom(term), "class", nil
	case store.Entities:
		name, err := s.catalog.EntityName(term)
		if rows.Key(name) != term {
			name = term
		}
		return grammar.EntityAtom(name), "entity", err
	}
	return grammar.Atom{Kind: grammar.Word, Text: term, Words: []string{term}}, "word", nil
}
