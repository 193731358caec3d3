package store

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNarrowEntitiesEqualWideOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		entities, perGroup int
		fits               bool
	}{{100, 4, true}, {65_535, 4, true}, {200_000, 4, false}, {60_000, 600, false}} {
		w := NewWriter()
		w.addDocument(0, nil)
		var ids []uint32
		for range 3 * blockDocuments {
			for more := random.IntN(2) * random.IntN(c.perGroup); more > 0; more-- {
				ids = append(ids, random.Uint32N(uint32(c.entities)))
			}
			ids = slices.Compact(slices.Sorted(slices.Values(ids)))
			if w.addDocument(1, ids); random.IntN(2) == 0 {
				ids = nil
			}
		}
		narrow, fits := narrowed(w.entitySlots, w.entityLists)
		if fits != c.fits {
			t.Fatalf("%+v: it fits: %t", c, fits)
		}
		wide, table := GroupTable{slots: w.entitySlots, lists: w.entityLists}, GroupTable{narrow: narrow}
		for group := uint32(0); fits && int(group) < len(w.lengths); group++ {
			if got, want := table.Entities(group), wide.Entities(group); !slices.Equal(got, want) {
				t.Fatalf("%+v: group %d has %v, want %v", c, group, got, want)
			}
		}
	}
}
