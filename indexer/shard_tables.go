package indexer

import (
	"cmp"
	"slices"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store"
)

// A GroupTable tells of the groups of a shard by the numbers that postings
// hold. These ascend with the sentences, but not without gaps.
//
// Deprecated: it only serves Shard.
type GroupTable struct{ table *store.GroupTable }

// Sentence returns the number of a group's sentence.
func (t *GroupTable) Sentence(group uint32) uint32 { return t.table.Sentence(group) }

// Range returns the groups of a sentence, in the order of Sentence.Groups.
func (t *GroupTable) Range(sentence uint32) (first, end uint32) { return t.table.Range(sentence) }

// Length returns the number of words in a group, or 255 if there are more.
func (t *GroupTable) Length(group uint32) int { return t.table.Length(group) }

// Short returns a Length that few groups stay within, and a read-only bitmap to
// intersect with that keeps just those groups.
func (t *GroupTable) Short() (mask *roaring.Bitmap, length int) { return t.table.Short() }

// Entities returns the ascending ids of a group's entities. The slice is read-only.
func (t *GroupTable) Entities(group uint32) []uint32 { return t.table.Entities(group) }

// CountSentences returns the number of sentences that have one of the groups.
func (t *GroupTable) CountSentences(groups *roaring.Bitmap) (count int) {
	return t.table.CountSentences(groups)
}

// An EntityTable tells of the entities of a shard by their ids, which mean
// nothing in another shard. Each sense of a name, that is each set of class
// paths it was marked with, has its own id.
//
// Deprecated: it only serves Shard.
type EntityTable struct {
	table       *store.EntityTable
	names, keys []string
	canonical   []uint32
	sentences   func() []int
}

func newEntityTable(shard *store.Shard) (*EntityTable, error) {
	table, err := shard.Entities()
	groups, groupsErr := shard.Groups()
	if err = cmp.Or(err, groupsErr); err != nil {
		return nil, err
	}
	t, first := &EntityTable{table: table}, map[string]uint32{}
	for id := range uint32(table.Len()) {
		e, err := shard.Entity(id)
		if err != nil {
			return nil, err
		}
		if _, ok := first[e.Name]; !ok {
			first[e.Name] = id
		}
		t.names, t.keys, t.canonical = append(t.names, e.Name), append(t.keys, e.Key), append(t.canonical, first[e.Name])
	}
	t.sentences = sync.OnceValue(func() []int { return countSentences(groups, shard.Len(), table.Len()) })
	return t, nil
}

func countSentences(groups *store.GroupTable, sentences, entities int) []int {
	counts := make([]int, entities)
	var ids []uint32
	for sentence := range uint32(sentences) {
		ids = ids[:0]
		for group, end := groups.Range(sentence); group < end; group++ {
			ids = append(ids, groups.Entities(group)...)
		}
		slices.Sort(ids)
		for _, id := range slices.Compact(ids) {
			counts[id]++
		}
	}
	return counts
}

// Len returns the number of entities.
func (t *EntityTable) Len() int { return len(t.names) }

// Name returns an entity's name as its marks have it: "Sweet_potato".
func (t *EntityTable) Name(id uint32) string { return t.names[id] }

// Key returns an entity's key as its marks have it: "sweetpotato".
func (t *EntityTable) Key(id uint32) string { return t.keys[id] }

// Canonical returns the lowest id with the same name.
func (t *EntityTable) Canonical(id uint32) uint32 { return t.canonical[id] }

// Sentences returns the number of sentences that mention an entity.
func (t *EntityTable) Sentences(id uint32) int { return t.sentences()[id] }

// Paths returns an entity's class paths, each as the rows.Key of its classes,
// from the root down. They are read-only.
func (t *EntityTable) Paths(id uint32) (paths [][]string) { return t.table.Paths(id) }

// Members returns the read-only ids of the entities with a class, given by its
// rows.Key, on one of their paths, or nil if there are none.
func (t *EntityTable) Members(class string) *roaring.Bitmap {
	members := t.table.Catalog().Class(class)
	return t.filter(func(id uint32) bool { return t.table.Is(id, members) })
}

func (t *EntityTable) filter(keep func(id uint32) bool) *roaring.Bitmap {
	var ids []uint32
	for id := range uint32(t.Len()) {
		if keep(id) {
			ids = append(ids, id)
		}
	}
	if ids == nil {
		return nil
	}
	return roaring.BitmapOf(ids...)
}
