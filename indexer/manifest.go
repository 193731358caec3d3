package indexer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/csd/csd/indexer/internal/mapped"
)

// The names in an index folder.
const (
	markerFile   = "csd-index"
	manifestFile = "manifest.json"
	earlierFile  = "manifest.%d.json" // by generation
	shardsFolder = "shards"
)

// A Manifest describes one generation of an index.
type Manifest struct {
	Version int `json:"version"`
	// Checksum differs between any two manifests that are published.
	Checksum string `json:"checksum"`
	// Generation counts builds and rollbacks from 1.
	Generation int `json:"generation"`
	// Previous is the generation that Rollback returns to, or 0.
	Previous int       `json:"previous"`
	Built    time.Time `json:"built"`
	// Method names the decomposer. It is empty if the rows came with their positions.
	Method string `json:"method"`
	// Models has the hash of each model and ontology that shaped the index.
	Models map[string]string `json:"models"`
	Inputs []string          `json:"inputs"`
	Shards []ShardEntry      `json:"shards"`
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

// Bytes returns the size of the shards on disk.
func (m *Manifest) Bytes() (n int64) {
	for _, shard := range m.distinctShards() {
		for _, file := range shard.Files {
			n += file.Size
		}
	}
	return n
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
	return manifest, nil
}

func (e *ShardEntry) validate() error {
	if err := checkShardName(e.Name); err != nil {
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
