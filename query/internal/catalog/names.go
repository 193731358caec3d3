package catalog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// ClassOf returns the class of the index that a folded word names, in the
// singular or the plural, or "".
func (c *Catalog) ClassOf(word string) (string, error) {
	if strings.ContainsAny(word, "+#") { // a key has no signs, but C++ is not C
		return "", nil
	}
	for _, form := range singulars(word) {
		key := rows.Key(form)
		for _, shard := range c.shards {
			if groups, err := shard.Postings(indexer.Classes, key); groups != nil || err != nil {
				return key, err
			}
		}
	}
	return "", nil
}

// EntityName returns the name of an entity with a key, or "".
func (c *Catalog) EntityName(key string) (string, error) {
	for _, shard := range c.shards {
		groups, err := shard.Postings(indexer.Entities, key)
		if err != nil {
			return "", err
		}
		if groups == nil {
			continue
		}
		table, tableErr := shard.Groups()
		entities, err := shard.Entities()
		if err = cmp.Or(tableErr, err); err != nil {
			return "", err
		}
		for _, id := range table.Entities(groups.Minimum()) {
			if name := entities.Name(id); entities.Key(id) == key || rows.Key(name) == key {
				return name, nil
			}
		}
	}
	return "", nil
}

// A Name is a class or an entity of the index.
type Name struct {
	Field indexer.Field
	Key   string
}

// Similar returns up to limit classes or entities that a name may have been
// meant for: the closest first and, among those, the most often mentioned. An
// entity is offered for a class, and a class for an entity, if it has that very name.
func (c *Catalog) Similar(ctx context.Context, field indexer.Field, name string, limit int) ([]Name, error) {
	type candidate struct{ distance, groups int }
	candidates := map[Name]candidate{}
	add := func(found Name, distance int, groups *roaring.Bitmap) {
		if groups != nil {
			candidates[found] = candidate{distance, candidates[found].groups + int(groups.GetCardinality())}
		}
	}
	wanted := newLikeness(rows.Key(name))
	namesake := Name{indexer.Classes, wanted.key}
	if field == indexer.Classes {
		namesake.Field = indexer.Entities
	}
	for _, shard := range c.shards {
		groups, failure := shard.Postings(namesake.Field, namesake.Key)
		add(namesake, 0, groups)
		err := shard.Terms(field, "", func(t indexer.Term) bool {
			if distance, ok := wanted.distance(string(t.Text)); ok && failure == nil {
				groups, failure = t.Postings()
				add(Name{field, string(t.Text)}, distance, groups)
			}
			return failure == nil
		})
		if err = cmp.Or(err, failure, ctx.Err()); err != nil {
			return nil, err
		}
	}
	names := slices.SortedFunc(maps.Keys(candidates), func(a, b Name) int {
		x, y := candidates[a], candidates[b]
		return cmp.Or(x.distance-y.distance, y.groups-x.groups, strings.Compare(a.Key, b.Key), cmp.Compare(a.Field, b.Field))
	})
	return names[:min(limit, len(names))], nil
}

// singulars returns a word and the nouns that it may be the plural of. Forms of
// verbs are left out: "planted" names no plant, and "flew" no fly.
func singulars(word string) []string { return append([]string{word}, text.Singulars(word)...) }

// A likeness measures how far other keys are from one.
type likeness struct {
	key       string
	singulars []string
	typos     int // as many as a key of this length may have
	rows      [3][]int
}

func newLikeness(key string) *likeness {
	l := &likeness{key: key, singulars: singulars(key), typos: min(2, len(key)/3)}
	for i := range l.rows {
		l.rows[i] = make([]int, len(key)+1)
	}
	return l
}

// distance puts the singular first, then a name that ends in the key, as a
// full name does in a surname, then typing errors and longer names.
func (l *likeness) distance(other string) (int, bool) {
	const shortestPart = 4
	part := len(l.key) >= shortestPart
	switch {
	case slices.Contains(l.singulars, other):
		return 0, true
	case part && strings.HasSuffix(other, l.key):
		return 1, true
	}
	if max(len(other)-len(l.key), len(l.key)-len(other)) <= l.typos {
		if edits := l.edits(other); edits <= l.typos {
			return edits, true
		}
	}
	return 2, part && strings.HasPrefix(other, l.key)
}

// edits counts the letters added, left out, replaced or swapped.
func (l *likeness) edits(other string) int {
	before, last, row := l.rows[0], l.rows[1], l.rows[2]
	for j := range last {
		last[j] = j
	}
	for i := range len(other) {
		row[0] = i + 1
		for j := range len(l.key) {
			replaced := last[j]
			if other[i] != l.key[j] {
				replaced++
			}
			row[j+1] = min(replaced, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && other[i] == l.key[j-1] && other[i-1] == l.key[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(l.key)]
}
