package indexer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/transform/rows"
)

// A roster numbers the entities of a shard that is being written. Marks with
// the same name but other paths are another sense, and so another entity.
type roster struct {
	entities []entity
	known    numbering           // by name, key and paths
	byMarks  map[string][]uint32 // by the words of a mention's marks
	paths    numbering
	scratch  []byte
}

type entity struct {
	name, key string
	paths     []uint32

	classTerms, entityTerms []uint32
	nameTerms               []nameTerm

	sentences    uint32
	lastSentence int
}

// A nameTerm is one term by its numbers in two fields.
type nameTerm struct{ inWords, inNames uint32 }

// of returns the entities that the marks of one mention name: nearly always one.
func (r *roster) of(marks []rows.Row, fields *[fieldCount]postings) []uint32 {
	r.scratch = r.scratch[:0]
	for i := range marks {
		r.scratch = append(append(r.scratch, marks[i].Word...), '\n')
	}
	ids, ok := r.byMarks[string(r.scratch)]
	if !ok {
		for _, sense := range senses(marks) {
			ids = append(ids, r.add(sense, fields))
		}
		r.byMarks[string(r.scratch)] = ids
	}
	return ids
}

type sense struct {
	name, key string
	paths     []string
}

func senses(marks []rows.Row) (all []sense) {
	for _, row := range marks {
		mark := rows.ParseMark(row.Word)
		at := slices.IndexFunc(all, func(s sense) bool { return s.name == mark.Name })
		if at < 0 {
			at, all = len(all), append(all, sense{name: mark.Name, key: cmp.Or(mark.Key, rows.Key(mark.Name))})
		}
		if row.Kind == rows.ClassMark && mark.Path != "" {
			all[at].paths = append(all[at].paths, mark.Path)
		}
	}
	return all
}

func (r *roster) add(s sense, fields *[fieldCount]postings) uint32 {
	slices.Sort(s.paths)
	s.paths = slices.Compact(s.paths)
	id, isNew := r.known.number(s.name + "\n" + s.key + "\n" + strings.Join(s.paths, "\n"))
	if !isNew {
		return id
	}
	e := entity{name: strings.Clone(s.name), key: strings.Clone(s.key), lastSentence: -1}
	for _, path := range s.paths {
		number, _ := r.paths.number(path)
		e.paths = append(e.paths, number)
		e.classTerms = appendKeys(e.classTerms, &fields[Classes], strings.Split(path, ":")...)
	}
	e.entityTerms = appendKeys(nil, &fields[Entities], s.key, s.name)
	for _, term := range NameTerms(s.name) {
		e.nameTerms = append(e.nameTerms, nameTerm{fields[Words].term(term), fields[Names].term(term)})
	}
	r.entities = append(r.entities, e)
	return id
}

func appendKeys(terms []uint32, field *postings, names ...string) []uint32 {
	for _, name := range names {
		if key := rows.Key(name); key != "" {
			if term := field.term(key); !slices.Contains(terms, term) {
				terms = append(terms, term)
			}
		}
	}
	return terms
}

// post adds an entity's terms to a group whose words are already posted.
func (e *entity) post(fields *[fieldCount]postings, sentence int, group uint32) {
	fields[Classes].add(e.classTerms, group)
	fields[Entities].add(e.entityTerms, group)
	for _, term := range e.nameTerms {
		if !fields[Words].has(term.inWords, group) {
			fields[Names].add([]uint32{term.inNames}, group)
		}
	}
	if e.lastSentence != sentence {
		e.lastSentence = sentence
		e.sentences++
	}
}

// store fills the arrays of the entities, sorted by name, and returns each one's new id.
func (r *roster) store(arrays []any) (ids []uint32) {
	var names, keys, paths table.Strings
	pathOrder := r.paths.alphabetical()
	for _, path := range pathOrder {
		paths.Add(r.paths.strings[path])
	}
	pathIDs := invert(pathOrder)

	byName := order(len(r.entities), func(a, b uint32) int {
		return cmp.Or(strings.Compare(r.entities[a].name, r.entities[b].name), cmp.Compare(a, b))
	})
	var pathEnds, pathLists, canonical, sentences []uint32
	for id, old := range byName {
		e := &r.entities[old]
		names.Add(e.name)
		keys.Add(e.key)
		for _, path := range e.paths {
			pathLists = append(pathLists, pathIDs[path])
		}
		pathEnds, sentences = append(pathEnds, uint32(len(pathLists))), append(sentences, e.sentences)
		if id > 0 && e.name == r.entities[byName[id-1]].name {
			canonical = append(canonical, canonical[id-1])
		} else {
			canonical = append(canonical, uint32(id))
		}
	}
	putStrings(arrays, entityNamesArray, names)
	putStrings(arrays, entityKeysArray, keys)
	putStrings(arrays, pathsArray, paths)
	arrays[entityPathEndsArray], arrays[entityPathsArray] = pathEnds, pathLists
	arrays[entityCanonicalArray], arrays[entitySentencesArray] = canonical, sentences
	return invert(byName)
}

func putStrings(arrays []any, array int, list table.Strings) {
	arrays[array], arrays[array+1] = list.Ends, list.Data
}
