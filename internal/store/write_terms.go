package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/csd/csd/internal/store/sorted"
	"github.com/csd/csd/internal/store/table"
	"github.com/csd/csd/internal/store/zap"
)

// A mergedTerm is what all shards have for a term.
type mergedTerm struct {
	groups uint64
	places []place
	named  []byte // of a key of Entities
}

type mergedTerms map[string]*mergedTerm

func (m mergedTerms) add(term []byte, groups uint64, places ...place) *mergedTerm {
	merged := m[string(term)]
	if merged == nil {
		merged = new(mergedTerm)
		m[string(term)] = merged
	}
	merged.groups, merged.places = merged.groups+groups, append(merged.places, places...)
	return merged
}

func (m mergedTerms) addShard(shard *Shard, field Field, prefix string) error {
	var failure error
	err := shard.Terms(field, prefix, func(t Term) bool {
		var list zap.List
		list, failure = zap.ReadList(t.segment, t.value)
		m.add(t.Text, uint64(list.Len), newPlace(shard.number, t.value, inSegment))
		return failure == nil
	})
	return cmp.Or(err, failure)
}

// writeTerms takes the terms by their first byte, so that only a part of them is in memory at a time.
func (w *catalogWriter) writeTerms(field Field) error {
	var parts [256]mergedTerms
	for initial := range parts {
		parts[initial] = mergedTerms{}
	}
	for term, merged := range w.moreTerms[field] {
		parts[term[0]][term] = merged
	}
	w.moreTerms[field] = nil
	dictionary := sorted.NewWriter(w.out, termsArrayOf(field))
	for initial := range parts {
		terms := parts[initial]
		if parts[initial] = nil; field == Entities {
			w.keys.moveTo(terms, byte(initial))
		}
		for _, shard := range w.index.shards {
			if err := terms.addShard(shard, field, string([]byte{byte(initial)})); err != nil {
				return err
			}
		}
		terms.write(dictionary, field)
	}
	dictionary.Close()
	return nil
}

func (m mergedTerms) write(dictionary *sorted.Writer, field Field) {
	var value []byte
	for _, term := range slices.Sorted(maps.Keys(m)) {
		merged := m[term]
		if value = value[:0]; field == Entities {
			value = table.AppendString(value, string(merged.named))
		}
		slices.Sort(merged.places)
		value = appendPlaces(value, slices.Compact(merged.places))
		dictionary.Add(term, merged.groups, value)
	}
}

// Terms visits the terms of all shards, each with its number of groups, until visit returns false.
// An index of version 1 has a term once for each of its shards.
func (ix *Index) Terms(field Field, visit func(term []byte, groups int) bool) (err error) {
	if ix.file == nil {
		for i, goesOn := 0, true; i < len(ix.shards) && goesOn && err == nil; i++ {
			var failure error
			err = ix.shards[i].Terms(field, "", func(t Term) bool {
				var list zap.List
				list, failure = zap.ReadList(t.segment, t.value)
				goesOn = failure == nil && visit(t.Text, list.Len)
				return goesOn
			})
			err = cmp.Or(err, failure)
		}
		return err
	}
	return ix.dictionary(field).Walk("", func(e sorted.Entry) bool {
		return e.Count == 0 || visit(e.Key, int(e.Count))
	})
}
