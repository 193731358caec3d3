// Package match finds the sub-sentences of one shard in which a query holds.
// The index calls them groups, and has a bitmap of groups for each term.
package match

import (
	"slices"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// A Plan is a query made ready for any shard.
type Plan struct {
	terms []term
	// bonds are the runs of terms that must hold in one group. All must hold
	// in one sentence.
	bonds []bond
	// answers is the term whose classes give the entities of a result, or -1.
	answers int
	// spelt has the keys of the entities that the query names by its words.
	spelt map[string]bool
}

type bond struct{ first, end int }

type term struct {
	atoms   []atom
	negated bool
}

type atom struct {
	grammar.Atom
	// forms lists, for each word that a group must have, the index terms that
	// count as it. The word as it was typed comes first.
	forms [][]string
	stem  string   // of a Prefix
	parts []string // of a Phrase: its words, cut at hyphens
	key   string   // of a Class or an Entity
}

// NewPlan prepares a query. With sentenceScope only "=" asks for one group.
func NewPlan(query grammar.Query, sentenceScope bool) *Plan {
	plan := &Plan{terms: make([]term, len(query.Terms)), answers: query.FirstClass()}
	for i, t := range query.Terms {
		plan.terms[i] = term{make([]atom, len(t.Atoms)), t.Negated}
		for j, a := range t.Atoms {
			plan.terms[i].atoms[j] = newAtom(a)
		}
		if i == 0 || sentenceScope && !t.Bound {
			plan.bonds = append(plan.bonds, bond{first: i})
		}
		plan.bonds[len(plan.bonds)-1].end = i + 1
	}
	if plan.answers >= 0 {
		plan.spelt = speltKeys(plan.terms)
	}
	return plan
}

func newAtom(parsed grammar.Atom) atom {
	a := atom{Atom: parsed}
	words := a.Words
	switch a.Kind {
	case grammar.Prefix:
		a.stem, words = words[len(words)-1], words[:len(words)-1]
		fallthrough
	case grammar.Word:
		for _, word := range words {
			a.forms = append(a.forms, text.Inflections(word))
		}
	case grammar.Phrase:
		a.forms = phraseForms(words)
		if len(words) > 1 {
			a.parts = phraseParts(words)
		}
	case grammar.Class, grammar.Entity:
		a.key = rows.Key(a.Name)
	}
	return a
}

// phraseForms leaves out the linking words, which a group may have lost,
// unless there are no others.
func phraseForms(words []string) [][]string {
	var forms [][]string
	for i := range words {
		if !text.Droppable(words, i) {
			forms = append(forms, words[i:i+1])
		}
	}
	if forms == nil {
		return slices.Collect(slices.Chunk(words, 1))
	}
	return forms
}

func (p *Plan) asksForSomething(b bond) bool {
	return slices.ContainsFunc(p.terms[b.first:b.end], func(t term) bool { return !t.negated })
}
