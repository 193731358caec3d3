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
	top := NewHits(limit)
	bar := math.MaxInt // the cost to beat
	var best Hit       // of the sentence whose groups stop before end
	var end uint32
	err := eachBatch(ctx, s.Groups, func(groups []uint32) error {
		for _, group := range groups {
			cost := s.Table.Length(group)
			if cost >= bar {
				continue
			}
			answerCost, err := s.answerCost(group)
			if err != nil {
				return err
			}
			if cost += answerCost + flawCost*s.Flaws(group); cost >= bar {
				continue
			}
			if group >= end {
				if end > 0 {
					top.Add(best)
				}
				if worst, ok := top.Worst(); ok {
					bar = worst.cost
				}
				_, end = s.Table.Range(s.Table.Sentence(group))
			} else if cost >= best.cost {
				continue
			}
			best = Hit{s.Number, group, cost}
		}
		return nil
	})
	top.Add(best)
	return top.Sorted(), err
}

func (s Shard) answerCost(group uint32) (int, error) {
	if !s.HasAnswers() {
		return 0, nil
	}
	cost := noAnswerCost
	for _, id := range s.Table.Entities(group) {
		if s.IsAnswer(id) {
			entity, err := s.Catalog.Entity(s.Number, id)
			if err != nil || !entity.Broad {
				return 0, err
			}
			cost = broadCost
		}
	}
	return cost, nil
}

// eachBatch passes on the groups in order, until the context ends.
func eachBatch(ctx context.Context, groups *roaring.Bitmap, visit func([]uint32) error) error {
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
