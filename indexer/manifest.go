package indexer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/internal/store/mapped"
)

// The names in an index folder.
const (
	markerFile   = "csd-index"
	manifestFile = "manifest.json"
	earlierFile  = "manifest.%d.json" // by generation
)

// A Manifest describes one generation of an index.
type Manifest struct {
	Version int `json:"version"`
	// Checksum differs between any two manifests that are published.
	Checksum string `json:"checksum"`
	// Generation counts builds and rollbacks from 1.
	Generation int `json:"generation"`
	// Previous is the generation that Rollback returns to, or 0.
	Previous int `json:"previous"`
	// Older has the further generations that are kept, newest first, and Keep is that of the Publication.
	Older []int     `json:"older,omitempty"`
	Keep  int       `json:"keep,omitempty"`
	Built time.Time `json:"built"`
	// Method names the decomposer. It is empty if the rows came with their positions.
	Method string `json:"method"`
	// Models has the hash of each model and ontology that shaped the index.
	Models map[string]string `json:"models"`
	Inputs []string          `json:"inputs"`
	// Catalog describes the tables of the whole index. Version 1 has none.
	Catalog *ShardInfo   `json:"catalog,omitempty"`
	Shards  []ShardEntry `json:"shards"`
}

// A ShardEntry is a shard as a manifest lists it.
type ShardEntry struct {
	ShardInfo
	Parts []Part `json:"parts"`
}

// A Part says where a run of a shard's sentences came from. Since the shard
// does not, it serves again when its file is renamed or its docs move up.
type Part struct {
	Source    string `json:"source"`
	Sentences int    `json:"sentences"`
	// DocOffset is added to the Doc that each sentence was stored with.
	DocOffset uint64 `json:"doc_offset"`

	// Name is the file's path below the input folder; empty means the base name of Source.
	Name string `json:"name,omitempty"`
	// These are added to the stored rows and lines, and to the offsets within the first record.
	RowOffset  int `json:"row_offset,omitempty"`
	LineOffset int `json:"line_offset,omitempty"`
	TextOffset int `json:"text_offset,omitempty"`
}

// Sentences returns the number of sentences in the index.
func (m *Manifest) Sentences() (n int) {
	for i := range m.Shards {
		n += m.Shards[i].Sentences
	}
	return n
}

// Groups returns the number of sub-sentences in the index.
func (m *Manifest) Groups() (n int) {
	for i := range m.Shards {
		n += m.Shards[i].Groups
	}
	return n
}

// Bytes returns the size of the shards and the catalog on disk.
func (m *Manifest) Bytes() (n int64) {
	for _, folder := range append(m.distinctShards(), cmp.Or(m.Catalog, new(ShardInfo))) {
		for _, file := range folder.Files {
			n += file.Size
		}
	}
	return n
}

func (m *Manifest) kept() []int {
	if m.Previous == 0 {
		return nil
	}
	return append([]int{m.Previous}, m.Older...)
}

func (m *Manifest) listings(dir string) []store.Listing {
	listings := make([]store.Listing, len(m.Shards))
	for i := range m.Shards {
		listings[i].Folder = shardFolders.locate(dir, &m.Shards[i].ShardInfo)
		for _, part := range m.Shards[i].Parts {
			listings[i].Parts = append(listings[i].Parts, store.Part(part))
		}
	}
	return listings
}

func (m *Manifest) distinctShards() (shards []*ShardInfo) {
	seen := map[string]bool{}
	for i := range m.Shards {
		if shard := &m.Shards[i].ShardInfo; !seen[shard.Name] {
			seen[shard.Name], shards = true, append(shards, shard)
		}
	}
	return shards
}

// ReadManifest reads the manifest of the published generation, and no shard.
func ReadManifest(dir string) (*Manifest, error) {
	if err := requireIndex(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, manifestFile)
	manifest, err := readManifestFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is missing: %w", path, ErrUnpublished)
	}
	return manifest, err
}

func readManifestFile(path string) (*Manifest, error) {
	manifest := new(Manifest)
	if err := readSealed(path, manifest); err != nil {
		return nil, err
	}
	for i := range manifest.Shards {
		if err := manifest.Shards[i].validate(); err != nil {
			return nil, mapped.Damaged(path, "%v", err)
		}
	}
	if manifest.Catalog != nil && catalogFolders.checkName(manifest.Catalog.Name) != nil {
		return nil, mapped.Damaged(path, "its catalog has no valid name")
	}
	return manifest, nil
}

func (e *ShardEntry) validate() error {
	if err := shardFolders.checkName(e.Name); err != nil {
		return err
	}
	sentences := 0
	for _, part := range e.Parts {
		if part.Sentences < 0 {
			return fmt.Errorf("a part of shard %s has %d sentences", e.Name, part.Sentences)
		}
		sentences += part.Sentences
	}
	if sentences != e.Sentences {
		return fmt.Errorf("shard %s has %d sentences, but its parts have %d", e.Name, e.Sentences, sentences)
	}
	return nil
}

func requireIndex(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s is %w: there is no such folder", dir, ErrNotIndex)
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is %w: it is a file, and an index is a folder", dir, ErrNotIndex)
	}
	_, err = os.Stat(filepath.Join(dir, markerFile))
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is %w: it has no file named %s", dir, ErrNotIndex, markerFile)
	}
	return err
}
