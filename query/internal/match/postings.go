package match

import (
	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store"
)

// A union is bitmaps that are not yet merged, since cutting each down to the
// groups that are still candidates is cheaper. They are read-only.
type union []*roaring.Bitmap

func (u union) with(bitmap *roaring.Bitmap) union {
	if bitmap == nil || bitmap.IsEmpty() {
		return u
	}
	return append(u, bitmap)
}

func (u union) size() (n uint64) {
	for _, bitmap := range u {
		n += bitmap.GetCardinality()
	}
	return n
}

// noGroups is read-only.
var noGroups = roaring.New()

// within returns the read-only part of the union that is among the candidates.
// No candidates at all, nil, stands for every group.
func (u union) within(candidates *roaring.Bitmap) *roaring.Bitmap {
	merged := noGroups
	for _, bitmap := range u {
		if candidates != nil {
			bitmap = roaring.And(candidates, bitmap)
		}
		if merged.IsEmpty() {
			merged = bitmap
		} else if !bitmap.IsEmpty() {
			merged = roaring.Or(merged, bitmap)
		}
	}
	return merged
}

func (a anyOf) count(shard *store.Shard) (terms int) {
	for _, places := range a {
		terms += places.Count(shard)
	}
	return terms
}

func (a anyOf) in(shard *store.Shard) (groups union, err error) {
	for i := 0; i < len(a) && err == nil; i++ {
		groups, err = a[i].AppendIn(groups, shard)
	}
	return groups, err
}

// postings are what one shard has for an atom.
type postings struct {
	*atom
	// groups hold the atom, unless it needsCheck.
	groups union
	// exact has the groups with a word as it was typed, if others match too.
	exact *roaring.Bitmap
}

// needsCheck holds for an atom that postings alone cannot decide.
func (a *atom) needsCheck() bool { return a.run != nil || a.accepts != nil || !a.multipliers.IsEmpty() }

func (m *Matches) lookUp(a *atom) (p postings, err error) {
	if p.atom = a; !a.mayBeIn(m.Shard) {
		return p, nil
	}
	if len(a.needs) == 0 {
		if err = m.loadTable(); err == nil {
			p.groups = p.groups.with(m.Table.All())
		}
		return p, err
	}
	for i, need := range a.needs {
		groups, err := need.in(m.Shard)
		if err != nil {
			return p, err
		}
		if i > 0 {
			groups = union(nil).with(groups.within(p.groups.within(nil)))
		}
		p.groups = groups
	}
	p.exact, err = m.exactOf(a)
	return p, err
}

func (m *Matches) exactOf(a *atom) (*roaring.Bitmap, error) {
	if a.exact.IsEmpty() || len(a.needs) != 1 || a.needs[0].count(m.Shard) < 2 {
		return nil, nil
	}
	return a.exact.In(m.Shard)
}
