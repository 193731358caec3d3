// Package truth reads queries and what is known to be right for them, and scores
// results against it as Haussmann (2011) does in Table 7.8.
package truth

import (
	"io"
	"slices"
	"strings"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// A Line of a truth file says that an entity, a sentence or the pair of them
// answers a query. With neither, it says only that the query has been judged.
type Line struct {
	Query, Entity, Text string
	Number              int
	key                 string // of the query
}

// Read reads lines of query, entity and sentence text, with tabs between them.
func Read(r io.Reader, source string) ([]Line, error) {
	var read []Line
	lines := rows.NewLines(r, source)
	for lines.Next() {
		if isBlank(lines.Text()) {
			continue
		}
		fields := splitFields(lines.Text())
		switch {
		case len(fields) == 1:
			return nil, lines.Errorf("there is no tab in this line; it must be a query, an entity and a sentence, with tabs between them")
		case len(fields) > 3 && slices.Max(fields[3:]) != "":
			return nil, lines.Errorf("this line has more than three columns: query, entity and sentence")
		case read == nil && isHeader(fields):
			continue
		}
		query, err := grammar.Parse(fields[0])
		if err != nil {
			return nil, lines.Errorf("bad query at %v", err)
		}
		fields = append(fields, "")
		read = append(read, Line{fields[0], fields[1], fields[2], lines.Number(), QueryKey(query)})
	}
	return read, lines.Err()
}

// isBlank reports whether a line is empty or a comment.
func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line == "#" || strings.HasPrefix(line, "# ")
}

func isHeader(fields []string) bool {
	return strings.EqualFold(fields[0], "query") && strings.EqualFold(fields[1], "entity")
}

// splitFields undoes a spreadsheet's quoting of the query, where that cannot be
// a phrase: the quotes inside are doubled, or the entity is quoted too.
func splitFields(line string) []string {
	fields := strings.Split(line, "\t")
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	isQuoted := func(field string) bool { return len(field) > 1 && field[0] == '"' && field[len(field)-1] == '"' }
	allQuoted := len(fields) > 1 && isQuoted(fields[1])
	for i, field := range fields {
		if isQuoted(field) && (allQuoted || strings.Contains(field, `""`)) {
			fields[i] = strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
		}
	}
	return fields
}

// QueryKey is the same for queries that differ only in case, accents, spaces
// and ignored words.
func QueryKey(query grammar.Query) string { return text.Fold(query.String()) }

// For returns the lines about a query, in any of its readings.
func For(lines []Line, readings ...grammar.Query) (own []Line) {
	var keys []string
	for _, reading := range readings {
		keys = append(keys, QueryKey(reading))
	}
	for _, line := range lines {
		if slices.Contains(keys, line.key) {
			own = append(own, line)
		}
	}
	return own
}
