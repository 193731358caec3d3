package store

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/doc"
)

// manyGroups has two containers of groups, and words of every frequency.
func manyGroups(t *testing.T) (*Index, []string) {
	random, words := rand.New(rand.NewPCG(1, 1)), []string{"a", "b", "c", "d", "e", "f", "g"}
	entities := []*doc.Entity{{Name: "A"}, {Name: "B"}, {Name: "B", Paths: []string{"x"}}, {Name: "C"}}
	var sentences []*doc.Sentence
	for range 9000 {
		s := doc.SentenceOf(slices.Concat(words, []string{"z"}))
		s.Groups = make([][]int32, 7)
		for g := range s.Groups {
			for i, odds := range []int{2, 9, 40, 400, 900, 5000, 60_000, 1} {
				if random.IntN(odds) == 0 {
					s.Groups[g] = append(s.Groups[g], int32(i))
				}
			}
		}
		for i := range 3 {
			s.Mentions = append(s.Mentions, doc.Mention{Start: i, End: i + 1, Entities: entities[random.IntN(4):][:1]})
		}
		for i := range words { // a word that is in no group would be posted with its neighbours
			if !slices.ContainsFunc(s.Groups, func(group []int32) bool { return slices.Contains(group, int32(i)) }) {
				s.Tokens[i].Text = ","
			}
		}
		sentences = append(sentences, s)
	}
	return indexOf(t, nil, shardOf(sentences...)), words
}

func TestIntersectAndTallyEqualPlainLoops(t *testing.T) {
	ix, words := manyGroups(t)
	shard, random := ix.Shards()[0], rand.New(rand.NewPCG(2, 2))
	table := must(shard.Groups())
	for range 150 {
		terms, want := make([][]Places, 1+random.IntN(3)), table.All()
		for i := range terms {
			union := roaring.New()
			for range 1 + random.IntN(2) {
				word := words[random.IntN(len(words))]
				terms[i] = append(terms[i], must(ix.Find(Words, word)))
				if groups := must(shard.Postings(Words, word)); groups != nil {
					union.Or(groups)
				}
			}
			want.And(union)
		}
		got := must(shard.Intersect(terms))
		if got == nil != want.IsEmpty() || got != nil && !slices.Equal(got.ToArray(), want.ToArray()) {
			t.Fatalf("got %v, want %v", got, want)
		}

		places, counts := []uint32{0, 1, 1, 2}, make([]Count, 3) // A is left out, and the two Bs are one
		sentences := []*roaring.Bitmap{roaring.New(), roaring.New(), roaring.New()}
		for group := range roaring.Values(want) {
			for _, id := range table.Entities(group) {
				sentences[places[id]].Add(table.Sentence(group))
			}
		}
		placed, others := table.Tally(want, places, counts)
		if placed+table.CountSentences(others) != table.CountSentences(want) {
			t.Fatalf("%d sentences are placed, and %d are not", placed, table.CountSentences(others))
		}
		if uint64(placed) != sentences[1].OrCardinality(sentences[2]) ||
			uint64(counts[1].Sentences) != sentences[1].GetCardinality() {
			t.Fatalf("the tally has %d sentences, and %d for B", placed, counts[1].Sentences)
		}
	}
}
