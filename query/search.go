package query

import (
	"cmp"
	"context"
	"iter"
	"math"
	"strings"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/rank"
)

// Search runs a query. One that cannot be read gives a *SyntaxError. The same
// index always gives the same result.
func (s *Searcher) Search(ctx context.Context, input string, options Options) (*Result, error) {
	stream, err := s.Stream(ctx, input, options)
	if err != nil {
		return nil, err
	}
	result := stream.Result
	if result.Hits, err = collect(stream.Hits(options.Offset, options.Limit)); err != nil {
		return nil, err
	}
	if result.Entities, err = collect(stream.Entities()); err != nil {
		return nil, err
	}
	if result.Columns != nil {
		result.Rows, err = collect(stream.Rows())
	}
	return &result, err
}

func collect[T any](values iter.Seq2[T, error]) ([]T, error) {
	all := []T{}
	for value, err := range values {
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, nil
}

// A search is one run of a query.
type search struct {
	*Searcher
	options         Options
	input           string
	parsed, reading grammar.Query
	ranking         *rank.Ranking
}

// Stream runs a query as Search does, but reads its sentences only when they are asked for.
func (s *Searcher) Stream(ctx context.Context, input string, options Options) (*Stream, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	parsed, err := parse(input)
	if err != nil {
		return nil, err
	}
	return guarded(func() (*Stream, error) {
		run := &search{Searcher: s, options: options, input: input, parsed: parsed}
		if run.reading, err = s.read(parsed); err != nil {
			return nil, err
		}
		if run.ranking, err = s.rank(ctx, run.reading, options); err != nil {
			return nil, err
		}
		stream := &Stream{Result: run.summary(), ctx: ctx, run: run}
		if err := stream.listAnswers(); err != nil {
			return nil, err
		}
		return stream, run.advise(ctx, &stream.Result)
	})
}

// rank finds and checks the hits of a reading.
func (s *Searcher) rank(ctx context.Context, reading grammar.Query, options Options) (*rank.Ranking, error) {
	scope, err := ParseScope(string(options.Scope))
	if err != nil {
		return nil, err
	}
	request := rank.Request{Index: s.store, Query: reading, InSentence: scope == Sentence, OnlyStated: scope == Statement}
	if s.store.HasTrees() {
		request.Check = cmp.Or(options.Check, DefaultCheck)
	} else if request.OnlyStated && len(s.shards) > 0 {
		return nil, ErrNoTrees
	}
	if options.Entity != "" {
		request.Only = strings.Split(options.Entity, "\t")
	}
	ranking, err := rank.New(ctx, request)
	return ranking, asSyntaxError(err)
}

func (s *search) summary() Result {
	return Result{
		Query: s.reading.String(), Reading: s.reading.WithLinks(), Ignored: append([]string{}, s.reading.Ignored...),
		Total: s.ranking.Total, HasTrees: s.store.HasTrees(), Checked: s.ranking.Checked, StatedTotal: s.ranking.Stated,
		Columns: columnsOf(s.reading, 2),
	}
}

// advise adds to a result the ways to go on from it.
func (s *search) advise(ctx context.Context, result *Result) (err error) {
	if result.Unmatched, err = s.unmatched(ctx); err != nil {
		return err
	}
	if result.Total == 0 && s.options.Entity == "" {
		if result.Emptied, err = s.emptied(ctx, result.Unmatched); err != nil {
			return err
		}
	}
	if s.options.Subclasses > 0 {
		result.Subclasses, err = s.subclasses(ctx, result.Total)
	}
	return err
}

// pageEnd returns how many values must be ranked for a page, or 0 for all.
func pageEnd(offset, limit int) int {
	if limit <= 0 || offset > math.MaxInt-limit {
		return 0
	}
	return offset + limit
}

// count returns the Total of a query.
func (s *Searcher) count(ctx context.Context, parsed grammar.Query, scope Scope) (int, error) {
	reading, err := s.read(parsed)
	if err != nil {
		return 0, err
	}
	ranking, err := s.rank(ctx, reading, Options{Scope: scope, Check: NoCheck})
	if err != nil {
		return 0, err
	}
	return ranking.Total, nil
}
