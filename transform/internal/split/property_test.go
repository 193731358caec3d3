package split

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/csd/csd/transform/internal/format/conllu"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/split/recombine"
	"github.com/csd/csd/transform/internal/syntax/parser"
)

func init() { _ = flag.Set("rapid.seed", "1") }

var (
	anyWord = rapid.SampledFrom([]string{
		"figs", "Eva", "grew", "1820", "it", "a", "which", "not", "there", "and", "or", "respectively", "to", "in", "of", "with",
		"between", "though", "said", ",", ",", ",", ";", "(", ")", "-", ".",
	})
	anyTag      = rapid.SampledFrom([]string{"NN", "NNS", "NNP", "VBD", "VBN", "VBG", "JJ", "CD", "IN", "DT", "PRP", ","})
	anyRelation = rapid.SampledFrom([]string{
		"conj", "conj", "conj", "cc", "punct", "punct", "nsubj", "obj", "obl", "nmod", "case", "det", "amod", "appos", "acl",
		"acl:relcl", "advcl", "parataxis", "ccomp", "xcomp", "mark", "cop", "flat", "orphan", "advmod",
	})
)

func expectEveryWordRead(t *rapid.T, id constituent.Identifier, s *constituent.Sentence) {
	tree := id.Identify(s)
	if tree == nil {
		return
	}
	groups, _ := recombine.Recombine(tree, s, func(int) bool { return false })
	read := slices.Concat(groups...)
	slices.Sort(read)
	if read = slices.Compact(read); len(read) != len(s.Words) || read[len(read)-1] != len(s.Words)-1 {
		t.Fatalf("%q gave %v", s.Words, groups)
	}
}

// Another parser's tree may be of any shape, crossing arcs included.
func TestAnyTreeIsReadWhole(t *testing.T) {
	id := New(parser.Embedded(), 0)
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			s := &constituent.Sentence{Words: rapid.SliceOfN(anyWord, 1, 14).Draw(t, "words"), Tree: new(conllu.Sentence)}
			var places []int
			for i, word := range s.Words {
				s.Tree.Tokens = append(s.Tree.Tokens, conllu.Token{Form: word, XPOS: anyTag.Draw(t, "tag"), Rel: anyRelation.Draw(t, "relation"), Head: none})
				places = append(places, i)
			}
			places = rapid.Permutation(places).Draw(t, "order")
			for i := 1; i < len(places); i++ {
				s.Tree.Tokens[places[i]].Head = rapid.SampledFrom(places[:i]).Draw(t, "head")
			}
			expectEveryWordRead(t, id, s)
		}
	})
}

func TestAnyWordsAreReadWhole(t *testing.T) {
	id := New(parser.Embedded(), 0)
	rapid.Check(t, func(t *rapid.T) {
		expectEveryWordRead(t, id, &constituent.Sentence{Words: rapid.SliceOfN(anyWord, 1, 60).Draw(t, "words")})
	})
}
