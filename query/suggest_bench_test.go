package query_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/csd/csd/query"
	"github.com/csd/csd/query/internal/sample"
)

var benchIndex = flag.String("index", "", "the index of Wikipedia text that benchmarks search")

var typedQueries = []string{
	"plant edible leaves", "people died of tuberculosis", "composers born in Paris", "trees native to Asia",
	"drug died class:person", "united states elected class:president", "english class:sovereign",
	"political class:writer", "computer class:scientist", "friend entity:Albert_Einstein class:person",
	"hormone blood sugar", "search engine", "city capital of France", "river flows into sea", "world war",
	"scientists won Nobel Prize", "animals eat insects", "first university", "king married daughter",
	"language spoken in India",
}

// BenchmarkSuggestBesideSearch types each query letter by letter, asks for
// suggestions at each, and then searches with the API's default page.
func BenchmarkSuggestBesideSearch(b *testing.B) {
	for _, scope := range []query.Scope{query.SubSentence, query.Sentence} {
		b.Run(string(scope), func(b *testing.B) { suggestBesideSearch(b, scope) })
	}
}

func suggestBesideSearch(b *testing.B, scope query.Scope) {
	if *benchIndex == "" {
		b.Skip("needs -index")
	}
	s := query.NewSearcher(sample.Open(b, *benchIndex))
	var suggests, searches []time.Duration
	for b.Loop() {
		for _, input := range typedQueries {
			for end := 1; end <= len(input); end++ {
				if last := input[end-1]; last == ' ' || last == ':' {
					continue // there is nothing to complete
				}
				start := time.Now()
				_, err := s.Suggest(b.Context(), input[:end], query.SuggestOptions{Scope: scope})
				suggests = append(suggests, time.Since(start))
				sample.Check(b, err)
			}
			start := time.Now()
			search(b, s, input, query.Options{Scope: scope, Limit: 20, MaxEntities: 1000})
			searches = append(searches, time.Since(start))
		}
	}
	milliseconds := func(times []time.Duration, percentile int) float64 {
		slices.Sort(times)
		return 1000 * times[len(times)*percentile/100].Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(searches, 50), "search-p50-ms")
	b.ReportMetric(milliseconds(searches, 99), "search-p99-ms")
	b.ReportMetric(milliseconds(suggests, 50), "suggest-p50-ms")
	b.ReportMetric(milliseconds(suggests, 99), "suggest-p99-ms")
	b.ReportMetric(milliseconds(suggests, 50)/milliseconds(searches, 50), "suggest/search-p50")
	b.ReportMetric(milliseconds(suggests, 99)/milliseconds(searches, 99), "suggest/search-p99")
}
