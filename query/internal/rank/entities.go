package rank

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/csd/csd/query/internal/catalog"
)

// A Count is the number of hits in which an entity is an answer.
type Count struct {
	*catalog.Entity
	Hits int
}

// A Tally is the answers of one shard.
type Tally struct {
	Counts   []Count
	Senses   []uint32 // the ids of the answers, several for some
	Answered int      // the sentences that have an answer
}

// Tally counts the sentences of each answer.
func (s Shard) Tally(ctx context.Context) (Tally, error) {
	if !s.HasAnswers() || s.Groups.IsEmpty() {
		return Tally{}, nil
	}
	t := talliers.Get().(*tallier)
	t.Shard, t.slots = s, slices.Grow(t.slots[:0], s.Entities.Len())[:s.Entities.Len()]
	t.byNumber = map[uint32]int32{}
	err := eachBatch(ctx, s.Groups, t.add)
	tally := t.tally
	for _, id := range t.met {
		t.slots[id] = unmet
	}
	*t = tallier{slots: t.slots, met: t.met[:0], latest: t.latest[:0]}
	talliers.Put(t)
	return tally, err
}

// talliers keep their slots, and clear only those they used, so that a small
// query stays cheap in a shard of many entities.
var talliers = sync.Pool{New: func() any { return new(tallier) }}

// A slot is one more than an entity's index into Counts, or one of these.
const (
	unmet    = 0
	noAnswer = -1
)

type tallier struct {
	Shard
	tally    Tally
	slots    []int32 // by entity id
	met      []uint32
	byNumber map[uint32]int32
	// Sentences are numbered from 1 here.
	latest       []uint32 // for each of Counts, the last sentence counted
	lastAnswered uint32
}

func (t *tallier) add(groups []uint32) error {
	for _, group := range groups {
		var sentence uint32
		for _, id := range t.Table.Entities(group) {
			if t.slots[id] == unmet {
				if err := t.meet(id); err != nil {
					return err
				}
			}
			if t.slots[id] == noAnswer {
				continue
			}
			if sentence == 0 {
				sentence = t.Table.Sentence(group) + 1
			}
			if i := t.slots[id] - 1; t.latest[i] != sentence {
				t.latest[i] = sentence
				t.tally.Counts[i].Hits++
			}
			if t.lastAnswered != sentence {
				t.lastAnswered = sentence
				t.tally.Answered++
			}
		}
	}
	return nil
}

// meet gives an id its slot, which it shares with the other senses of its name.
func (t *tallier) meet(id uint32) error {
	t.met = append(t.met, id)
	if !t.IsAnswer(id) {
		t.slots[id] = noAnswer
		return nil
	}
	t.tally.Senses = append(t.tally.Senses, id)
	if t.slots[id] = t.byNumber[t.Entities.Number(id)]; t.slots[id] > 0 {
		return nil
	}
	entity, err := t.Catalog.Entity(t.Number, id)
	t.tally.Counts, t.latest = append(t.tally.Counts, Count{Entity: entity}), append(t.latest, 0)
	t.slots[id] = int32(len(t.tally.Counts))
	t.byNumber[t.Entities.Number(id)] = t.slots[id]
	return err
}

// Entities sums the tallies of all shards. It returns the first entities, or
// all for limit 0, and how many there are. They come by count, and then by
// name, but broad kinds last.
func Entities(tallies []Tally, limit int) (first []Count, total int) {
	var sums []Count
	if len(tallies) == 1 {
		sums = tallies[0].Counts
	} else {
		sums = sum(tallies)
	}
	top := Top[Count]{Limit: limit, Compare: func(a, b Count) int {
		switch {
		case a.Broad && !b.Broad:
			return 1
		case b.Broad && !a.Broad:
			return -1
		case a.Hits != b.Hits:
			return b.Hits - a.Hits
		}
		return strings.Compare(a.Name, b.Name)
	}}
	for _, count := range sums {
		top.Add(count)
	}
	return top.Sorted(), len(sums)
}

func sum(tallies []Tally) []Count {
	size := 0
	for _, tally := range tallies {
		size += len(tally.Counts)
	}
	sums, places := make([]Count, 0, size), make(map[*catalog.Entity]int, size)
	for _, tally := range tallies {
		for _, count := range tally.Counts {
			if place, ok := places[count.Entity]; ok {
				sums[place].Hits += count.Hits
			} else {
				places[count.Entity] = len(sums)
				sums = append(sums, count)
			}
		}
	}
	return sums
}
