package parser

import (
	"io"
	"strings"

	"github.com/jdkato/prose/v3/segment"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/transform/text"
)

// ReadText returns the words of each sentence of r, which has a paragraph a
// line. WikiExtractor's <doc> lines and other lines of markup are skipped.
func ReadText(r io.Reader, name string) ([][]string, error) {
	segmenter, err := segment.New()
	if err != nil {
		return nil, err
	}
	var sentences [][]string
	lines := files.NewLines(r, name)
	for lines.Next() {
		paragraph := strings.TrimSpace(lines.Text())
		if strings.HasPrefix(paragraph, "<") {
			continue
		}
		for _, sentence := range segmenter.Segment(paragraph) {
			if words := text.Words(sentence.Text); len(words) > 0 {
				sentences = append(sentences, words)
			}
		}
	}
	return sentences, lines.Err()
}
