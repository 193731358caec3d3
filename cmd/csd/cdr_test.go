//go:build unix

package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/fixtures"
)

// pairsIn returns the distinct values of three columns.
func (n *nightly) pairsIn(table string, record, chemical, disease string) map[[3]string]bool {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, "\ufeff"))).ReadAll()
	n.check(err)
	pairs := map[[3]string]bool{}
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		pairs[[3]string{cell(record), cell(chemical), cell(disease)}] = true
	}
	return pairs
}

// TestCDR finds the chemicals that induce a disease in PubMed abstracts.
// The manual's F must be within a point and a half.
func TestCDR(t *testing.T) {
	const leastF = 41
	n := &nightly{t: t, dir: t.TempDir()}
	curated, err := os.ReadFile(fixtures.Data(t, "cdr/pairs.csv"))
	n.check(err)
	page, err := os.ReadFile("../../docs/ontology.md")
	n.check(err)
	want := n.pairsIn(string(curated), "record", "chemical", "disease")
	build := n.command("csd", "build", fixtures.Data(t, "cdr/abstracts.jsonl"),
		"--ontology", fixtures.Data(t, "cdr/terms.csv"), "-o", n.dir+"/idx")
	build.Dir = "" // the data's path may be relative
	n.output(build)

	for _, verb := range []string{"", "induces ", "causes "} {
		query := "class:chemical " + verb + "class:disease"
		start := "| `" + query + "` |"
		_, printed, _ := strings.Cut(string(page), start)
		row, isStale := start, false
		for i, scope := range []string{"sentence", "subsentence", "statement"} {
			table := n.output(n.command("csd", "search", "idx", query, "--scope", scope, "--format", "csv", "--limit", "0"))
			got, right := n.pairsIn(table, "record", "chemical_id", "disease_id"), 0.0
			for pair := range got {
				if want[pair] {
					right += 100
				}
			}
			precision, recall, f := right/float64(len(got)), right/float64(len(want)), 2*right/float64(len(got)+len(want))
			if verb == "" && scope == "subsentence" && f < leastF {
				t.Errorf("F is %.1f, and must be %d", f, leastF)
			}
			row += fmt.Sprintf(" %.0f (%.0f / %.0f) |", f, precision, recall)
			var printedF float64
			if cells := strings.Split(printed, "|"); i < len(cells) {
				_, _ = fmt.Sscan(cells[i], &printedF) // a missing figure is stale too
			}
			isStale = isStale || math.Abs(printedF-f) > 1.5
		}
		if t.Log(row); isStale {
			t.Errorf("docs/ontology.md should have the row\n%s", row)
		}
	}
}
