//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/internal/files"
)

func BenchmarkIngestBesideTransform(b *testing.B) {
	dir := b.TempDir()
	text, ingested := filepath.Join(dir, "plain.txt"), filepath.Join(dir, "plain.rows")
	writePlainText(b, splitFile(b, fixtures.Data(b, "wikipedia/general.txt.gz"), 3, 1)[0], text)
	ingest := measure(b, 1, "ingest", text, "-o", ingested)
	transform := measure(b, 1, "transform", ingested, "-o", filepath.Join(dir, "split.rows"))
	b.ReportMetric(float64(ingest.Words)/ingest.cpu, "words/s/core")
	b.ReportMetric(ingest.cpu, "s-ingest")
	b.ReportMetric(transform.cpu, "s-transform")
	b.ReportMetric(ingest.cpu/transform.cpu, "x-cpu")
	b.ReportMetric(ingest.peakMiB, "peak-MiB")
}

// writePlainText copies WikiExtractor's output without its tags.
func writePlainText(b *testing.B, from, to string) {
	in, err := files.Open(from)
	orFatal(b, err)
	defer in.Close()
	file, err := os.Create(to)
	orFatal(b, err)
	out, lines := bufio.NewWriter(file), files.NewLines(in, from)
	for lines.Next() {
		if line := lines.Text(); !strings.HasPrefix(line, "<doc ") && line != "</doc>" {
			fmt.Fprintln(out, line) // Flush reports the error
		}
	}
	orFatal(b, lines.Err())
	orFatal(b, out.Flush())
	orFatal(b, file.Close())
}
