package rank

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/internal/sealed"
	"github.com/csd/csd/internal/store"
	"github.com/csd/csd/query/internal/catalog"
	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/match"
	"github.com/csd/csd/transform/rows"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// manyGroups has "leaf" or "leaves" in groups of all lengths, "long" only in
// long ones, and in half of them one of many plants or the broad "Plant".
func manyGroups() string {
	var out strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for doc := range 1500 {
		for position := range 1 + random.IntN(3) {
			words := []string{[]string{"leaf", "leaves"}[random.IntN(2)]}
			if words = append(words, slices.Repeat([]string{"x"}, random.IntN(30))...); len(words) > 12 {
				words = append(words, "long")
			}
			if name := []string{"", "", "Plant", fmt.Sprint("Herb", random.IntN(600))}[random.IntN(4)]; name != "" {
				words = append(words, ":e:entity:organism:plant:"+rows.Key(name)+":"+name, "it", rows.EndWord)
			}
			for _, word := range words {
				fmt.Fprintf(&out, "%s\t%d\t1\t%d\n", word, doc, position)
			}
		}
	}
	return out.String()
}

func TestBestIsTheStartOfAllHits(t *testing.T) {
	dir := t.TempDir()
	sentences := rows.Read(strings.NewReader(manyGroups()), "many.rows", rows.ReadOptions{Transformed: true, Force: true})
	must(indexer.Load(t.Context(), dir, sentences, indexer.LoadOptions{}))
	index := must(indexer.Open(dir))
	defer index.Close()
	stored := sealed.Open[*store.Index](index)
	for _, query := range []string{`"leaf"`, "leaves", "long", "class:organism", "class:organism leaves", "class:organism long"} {
		matches := must(match.NewPlan(must(grammar.Parse(query)), false).Run(t.Context(), stored.Shards()[0], nil))
		shard := Shard{Matches: matches, Catalog: catalog.New(stored)}
		all := must(shard.Best(t.Context(), 0))
		if len(all) != shard.Sentences() {
			t.Errorf("%s: %d hits for %d sentences", query, len(all), shard.Sentences())
		}
		for _, limit := range []int{1, 3, 10, 25, 60, 200} {
			if got := must(shard.Best(t.Context(), limit)); !slices.Equal(got, all[:limit]) {
				t.Errorf("%s: got %v, want %v", query, got, all[:limit])
			}
		}
	}
}
