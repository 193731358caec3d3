// Package store writes and reads the files of an index: its shards, and the
// catalog that spares a query from visiting them all. layout.go has the format.
// Which files make up an index is up to package indexer.
package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/csd/csd/internal/store/mapped"
	"github.com/csd/csd/internal/store/table"
)

// A Folder is where a shard or a catalog lies, and what its files must be.
type Folder struct {
	Path                    string
	SegmentSize, TablesSize int64
	BlocksSHA256            string
}

// A Listing is a shard as a generation has it.
type Listing struct {
	Folder
	Parts []Part
}

// An Index is one generation. It is safe for concurrent use.
//
// Open maps all files and reads next to none. A map outlives its file's name,
// so a later build may delete them without a lock or a wait.
type Index struct {
	shards []*Shard
	// file is the catalog. Version 1 has none, and makes the part on entities in memory when that is first needed.
	file   *mapped.File
	tables table.Reader

	catalog func() (*Catalog, error)
	facts   facts
}

// Open opens the shards, with the catalog that WriteCatalog made of them, if any.
func Open(shards []Listing, catalog *Folder) (*Index, error) {
	ix := &Index{shards: make([]*Shard, 0, len(shards))}
	ix.catalog = sync.OnceValues(ix.loadCatalog)
	if err := ix.open(shards, catalog); err != nil {
		return nil, errors.Join(ExplainMissing(err), ix.Close())
	}
	return ix, nil
}

func (ix *Index) open(shards []Listing, catalog *Folder) error {
	if catalog != nil {
		sums, err := catalog.readSums()
		if err != nil {
			return err
		}
		if ix.file, err = mapped.Open(filepath.Join(catalog.Path, TablesFile), catalog.TablesSize, sums); err != nil {
			return err
		}
		if ix.tables, err = table.ReadStream(ix.file, shardArray(len(shards), 0)); err != nil {
			return err
		}
		if err := ix.file.Guard(ix.readFacts); err != nil {
			return err
		}
	}
	for i := range shards {
		shard := &Shard{index: ix, number: i, listing: shards[i]}
		ix.shards = append(ix.shards, shard)
		if err := shard.open(); err != nil {
			return err
		}
	}
	return nil
}

func (f *Folder) readSums() ([]byte, error) {
	path := filepath.Join(f.Path, BlocksFile)
	sums, err := os.ReadFile(path)
	if err == nil && Checksum(sums) != f.BlocksSHA256 {
		err = mapped.Damaged(path, "wrong checksum")
	}
	return sums, err
}

// Checksum returns the SHA-256 of some bytes.
func Checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// ExplainMissing counts a file of an index that is gone as damage.
func ExplainMissing(err error) error {
	if missing, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing, so the index is %w", missing.Path, mapped.ErrDamaged)
	}
	return err
}

// Shards returns the shards in the order of the input. The slice is read-only.
func (ix *Index) Shards() []*Shard { return slices.Clip(ix.shards) }

// Version returns the format of the generation.
func (ix *Index) Version() int {
	if ix.file == nil {
		return 1
	}
	return Version
}

// Catalog returns what is known of the entities of all shards.
func (ix *Index) Catalog() (*Catalog, error) { return ix.catalog() }

func (ix *Index) files() []*mapped.File {
	files := []*mapped.File{ix.file}
	for _, shard := range ix.shards {
		files = append(files, shard.segment, shard.file)
	}
	return slices.DeleteFunc(files, func(file *mapped.File) bool { return file == nil })
}

// Check reads all that searches could read, and reports the first damage.
func (ix *Index) Check(ctx context.Context) error {
	for _, file := range ix.files() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := file.Slice(0, file.Size()); err != nil {
			return err
		}
	}
	return nil
}

// Close unmaps the index. No shard, table or bitmap of it may be in use.
func (ix *Index) Close() (err error) {
	for _, file := range ix.files() {
		err = errors.Join(err, file.Close())
	}
	return err
}
