package clause

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/thesis/learn"
)

var bracketTag = regexp.MustCompile(`^(\([SM])*\*([SM]\))*$`)

// A Phase is a part of the task, and the kind of column that answers it.
type Phase int

// The phases.
const (
	Starts Phase = iota + 1
	Ends
	Clauses
)

// ReadLabelled returns the sentences of r with the answers in its columns.
// Starts and ends that have no column follow from the brackets, and so do the
// labels unless the file marks main clauses with M.
func ReadLabelled(r io.Reader, name string) ([]Labelled, error) {
	var blocks []*Block
	for block, err := range ReadBlocks(r, name) {
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, block)
	}
	if len(blocks) == 0 {
		return nil, fmt.Errorf("%s has no sentences", name)
	}
	phases := columnPhases(blocks)
	if len(phases) == 0 {
		return nil, blocks[0].errorAt(0,
			errors.New("no column after WORD POS CHUNK marks a start (S), an end (E) or clauses, as (S* does"))
	}
	sentences := make([]Labelled, len(blocks))
	marksMain := false
	for i, block := range blocks {
		analysis, err := block.analysis(phases)
		if err != nil {
			return nil, err
		}
		sentences[i], marksMain = Labelled{block.Sentence, analysis}, marksMain || slices.Contains(analysis.Main, true)
	}
	for i := 0; !marksMain && i < len(sentences); i++ {
		sentences[i].Main = nil
	}
	return sentences, nil
}

// columnPhases returns the first column of each phase. A column's first mark tells its phase.
func columnPhases(blocks []*Block) map[Phase]int {
	kinds := make([]Phase, len(blocks[0].answers[0]))
	for _, block := range blocks {
		for _, answers := range block.answers {
			for column, answer := range answers {
				switch {
				case kinds[column] != 0:
				case answer == "S":
					kinds[column] = Starts
				case answer == "E":
					kinds[column] = Ends
				case strings.Contains(answer, "*"):
					kinds[column] = Clauses
				}
			}
		}
	}
	phases := map[Phase]int{}
	for phase := Starts; phase <= Clauses; phase++ {
		if column := slices.Index(kinds, phase); column >= 0 {
			phases[phase] = column
		}
	}
	return phases
}

func (b *Block) errorAt(word int, err error) error {
	return fmt.Errorf("%s:%d: %w", b.name, b.line+word, err)
}

func (b *Block) analysis(phases map[Phase]int) (a Analysis, err error) {
	if column, ok := phases[Clauses]; ok {
		if a, err = b.clauses(column); err != nil {
			return a, err
		}
	}
	if column, ok := phases[Starts]; ok {
		if a.Starts, err = b.marks(column, "S"); err != nil {
			return a, err
		}
	}
	if column, ok := phases[Ends]; ok {
		a.Ends, err = b.marks(column, "E")
	}
	return a, err
}

func (b *Block) marks(column int, mark string) ([]bool, error) {
	marked := make([]bool, len(b.Words))
	for i, answers := range b.answers {
		if marked[i] = answers[column] == mark; !marked[i] && answers[column] != "X" {
			return nil, b.errorAt(i, fmt.Errorf("%q stands in a column of %s and X", answers[column], mark))
		}
	}
	return marked, nil
}

// clauses keeps brackets that occur twice, as the task's first scorer did.
func (b *Block) clauses(column int) (Analysis, error) {
	var clauses []learn.Span
	var main []bool
	var open []int // indexes into clauses
	for i, answers := range b.answers {
		if !bracketTag.MatchString(answers[column]) {
			return Analysis{}, b.errorAt(i, fmt.Errorf("%q is no clause tag such as (S*, * or *S)", answers[column]))
		}
		opens, closes, _ := strings.Cut(answers[column], "*")
		for _, label := range strings.Split(opens, "(")[1:] {
			open, clauses, main = append(open, len(clauses)), append(clauses, learn.Span{Start: i}), append(main, label == "M")
		}
		for range strings.Count(closes, ")") {
			if len(open) == 0 {
				return Analysis{}, b.errorAt(i, errors.New("a clause ends here that never started"))
			}
			clauses[open[len(open)-1]].End, open = i+1, open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return Analysis{}, b.errorAt(clauses[open[0]].Start,
			errors.New("a clause starts here and does not end before the next empty line"))
	}
	a := Analyse(clauses, len(b.Words))
	a.Main = main
	return a, nil
}
