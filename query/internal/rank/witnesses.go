package rank

import (
	"context"
	"slices"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"
)

// Witnesses returns the best hits of each answer, found in one pass. With several
// parts each gives up to limit, and they take turns.
func (r *Ranking) Witnesses(ctx context.Context, answers []Answer, limit int) ([][]Hit, error) {
	c := collector{places: map[string][]int{}, tops: make([]*Top[Hit], len(answers)*len(r.parts))}
	firsts := roaring.New()
	for i, answer := range answers {
		firsts.Add(answer.Numbers[0])
		for part := range r.parts {
			key := c.key(part, answer.Numbers)
			c.places[key] = append(c.places[key], i*len(r.parts)+part)
			c.tops[i*len(r.parts)+part] = newHits(limit)
		}
	}
	if len(answers) == 0 {
		return nil, nil
	}
	c.ofRows = len(answers[0].Numbers) > 1
	mentions, err := r.mentionsOf(firsts)
	if err != nil {
		return nil, err
	}
	err = r.each(ctx, func(at int, s *Shard) error {
		for _, v := range s.verdicts {
			c.add(s.Part, v, func(a scored) Hit { return Hit{at, a.group, costOfChance(a.chance)} })
		}
		candidates, err := c.candidates(ctx, at, s, mentions, answers)
		if err != nil {
			return err
		}
		return s.eachPlainVerdict(ctx, candidates, firsts.Contains, func(v verdict) {
			c.add(s.Part, v, func(a scored) Hit { return Hit{at, a.group, uncheckedCost + int32(s.length(a.group))} })
		})
	})
	witnesses := make([][]Hit, len(answers))
	for i := range answers {
		witnesses[i] = inTurns(c.tops[i*len(r.parts) : (i+1)*len(r.parts)])
	}
	return witnesses, err
}

type collector struct {
	mutex  sync.Mutex
	ofRows bool
	places map[string][]int // among the tops
	tops   []*Top[Hit]      // by answer and part
}

// key has only the first entity of a row for the later parts, which speak of that alone.
func (*collector) key(part int, numbers []uint32) string {
	if part > 0 {
		numbers = numbers[:1]
	}
	return rowKey(append([]uint32{uint32(part)}, numbers...))
}

func (c *collector) add(part int, v verdict, hitOf func(scored) Hit) {
	answers := v.entities
	if c.ofRows && part == 0 {
		answers = v.rows
	}
	for _, answer := range answers {
		for _, place := range c.places[c.key(part, answer.numbers)] {
			hit := hitOf(answer)
			c.mutex.Lock()
			c.tops[place].Add(hit)
			c.mutex.Unlock()
		}
	}
}

func inTurns(tops []*Top[Hit]) (hits []Hit) {
	var lists [][]Hit
	for _, top := range tops {
		lists = append(lists, top.Sorted())
	}
	for turn := 0; slices.ContainsFunc(lists, func(list []Hit) bool { return turn < len(list) }); turn++ {
		for _, list := range lists {
			if turn < len(list) {
				hits = append(hits, list[turn])
			}
		}
	}
	return hits
}
