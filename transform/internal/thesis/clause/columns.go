package clause

import (
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"github.com/csd/csd/internal/files"
)

// The columns of CoNLL-2001 are WORD POS CHUNK, then any of: S or X for starts,
// E or X for ends, and brackets. An empty line ends a sentence.
const inputColumns = 3

var (
	chunkTag   = regexp.MustCompile(`^(O|[BI]-[A-Z]+)$`)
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
		lines := files.NewLines(r, name)
		block, columns := &Block{name: name}, 0
		for lines.Next() {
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
					yield(nil, lines.Errorf("%w", err))
					return
				}
				block.Lines = append(block.Lines, strings.TrimRight(lines.Text(), " \t\r"))
				block.line = lines.Number() - len(block.Lines) + 1
			}
		}
		if err := lines.Err(); err != nil {
			yield(nil, err)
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
		return fmt.Errorf("a line needs the columns WORD POS CHUNK, separated by spaces or tabs; this one has %d",
			len(fields))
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
