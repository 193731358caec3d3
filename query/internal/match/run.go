package match

import (
	"cmp"
	"context"
	"slices"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store"
)

// Matches are the groups of one shard in which a query holds.
type Matches struct {
	Shard *store.Shard
	// Table may be nil while there are no Groups; see Load.
	Table *store.GroupTable
	// Entities is nil then too, and unless the query names a class or an entity.
	Entities *store.EntityTable
	// Groups is read-only. Where the query may spread over a sentence, it has
	// the groups that hold the conjunction with the first class, or else the first conjunction.
	Groups *roaring.Bitmap

	plan   *Plan
	terms  [][]postings
	others []*roaring.Bitmap // the groups of the other conjunctions
}

// Run evaluates the plan on a shard. A plan of one conjunction may be held to some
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
	if p.listed != nil {
		groups, err := shard.Intersect(p.listed)
		if groups == nil {
			return m, err
		}
		candidates = union{groups}.within(candidates)
	}
	err := m.lookUpTerms(ctx)
	if err == nil && len(p.conjunctions) == 1 {
		m.Groups, err = m.inOneGroup(ctx, p.conjunctions[0], candidates)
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
			if t.isListed {
				m.terms[i][j].atom = &t.atoms[j]
				m.terms[i][j].exact, err = m.exactOf(&t.atoms[j])
			} else {
				m.terms[i][j], err = m.lookUp(&t.atoms[j])
			}
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
		}
	}
	return nil
}

// HasTerm reports whether the shard has one of a term's atoms.
func (m *Matches) HasTerm(ctx context.Context, term int) (bool, error) {
	t := m.plan.terms[term]
	t.negated, t.isListed = false, false
	alone := &Plan{terms: append(m.plan.terms[:0:0], t), conjunctions: []conjunction{{0, 1}}, answers: -1}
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
// has only in another form, and each conjunction that holds in another group.
func (m *Matches) Flaws(group uint32) (n int) {
	for i, atoms := range m.terms {
		t, exact := &m.plan.terms[i], atoms[0].exact
		if t.typed == 1 && !t.negated && exact != nil && !exact.Contains(group) {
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
// needs for the other conjunctions to hold.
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
