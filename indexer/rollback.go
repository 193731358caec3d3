package indexer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
)

// Rollback publishes the previous generation of the index in dir again, under
// a new number, once its checksums are checked. The generation that it replaces
// becomes the previous one, so a second Rollback undoes the first.
func Rollback(ctx context.Context, dir string) (*Manifest, error) {
	if err := requireIndex(dir); err != nil {
		return nil, err
	}
	u, err := Begin(dir)
	if err != nil {
		return nil, err
	}
	defer u.Close()
	current, err := u.lastReadable()
	if err != nil {
		return nil, err
	}
	if current == nil {
		return nil, fmt.Errorf("%s has %w", dir, ErrNoPrevious)
	}
	generation := current.Previous
	if _, err := ReadManifest(dir); err != nil {
		generation = current.Generation // it already is the one before the lost manifest
	}
	previous, err := readManifestFile(earlierPath(dir, generation))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has %w", dir, ErrNoPrevious)
	}
	if err == nil {
		err = verifyShards(ctx, dir, previous)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot return to generation %d: %w", generation, err)
	}
	return u.replace(current, previous)
}
