// Package query searches an index for words that share a sub-sentence, and
// compares what several indexes find. docs/queries.md gives the language.
package query

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/query/internal/catalog"
	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/lexicon"
	"github.com/csd/csd/query/internal/match"
	"github.com/csd/csd/query/internal/rank"
	"github.com/csd/csd/query/internal/shards"
)

// A Searcher answers queries on one index, which must stay open meanwhile. It
// is safe for concurrent use, and worth keeping: it remembers what it has
// learnt of the index's entities and words.
type Searcher struct {
	index   *indexer.Index
	shards  []*indexer.Shard
	catalog *catalog.Catalog
	lexicon lexicon.Lexicon
}

// NewSearcher returns a Searcher for an index. It reads nothing yet.
func NewSearcher(index *indexer.Index) *Searcher {
	all := index.Shards()
	return &Searcher{index: index, shards: all, catalog: catalog.New(all)}
}

// A Scope is where the terms of a query must meet.
type Scope string

// The scopes. The empty one is SubSentence.
const (
	SubSentence Scope = "subsentence"
	Sentence    Scope = "sentence" // terms joined by "=" still share a sub-sentence
)

// ParseScope returns the scope of a name.
func ParseScope(name string) (Scope, error) {
	switch name {
	case "", string(SubSentence), "sub-sentence":
		return SubSentence, nil
	case string(Sentence):
		return Sentence, nil
	}
	return "", fmt.Errorf("the scope must be %s or %s, not %q", SubSentence, Sentence, name)
}

// A SyntaxError is a query that cannot be read, or is past a limit.
type SyntaxError struct {
	Column  int // in characters, from 1
	Message string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("bad query at column %d: %s", e.Column, e.Message)
}

func parse(input string) (grammar.Query, error) {
	parsed, err := grammar.Parse(input)
	return parsed, asSyntaxError(err)
}

func asSyntaxError(err error) error {
	if fault, ok := errors.AsType[*grammar.Error](err); ok {
		return &SyntaxError{fault.Column, fault.Message}
	}
	return err
}

// read has a first word that is a class of the index match its members too,
// unless the query names a class or an entity.
func (s *Searcher) read(parsed grammar.Query) (grammar.Query, error) {
	for atom := range parsed.Atoms() {
		if atom.IsClass() || atom.IsEntity() {
			return parsed, nil
		}
	}
	if len(parsed.Terms) == 0 || parsed.Terms[0].Negated {
		return parsed, nil
	}
	var classes []grammar.Atom
	for _, atom := range parsed.Terms[0].Atoms {
		if atom.Kind != grammar.Word || len(atom.Words) > 1 {
			continue
		}
		class, err := s.catalog.ClassOf(atom.Words[0])
		if err != nil {
			return parsed, err
		}
		if class != "" && !slices.ContainsFunc(classes, func(a grammar.Atom) bool { return a.Name == class }) {
			classes = append(classes, grammar.ClassAtom(class))
		}
	}
	if classes == nil {
		return parsed, nil
	}
	return parsed.With(0, append(classes, parsed.Terms[0].Atoms...)...), nil
}

// match evaluates a query on all shards in parallel. If then is not nil, it
// goes on with each shard on the same core.
func (s *Searcher) match(ctx context.Context, reading grammar.Query, scope Scope, then func(*rank.Shard) error) ([]rank.Shard, error) {
	scope, err := ParseScope(string(scope))
	if err != nil {
		return nil, err
	}
	plan := match.NewPlan(reading, scope == Sentence)
	found := make([]rank.Shard, len(s.shards))
	return found, shards.Each(ctx, len(found), func(i int) error {
		matches, err := plan.Run(ctx, s.shards[i], nil)
		found[i] = rank.Shard{Matches: matches, Number: i, Catalog: s.catalog}
		if err != nil || then == nil {
			return err
		}
		return then(&found[i])
	})
}

// guarded turns a fault in reading the index into an error.
func guarded[T any](work func() (T, error)) (value T, err error) {
	err = shards.Guard(func() (err error) {
		value, err = work()
		return err
	})
	return value, err
}
