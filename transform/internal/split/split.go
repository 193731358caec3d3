// Package split reads constituents off a Universal Dependencies tree.
//
// To find the rule behind an output, follow the steps:
//
//	analyse.go       takes the tree, with the parser's doubts
//	repair.go        mends slips that parsers often make
//	repair_lists.go  and those in lists
//	gapping.go       pairs "copper to China and wine to Britain"
//	build.go         walks the tree and makes the constituents
//	cuts.go          which dependents are read apart
//	adverbials.go    the same for adverbial clauses and participles
//	attachments.go   what those are read with
//	pronouns.go      what "it" and "there" are read with
//	coordination.go  which conjuncts become items
//	sharing.go       what an item takes from its neighbours
//
// Every split has a strength, which says how seldom its kind loses a fact. It
// is made if its strength times the parser's confidence exceeds the caution.
package split

import (
	"github.com/csd/csd/transform/internal/split/constituent"
)

// DefaultCaution keeps the most facts that still lets most false hits go.
const DefaultCaution = 0.4

// The strengths of splits.
const (
	never    = 0
	doubtful = 0.15
	weak     = 0.3
	fair     = 0.6
	good     = 0.8
	sure     = 1
)

type identifier struct {
	analyser
	builder
}

// New returns an identifier. Caution runs from 0, which makes every split, to
// 1, which makes none.
func New(caution float64) constituent.Identifier { return newIdentifier(caution) }

func newIdentifier(caution float64) *identifier {
	t := new(tree)
	// The more cautious, the less likely a second head need be to count.
	leastDoubt := float32(0.7 * (1 - caution) * (1 - caution) * (1 - caution))
	return &identifier{
		analyser{tree: t, leastDoubt: leastDoubt},
		builder{tree: t, caution: float32(caution)},
	}
}

func (id *identifier) Identify(s *constituent.Sentence) *constituent.Node {
	if len(s.Tokens) == 0 {
		return nil
	}
	id.analyse(s)
	id.builder.repair()
	return id.build()
}
