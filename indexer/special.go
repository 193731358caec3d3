package indexer

import (
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// entityRoot is all the path that SUSI gives an EntityMark.
const entityRoot = "entity"

// Special finds the marks that are one of SUSI's special words or, with prefix,
// start with it, like ":e:entity:organism:plant:" or ":ee:entity:taro:". Case
// and accents do not matter. It returns their groups and their entities, both
// read-only, or nil and nil.
func (s *Shard) Special(word string, prefix bool) (groups, entities *roaring.Bitmap, err error) {
	table, err := s.Entities()
	if err != nil {
		return nil, nil, err
	}
	word = text.Fold(word)
	entities = table.withMark(word, prefix)
	if entities.IsEmpty() {
		return nil, nil, nil
	}
	// Mostly the word ends in a class and asks for all its members.
	if segments := strings.Split(word, ":"); len(segments) > 1 {
		class := segments[len(segments)-2]
		if members := table.Members(class); members != nil && members.Equals(entities) {
			groups, err = s.Postings(Classes, class)
			return groups, entities, err
		}
	}
	groups, err = s.groupsWith(entities, table)
	return groups, entities, err
}

func (t *EntityTable) withMark(word string, prefix bool) *roaring.Bitmap {
	// A mark is a head, which many entities share, and then key:name.
	matches := func(head string, id uint32) bool {
		if prefix && strings.HasPrefix(head, word) {
			return true
		}
		rest, ok := strings.CutPrefix(word, head)
		if !ok {
			return false
		}
		tail := text.Fold(t.Key(id) + ":" + t.Name(id))
		return tail == rest || prefix && strings.HasPrefix(tail, rest)
	}
	heads := make([]string, t.storedPaths.Len())
	for i := range heads {
		heads[i] = rows.ClassPrefix + text.Fold(string(t.storedPaths.At(uint32(i)))) + ":"
	}
	return t.filter(func(id uint32) bool {
		return matches(rows.EntityPrefix+entityRoot+":", id) ||
			slices.ContainsFunc(listAt(t.pathEnds, t.pathLists, id), func(path uint32) bool { return matches(heads[path], id) })
	})
}

// fewEntities is how many entities are looked up by name rather than in every group.
const fewEntities = 64

func (s *Shard) groupsWith(entities *roaring.Bitmap, table *EntityTable) (*roaring.Bitmap, error) {
	groups, err := s.Groups()
	if err != nil {
		return nil, err
	}
	candidates := roaring.New()
	for id := range roaring.Values(entities) {
		key := rows.Key(table.Name(id))
		if key == "" || entities.GetCardinality() > fewEntities {
			candidates.AddRange(0, uint64(len(groups.slots)))
			break
		}
		named, err := s.Postings(Entities, key)
		if err != nil {
			return nil, err
		}
		candidates.Or(named)
	}
	found := roaring.New()
	for group := range roaring.Values(candidates) {
		if slices.ContainsFunc(groups.Entities(group), entities.Contains) {
			found.Add(group)
		}
	}
	return found, nil
}
