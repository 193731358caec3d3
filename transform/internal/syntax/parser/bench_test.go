package parser

import (
	"testing"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/internal/files"
)

func BenchmarkParse(b *testing.B) {
	file := must(files.Open(fixtures.Data(b, "wikipedia/plants.txt.gz")))
	defer file.Close()
	var phrases []Phrase
	for _, words := range must(ReadText(file, "plants"))[:2000] {
		phrases = append(phrases, Phrase{Words: words, IsClause: true})
	}
	p, words := Embedded().NewParser(), 0
	for b.Loop() {
		p.Queue(phrases)
		for range phrases {
			words += len(p.Next().Heads)
		}
	}
	b.ReportMetric(float64(words)/b.Elapsed().Seconds(), "words/s")
}
