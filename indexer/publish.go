package indexer

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/csd/csd/indexer/internal/disk"
)

// A Publication is what a new generation consists of. See Manifest for the facts.
type Publication struct {
	Method string
	Models map[string]string
	Inputs []string
	Shards []ShardRef
	// MaxShrink, if set, is the share of its sentences, from 0 to 1, that the
	// index may lose. A larger loss is refused with ErrShrunk.
	MaxShrink *float64
}

// A ShardRef names a finished shard. Its Parts cover all its sentences, in order.
type ShardRef struct {
	Name  string
	Parts []Part
}

// Publish makes a list of shards the index, in one step that survives a crash.
// The generation that it replaces is kept for Rollback; all other shards go.
func (u *Update) Publish(p Publication) (*Manifest, error) {
	if !u.lock.Locked() {
		return nil, errors.New("the update has ended")
	}
	next := &Manifest{
		Built: time.Now().UTC(), Method: p.Method, Models: map[string]string{},
		Inputs: append([]string{}, p.Inputs...), Shards: []ShardEntry{},
	}
	maps.Copy(next.Models, p.Models)
	for _, ref := range p.Shards {
		entry, err := u.entry(ref)
		if err != nil {
			return nil, fmt.Errorf("cannot publish: %w", err)
		}
		next.Shards = append(next.Shards, *entry)
	}
	current, err := u.lastReadable()
	if err != nil {
		return nil, err
	}
	if err := checkShrink(current, next, p.MaxShrink); err != nil {
		return nil, fmt.Errorf("%s: %w", u.dir, err)
	}
	return u.replace(current, next)
}

func (u *Update) entry(ref ShardRef) (*ShardEntry, error) {
	info, err := readShardInfo(u.dir, ref.Name)
	if err != nil {
		return nil, err
	}
	info.Note = nil
	entry := &ShardEntry{*info, append([]Part{}, ref.Parts...)}
	if err := entry.validate(); err != nil {
		return nil, err
	}
	shard, err := openShard(u.dir, entry)
	if err != nil {
		return nil, err
	}
	return entry, shard.close()
}

func checkShrink(current, next *Manifest, limit *float64) error {
	if limit == nil {
		return nil
	}
	if !(*limit >= 0 && *limit <= 1) {
		return fmt.Errorf("the limit on shrinking is %v, which is no share from 0 to 1", *limit)
	}
	if current == nil || current.Sentences() == 0 {
		return nil
	}
	before, after := current.Sentences(), next.Sentences()
	if loss := float64(before-after) / float64(before); loss > *limit {
		return fmt.Errorf("%w: from %d sentences to %d is a loss of %.4g%%, and the limit is %.4g%%; the old index stays",
			ErrShrunk, before, after, 100*loss, 100**limit)
	}
	return nil
}

// lastReadable returns the published manifest or, if that is lost, the last one before it. It may be nil.
func (u *Update) lastReadable() (*Manifest, error) {
	current, err := ReadManifest(u.dir)
	if !errors.Is(err, ErrUnpublished) && !errors.Is(err, ErrDamaged) {
		return current, err
	}
	earlier := u.earlierGenerations()
	slices.Sort(earlier)
	for _, generation := range slices.Backward(earlier) {
		if manifest, err := readManifestFile(earlierPath(u.dir, generation)); err == nil {
			return manifest, nil
		}
	}
	return nil, nil
}

// replace copies the current manifest aside and renames the next into its
// place. Only that rename changes what readers and Rollback see.
func (u *Update) replace(current, next *Manifest) (*Manifest, error) {
	next.Version, next.Generation, next.Previous = FormatVersion, 1, 0
	if current != nil {
		next.Generation, next.Previous = current.Generation+1, current.Generation
		if err := writeManifest(earlierPath(u.dir, current.Generation), current); err != nil {
			return nil, err
		}
	}
	if err := writeManifest(filepath.Join(u.dir, manifestFile), next); err != nil {
		return nil, err
	}
	u.removeUnlisted()
	return next, nil
}

func writeManifest(path string, manifest *Manifest) (err error) {
	var data []byte
	manifest.Checksum = ""
	if data, manifest.Checksum, err = seal(manifest); err == nil {
		err = disk.Replace(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
