package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/csd/csd/internal/store/table"
)

// facts are what a query must know of an index before it can be read.
type facts struct {
	fields   map[string]ValueKinds // by name in lower case
	hasTrees bool
}

// writeFacts writes a byte that tells whether there are trees, and then the fields as a shard has them.
func (w *catalogWriter) writeFacts() error {
	f := facts{fields: map[string]ValueKinds{}}
	for _, shard := range w.index.shards {
		r := shard.tables()
		if isVersion1(&r) {
			continue
		}
		fields := r.Strings(fieldsArray)
		if r.Err() != nil {
			return r.Err()
		}
		f.addFields(fields, 0)
		f.hasTrees = f.hasTrees || r.Size(nodesArray) > 0
	}
	var list table.Strings
	list.Add(string([]byte{byte(flagIf(f.hasTrees, treeFlag))}))
	for _, name := range slices.Sorted(maps.Keys(f.fields)) {
		list.Add(string([]byte{byte(f.fields[name])}), name)
	}
	w.out.AppendStrings(allFieldsArray, list)
	return nil
}

func (f *facts) addFields(list table.Strings, from uint32) {
	for i := from; int(i) < list.Len(); i++ {
		f.fields[strings.ToLower(string(list.At(i)[1:]))] |= ValueKinds(list.At(i)[0])
	}
}

func (ix *Index) readFacts() error {
	ix.facts.fields = map[string]ValueKinds{}
	r := ix.tables
	list := r.Strings(allFieldsArray)
	if r.Err() != nil {
		return r.Err()
	}
	ix.facts.hasTrees = list.At(0)[0]&treeFlag != 0
	ix.facts.addFields(list, 1)
	ix.facts.fields[pathField] |= TextValues
	ix.facts.fields[typeField] |= TextValues
	return nil
}

// HasTrees reports whether any sentence has its tree.
func (ix *Index) HasTrees() bool { return ix.facts.hasTrees }

// FieldNames returns the sorted names of the records' fields, in lower case. Version 1 has none.
func (ix *Index) FieldNames() []string { return slices.Sorted(maps.Keys(ix.facts.fields)) }

// HasField reports whether a name, in any case, is one of FieldNames.
func (ix *Index) HasField(name string) bool {
	_, ok := ix.facts.fields[strings.ToLower(name)]
	return ok
}

// FieldKinds returns the kinds of value that a field holds.
func (ix *Index) FieldKinds(name string) ValueKinds { return ix.facts.fields[strings.ToLower(name)] }
