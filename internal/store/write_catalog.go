package store

import (
	"io"
	"os"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store/mapped"
	"github.com/csd/csd/internal/store/table"
)

// CatalogRevision rises when the same shards come to give another catalog.
const CatalogRevision = 2

// WriteCatalog makes the CatalogFiles of the shards in a new folder.
// Its memory grows with the number of distinct names.
func (ix *Index) WriteCatalog(folder string, classes []doc.Class) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	return writeMapped(folder, mappedFile{TablesFile, func(out io.Writer) error {
		return mapped.Guard("a shard", func() error { return ix.writeCatalog(out, classes) })
	}})
}

type catalogWriter struct {
	index *Index
	out   *table.Stream
	*resolver
	keys    keyWriter
	members memberCounter
	// moreTerms has the postings that the shards' own dictionaries lack.
	moreTerms [FieldCount]mergedTerms
}

func (ix *Index) writeCatalog(out io.Writer, classes []doc.Class) error {
	resolver, err := newResolver(ix.shards)
	if err != nil {
		return err
	}
	w := &catalogWriter{index: ix, out: table.NewStream(out, shardArray(len(ix.shards), 0)), resolver: resolver}
	w.moreTerms[Classes], w.moreTerms[Entities] = mergedTerms{}, mergedTerms{}
	w.keys = newKeyWriter(resolver)
	sentences := 0
	for _, shard := range ix.shards { // together, since opening reads them all
		w.out.Append(shardArray(shard.number, sumsArray), shard.sums)
		sentences += shard.Len()
	}
	for _, shard := range ix.shards {
		if err := w.writeShard(shard); err != nil {
			return err
		}
	}
	w.writeNames(sentences)
	w.keys.sort()
	w.names, w.nameKeys = numbering{}, nil // the terms need the room
	w.writeClassNames(classes)
	for field := range FieldCount {
		if err := w.writeTerms(field); err != nil {
			return err
		}
	}
	if err := w.writeFacts(); err != nil {
		return err
	}
	return w.out.Close()
}

func (w *catalogWriter) writeShard(shard *Shard) error {
	stored, err := shard.storedEntities()
	if err != nil {
		return err
	}
	ownSets := stored.setsIn(&w.sets)
	numbers, sets := make([]uint32, stored.names.Len()), make([]uint32, stored.names.Len())
	learnt := map[uint32][]string{} // by id
	for id := range uint32(len(numbers)) {
		own, flags := stored.setAndFlags(id)
		name, details := w.names.numbers[string(stored.names.At(id))], stored.details.At(id)
		was := sense{name, ownSets[own]}
		is := w.resolve(was, flags, func() string { return readDetails(details, stored.isVersion1).id })
		numbers[id], sets[id] = w.numbers[is.name], 2*is.set+flags&asideFlag
		w.keys.add(name, is.name, details, stored.isVersion1)
		w.members.add(is)
		if is.set != was.set {
			learnt[id] = w.gained(was.set, is.set)
		}
		if is.name != name {
			if err := w.postRenamed(shard, name, is.name); err != nil {
				return err
			}
		}
	}
	w.out.Append(shardArray(shard.number, numbersArray), numbers)
	w.out.Append(shardArray(shard.number, setsArray), sets)
	return w.postLearnt(shard, learnt)
}

// postRenamed lists the postings of a name under the key of the one that it stands for.
func (w *catalogWriter) postRenamed(shard *Shard, from, to uint32) error {
	places, err := askShards(nil, []*Shard{shard}, Entities, w.nameKeys[from])
	if key := w.nameKeys[to]; key != "" && len(places) > 0 {
		w.moreTerms[Entities].add([]byte(key), 1, places...)
	}
	return err
}

func (w *catalogWriter) writeNames(sentences int) {
	var names table.Strings
	byClass, broad := w.members.byClass(&w.sets), make([]byte, len(w.numbers)/8+1)
	for number, name := range invert(w.numbers) {
		if id := w.keys.ids[name]; id != "" {
			names.Add(w.names.strings[name], "\n", id)
		} else {
			names.Add(w.names.strings[name])
		}
		if byClass[w.nameKeys[name]].areMany(name, sentences) {
			broad[number/8] |= 1 << (number % 8)
		}
	}
	writeNames(w.out, names, broad, &w.sets)
}

func writeNames(out *table.Stream, names table.Strings, broad []byte, sets *setNumbering) {
	var paths table.Strings
	for _, path := range sets.paths.strings {
		paths.Add(path)
	}
	out.AppendStrings(namesArray, names)
	out.AppendStrings(allPathsArray, paths)
	out.Append(broadArray, broad)
	out.Append(allSetEndsArray, sets.ends)
	out.Append(allSetPathsArray, sets.items)
}
