// Package rank orders the hits and the entities of a query.
//
// A hit with a specific entity comes first, then one with only a broad kind,
// then one with none. Within these, the shorter the sub-sentence, the closer
// the words are tied and the better the hit. Ties keep the order of the index.
package rank

import (
	"cmp"
	"context"
	"math"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/query/internal/catalog"
	"github.com/csd/csd/query/internal/match"
)

// The parts of a hit's cost, in words.
const (
	flawCost     = 8
	broadCost    = 1 << 12
	noAnswerCost = 2 << 12
)

// A Shard is the matches of one shard, with what ranking needs besides.
type Shard struct {
	*match.Matches
	Number  int
	Catalog *catalog.Catalog
}

// A Hit is a sentence, given by its best group.
type Hit struct {
	Shard int
	Group uint32
	cost  int
}

// NewHits returns a Top of hits.
func NewHits(limit int) *Top[Hit] {
	return &Top[Hit]{Limit: limit, Compare: func(a, b Hit) int {
		if a.cost != b.cost {
			return a.cost - b.cost
		}
		return cmp.Or(a.Shard-b.Shard, cmp.Compare(a.Group, b.Group))
	}}
}

// Best returns the shard's best hits in order, or all of them for limit 0.
func (s Shard) Best(ctx context.Context, limit int) ([]Hit, error) {
	if s.Groups.IsEmpty() {
		return nil, nil
	}
	// No hit costs less than its length, so of many the short ones mostly suffice.
	if limit > 0 && s.Groups.GetCardinality()/manyPerHit >= uint64(limit) {
		short, length := s.Table.Short()
		if hits, err := s.pick(ctx, roaring.And(s.Groups, short), limit, length+1); err != nil || len(hits) == limit {
			return hits, err
		}
	}
	return s.pick(ctx, s.Groups, limit, math.MaxInt)
}

// manyPerHit is how many groups are likely to have a short one that is a good hit.
const manyPerHit = 48

// pick returns the best hits that cost less than the bar.
func (s Shard) pick(ctx context.Context, groups *roaring.Bitmap, limit, bar int) ([]Hit, error) {
	p := picker{Shard: s, top: NewHits(limit), bar: bar}
	err := eachBatch(ctx, groups, p.add)
	if p.end > 0 {
		p.top.Add(p.best)
	}
	return p.top.Sorted(), err
}

// A picker is shown the groups of a shard in order, and keeps the best hits.
type picker struct {
	Shard
	top  *Top[Hit]
	bar  int // the cost to beat
	best Hit // of the sentence whose groups stop before end
	end  uint32

	// The same few entities come up again and again.
	recent [256]struct {
		id    uint32
		cost  uint16
		valid bool
	}
}

func (p *picker) add(groups []uint32) error {
	table, hasAnswers := p.Table, p.HasAnswers()
	for _, group := range groups {
		cost := table.Length(group)
		if cost >= p.bar {
			continue
		}
		if hasAnswers {
			answerCost, err := p.answerCost(table.Entities(group))
			if err != nil {
				return err
			}
			if cost += answerCost; cost >= p.bar {
				continue
			}
		}
		if cost += flawCost * p.Flaws(group); cost < p.bar {
			p.offer(Hit{p.Number, group, cost})
		}
	}
	return nil
}

func (p *picker) offer(hit Hit) {
	if hit.Group < p.end {
		if hit.cost < p.best.cost {
			p.best = hit
		}
		return
	}
	if p.end > 0 {
		p.top.Add(p.best)
	}
	if worst, ok := p.top.Worst(); ok {
		p.bar = worst.cost
	}
	p.best = hit
	_, p.end = p.Table.Range(p.Table.Sentence(hit.Group))
}

// answerCost is that of the best answer among a group's entities.
func (p *picker) answerCost(entities []uint32) (int, error) {
	least := noAnswerCost
	for _, id := range entities {
		known := &p.recent[id%uint32(len(p.recent))]
		if !known.valid || known.id != id {
			cost, err := p.entityCost(id)
			if err != nil {
				return 0, err
			}
			known.id, known.cost, known.valid = id, cost, true
		}
		least = min(least, int(known.cost))
	}
	return least, nil
}

func (s Shard) entityCost(id uint32) (uint16, error) {
	if !s.IsAnswer(id) {
		return noAnswerCost, nil
	}
	entity, err := s.Catalog.Entity(s.Number, id)
	if err != nil || !entity.Broad {
		return 0, err
	}
	return broadCost, nil
}

// eachBatch passes on the groups in order, until the context ends.
func eachBatch(ctx context.Context, groups *roaring.Bitmap, visit func([]uint32) error) error {
	if groups.IsEmpty() {
		return nil
	}
	batch := make([]uint32, min(groups.GetCardinality(), 512))
	for iterator := groups.ManyIterator(); ; {
		n := iterator.NextMany(batch)
		if n == 0 {
			return nil
		}
		if err := cmp.Or(visit(batch[:n]), ctx.Err()); err != nil {
			return err
		}
	}
}
