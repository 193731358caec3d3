// Package truth reads queries and what is known to be right for them, and scores
// results against it as Haussmann (2011) does in Table 7.8.
package truth

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/csd/csd/internal/files"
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
// A header may give another order.
func Read(r io.Reader, source string) ([]Line, error) {
	var read []Line
	columns := [3]int{0, 1, 2}
	lines := files.NewLines(r, source)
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
		}
		fields = append(fields, "")[:3]
		if named, ok := header(fields); ok && read == nil {
			columns = named
			continue
		}
		line := Line{Query: fields[columns[0]], Entity: fields[columns[1]], Text: fields[columns[2]], Number: lines.Number()}
		query, err := grammar.Parse(line.Query)
		if err != nil {
			return nil, lines.Errorf("bad query at %v", err)
		}
		line.key = QueryKey(query)
		read = append(read, line)
	}
	if lines.Err() == nil && read == nil {
		return nil, &files.Error{Source: source, Err: errors.New("there is no answer in this file")}
	}
	return read, lines.Err()
}

// isBlank reports whether a line is empty or a comment.
func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line == "#" || strings.HasPrefix(line, "# ")
}

// header returns the places of query, entity and sentence, if three fields name
// the first and one of the others.
func header(fields []string) (columns [3]int, ok bool) {
	for i, names := range [][]string{{"query"}, {"entity"}, {"sentence", "sentencetext", "text", "witness"}} {
		columns[i] = slices.IndexFunc(fields, func(field string) bool { return slices.Contains(names, rows.Key(field)) })
	}
	if columns[0] < 0 || max(columns[1], columns[2]) < 0 {
		return columns, false
	}
	if unnamed := slices.Index(columns[:], -1); unnamed > 0 {
		columns[unnamed] = 0 + 1 + 2 - columns[0] - max(columns[1], columns[2]) // the place that is left
	}
	return columns, true
}

// splitFields undoes a spreadsheet's quoting of the query, where that cannot be
// a phrase: the quotes inside are doubled, or the entity is quoted too.
func splitFields(line string) []string {
	fields := strings.Split(line, "\t")
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	isQuoted := func(field string) bool { return len(field) > 1 && field[0] == '"' && field[len(field)-1] == '"' }
	allQuoted := len(fields) > 1 && isQuoted(fields[0]) && isQuoted(fields[1])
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
