package match

import (
	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/query/internal/grammar"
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

// within returns the read-only part of the union that is among the candidates.
// No candidates at all, nil, stands for every group.
func (u union) within(candidates *roaring.Bitmap) *roaring.Bitmap {
	var merged *roaring.Bitmap
	for _, bitmap := range u {
		if candidates != nil {
			bitmap = roaring.And(candidates, bitmap)
		}
		if merged == nil || merged.IsEmpty() {
			merged = bitmap
		} else if !bitmap.IsEmpty() {
			merged = roaring.Or(merged, bitmap)
		}
	}
	if merged == nil {
		return roaring.New()
	}
	return merged
}

// postings are what one shard has for an atom.
type postings struct {
	*atom
	// groups hold the atom. For a phrase they only have its words.
	groups union
	// exact has the groups with a word as it was typed, if others match too.
	exact *roaring.Bitmap
	// entities are those that a Class or a Special matches, or nil.
	entities *roaring.Bitmap
}

func (m *Matches) lookUp(a *atom) (postings, error) {
	p := postings{atom: a}
	var groups *roaring.Bitmap
	var err error
	switch a.Kind {
	case grammar.Class:
		if m.Entities, err = m.Shard.Entities(); err != nil {
			return p, err
		}
		p.entities = m.Entities.Members(a.key)
		groups, err = m.Shard.Postings(indexer.Classes, a.key)
	case grammar.Entity:
		if m.Entities, err = m.Shard.Entities(); err != nil {
			return p, err
		}
		groups, err = m.Shard.Postings(indexer.Entities, a.key)
	case grammar.Special:
		if m.Entities, err = m.Shard.Entities(); err != nil {
			return p, err
		}
		if a.IsClass() || a.IsEntity() {
			groups, p.entities, err = m.Shard.Special(a.Name, len(a.Text) > len(a.Name))
		}
	default:
		return p, p.lookUpWords(m.Shard)
	}
	p.groups = p.groups.with(groups)
	return p, err
}

// A word that is not quoted is also found in the name of an entity, so that
// "rhubarb" finds an "its" that stands for it.
var wordFields = []indexer.Field{indexer.Words, indexer.Names}

func (p *postings) lookUpWords(shard *indexer.Shard) error {
	fields := wordFields
	if p.Kind == grammar.Phrase {
		fields = fields[:1]
	}
	if p.Kind == grammar.Prefix {
		for _, field := range fields {
			groups, err := shard.Prefix(field, p.stem)
			if err != nil {
				return err
			}
			p.groups = p.groups.with(groups)
		}
	}
	for i, forms := range p.forms {
		var word union
		for _, field := range fields {
			for j, form := range forms {
				groups, err := shard.Postings(field, form)
				if err != nil {
					return err
				}
				if word = word.with(groups); i == 0 && j == 0 && field == indexer.Words {
					p.exact = groups
				}
			}
		}
		if i == 0 && p.Kind != grammar.Prefix {
			p.groups = word
		} else {
			p.groups = union(nil).with(word.within(p.groups.within(nil)))
		}
	}
	if len(p.groups) < 2 {
		p.exact = nil
	}
	return nil
}
