package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/csd/csd/internal/store"

	"github.com/RoaringBitmap/roaring/v2"
)

// Matches are the groups of one shard in which a query holds.
type Matches struct {
	Shard *store.Shard
	// Table may be nil while there are no Groups; see Load.
	Table *store.GroupTable
	// Entities is nil then too, and unless the query names a class or an entity.
	Entities *store.EntityTable
	// Groups is read-only. Where the query may spread over a sentence, it has
	// the groups that hold the bond with the first class, or else the first bond.
	Groups *roaring.Bitmap

	plan   *Plan
	terms  [][]postings
	others []*roaring.Bitmap // the groups of the other bonds
}

// Run evaluates the plan on a shard. A plan of one bond may be held to some
// candidate groups; nil stands for all.
func (p *Plan) Run(ctx context.Context, shard *store.Shard, candidates *roaring.Bitmap) (*Matches, error) {
	if err := p.Bind(shard.Index()); err != nil {
		return nil, err
	}
	m := &Matches{Shard: shard, Groups: noGroups, plan: p}
	for i := range p.terms {
		if t := &p.terms[i]; !t.negated && !t.mayBeIn(shard) {
			return m, nil
		}
	}
	err := m.lookUpTerms(ctx)
	if err == nil && len(p.bonds) == 1 {
		m.Groups, err = m.inOneGroup(ctx, p.bonds[0], candidates)
	} else if err == nil {
		err = m.inOneSentence(ctx)
	}
	if err != nil {
		return nil, err
	}
	if m.Groups.IsEmpty() {
		m.Groups, m.terms, m.others = noGroups, nil, nil
		return m, nil
	}
	return m, m.Load()
}

// Load sets the tables, also where there are no Groups.
func (m *Matches) Load() (err error) {
	if m.plan.needsEntities {
		m.Entities, err = m.Shard.Entities()
	}
	return cmp.Or(err, m.loadTable())
}

func (m *Matches) loadTable() (err error) {
	m.Table, err = m.Shard.Groups()
	return err
}

func (m *Matches) lookUpTerms(ctx context.Context) (err error) {
	m.terms = make([][]postings, len(m.plan.terms))
	for i, t := range m.plan.terms {
		m.terms[i] = make([]postings, len(t.atoms))
		for j := range t.atoms {
			m.terms[i][j], err = m.lookUp(&t.atoms[j])
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
		}
	}
	return nil
}

// inOneGroup intersects the rarest terms first, and leaves for last what needs
// the stored text.
func (m *Matches) inOneGroup(ctx context.Context, b bond, candidates *roaring.Bitmap) (*roaring.Bitmap, error) {
	var wanted []union
	for i := b.first; i < b.end; i++ {
		if !m.plan.terms[i].negated {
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
// bond by bond, the rarest first.
func (m *Matches) inOneSentence(ctx context.Context) error {
	if err := m.loadTable(); err != nil {
		return err
	}
	bonds, lead := slices.Clone(m.plan.bonds), m.plan.lead()
	slices.SortStableFunc(bonds, func(a, b bond) int { return cmp.Compare(m.rarest(a), m.rarest(b)) })
	var candidates *roaring.Bitmap
	for _, b := range bonds {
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

// rarest returns the size of a bond's rarest term. A bond of only negated
// terms counts as the largest.
func (m *Matches) rarest(b bond) uint64 {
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

// HasTerm reports whether the shard has one of a term's atoms.
func (m *Matches) HasTerm(ctx context.Context, term int) (bool, error) {
	t := m.plan.terms[term]
	t.negated = false
	alone := &Plan{terms: append(m.plan.terms[:0:0], t), bonds: []bond{{0, 1}}, answers: -1}
	alone.once.Do(func() {}) // its atoms are bound
	found, err := alone.Run(ctx, m.Shard, nil)
	return err == nil && !found.Groups.IsEmpty(), err
}

// HasAtom reports whether the shard has a class or an entity.
func (m *Matches) HasAtom(term, atom int) bool {
	a := &m.plan.terms[term].atoms[atom]
	if a.special == nil {
		return a.mayBeIn(m.Shard)
	}
	p, err := m.lookUp(a)
	return err != nil || len(p.groups) > 0
}

// Sentences counts the sentences that match.
func (m *Matches) Sentences() int {
	if m.Groups.IsEmpty() {
		return 0
	}
	return m.Table.CountSentences(m.Groups)
}

// Flaws counts the ways in which a group is a lesser match: each word that it
// has only in another form, and each bond that holds in another group.
func (m *Matches) Flaws(group uint32) (n int) {
	for i, atoms := range m.terms {
		if p := &atoms[0]; m.plan.terms[i].typed == 1 && p.exact != nil && !m.plan.terms[i].negated && !p.exact.Contains(group) {
			n++
		}
	}
	for _, groups := range m.others {
		if !groups.Contains(group) {
			n++
		}
	}
	return n
}

// OtherWitnesses returns the groups of its sentence that one of the Groups
// needs for the other bonds to hold.
func (m *Matches) OtherWitnesses(group uint32) (witnesses []uint32) {
	for _, groups := range m.others {
		if !groups.Contains(group) && !slices.ContainsFunc(witnesses, groups.Contains) {
			first, _ := m.Table.Range(m.Table.Sentence(group))
			iterator := groups.Iterator()
			iterator.AdvanceIfNeeded(first)
			witnesses = append(witnesses, iterator.Next())
		}
	}
	return witnesses
}
