package indexer

// Cleaning up touches only what csd itself writes, and reports no errors: the
// index is whole either way, and the next build tries again.

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/csd/csd/indexer/internal/disk"
)

func namesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (u *Update) removeTemporaries() {
	for _, dir := range []string{u.dir, filepath.Join(u.dir, shardsFolder)} {
		for _, name := range namesIn(dir) {
			if disk.IsTemporary(name) {
				_ = os.RemoveAll(filepath.Join(dir, name))
			}
		}
	}
}

// removeUnlisted keeps the published generation and the one before it.
func (u *Update) removeUnlisted() {
	current, err := ReadManifest(u.dir)
	if errors.Is(err, ErrUnpublished) && len(u.earlierGenerations()) == 0 {
		current = new(Manifest)
	} else if err != nil {
		return // it is unknown what a rollback would need
	}
	kept := []*Manifest{current}
	if current.Previous > 0 {
		previous, err := readManifestFile(earlierPath(u.dir, current.Previous))
		if err == nil {
			kept = append(kept, previous)
		} else if !errors.Is(err, ErrDamaged) && !errors.Is(err, fs.ErrNotExist) {
			return
		}
	}
	for _, generation := range u.earlierGenerations() {
		if generation != current.Previous {
			_ = os.Remove(earlierPath(u.dir, generation))
		}
	}
	listed := map[string]bool{}
	for _, manifest := range kept {
		for _, shard := range manifest.distinctShards() {
			listed[shard.Name] = true
		}
	}
	for _, name := range namesIn(filepath.Join(u.dir, shardsFolder)) {
		if !listed[name] && checkShardName(name) == nil {
			_ = disk.Remove(shardPath(u.dir, name))
		}
	}
}

func earlierPath(dir string, generation int) string {
	return filepath.Join(dir, fmt.Sprintf(earlierFile, generation))
}

func (u *Update) earlierGenerations() (generations []int) {
	for _, name := range namesIn(u.dir) {
		var generation int
		if _, err := fmt.Sscanf(name, earlierFile, &generation); err == nil && name == fmt.Sprintf(earlierFile, generation) {
			generations = append(generations, generation)
		}
	}
	return generations
}

// removeIfEmpty undoes a first build that has nothing to show.
func (u *Update) removeIfEmpty() {
	_ = os.Remove(filepath.Join(u.dir, shardsFolder)) // only if it is empty
	if len(namesIn(u.dir)) == 1 && os.Remove(u.lock.Path()) == nil && u.madeFolder {
		_ = os.Remove(u.dir)
	}
}
