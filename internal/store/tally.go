package store

import (
	"math/bits"

	"github.com/RoaringBitmap/roaring/v2"
)

// A Count is the number of sentences in which some entities are mentioned.
type Count struct {
	Sentences uint32
	last      uint32 // the last one that was counted, from 1
}

func (c *Count) add(sentence uint32) {
	c.Sentences += uint32(flagIf(c.last != sentence, 1))
	c.last = sentence
}

// Tally counts the sentences of the groups for their entities: for each id in counts[places[id]].
// It returns how many sentences have an entity whose place is not 0, and the groups of the others.
// This is the inner loop of a query with millions of hits, so it avoids branches.
func (t *GroupTable) Tally(groups *roaring.Bitmap, places []uint32, counts []Count) (int, *roaring.Bitmap) {
	hits := t.dense(groups)
	defer hits.Release()
	var placed Count
	var others []uint32
	count := func(id, sentence uint32) {
		place := places[id]
		counts[place].add(sentence)
		placed.add(max(placed.last, sentence*min(place, 1)))
	}
	n := &t.narrow
	for i, word := range hits.Words[:len(t.sentenceBits)] {
		for starts, before := t.sentenceBits[i], t.ranks[i]; word != 0; word &= word - 1 {
			group := uint32(64*i + bits.TrailingZeros64(word))
			sentence := before + uint32(bits.OnesCount64(starts&(word^(word-1))))
			if len(n.bases) == 0 {
				for _, id := range entitiesAt(t.slots, t.lists, group) {
					count(id, sentence)
				}
			} else {
				for _, id := range n.at(group) {
					count(uint32(id), sentence)
				}
			}
			if placed.last != sentence {
				others = append(others, group)
			}
			for placed.last == sentence && len(others) > 0 && others[len(others)-1] > t.starts[sentence-1] {
				others = others[:len(others)-1]
			}
		}
	}
	return int(placed.Sentences), roaring.BitmapOf(others...)
}
