package truth

import (
	"io"
	"slices"
	"strings"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/rows"
)

// A row is the trimmed cells of a line.
type row struct {
	cells []string
	line  int
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func readTable(r io.Reader, source string) (table []row, err error) {
	lines := files.NewLines(r, source)
	for lines.Next() {
		if !isBlank(lines.Text()) {
			table = append(table, row{splitAtTabs(lines.Text()), lines.Number()})
		}
	}
	return table, lines.Err()
}

// isBlank reports whether a line is empty or a comment.
func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line == "#" || strings.HasPrefix(line, "# ")
}

// splitAtTabs undoes a spreadsheet's quoting of the query, where that cannot be
// a phrase: the quotes inside are doubled, or the entity is quoted too.
func splitAtTabs(line string) []string {
	cells := strings.Split(line, "\t")
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	isQuoted := func(cell string) bool { return len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' }
	allQuoted := len(cells) > 1 && isQuoted(cells[0]) && isQuoted(cells[1])
	for i, cell := range cells {
		if isQuoted(cell) && (allQuoted || strings.Contains(cell, `""`)) {
			cells[i] = strings.TrimSpace(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`))
		}
	}
	return cells
}

// columns are the places of query, entity, sentence and mark.
type columns [4]int

var columnNames = [len(columns{})][]string{
	{"query"}, {"entity"}, {"sentence", "sentencetext", "text", "witness"}, {"wrong", "mark", "verdict"},
}

// mostTitleRows is how many rows may stand above a header.
const mostTitleRows = 10

// cutHeader returns the rows below the header and its titles, or all if there is none.
func cutHeader(table []row) (columns, []row) {
	for i, row := range table[:min(len(table), mostTitleRows+1)] {
		if named, ok := header(row.cells); ok {
			return named, table[i+1:]
		}
		if isAnswer := row.cell(1) != "" && row.cell(2) != ""; isAnswer {
			break
		}
	}
	return columns{0, 1, 2, 3}, table
}

// header reads cells that name the query and one of entity and sentence. Columns
// that are not named take the places that are left.
func header(cells []string) (c columns, ok bool) {
	for i, names := range columnNames {
		c[i] = slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(names, rows.Key(cell)) })
	}
	ok = c[0] >= 0 && max(c[1], c[2]) >= 0
	for place := range len(c) {
		if unnamed := slices.Index(c[:], -1); unnamed >= 0 && !slices.Contains(c[:], place) {
			c[unnamed] = place
		}
	}
	return c, ok
}
