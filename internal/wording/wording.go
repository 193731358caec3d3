// Package wording spells a sub-sentence for people to read.
package wording

import (
	"strings"

	"github.com/csd/csd/internal/doc"
)

// Of joins some tokens of a sentence.
func Of(s *doc.Sentence, group []int32) string {
	var joined strings.Builder
	joined.Grow(len(s.Text))
	for i, token := range group {
		if i > 0 && isSpaced(s, &s.Tokens[group[i-1]], &s.Tokens[token]) {
			joined.WriteByte(' ')
		}
		joined.WriteString(s.Tokens[token].Text)
	}
	return joined.String()
}

// isSpaced fails where the text has no space, as before a comma.
func isSpaced(s *doc.Sentence, before, t *doc.Token) bool {
	if t.Start == t.End || t.Start == 0 || s.Text[t.Start-1] == ' ' {
		return true
	}
	touches := before.End == t.Start && before.Start < before.End
	return !touches && strings.Trim(t.Text, ".,;:!?)") != ""
}
