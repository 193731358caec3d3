package indexer

import (
	"slices"
	"strings"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/transform/rows"
)

// An EntityTable tells of the entities of a shard by their ids, which mean
// nothing in another shard. Each sense of a name, that is each set of class
// paths it was marked with, has its own id. Ids ascend with the names' bytes.
type EntityTable struct {
	names, keys          copiedStrings
	pathEnds, pathLists  []uint32
	canonical, sentences []uint32
	storedPaths          table.Strings

	paths   func() [][]string
	classes func() map[string][]uint32 // the paths of each class
	members sync.Map                   // by class, as they were asked for
}

func (s *Shard) loadEntities() (*EntityTable, error) {
	r := s.tables
	t := &EntityTable{
		names: copyStrings(r.Strings(entityNamesArray)), keys: copyStrings(r.Strings(entityKeysArray)),
		pathEnds: r.Uint32s(entityPathEndsArray), pathLists: r.Uint32s(entityPathsArray),
		canonical: r.Uint32s(entityCanonicalArray), sentences: r.Uint32s(entitySentencesArray),
		storedPaths: r.Strings(pathsArray),
	}
	t.paths, t.classes = sync.OnceValue(t.splitPaths), sync.OnceValue(t.pathsByClass)
	return t, r.Err()
}

// copiedStrings are out of the file, so that each costs nothing and outlives the index.
type copiedStrings struct {
	ends []uint32
	data string
}

func copyStrings(list table.Strings) copiedStrings {
	return copiedStrings{list.Ends, string(list.Data)}
}

func (c *copiedStrings) at(i uint32) string {
	if i == 0 {
		return c.data[:c.ends[0]]
	}
	return c.data[c.ends[i-1]:c.ends[i]]
}

// Len returns the number of entities.
func (t *EntityTable) Len() int { return len(t.names.ends) }

// Name returns an entity's name as its marks have it: "Sweet_potato".
func (t *EntityTable) Name(id uint32) string { return t.names.at(id) }

// Key returns an entity's key as its marks have it: "sweetpotato".
func (t *EntityTable) Key(id uint32) string { return t.keys.at(id) }

// Canonical returns the lowest id with the same name.
func (t *EntityTable) Canonical(id uint32) uint32 { return t.canonical[id] }

// Sentences returns the number of sentences that mention an entity.
func (t *EntityTable) Sentences(id uint32) int { return int(t.sentences[id]) }

// Paths returns an entity's class paths, each as the rows.Key of its classes,
// from the root down. They are read-only.
func (t *EntityTable) Paths(id uint32) (paths [][]string) {
	for _, path := range listAt(t.pathEnds, t.pathLists, id) {
		paths = append(paths, t.paths()[path])
	}
	return paths
}

func (t *EntityTable) splitPaths() [][]string {
	keys := map[string]string{}
	paths := make([][]string, t.storedPaths.Len())
	for i := range paths {
		paths[i] = strings.Split(string(t.storedPaths.At(uint32(i))), ":")
		for depth, class := range paths[i] {
			if _, ok := keys[class]; !ok {
				keys[class] = rows.Key(class)
			}
			paths[i][depth] = keys[class]
		}
	}
	return paths
}

func (t *EntityTable) pathsByClass() map[string][]uint32 {
	byClass := map[string][]uint32{}
	for i, path := range t.paths() {
		for _, class := range path {
			byClass[class] = append(byClass[class], uint32(i))
		}
	}
	return byClass
}

// Members returns the read-only ids of the entities with a class, given by its
// rows.Key, on one of their paths, or nil if there are none.
func (t *EntityTable) Members(class string) *roaring.Bitmap {
	if members, ok := t.members.Load(class); ok {
		return members.(*roaring.Bitmap)
	}
	paths := t.classes()[class]
	if paths == nil {
		return nil
	}
	hasClass := make([]bool, t.storedPaths.Len())
	for _, path := range paths {
		hasClass[path] = true
	}
	members := t.filter(func(id uint32) bool {
		return slices.ContainsFunc(listAt(t.pathEnds, t.pathLists, id), func(path uint32) bool { return hasClass[path] })
	})
	t.members.Store(strings.Clone(class), members)
	return members
}

func (t *EntityTable) filter(keep func(id uint32) bool) *roaring.Bitmap {
	var ids []uint32
	for id := range uint32(t.Len()) {
		if keep(id) {
			ids = append(ids, id)
		}
	}
	return roaring.BitmapOf(ids...)
}
