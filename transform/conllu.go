package transform

import (
	"io"
	"iter"
	"strings"

	"github.com/csd/csd/transform/internal/format/conllu"
	"github.com/csd/csd/transform/rows"
)

// ReadCoNLLU yields the sentences of a CoNLL-U file, numbered from 1. They carry
// their trees, which the method "parse" uses in place of its own. A hyphenated
// compound becomes one word, as it is in a query.
func ReadCoNLLU(r io.Reader, source string) iter.Seq2[*rows.Sentence, error] {
	return readCoNLLU(r, source, new(uint64))
}

// readCoNLLU gives sentences the docs that follow *doc.
func readCoNLLU(r io.Reader, source string, doc *uint64) iter.Seq2[*rows.Sentence, error] {
	return func(yield func(*rows.Sentence, error) bool) {
		var title string
		for tree, err := range conllu.Read(r, source) {
			if err != nil {
				yield(nil, err)
				return
			}
			*doc++
			if id := tree.Comment("newdoc id"); id != "" {
				title = id
			}
			tree = tree.JoinHyphens()
			s := &rows.Sentence{Source: source, Doc: *doc, Line: tree.Line, Title: title, Text: tree.Comment("text"), Analysis: tree}
			if s.Text == "" {
				s.Text = wording(tree)
			}
			s.Rows = make([]rows.Row, len(tree.Tokens))
			for i, token := range tree.Tokens {
				s.Rows[i] = rows.Row{Word: token.Form, Score: "1"}
			}
			if !yield(s, nil) {
				return
			}
		}
	}
}

func wording(tree *conllu.Sentence) string {
	var b strings.Builder
	for _, token := range tree.Tokens {
		b.WriteString(token.Form)
		if !strings.Contains(token.Misc, "SpaceAfter=No") {
			b.WriteByte(' ')
		}
	}
	return strings.TrimSpace(b.String())
}

func (p *splitter) takeTree(s *rows.Sentence) {
	if tree, ok := s.Analysis.(*conllu.Sentence); ok && len(tree.Tokens) == len(p.input.Words) {
		p.input.Tree = tree
	}
}
