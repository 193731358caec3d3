package indexer

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/csd/csd/indexer/internal/mapped"
	"github.com/csd/csd/indexer/internal/zap"
)

// Verify checks every file of the published generation against the manifest,
// and has bleve open each shard. Its error joins one for each damaged file.
// The manifest is returned whenever it could be read.
func Verify(ctx context.Context, dir string) (*Manifest, error) {
	return withManifest(dir, func(manifest *Manifest) (*Manifest, error) {
		return manifest, verifyShards(ctx, dir, manifest)
	})
}

func verifyShards(ctx context.Context, dir string, manifest *Manifest) error {
	shards := manifest.distinctShards()
	faults := make([]error, len(shards))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, shard := range shards {
		workers.Go(func() error {
			if ctx.Err() == nil {
				faults[i] = verifyShard(dir, shard)
			}
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return errors.Join(faults...)
}

func verifyShard(dir string, shard *ShardInfo) error {
	_, err := readShardInfo(dir, shard.Name)
	if err := errors.Join(append(shard.damage(dir), err)...); err != nil {
		return err // bleve panics on damaged files
	}
	folder := shardPath(dir, shard.Name)
	return mapped.Guard(folder, func() error {
		if err := zap.CheckWithBleve(folder, shard.Sentences); err != nil {
			return mapped.Damaged(folder, "bleve cannot open it: %v", err)
		}
		return nil
	})
}
