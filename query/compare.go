package query

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/rank"
	"github.com/csd/csd/query/internal/truth"
)

// A Named is an index under the name that a comparison shows.
type Named struct {
	Name     string
	Searcher *Searcher
}

// CompareOptions shape a comparison. The zero value lists all hits.
type CompareOptions struct {
	Scope Scope
	Truth *Truth
	// Offset and Limit page each list of hits; the figures count them all.
	Offset, Limit int
	// Spans asks for the Spans of hits and sub-sentences.
	Spans bool
}

// Compare runs queries on two or more indexes, of which the first is the base.
// A query that cannot be read gives a *SyntaxError.
func Compare(ctx context.Context, indexes []Named, queries []string, options CompareOptions) (*Comparison, error) {
	if len(indexes) < 2 || min(options.Offset, options.Limit) < 0 {
		return nil, errors.New("a comparison needs two indexes, and its limit and offset must not be negative")
	}
	c := &Comparison{Queries: []Difference{}, truth: options.Truth}
	for _, index := range indexes {
		c.Indexes = append(c.Indexes, Summary{Index: index.Name, Facts: index.Searcher.Facts()})
	}
	return guarded(func() (*Comparison, error) {
		for _, input := range queries {
			if err := c.add(ctx, indexes, input, options); err != nil {
				return nil, err
			}
		}
		return c, nil
	})
}

func (c *Comparison) add(ctx context.Context, indexes []Named, input string, options CompareOptions) error {
	parsed, err := parse(input)
	if err != nil {
		return fmt.Errorf("%.80q: %w", input, err)
	}
	sides := make([]*side, len(indexes))
	readings := []grammar.Query{parsed}
	for i, index := range indexes {
		reading, err := index.Searcher.read(parsed)
		if err != nil {
			return err
		}
		if sides[i], err = newSide(ctx, index.Searcher, reading, options.Scope); err != nil {
			return err
		}
		readings = append(readings, reading)
	}
	var judge *truth.Judge
	if c.truth != nil {
		if lines := truth.For(c.truth.lines, readings...); lines != nil {
			judge = truth.NewJudge(lines)
		}
	}
	for i, other := range sides[1:] {
		pair := sidePair{base: sides[0], other: other, options: options}
		difference, err := pair.difference(ctx, judge)
		if err != nil {
			return err
		}
		difference.Input, difference.Index = input, indexes[i+1].Name
		c.Queries = append(c.Queries, difference)
		c.Indexes[i+1].add(difference.Tally)
		c.Indexes[i+1].Quality = c.Indexes[i+1].Quality.plus(difference.Quality)
	}
	total := len(sides[0].hits)
	c.Indexes[0].add(Tally{BaseTotal: total, Total: total, KeptTotal: total})
	c.Indexes[0].Quality = c.Indexes[0].Quality.plus(c.Queries[len(c.Queries)-1].BaseQuality)
	return nil
}

// A side is all the hits of a query in one index, best first.
type side struct {
	*Searcher
	reading grammar.Query
	found   []rank.Shard
	hits    []rank.Hit
}

func newSide(ctx context.Context, s *Searcher, reading grammar.Query, scope Scope) (*side, error) {
	best := make([][]rank.Hit, len(s.shards))
	found, err := s.match(ctx, reading, scope, func(shard *rank.Shard) (err error) {
		best[shard.Number], err = shard.Best(ctx, 0)
		return err
	})
	return &side{s, reading, found, mergeHits(best, 0)}, err
}

func (s *side) hit(ctx context.Context, n int, withSpans bool) (Hit, error) {
	if err := ctx.Err(); err != nil {
		return Hit{}, err
	}
	return readHit(s.found[s.hits[n].Shard].Matches, s.hits[n].Group, withSpans)
}

// A sidePair compares the hits of two indexes. It knows them by their place in their side.
type sidePair struct {
	base, other *side
	options     CompareOptions

	identifier identifier
	baseIDs    []identity
	inBase     []int // for each hit of other, its place in base, or -1
}

func (p *sidePair) difference(ctx context.Context, judge *truth.Judge) (d Difference, err error) {
	kept, dropped, added, err := p.sort(ctx)
	if err != nil {
		return d, err
	}
	d.Query, d.judge = p.other.reading.String(), judge
	d.Tally = Tally{len(p.base.hits), len(p.other.hits), len(kept), len(dropped), len(added)}
	if d.Kept, err = p.readOthers(ctx, p.page(kept)); err != nil {
		return d, err
	}
	if d.Added, err = p.readOthers(ctx, p.page(added)); err != nil {
		return d, err
	}
	if d.Dropped, err = p.explain(ctx, p.page(dropped)); err != nil || judge == nil {
		return d, err
	}
	d.BaseQuality, d.Quality, err = p.qualities(ctx, judge)
	return d, err
}

func (p *sidePair) sort(ctx context.Context) (kept, dropped, added []int, err error) {
	p.identifier = newIdentifier(p.base.index, p.other.index)
	if p.baseIDs, err = p.identifier.of(ctx, p.base); err != nil {
		return nil, nil, nil, err
	}
	otherIDs, err := p.identifier.of(ctx, p.other)
	if err != nil {
		return nil, nil, nil, err
	}
	basePlaces, otherPlaces := places(p.baseIDs), places(otherIDs)
	for n, id := range otherIDs {
		if place, ok := basePlaces[id]; ok {
			kept, p.inBase = append(kept, n), append(p.inBase, place)
		} else {
			added, p.inBase = append(added, n), append(p.inBase, -1)
		}
	}
	for n, id := range p.baseIDs {
		if _, ok := otherPlaces[id]; !ok {
			dropped = append(dropped, n)
		}
	}
	return kept, dropped, added, nil
}

func (p *sidePair) page(hits []int) []int {
	hits = hits[min(p.options.Offset, len(hits)):]
	if p.options.Limit > 0 {
		hits = hits[:min(p.options.Limit, len(hits))]
	}
	return hits
}

func (p *sidePair) readOthers(ctx context.Context, places []int) (_ []ComparedHit, err error) {
	hits := make([]ComparedHit, len(places))
	for i, n := range places {
		if hits[i], err = p.readOther(ctx, n, p.options.Spans); err != nil {
			return nil, err
		}
	}
	return hits, nil
}

func (p *sidePair) readOther(ctx context.Context, n int, withSpans bool) (ComparedHit, error) {
	hit, err := p.other.hit(ctx, n, withSpans)
	if err != nil || p.inBase[n] < 0 {
		return ComparedHit{Hit: hit}, err
	}
	base, err := p.base.hit(ctx, p.inBase[n], false)
	compared := ComparedHit{Hit: hit, baseText: base.Text}
	for _, name := range base.Entities {
		if !slices.Contains(hit.Entities, name) {
			compared.LostEntities = append(compared.LostEntities, name)
		}
	}
	return compared, err
}

func (p *sidePair) qualities(ctx context.Context, judge *truth.Judge) (base, other *Quality, err error) {
	var basePairs, otherPairs []truth.Pair
	for n := range p.base.hits {
		hit, err := p.base.hit(ctx, n, false)
		if err != nil {
			return nil, nil, err
		}
		basePairs = appendPairs(basePairs, judge, hit.Entities, hit.Text, "")
	}
	for n := range p.other.hits {
		hit, err := p.readOther(ctx, n, false)
		if err != nil {
			return nil, nil, err
		}
		otherPairs = appendPairs(otherPairs, judge, hit.Entities, hit.Text, hit.baseText)
	}
	return newQuality(judge, basePairs), newQuality(judge, otherPairs), nil
}
