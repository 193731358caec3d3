package zap

import (
	"errors"
	"path"
	"runtime/debug"
	"time"

	"github.com/blevesearch/bleve/v2/util"
	"go.etcd.io/bbolt"
)

// ourTransaction is the one that WriteShell commits; a new database starts with 0 and 1.
const ourTransaction = 2

// IsRewrittenRoot reports whether a RootFile is one that bleve has written to since
// WriteShell, and whose newest snapshot still is the one segment, whole. bleve does
// that whenever it opens an index for writing, as its command-line tool does even to search.
func IsRewrittenRoot(file string) (isRewritten bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { isRewritten = recover() == nil && isRewritten }() // bbolt panics on damage
	db, err := bbolt.Open(file, 0, &bbolt.Options{ReadOnly: true, Timeout: 5 * time.Second})
	if err != nil {
		return false
	}
	defer db.Close()
	return nil == db.View(func(tx *bbolt.Tx) error {
		snapshots := tx.Bucket(util.BoltSnapshotsBucket)
		if newest, _ := snapshots.Cursor().Last(); tx.ID() <= ourTransaction || !hasOurSegment(snapshots.Bucket(newest)) {
			return errors.New("it is not")
		}
		return nil
	})
}

func hasOurSegment(snapshot *bbolt.Bucket) bool {
	ours, others := 0, 0
	_ = snapshot.ForEachBucket(func(key []byte) error {
		segment := snapshot.Bucket(key)
		file := string(segment.Get(util.BoltPathKey))
		if file == path.Base(SegmentFile) && segment.Get(util.BoltDeletedKey) == nil {
			ours++
		} else if file != "" {
			others++
		}
		return nil
	})
	return ours == 1 && others == 0
}
