package match

import (
	"cmp"
	"context"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/terms"
)

// The index has no word positions, so a phrase is looked for in the stored
// text of the groups that have all its words.

// withPhrase returns the groups whose sentence has a phrase.
func (m *Matches) withPhrase(ctx context.Context, run *terms.Run, groups *roaring.Bitmap) (*roaring.Bitmap, error) {
	kept := roaring.New()
	var finder terms.Finder
	var end uint32
	var found bool
	for iterator := groups.Iterator(); iterator.HasNext(); {
		group := iterator.Next()
		if group >= end {
			number := m.Table.Sentence(group)
			_, end = m.Table.Range(number)
			sentence, err := m.Shard.Sentence(number)
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			found = len(finder.Find(sentence.Text, run)) > 0
		}
		if found {
			kept.Add(group)
		}
	}
	return kept, nil
}
