package store

import (
	"math/bits"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store/dense"
)

// A GroupTable tells of the groups of a shard by the numbers that postings
// hold. These ascend with the sentences, but not without gaps.
type GroupTable struct {
	starts, ranks []uint32
	sentenceBits  []uint64
	lengths       []byte
	slots, lists  []uint32
	narrow        narrowEntities // instead of those, if it has bases

	short func() ([]uint64, int)
}

func (s *Shard) loadGroups() (*GroupTable, error) {
	r := s.tables()
	t := &GroupTable{
		starts: r.Uint32s(startsArray), ranks: r.Uint32s(sentenceRanksArray), sentenceBits: r.Uint64s(sentenceBitsArray),
		lengths: r.Bytes(lengthsArray),
	}
	if !isVersion1(&r) && r.Size(entityBasesArray) > 0 {
		t.narrow = narrowEntities{r.Uint16s(entitySlotsArray), r.Uint16s(entityListsArray), r.Uint32s(entityBasesArray)}
	} else {
		t.slots, t.lists = r.Uint32s(entitySlotsArray), r.Uint32s(entityListsArray)
	}
	t.short = sync.OnceValues(t.findShort)
	return t, r.Err()
}

func sentenceBits(starts []uint32) (words []uint64, ranks []uint32) {
	words = make([]uint64, starts[len(starts)-1]/64+1)
	for _, start := range starts {
		words[start/64] |= 1 << (start % 64)
	}
	ranks = make([]uint32, len(words))
	for i := 1; i < len(words); i++ {
		ranks[i] = ranks[i-1] + uint32(bits.OnesCount64(words[i-1]))
	}
	return words, ranks
}

// Sentence returns the number of a group's sentence.
func (t *GroupTable) Sentence(group uint32) uint32 {
	return t.ranks[group/64] + uint32(bits.OnesCount64(t.sentenceBits[group/64]<<(63-group%64))) - 1
}

// Range returns the groups of a sentence, in the order of Sentence.Groups.
func (t *GroupTable) Range(sentence uint32) (first, end uint32) {
	return t.starts[sentence] + 1, t.starts[sentence+1]
}

// Length returns the number of words in a group, or 255 if there are more.
func (t *GroupTable) Length(group uint32) int { return int(t.lengths[group]) }

func (t *GroupTable) dense(groups *roaring.Bitmap) *dense.Bits {
	const containerWords = 1024 // a container is written whole
	hits := dense.Get((len(t.sentenceBits) + containerWords - 1) / containerWords * containerWords)
	groups.WriteDenseTo(hits.Words)
	return hits
}

// All returns the groups of the shard.
func (t *GroupTable) All() *roaring.Bitmap {
	words := make([]uint64, len(t.sentenceBits))
	for i, sentences := range t.sentenceBits {
		words[i] = ^sentences
	}
	words[len(words)-1] &= 1<<(len(t.lengths)%64) - 1
	return roaring.FromDense(words, false)
}

// Entities returns the ascending ids of a group's entities. The slice is read-only.
func (t *GroupTable) Entities(group uint32) []uint32 {
	return t.appendEntities(make([]uint32, 0, 8), group)
}

func entitiesAt(slots, lists []uint32, document uint32) []uint32 {
	slot := slots[document]
	if slot < severalEntities {
		return slots[document : document+1]
	}
	list := lists[slot-severalEntities:]
	return list[1 : 1+list[0]]
}

// CountSentences returns the number of sentences that have one of the groups.
func (t *GroupTable) CountSentences(groups *roaring.Bitmap) (count int) {
	if groups == nil {
		return 0
	}
	if groups.GetCardinality() < uint64(len(t.sentenceBits)/4) {
		last := ^uint32(0)
		groups.Iterate(func(group uint32) bool {
			if sentence := t.Sentence(group); sentence != last {
				count, last = count+1, sentence
			}
			return true
		})
		return count
	}
	// A sentence's groups are a run of ones in the inverted bits. Adding any of
	// them to it carries one bit out of the run, into the next sentence's place.
	hits := t.dense(groups)
	defer hits.Release()
	var sum, carry uint64
	for i, sentences := range t.sentenceBits {
		sum, carry = bits.Add64(^sentences, hits.Words[i], carry)
		count += bits.OnesCount64(sum & sentences)
	}
	return count
}
