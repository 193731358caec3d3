package indexer

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/store"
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
	// Keep is how many earlier generations stay, from now on. 0 means as many as before, and at first one.
	Keep int
	// Classes, if set, gives labels and further names to the classes of the shards.
	// It is not called if the same shards have been published with the same Models.
	Classes func() []Class
}

// A Class is what an ontology calls the class that has a key in the paths of entities.
type Class struct {
	Key, Name, ID string
	OtherNames    []string
}

// A ShardRef names a finished shard. Its Parts cover all its sentences, in order.
type ShardRef struct {
	Name  string
	Parts []Part
}

// Publish makes a list of shards the index, in one step that survives a crash.
// The generation that it replaces is kept for Rollback, unless it has the same
// content. The shards that no kept generation has are removed.
func (u *Update) Publish(p Publication) (*Manifest, error) {
	if !u.lock.Locked() {
		return nil, errors.New("the update has ended")
	}
	if p.Keep < 0 {
		return nil, errors.New("the number of generations to keep cannot be negative")
	}
	next := &Manifest{
		Version: FormatVersion, Built: time.Now().UTC(), Method: p.Method, Models: map[string]string{},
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
	last, err := readLast(u.dir)
	if err != nil {
		return nil, err
	}
	if err := u.checkShrink(last, next, p.MaxShrink); err != nil {
		return nil, fmt.Errorf("%s: %w", u.dir, err)
	}
	if next.Catalog, err = u.writeCatalog(next, p.Classes); err != nil {
		return nil, fmt.Errorf("cannot publish: %w", err)
	}
	return u.replace(last, next, p.Keep)
}

func (u *Update) entry(ref ShardRef) (*ShardEntry, error) {
	info, err := shardFolders.readInfo(u.dir, ref.Name)
	if err != nil {
		return nil, err
	}
	info.Note = nil
	entry := &ShardEntry{*info, append([]Part{}, ref.Parts...)}
	return entry, entry.validate()
}

// writeCatalog names a catalog by all that it is made of, so that one on disk serves again.
func (u *Update) writeCatalog(m *Manifest, classes func() []Class) (*ShardInfo, error) {
	hash := sha256.New()
	fmt.Fprintln(hash, store.CatalogRevision, m.Models, classes != nil)
	for i := range m.Shards {
		fmt.Fprintln(hash, m.Shards[i].Files[store.BlocksFile], m.Shards[i].Files[store.TablesFile])
	}
	name := fmt.Sprintf("%x", hash.Sum(nil)[:16])
	shards, err := store.Open(m.listings(u.dir), nil)
	if err != nil {
		return nil, err
	}
	defer shards.Close()
	if info, ok := catalogFolders.find(u.dir, name); ok {
		return info, nil
	}
	var names []doc.Class
	if classes != nil {
		for _, class := range classes() {
			names = append(names, doc.Class(class))
		}
	}
	info := ShardInfo{Name: name, Sentences: m.Sentences(), Groups: m.Groups()}
	return catalogFolders.write(u.dir, info, func(folder string) error { return shards.WriteCatalog(folder, names) })
}

func (u *Update) checkShrink(last lastGeneration, next *Manifest, limit *float64) error {
	switch {
	case limit == nil:
		return nil
	case !(*limit >= 0 && *limit <= 1):
		return fmt.Errorf("the limit on shrinking is %v, which is no share from 0 to 1", *limit)
	case last.Manifest == nil && last.lost != nil:
		return fmt.Errorf("cannot tell whether the index would shrink, since %w; build once without --max-shrink", last.lost)
	case last.Manifest == nil:
		return nil
	case last.lost != nil:
		u.warn(fmt.Sprintf("%v, so --max-shrink compares with generation %d", last.lost, last.Generation))
	}
	before, after := last.Sentences(), next.Sentences()
	if loss := float64(before-after) / float64(max(before, 1)); loss > *limit {
		return fmt.Errorf("%w: from %d sentences to %d is a loss of %.4g%%, and the limit is %.4g%%; the old index stays",
			ErrShrunk, before, after, 100*loss, 100**limit)
	}
	return nil
}
