package lab

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/internal/thesis/gold"
	"github.com/csd/csd/transform/internal/thesis/learn"
)

// boundaryUses are the ways in which clauses could amend a method's sub-sentences.
var boundaryUses = []struct {
	name  string
	amend func(d transform.Decomposition, clauses []Clause) [][]int
}{
	{"unused", func(d transform.Decomposition, _ []Clause) [][]int { return groupsOf(d) }},
	{"part-main", partBy(func(c Clause, _ []string) bool { return c.Main })},
	{"part-adverbial", partBy(func(c Clause, words []string) bool {
		return slices.Contains(
			strings.Fields("although though while whereas because since when after before until if unless"),
			strings.ToLower(words[c.Start]),
		)
	})},
	{"part-all", partBy(func(Clause, []string) bool { return true })},
	{"undo-crossing", undoCrossing},
}

func groupsOf(d transform.Decomposition) (groups [][]int) {
	for _, subsentence := range d.Subsentences {
		groups = append(groups, subsentence.Words)
	}
	return groups
}

// partBy parts each sub-sentence by the innermost chosen clause that holds its words.
func partBy(chosen func(Clause, []string) bool) func(transform.Decomposition, []Clause) [][]int {
	return func(d transform.Decomposition, clauses []Clause) (groups [][]int) {
		for _, group := range groupsOf(d) {
			parts := map[int][]int{}
			for _, word := range group {
				holder := -1
				for i, c := range clauses {
					if c.Start <= word && word < c.End && chosen(c, d.Words) {
						holder = i
					}
				}
				parts[holder] = append(parts[holder], word)
			}
			groups = slices.AppendSeq(groups, maps.Values(parts))
		}
		return groups
	}
}

// undoCrossing distrusts a constituent that crosses a clause, and keeps the clause together.
func undoCrossing(d transform.Decomposition, clauses []Clause) [][]int {
	groups := groupsOf(d)
	for _, c := range clauses {
		span := learn.Span{Start: c.Start, End: c.End}
		if slices.ContainsFunc(
			d.Constituents, func(k transform.Constituent) bool { return span.Crosses(learn.Span{Start: k.Start, End: k.End}) },
		) {
			var group []int
			for word := c.Start; word < c.End; word++ {
				group = append(group, word)
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// BenchmarkClauseBoundaries reports kept and removed for each method, with each use of clauses.
func BenchmarkClauseBoundaries(b *testing.B) {
	var fromGold []probe
	for _, record := range orFail(readSentences([]string{fixtures.Data(b, "csd-gold/ground-truths.txt")}, gold.Read))(b) {
		if record.Subsentences != nil {
			fromGold = append(fromGold, probeFromFacts(strings.Join(record.Words, " "), record.Subsentences))
		}
	}
	benchmarkBoundaries(b, "gold", fromGold, true)
	benchmarkBoundaries(b, "carb", orFail(readSentences([]string{fixtures.Data(b, "carb/dev.tsv")}, readCaRB))(b), true)
}

func benchmarkBoundaries(b *testing.B, set string, probes []probe, perSentence bool) {
	finder := orFail(NewClauseFinder(""))(b)
	clauses := make([][]Clause, len(probes))
	for i, p := range probes {
		clauses[i] = orFail(finder.Find(p.sentence))(b).Clauses
	}
	for _, method := range []string{"rules", "parse"} {
		t := orFail(transform.New(transform.Options{Method: method}))(b)
		for _, use := range boundaryUses {
			b.Run(set+"/"+method+"/"+use.name, func(b *testing.B) {
				s := scorer{perSentence: perSentence}
				for i, p := range probes {
					d := t.Decompose(p.sentence)
					s.add(p, regrouped(d, use.amend(d, clauses[i])))
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(s.scores().Kept, "kept")
				b.ReportMetric(s.scores().Removed, "removed")
			})
		}
	}
}

func regrouped(d transform.Decomposition, groups [][]int) transform.Decomposition {
	d.Subsentences = make([]transform.Subsentence, len(groups))
	for i, group := range groups {
		for _, word := range group {
			d.Subsentences[i].Text += d.Words[word] + " "
		}
	}
	return d
}

func orFail[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}
