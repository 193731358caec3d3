package rank

import (
	"context"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"
)

// rowKey makes some numbers a key of a map.
func rowKey(numbers []uint32) string {
	key := make([]byte, 0, 4*len(numbers))
	for _, n := range numbers {
		key = binary.BigEndian.AppendUint32(key, n)
	}
	return string(key)
}

// Rows is Entities for the rows of a query whose first part has several classes.
func (r *Ranking) Rows(ctx context.Context, limit int, byCount bool) (list List, err error) {
	type tally struct {
		Answer
		evidence evidence
	}
	tallies := map[string]*tally{}
	var mutex sync.Mutex
	add := func(v verdict, isChecked bool) {
		mutex.Lock()
		defer mutex.Unlock()
		for _, row := range v.rows {
			key := rowKey(row.numbers)
			if tallies[key] == nil {
				tallies[key] = &tally{Answer{Numbers: row.numbers}, make(evidence, len(r.parts))}
			}
			if tallies[key].Hits++; isChecked {
				tallies[key].evidence.add(0, row.chance)
			}
		}
	}
	err = r.each(ctx, func(_ int, s *Shard) error {
		if s.Part > 0 {
			return nil
		}
		return s.eachPlainVerdict(ctx, s.rest, nil, func(v verdict) { add(v, false) })
	})
	if err != nil {
		return list, err
	}
	// In the order of the index, so that sums of chances are always the same.
	entities := map[uint32]evidence{}
	for at := range r.Shards {
		for _, v := range r.Shards[at].verdicts {
			add(v, true)
			r.addEvidence(entities, r.Shards[at].Part, v)
		}
	}
	top := newAnswers(limit, byCount)
	for _, t := range tallies {
		if ofEntity := entities[t.Numbers[0]]; ofEntity != nil {
			copy(t.evidence[1:], ofEntity[1:])
		}
		r.weigh(&t.Answer, t.evidence)
		t.IsBroad = slices.ContainsFunc(t.Numbers, r.isBroad)
		list.Total, list.Stated = list.Total+1, list.Stated+count(t.IsStated)
		top.Add(t.Answer)
	}
	list.Answers = top.Sorted()
	return list, ctx.Err()
}

// eachPlainVerdict visits, among some unchecked groups, the sentences that have a wanted answer.
func (s *Shard) eachPlainVerdict(
	ctx context.Context, among *roaring.Bitmap, wanted func(uint32) bool, visit func(verdict),
) error {
	if !s.HasAnswers() {
		return nil
	}
	m := s.members(wanted)
	defer m.release()
	return s.eachSentence(ctx, among, func(sentence uint32, groups []uint32) error {
		if len(m.in(groups...)) > 0 {
			visit(m.plainVerdict(sentence, groups))
		}
		return nil
	})
}
