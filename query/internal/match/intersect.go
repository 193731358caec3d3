package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"
)

// inOneGroup intersects the rarest terms first, and leaves for last what needs
// the stored text.
func (m *Matches) inOneGroup(ctx context.Context, b conjunction, candidates *roaring.Bitmap) (*roaring.Bitmap, error) {
	var wanted []union
	for i := b.first; i < b.end; i++ {
		if t := &m.plan.terms[i]; !t.negated && !t.isListed {
			wanted = append(wanted, m.allGroups(i))
		}
	}
	slices.SortFunc(wanted, func(a, b union) int { return cmp.Compare(a.size(), b.size()) })
	for _, groups := range wanted {
		if candidates = groups.within(candidates); candidates.IsEmpty() {
			return candidates, nil
		}
	}
	for i := b.first; i < b.end; i++ {
		negated := m.plan.terms[i].negated
		if !negated && !m.needsCheck(i) {
			continue
		}
		holding, err := m.holding(ctx, i, candidates)
		if err != nil {
			return nil, err
		}
		if negated {
			holding = roaring.AndNot(candidates, holding)
		}
		candidates = holding
	}
	return candidates, nil
}

// inOneSentence narrows the groups of the sentences that are still candidates,
// conjunction by conjunction, the rarest first.
func (m *Matches) inOneSentence(ctx context.Context) error {
	if err := m.loadTable(); err != nil {
		return err
	}
	conjunctions, lead := slices.Clone(m.plan.conjunctions), m.plan.lead()
	slices.SortStableFunc(conjunctions, func(a, b conjunction) int { return cmp.Compare(m.rarest(a), m.rarest(b)) })
	var candidates *roaring.Bitmap
	for _, b := range conjunctions {
		if !m.plan.asksForSomething(b) {
			for i := b.first; i < b.end; i++ {
				holding, err := m.holding(ctx, i, candidates)
				if err != nil {
					return err
				}
				candidates.AndNot(m.WholeSentences(holding))
			}
			continue
		}
		groups, err := m.inOneGroup(ctx, b, candidates)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if candidates = m.WholeSentences(groups); b == lead {
			m.Groups = groups
		} else {
			m.others = append(m.others, groups)
		}
	}
	m.Groups = roaring.And(m.Groups, candidates)
	return nil
}

// rarest returns the size of a conjunction's rarest term. A conjunction of only negated
// terms counts as the largest.
func (m *Matches) rarest(b conjunction) uint64 {
	size := ^uint64(0)
	for i := b.first; i < b.end; i++ {
		if !m.plan.terms[i].negated {
			size = min(size, m.allGroups(i).size())
		}
	}
	return size
}

// WholeSentences returns all groups of the sentences that have one of the groups.
func (m *Matches) WholeSentences(groups *roaring.Bitmap) *roaring.Bitmap {
	var whole []uint64 // a bit for each group: adding short ranges to a Bitmap is slow
	var first, end uint32
	groups.Iterate(func(group uint32) bool {
		if group >= end {
			first, end = m.Table.Range(m.Table.Sentence(group))
			whole = append(whole, make([]uint64, int(end/64)+1-len(whole))...)
			for own := first; own < end; own++ {
				whole[own/64] |= 1 << (own % 64)
			}
		}
		return true
	})
	return roaring.FromDense(whole, false)
}

func (m *Matches) allGroups(term int) union {
	groups := slices.Clip(m.terms[term][0].groups)
	for _, p := range m.terms[term][1:] {
		groups = append(groups, p.groups...)
	}
	return groups
}

func (m *Matches) needsCheck(term int) bool {
	return slices.ContainsFunc(m.terms[term], func(p postings) bool { return p.needsCheck() })
}

// holding returns the candidates that have one of a term's atoms, whether or
// not the term is negated. Nil candidates are all groups.
func (m *Matches) holding(ctx context.Context, term int, candidates *roaring.Bitmap) (*roaring.Bitmap, error) {
	var holding union
	for _, p := range m.terms[term] {
		groups := p.groups.within(candidates)
		if p.needsCheck() {
			var err error
			if groups, err = m.checked(ctx, p.atom, roaring.AndNot(groups, holding.within(nil))); err != nil {
				return nil, err
			}
		}
		holding = holding.with(groups)
	}
	return holding.within(nil), nil
}
