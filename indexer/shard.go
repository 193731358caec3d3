package indexer

import (
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store"
)

// A Shard is one part of an open Index, and is safe for concurrent use. Its
// bitmaps are read-only and, like its tables, valid until the Index is closed.
//
// Deprecated: search with package query. A shard lacks what the others teach, such as redirects.
type Shard struct {
	shard    *store.Shard
	entities func() (*EntityTable, error)
}

func newShard(shard *store.Shard) *Shard {
	return &Shard{shard, sync.OnceValues(func() (*EntityTable, error) { return newEntityTable(shard) })}
}

// A Field is one of the dictionaries that lead from terms to groups.
//
// Deprecated: it only serves Shard.
type Field int

// The fields of a shard.
const (
	// Words has the terms of each word.
	Words = Field(store.Words)
	// Names has the NameTerms of a group's entities that its words lack.
	Names = Field(store.Names)
	// Classes has the rows.Key of each class on a path of a group's entities.
	Classes = Field(store.Classes)
	// Entities has the rows.Key of the key and of the name of a group's entities.
	Entities = Field(store.Entities)
)

// NameTerms returns the terms of an entity's name, less a qualifier in brackets.
//
// Deprecated: it only serves Shard.
func NameTerms(name string) []string { return store.NameTerms(name) }

// Len returns the number of sentences. They are numbered from 0 in the order of the input.
func (s *Shard) Len() int { return s.shard.Len() }

// Groups returns the table of the shard's groups.
func (s *Shard) Groups() (*GroupTable, error) {
	table, err := s.shard.Groups()
	return &GroupTable{table}, err
}

// Entities returns the table of the shard's entities.
func (s *Shard) Entities() (*EntityTable, error) { return s.entities() }

// Postings returns the groups that have a term, or nil if there are none.
func (s *Shard) Postings(field Field, term string) (*roaring.Bitmap, error) {
	return s.shard.Postings(store.Field(field), term)
}

// Prefix returns the groups that have any term that starts with prefix, or nil if there are none.
func (s *Shard) Prefix(field Field, prefix string) (*roaring.Bitmap, error) {
	return s.shard.Prefix(store.Field(field), prefix)
}

// A Term is an entry of a field's dictionary.
//
// Deprecated: it only serves Shard.
type Term struct {
	Text []byte // valid only during the visit

	term store.Term
}

// Postings returns the groups that have the term. It may be called after the visit.
func (t Term) Postings() (*roaring.Bitmap, error) { return t.term.Postings() }

// Terms visits the terms that start with prefix in byte order, until visit returns false.
func (s *Shard) Terms(field Field, prefix string, visit func(Term) bool) error {
	return s.shard.Terms(store.Field(field), prefix, func(t store.Term) bool { return visit(Term{t.Text, t}) })
}

// Special finds the marks that are one of SUSI's special words or, with prefix,
// start with it. It returns their groups and their entities, or nil and nil.
func (s *Shard) Special(word string, prefix bool) (groups, entities *roaring.Bitmap, err error) {
	table, err := s.Entities()
	if err != nil {
		return nil, nil, err
	}
	special := table.table.Catalog().Special(word, prefix)
	if entities = table.filter(func(id uint32) bool { return special.Matches(table.table, id) }); entities == nil {
		return nil, nil, nil
	}
	groups, err = special.Places(s.shard.Index()).In(s.shard)
	return groups, entities, err
}

// Origin returns what identifies a sentence in any index of the same inputs.
func (s *Shard) Origin(sentence uint32) (source string, doc uint64, err error) {
	return s.shard.Origin(sentence)
}

// Sentence returns a sentence by its number in the shard.
func (s *Shard) Sentence(sentence uint32) (*Sentence, error) {
	return new(SentenceBuffer).Read(s, sentence)
}
