package codec

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/rows"
)

// idPrefix starts a Meta row like ":id:Marsh_fever D1", which gives an entity of the sentence its ontology's id.
const idPrefix = ":id:"

func appendIDs(to []rows.Row, s *doc.Sentence) []rows.Row {
	start := len(to)
	for i := range s.Mentions {
		for _, e := range s.Mentions[i].Entities {
			if e.ID == "" {
				continue
			}
			row := rows.Row{Kind: rows.Meta, Word: idPrefix + e.Name + " " + e.ID, Score: markScore}
			if !slices.Contains(to[start:], row) {
				to = append(to, row)
			}
		}
	}
	return to
}

// IDs returns the ids that rows have for their entities, by name.
func IDs(s *rows.Sentence) (ids map[string]string) {
	for i := range s.Rows {
		if row := &s.Rows[i]; row.Kind == rows.Meta && strings.HasPrefix(row.Word, idPrefix) {
			if ids == nil {
				ids = map[string]string{}
			}
			name, id, _ := strings.Cut(row.Word[len(idPrefix):], " ")
			ids[name] = id
		}
	}
	return ids
}
