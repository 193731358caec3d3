package parser

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/jdkato/prose/v3/segment"

	"github.com/csd/csd/transform/text"
)

const maxParagraphBytes = 1 << 24

// ReadText returns the words of each sentence of r, which has a paragraph a
// line. WikiExtractor's <doc> lines and other lines of markup are skipped.
func ReadText(r io.Reader, name string) ([][]string, error) {
	segmenter, err := segment.New()
	if err != nil {
		return nil, err
	}
	var sentences [][]string
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxParagraphBytes)
	for lines.Scan() {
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
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sentences, nil
}
