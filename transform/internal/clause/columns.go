package clause

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/learn"
)

// The columns of CoNLL-2001 are WORD POS CHUNK, then any of: S or X for starts,
// E or X for ends, and brackets. An empty line ends a sentence.
const inputColumns = 3

var (
	chunkTag   = regexp.MustCompile(`^(O|[BI]-[A-Z]+)$`)
	bracketTag = regexp.MustCompile(`^(\([SM])*\*([SM]\))*$`)
	headerLine = regexp.MustCompile(`(?i)^(word|token|form)s?\s+(pos|tag)\S*\s+chunks?\b`)
)

// A Block is the lines of one sentence.
type Block struct {
	Sentence
	Lines   []string // as they were written, less trailing space
	name    string
	line    int        // of the first word
	answers [][]string // for each word, the columns after the chunk
}

// ReadBlocks yields the sentences of r, and ends at the first error. Errors name the file as name.
func ReadBlocks(r io.Reader, name string) iter.Seq2[*Block, error] {
	return func(yield func(*Block, error) bool) {
		lines := bufio.NewScanner(r)
		block, number, columns := &Block{name: name}, 0, 0
		for lines.Scan() {
			number++
			fields := strings.Fields(lines.Text())
			switch {
			case len(fields) == 0 && len(block.Lines) > 0:
				if !yield(block, nil) {
					return
				}
				block = &Block{name: name}
			case len(fields) == 0, columns == 0 && headerLine.MatchString(strings.Join(fields, " ")):
			default:
				if columns == 0 {
					columns = len(fields)
				}
				if err := block.add(fields, columns); err != nil {
					yield(nil, fmt.Errorf("%s:%d: %w", name, number, err))
					return
				}
				block.Lines = append(block.Lines, strings.TrimRight(lines.Text(), " \t\r"))
				block.line = number - len(block.Lines) + 1
			}
		}
		if err := lines.Err(); err != nil {
			yield(nil, fmt.Errorf("%s:%d: %w", name, number+1, err))
		} else if len(block.Lines) > 0 {
			yield(block, nil)
		}
	}
}

func (b *Block) add(fields []string, columns int) error {
	for i := 1; i < len(fields); i++ {
		fields[i] = strings.ToUpper(fields[i])
	}
	switch {
	case len(fields) < inputColumns:
		return fmt.Errorf("a line needs the columns WORD POS CHUNK, separated by spaces or tabs; this one has %d", len(fields))
	case !chunkTag.MatchString(fields[2]):
		return fmt.Errorf("the third column, %q, is no chunk tag such as B-NP, I-NP or O", fields[2])
	case len(fields) != columns:
		return fmt.Errorf("this line has %d columns and the first has %d", len(fields), columns)
	case len(b.Words) == MaxWords:
		return fmt.Errorf("the sentence has over %d words; an empty line must end each sentence", MaxWords)
	}
	b.Words, b.Tags, b.Chunks = append(b.Words, fields[0]), append(b.Tags, fields[1]), append(b.Chunks, fields[2])
	b.answers = append(b.answers, fields[inputColumns:])
	return nil
}

// Append writes the block with further columns, and the empty line after it.
func (b *Block) Append(w io.Writer, columns ...[]string) error {
	var text strings.Builder
	for i, line := range b.Lines {
		separator := " "
		if strings.Contains(line, "\t") {
			separator = "\t"
		}
		text.WriteString(line)
		for _, column := range columns {
			text.WriteString(separator + column[i])
		}
		text.WriteByte('\n')
	}
	_, err := io.WriteString(w, text.String()+"\n")
	return err
}

// A Phase is a part of the task, and the kind of column that answers it.
type Phase int

// The phases.
const (
	Starts Phase = iota + 1
	Ends
	Clauses
)

// ReadLabelled returns the sentences of r with the answers in its columns.
// Starts and ends that have no column follow from the brackets.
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
		return nil, blocks[0].errorAt(0, errors.New("no column after WORD POS CHUNK marks a start (S), an end (E) or clauses, as (S* does"))
	}
	sentences := make([]Labelled, len(blocks))
	for i, block := range blocks {
		analysis, err := block.analysis(phases)
		if err != nil {
			return nil, err
		}
		sentences[i] = Labelled{block.Sentence, analysis}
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
		clauses, err := b.clauses(column)
		if err != nil {
			return a, err
		}
		a = Analyse(clauses, len(b.Words))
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
func (b *Block) clauses(column int) ([]learn.Span, error) {
	var clauses []learn.Span
	var open []int
	for i, answers := range b.answers {
		tag := answers[column]
		if !bracketTag.MatchString(tag) {
			return nil, b.errorAt(i, fmt.Errorf("%q is no clause tag such as (S*, * or *S)", tag))
		}
		for range strings.Count(tag, "(") {
			open = append(open, i)
		}
		for range strings.Count(tag, ")") {
			if len(open) == 0 {
				return nil, b.errorAt(i, errors.New("a clause ends here that never started"))
			}
			clauses, open = append(clauses, learn.Span{Start: open[len(open)-1], End: i + 1}), open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return nil, b.errorAt(open[0], errors.New("a clause starts here and does not end before the next empty line"))
	}
	return clauses, nil
}
