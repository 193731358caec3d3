package parser

import (
	"io"

	"github.com/csd/csd/transform/internal/segment"
)

// ReadText returns the words of each sentence of r, which has a paragraph a
// line. WikiExtractor's <doc> lines and other lines of markup are skipped.
func ReadText(r io.Reader, name string) (sentences [][]string, err error) {
	paragraphs, err := segment.ReadParagraphs(r, name)
	for _, paragraph := range paragraphs {
		for s := range segment.Sentences(paragraph) {
			words := make([]string, len(s.Tokens))
			for i, token := range s.Tokens {
				words[i] = token.Text
			}
			sentences = append(sentences, words)
		}
	}
	return sentences, err
}
