package parse

import (
	"testing"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/transform/internal/sci"
	"github.com/csd/csd/transform/internal/scr"
	"github.com/csd/csd/transform/internal/syntax/parser"
	"github.com/csd/csd/transform/rows"
)

func BenchmarkDecompose(b *testing.B) {
	file, err := rows.Open(fixtures.Data(b, "wikipedia/plants.txt.gz"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	sentences, err := parser.ReadText(file, "plants")
	if err != nil {
		b.Fatal(err)
	}
	id, words := New(parser.Embedded(), DefaultCaution), 0
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s := &sci.Sentence{Words: sentences[i%len(sentences)]}
		scr.Recombine(id.Identify(s), s, func(int) bool { return false })
		words += len(s.Words)
	}
	b.ReportMetric(float64(words)/b.Elapsed().Seconds(), "words/s")
}
