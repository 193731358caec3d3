package store

import (
	"cmp"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store/sorted"
)

func (ix *Index) dictionary(field Field) sorted.Dictionary {
	return sorted.Dictionary{File: ix.tables, Array: termsArrayOf(field)}
}

// Find returns the places of some terms.
func (ix *Index) Find(field Field, terms ...string) (found Places, err error) {
	for _, term := range terms {
		if ix.file == nil {
			found.places, err = askShards(found.places, ix.shards, field, term)
		} else {
			var value []byte
			value, err = ix.dictionary(field).Get(term)
			found.places = readPlaces(found.places, field, value)
		}
		if err != nil {
			return Places{}, err
		}
	}
	if len(terms) > 1 {
		found.places = byShard(found.places, len(ix.shards))
	}
	return found, nil
}

func askShards(places []place, shards []*Shard, field Field, term string) ([]place, error) {
	for _, shard := range shards {
		dictionary, err := shard.dictionary(field)
		if err != nil {
			return nil, err
		}
		if value, found, err := dictionary.Get(term); err != nil {
			return nil, err
		} else if found {
			places = append(places, newPlace(shard.number, value, inSegment))
		}
	}
	return places, nil
}

// mostPlaces bounds the memory of FindAll.
const mostPlaces = 1 << 19

// FindAll returns the places of the words or names that start with prefix. If keep
// is not nil, it chooses among them; it must be safe for concurrent use.
func (ix *Index) FindAll(field Field, prefix string, keep func(term []byte) bool) (Places, error) {
	walking := Places{walk: func(s *Shard) (*roaring.Bitmap, error) { return s.union(field, prefix, keep) }}
	if ix.file == nil {
		return walking, nil
	}
	var places []place
	var failure error
	dictionary := ix.dictionary(field)
	err := dictionary.Walk(prefix, func(e sorted.Entry) bool {
		if keep == nil || keep(e.Key) {
			var value []byte
			value, failure = dictionary.Value(e)
			places = readPlaces(places, field, value)
		}
		return failure == nil && len(places) <= mostPlaces
	})
	if len(places) > mostPlaces {
		return walking, nil
	}
	return Places{places: byShard(places, len(ix.shards))}, cmp.Or(err, failure)
}

// byShard is a counting sort.
func byShard(places []place, shards int) []place {
	if len(places) < shards {
		slices.Sort(places)
		return places
	}
	starts, ordered := make([]int32, shards+1), make([]place, len(places))
	for _, p := range places {
		starts[p.shard()+1]++
	}
	for shard := range shards {
		starts[shard+1] += starts[shard]
	}
	for _, p := range places {
		ordered[starts[p.shard()]] = p
		starts[p.shard()]++
	}
	return ordered
}
