package query

import (
	"errors"
	"strings"

	"github.com/csd/csd/query/internal/truth"
	"github.com/csd/csd/transform/rows"
)

// ReadQueries reads a file with one query a line, and checks each. Empty lines
// and those that start with "# " are skipped.
func ReadQueries(name string) ([]string, error) {
	file, err := rows.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var queries []string
	lines := rows.NewLines(file, name)
	for lines.Next() {
		query := strings.TrimSpace(lines.Text())
		if query == "" || query == "#" || strings.HasPrefix(query, "# ") {
			continue
		}
		if _, err := parse(lines.Text()); err != nil {
			return nil, lines.Errorf("%w", err)
		}
		queries = append(queries, strings.Clone(query))
	}
	if lines.Err() == nil && queries == nil {
		return nil, &rows.Error{Source: name, Err: errors.New("there is no query in this file")}
	}
	return queries, lines.Err()
}

// Truth is what is known to be right for some queries.
type Truth struct{ lines []truth.Line }

// ReadTruth reads a file of "query TAB entity TAB sentence text", where either
// of the last two may be empty.
func ReadTruth(name string) (*Truth, error) {
	file, err := rows.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines, err := truth.Read(file, name)
	if err != nil {
		return nil, err
	}
	return &Truth{lines}, nil
}
