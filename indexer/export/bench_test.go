package export

import (
	"path/filepath"
	"testing"

	"github.com/csd/csd/fixtures"
)

func BenchmarkExport(b *testing.B) {
	dir := buildNotes(b, fixtures.Data(b, "cdr/abstracts.jsonl"))
	for _, format := range []Format{JSONLines, OpenSearch, Bleve} {
		b.Run(string(format), func(b *testing.B) {
			sentences := 0
			for b.Loop() {
				options := Options{Format: format, Output: filepath.Join(b.TempDir(), "out")}
				sentences += must(Run(b.Context(), dir, options)).Sentences
			}
			b.ReportMetric(float64(sentences)/b.Elapsed().Seconds(), "sentences/s")
		})
	}
}
