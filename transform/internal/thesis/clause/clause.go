// Package clause finds the clauses of a sentence, as the CoNLL-2001 shared task
// defines them. Model is the system in use; the others are there to compare with.
package clause

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/thesis/learn"
)

// MaxWords is the length of the longest sentence that is accepted.
const MaxWords = 1000

// A Sentence has a Penn tag and a CoNLL-2000 chunk tag for each word.
type Sentence struct {
	Words, Tags, Chunks []string
}

// An Analysis answers the three phases of the task.
type Analysis struct {
	Starts, Ends []bool       // whether a word is the first, or the last, of any clause
	Clauses      []learn.Span // as their brackets open
	// Main labels each clause. If it is nil, the labels follow from the brackets.
	Main []bool
}

// A Labelled sentence has its right answers. Those that its file lacks are nil.
type Labelled struct {
	Sentence
	Analysis
}

// A System finds clauses.
type System func(*Sentence) Analysis

// Analyse returns the analysis that follows from the clauses of a sentence with that many words.
func Analyse(clauses []learn.Span, words int) Analysis {
	a := Analysis{Starts: make([]bool, words), Ends: make([]bool, words), Clauses: append([]learn.Span{}, clauses...)}
	slices.SortFunc(a.Clauses, learn.Span.Compare)
	for _, clause := range clauses {
		a.Starts[clause.Start], a.Ends[clause.End-1] = true, true
	}
	return a
}

// Main reports for each clause whether it is a main clause: one at the top, or
// one of those coordinated under it. All others are subordinate.
func Main(s *Sentence, clauses []learn.Span) []bool {
	v := newView(s)
	children := make([][]int, len(clauses))
	main := make([]bool, len(clauses))
	var open []int
	for i, clause := range clauses {
		for len(open) > 0 && !clauses[open[len(open)-1]].Holds(clause) {
			open = open[:len(open)-1]
		}
		if main[i] = len(open) == 0; !main[i] {
			parent := open[len(open)-1]
			children[parent] = append(children[parent], i)
		}
		open = append(open, i)
	}
	for i, clause := range clauses {
		own := v.verbsIn(clause)
		for _, child := range children[i] {
			own -= v.verbsIn(clauses[child])
		}
		// A clause with no verb of its own only joins its children.
		if main[i] && own == 0 && len(children[i]) > 1 {
			for _, child := range children[i] {
				first := v.roles[clauses[child].Start]
				main[child] = first != opener && first != nonFinite
			}
		}
	}
	return main
}

// brackets returns what opens before and what closes after each word. A clause
// is written "(S" and "S)", or with M where main is not nil and says so.
func brackets(clauses []learn.Span, main []bool, words int) (opens, closes [][]string) {
	opens, closes = make([][]string, words), make([][]string, words)
	for i, clause := range clauses {
		label := "S"
		if main != nil && main[i] {
			label = "M"
		}
		opens[clause.Start] = append(opens[clause.Start], "("+label)
		closes[clause.End-1] = slices.Insert(closes[clause.End-1], 0, label+")")
	}
	return opens, closes
}

// Bracketed returns the sentence as "(M She left (S when (S it rained S) S) . M)".
func Bracketed(s *Sentence, clauses []learn.Span) string {
	opens, closes := brackets(clauses, Main(s, clauses), len(s.Words))
	var parts []string
	for i, word := range s.Words {
		parts = append(append(append(parts, opens[i]...), word), closes[i]...)
	}
	return strings.Join(parts, " ")
}

// BracketColumn returns the task's third column, such as "(S*" and "*S)S)". main may be nil.
func BracketColumn(clauses []learn.Span, main []bool, words int) []string {
	opens, closes := brackets(clauses, main, words)
	column := make([]string, words)
	for i := range column {
		column[i] = strings.Join(opens[i], "") + "*" + strings.Join(closes[i], "")
	}
	return column
}

// MarkColumn returns the task's first or second column: mark, or X.
func MarkColumn(marked []bool, mark string) []string {
	column := make([]string, len(marked))
	for i := range column {
		if column[i] = "X"; marked[i] {
			column[i] = mark
		}
	}
	return column
}
