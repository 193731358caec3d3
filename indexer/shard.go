package indexer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer/internal/mapped"
	"github.com/csd/csd/indexer/internal/table"
	"github.com/csd/csd/indexer/internal/zap"
)

// A Shard is one part of an open Index, and is safe for concurrent use. It
// reads what it is asked for and no more. Its bitmaps are read-only and, like
// its tables, valid until the Index is closed.
type Shard struct {
	entry    *ShardEntry
	partEnds []int
	files    []*mapped.File
	tables   table.Reader

	dictionaries [fieldCount]func() (*zap.Dictionary, error)
	groups       func() (*GroupTable, error)
	entities     func() (*EntityTable, error)
	texts        func() (*texts, error)
	recordEnds   func() ([]uint32, error)
}

func openShard(dir string, entry *ShardEntry) (*Shard, error) {
	s := &Shard{entry: entry}
	err := s.mapFiles(shardPath(dir, entry.Name))
	if err == nil {
		s.tables, err = table.NewReader(s.files[1], arrayCount)
	}
	if err != nil {
		return nil, errors.Join(explainMissing(err), s.close())
	}
	sentences := 0
	for _, part := range entry.Parts {
		sentences += part.Sentences
		s.partEnds = append(s.partEnds, sentences)
	}
	for field := range s.dictionaries {
		s.dictionaries[field] = sync.OnceValues(func() (*zap.Dictionary, error) { return zap.OpenDictionary(s.files[0], field) })
	}
	s.groups, s.entities = sync.OnceValues(s.loadGroups), sync.OnceValues(s.loadEntities)
	s.texts, s.recordEnds = sync.OnceValues(s.loadTexts), sync.OnceValues(s.loadRecordEnds)
	return s, nil
}

func (s *Shard) mapFiles(folder string) error {
	path := filepath.Join(folder, blocksFile)
	sums, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if checksum(sums) != s.entry.Files[blocksFile].SHA256 {
		return mapped.Damaged(path, "wrong checksum")
	}
	for _, name := range mappedFiles {
		size := s.entry.Files[name].Size
		own := min(len(sums), mapped.SumsSize(size))
		file, err := mapped.Open(filepath.Join(folder, name), size, sums[:own])
		if err != nil {
			return err
		}
		s.files, sums = append(s.files, file), sums[own:]
	}
	return nil
}

// explainMissing counts a file of a shard that is gone as damage.
func explainMissing(err error) error {
	if missing, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing, so the index is %w", missing.Path, ErrDamaged)
	}
	return err
}

func (s *Shard) close() (err error) {
	for _, file := range s.files {
		err = errors.Join(err, file.Close())
	}
	s.files = nil
	return err
}

// Len returns the number of sentences. They are numbered from 0 in the order of the input.
func (s *Shard) Len() int { return s.entry.Sentences }

// Groups returns the table of the shard's groups.
func (s *Shard) Groups() (*GroupTable, error) { return s.groups() }

// Entities returns the table of the shard's entities.
func (s *Shard) Entities() (*EntityTable, error) { return s.entities() }

// Postings returns the groups that have a term, or nil if there are none.
func (s *Shard) Postings(field Field, term string) (*roaring.Bitmap, error) {
	dictionary, err := s.dictionaries[field]()
	if err != nil {
		return nil, err
	}
	return dictionary.Lookup(term)
}

// Prefix returns the groups that have any term that starts with prefix, or nil if there are none.
func (s *Shard) Prefix(field Field, prefix string) (*roaring.Bitmap, error) {
	dictionary, err := s.dictionaries[field]()
	if err != nil {
		return nil, err
	}
	return dictionary.Union(prefix)
}

// A Term is an entry of a field's dictionary.
type Term struct {
	Text []byte // valid only during the visit

	dictionary *zap.Dictionary
	value      zap.Value
}

// Postings returns the groups that have the term. It may be called after the visit.
func (t Term) Postings() (*roaring.Bitmap, error) { return t.dictionary.Postings(t.value) }

// Terms visits the terms that start with prefix in byte order, until visit returns false.
func (s *Shard) Terms(field Field, prefix string, visit func(Term) bool) error {
	dictionary, err := s.dictionaries[field]()
	if err != nil {
		return err
	}
	return dictionary.Walk(prefix, func(text []byte, value zap.Value) bool { return visit(Term{text, dictionary, value}) })
}
