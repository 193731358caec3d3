package match

import (
	"cmp"
	"slices"

	"github.com/csd/csd/internal/store"
)

// A binding is what a whole index has for an atom. It is looked up once, and not in each shard.
type binding struct {
	// needs has an entry for each thing that a group must have. With none, any group may match.
	needs []anyOf
	// exact has the first word as it was typed.
	exact store.Places
	// multipliers has "million" and the like, for a Range.
	multipliers store.Places

	isClass, isEntity bool // as the Atom says, but without a copy of it
	class             store.Class
	special           *store.Special
	// named are the entities that an Entity names, or the one that a Class itself is.
	named   []uint32
	accepts func(value string) bool // of a Filter
}

type anyOf []store.Places

func (a anyOf) mayBeIn(shard *store.Shard) bool {
	return slices.ContainsFunc(a, func(p store.Places) bool { return p.MayBeIn(shard) })
}

func (b *binding) mayBeIn(shard *store.Shard) bool {
	return !slices.ContainsFunc(b.needs, func(need anyOf) bool { return !need.mayBeIn(shard) })
}

func (t *term) mayBeIn(shard *store.Shard) bool {
	for i := range t.atoms {
		if t.atoms[i].mayBeIn(shard) {
			return true
		}
	}
	return false
}

// Bind ties the plan to one index for good. Run does that too, so it is only needed to learn of a fault early.
func (p *Plan) Bind(index *store.Index) error {
	p.once.Do(func() {
		b := binder{index: index}
		for _, t := range p.terms {
			for i := range t.atoms {
				b.bind(&t.atoms[i])
				p.needsEntities = p.needsEntities || t.atoms[i].isClass || t.atoms[i].isEntity
			}
		}
		p.listTerms()
		if p.answers >= 0 {
			for key := range speltKeys(p.terms) {
				own, aliases := b.named(key)
				p.spelt = slices.Concat(p.spelt, own, aliases)
			}
		}
		p.err = b.err
	})
	return p.err
}

func (p *Plan) listTerms() {
	for i := 0; i < len(p.terms) && len(p.conjunctions) == 1; i++ {
		t := &p.terms[i]
		t.isListed = !t.negated
		var all anyOf
		for j := range t.atoms {
			a := &t.atoms[j]
			if t.isListed = t.isListed && len(a.needs) == 1 && !a.needsCheck(); t.isListed {
				all = append(all, a.needs[0]...)
			}
		}
		if t.isListed = t.isListed && !slices.ContainsFunc(all, isUnlisted); t.isListed {
			p.listed = append(p.listed, slices.DeleteFunc(all, store.Places.IsEmpty))
		}
	}
}

func isUnlisted(p store.Places) bool { return !p.IsListed() }

// A binder's first error sticks.
type binder struct {
	index *store.Index
	err   error
}

func (b *binder) find(field store.Field, terms ...string) store.Places {
	places, err := b.index.Find(field, terms...)
	b.err = cmp.Or(b.err, err)
	return places
}

func (b *binder) findAll(field store.Field, prefix string, keep func([]byte) bool) store.Places {
	places, err := b.index.FindAll(field, prefix, keep)
	b.err = cmp.Or(b.err, err)
	return places
}

// catalog is nil after an error.
func (b *binder) catalog() *store.Catalog {
	catalog, err := b.index.Catalog()
	if b.err = cmp.Or(b.err, err); b.err != nil {
		return nil
	}
	return catalog
}

func (b *binder) named(key string) (own, aliases []uint32) {
	if catalog := b.catalog(); catalog != nil {
		own, aliases, b.err = catalog.Named(key)
	}
	return own, aliases
}
