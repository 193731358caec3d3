package server

import (
	"context"
	"os"
	"path/filepath"
	"time"
)

// pollInterval is how often the manifest's time and size are looked at. Unlike a watch on
// the folder, polling also works on network disks and when the folder is replaced whole.
const pollInterval = 250 * time.Millisecond

// A stamp tells whether a manifest has changed, without reading it: it may name 100,000 files.
type stamp struct{ info os.FileInfo } // nil if it is missing

func stampOf(dir string) stamp {
	info, _ := os.Stat(filepath.Join(dir, "manifest.json")) // reading it will give the error
	return stamp{info}
}

func (s stamp) equal(other stamp) bool {
	if s.info == nil || other.info == nil {
		return s.info == other.info
	}
	return os.SameFile(s.info, other.info) && s.info.Size() == other.info.Size() &&
		s.info.ModTime().Equal(other.info.ModTime())
}

// watch calls load whenever the manifest has changed. It tries a load that failed again,
// since the rest of a copied index may yet arrive, but in the end rests 99% of the time.
func watch(ctx context.Context, dir string, seen stamp, load func() error) {
	var retryAt time.Time
	failures := 0
	for ticks := time.Tick(pollInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if now := stampOf(dir); !now.equal(seen) {
			seen, failures = now, 0
		} else if failures == 0 || time.Now().Before(retryAt) {
			continue
		}
		started := time.Now()
		if load() == nil {
			failures = 0
			continue
		}
		failures++
		retryAt = time.Now().Add(time.Duration(min(10*failures, 100)) * time.Since(started))
	}
}
