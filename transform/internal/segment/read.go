package segment

import (
	"io"
	"slices"
	"strings"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/internal/format/conllu"
)

// ReadTreebank returns the raw text of a CoNLL-U file, by its "# text" and "# newpar" comments.
func ReadTreebank(r io.Reader, name string) (paragraphs []Paragraph, err error) {
	opensParagraph := func(comment string) bool {
		key, _, _ := strings.Cut(comment, " ")
		return key == "newpar" || key == "newdoc"
	}
	for s, err := range conllu.Read(r, name) {
		if err != nil {
			return nil, err
		}
		if paragraphs == nil || slices.ContainsFunc(s.Comments, opensParagraph) {
			paragraphs = append(paragraphs, nil)
		}
		wording := s.Comment("text")
		if wording == "" {
			wording = strings.Join(s.Words(), " ")
		}
		paragraphs[len(paragraphs)-1] = append(paragraphs[len(paragraphs)-1], wording)
	}
	return paragraphs, nil
}

// ReadParagraphs returns the lines of r, but for WikiExtractor's <doc> lines and other markup.
func ReadParagraphs(r io.Reader, name string) (paragraphs []string, err error) {
	lines := files.NewLines(r, name)
	for lines.Next() {
		if paragraph := strings.TrimSpace(lines.Text()); paragraph != "" && paragraph[0] != '<' {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return paragraphs, lines.Err()
}
