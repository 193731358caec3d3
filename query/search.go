package query

import (
	"context"
	"math"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/rank"
	"github.com/csd/csd/query/internal/shards"
)

// Search runs a query. One that cannot be read gives a *SyntaxError. The same
// index always gives the same result.
func (s *Searcher) Search(ctx context.Context, input string, options Options) (*Result, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	parsed, err := parse(input)
	if err != nil {
		return nil, err
	}
	return guarded(func() (*Result, error) {
		reading, err := s.read(parsed)
		if err != nil {
			return nil, err
		}
		run := search{Searcher: s, options: options, parsed: parsed, reading: reading}
		return run.result(ctx)
	})
}

// A search is one run of a query.
type search struct {
	*Searcher
	options         Options
	parsed, reading grammar.Query

	// By shard:
	found   []rank.Shard
	best    [][]rank.Hit
	tallies []rank.Tally
}

func (s *search) result(ctx context.Context) (*Result, error) {
	total, err := s.run(ctx)
	if err != nil {
		return nil, err
	}
	result := &Result{Query: s.reading.String(), Reading: s.reading.WithLinks(), Total: total}
	result.Ignored = append([]string{}, s.reading.Ignored...)
	for _, tally := range s.tallies {
		result.Answered += tally.Answered
	}
	if result.Hits, err = s.hits(ctx, s.found, s.best, s.options.Offset, s.options.Limit); err != nil {
		return nil, err
	}
	if result.Entities, result.TotalEntities, err = s.entities(ctx); err != nil {
		return nil, err
	}
	if result.Unmatched, err = s.unmatched(ctx, total == 0); err != nil {
		return nil, err
	}
	if s.options.Subclasses > 0 {
		result.Subclasses, err = s.subclasses(ctx, total)
	}
	return result, err
}

// run does all the work that belongs to single shards.
func (s *search) run(ctx context.Context) (total int, err error) {
	totals := make([]int, len(s.shards))
	s.best, s.tallies = make([][]rank.Hit, len(s.shards)), make([]rank.Tally, len(s.shards))
	s.found, err = s.match(ctx, s.reading, s.options.Scope, func(shard *rank.Shard) (err error) {
		if s.options.Entity != "" {
			if shard.Matches, err = shard.Answered(s.options.Entity); err != nil {
				return err
			}
		}
		totals[shard.Number] = shard.Sentences()
		if s.best[shard.Number], err = shard.Best(ctx, pageEnd(s.options.Offset, s.options.Limit)); err != nil {
			return err
		}
		if s.options.MaxEntities != NoEntities {
			s.tallies[shard.Number], err = shard.Tally(ctx)
		}
		return err
	})
	for _, n := range totals {
		total += n
	}
	return total, err
}

// pageEnd returns how many values must be ranked for a page, or 0 for all.
func pageEnd(offset, limit int) int {
	if limit <= 0 || offset > math.MaxInt-limit {
		return 0
	}
	return offset + limit
}

// hits merges the best hits of each shard, and reads a page of them.
func (s *search) hits(ctx context.Context, found []rank.Shard, best [][]rank.Hit, offset, limit int) ([]Hit, error) {
	page := mergeHits(best, pageEnd(offset, limit))
	page = page[min(offset, len(page)):]
	hits := make([]Hit, len(page))
	for i, ranked := range page {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var err error
		if hits[i], err = readHit(found[ranked.Shard].Matches, ranked.Group, s.options.Spans); err != nil {
			return nil, err
		}
	}
	return hits, nil
}

func mergeHits(best [][]rank.Hit, limit int) []rank.Hit {
	top := rank.NewHits(limit)
	for _, hits := range best {
		for _, hit := range hits {
			top.Add(hit)
		}
	}
	return top.Sorted()
}

func (s *search) entities(ctx context.Context) (page []Entity, total int, err error) {
	counts, total := rank.Entities(s.tallies, pageEnd(s.options.EntityOffset, s.options.MaxEntities))
	counts = counts[min(s.options.EntityOffset, len(counts)):]
	page = make([]Entity, len(counts))
	for i, count := range counts {
		page[i] = Entity{Name: count.Name, Count: count.Hits, Broad: count.Broad}
	}
	if s.options.Witnesses > 0 {
		err = shards.Each(ctx, len(page), func(i int) (err error) {
			page[i].Witnesses, err = s.witnesses(ctx, page[i].Name)
			return err
		})
	}
	return page, total, err
}

func (s *search) witnesses(ctx context.Context, entity string) (_ []Hit, err error) {
	found, best := make([]rank.Shard, len(s.found)), make([][]rank.Hit, len(s.found))
	for i, shard := range s.found {
		if shard.Matches, err = shard.Answered(entity); err != nil {
			return nil, err
		}
		if best[i], err = shard.Best(ctx, s.options.Witnesses); err != nil {
			return nil, err
		}
		found[i] = shard
	}
	return s.hits(ctx, found, best, 0, s.options.Witnesses)
}

// count returns the Total of a query.
func (s *Searcher) count(ctx context.Context, parsed grammar.Query, scope Scope) (total int, err error) {
	reading, err := s.read(parsed)
	if err != nil {
		return 0, err
	}
	found, err := s.match(ctx, reading, scope, nil)
	if err != nil {
		return 0, err
	}
	for _, shard := range found {
		total += shard.Sentences()
	}
	return total, nil
}
