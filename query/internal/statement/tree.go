package statement

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
)

func (g *graph) head(i int32) int32  { return g.Tokens[i].Head }
func (g *graph) tag(i int32) doc.Tag { return g.Tokens[i].Tag }

// rel is Root for any token without a head, whatever the tree's maker called it.
func (g *graph) rel(i int32) doc.Rel { return either(g.head(i) == doc.None, doc.Root, g.Tokens[i].Rel) }

// child returns the first child with a relation, of any subtype unless one is given, or None.
func (g *graph) child(i int32, rel doc.Rel) int32 {
	for _, child := range g.children[i] {
		if g.rel(child) == rel || g.rel(child).Base() == rel {
			return child
		}
	}
	return doc.None
}

func (g *graph) has(i int32, rel doc.Rel) bool { return g.child(i, rel) != doc.None }

// hasWord reports whether one of a token's children is in a set.
func (g *graph) hasWord(i int32, set wordSet) bool {
	for _, child := range g.children[i] {
		if set.has(g.words[child]) {
			return true
		}
	}
	return false
}

// preposition returns the word that marks a noun, or "". Of "from within" it is the first.
func (g *graph) preposition(i int32) string {
	if at := g.child(i, doc.Case); at != doc.None && g.tag(at) != doc.POS {
		return g.words[at]
	}
	return ""
}

// headOf returns the token on which the others of a place depend.
func (g *graph) headOf(place Place) int32 {
	head := place.End - 1
	for i := place.End - 1; i >= place.Start; i-- {
		isOutside := g.head(i) < place.Start || g.head(i) >= place.End
		isGrammar := g.rel(i) == doc.Punct || g.rel(i) == doc.Case || g.rel(i) == doc.Det
		if isOutside && !isGrammar {
			return i
		}
	}
	return head
}

func (g *graph) isCapital(i int32) bool {
	first, _ := utf8.DecodeRuneInString(g.Tokens[i].Text)
	return unicode.IsUpper(first)
}

func (g *graph) isNominal(i int32) bool {
	return g.tag(i).IsNoun() || g.tag(i) == doc.PRP || g.tag(i) == doc.CD || g.tag(i) == doc.DT
}

func (g *graph) isClause(i int32) bool {
	return g.tag(i).IsVerb() || g.has(i, doc.Nsubj) || g.has(i, doc.Cop)
}

// isPassive holds for "was eaten", for "seeds eaten raw", and for the "induced" of "drug-induced".
func (g *graph) isPassive(i int32) bool {
	switch {
	case g.has(i, doc.AuxPass) || g.has(i, doc.NsubjPass):
		return true
	case g.rel(i) == doc.Amod && strings.HasSuffix(g.words[i], "ed"):
		return true
	case g.tag(i) != doc.VBN || g.has(i, doc.Aux) || g.has(i, doc.Obj) || g.has(i, doc.Nsubj):
		return false
	case g.rel(i) == doc.Conj && g.head(i) < i && g.tag(g.head(i)) == doc.VBN:
		return g.isPassive(g.head(i))
	}
	return g.rel(i) != doc.Conj || g.tag(g.head(i)) != doc.VBD
}

// mentionAt returns the mention that holds a token, or nil.
func (g *graph) mentionAt(i int32) *doc.Mention {
	for n := range g.Mentions {
		if m := &g.Mentions[n]; m.Start <= int(i) && int(i) < m.End {
			return m
		}
	}
	return nil
}

// Links returns the tokens whose edges to their heads join the given tokens in the tree.
func Links(s *doc.Sentence, heads []int32) (dependents []int32) {
	below := make([]int, len(s.Tokens)) // how many of the tokens are at or under each
	for _, head := range heads {
		for i, steps := head, 0; i != doc.None && steps < len(s.Tokens); i, steps = s.Tokens[i].Head, steps+1 {
			below[i]++
		}
	}
	for i, n := range below {
		if 0 < n && n < len(heads) && s.Tokens[i].Head != doc.None {
			dependents = append(dependents, int32(i))
		}
	}
	return dependents
}
