// Package syntax gives each sentence its tags and its tree.
package syntax

import (
	"math"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/syntax/parser"
)

// MaxTokens is the length of the longest sentence that gets a tree.
const MaxTokens = parser.MaxWords

// A Parser keeps scratch space, so each goroutine needs its own.
type Parser struct {
	network *parser.Parser

	tokens         []doc.Token // of the sentence being parsed
	closerOf, open []int
	part           []int // the tokens that the network reads at a time
	texts          []string
}

// NewParser returns a Parser with the embedded model.
func NewParser() *Parser { return NewParserOf(parser.Embedded()) }

// NewParserOf returns a Parser with a user's model.
func NewParserOf(model *parser.Model) *Parser { return &Parser{network: model.NewParser()} }

// Parse sets the tree of each sentence that was given none and has from one to MaxTokens tokens.
func (p *Parser) Parse(sentences []*doc.Sentence) {
	for _, s := range sentences {
		if s.IsTreeGiven || len(s.Tokens) == 0 || len(s.Tokens) > MaxTokens {
			continue
		}
		p.tokens = s.Tokens
		p.matchBrackets()
		p.parseRange(0, len(s.Tokens))
		s.HasTree = true
	}
}

// take copies the tree of p.part, and returns its root.
func (p *Parser) take(parsed *parser.Tree) (root int) {
	for i, at := range p.part {
		t := &p.tokens[at]
		t.Tag, t.Doubt = doc.ParseTag(parsed.Tags[i]), doc.Sure
		if parsed.Heads[i] < 0 {
			root, t.Head, t.Rel = at, doc.None, doc.Root
			continue
		}
		t.Head = int32(p.part[parsed.Heads[i]])
		if t.Rel, _ = doc.ParseRel(parsed.Labels[i]); !isOftenMisplaced(t.Rel) {
			continue
		}
		chance, rival, rivalChance := parsed.Doubt(i)
		t.Doubt.HeadChance, t.Doubt.RelChance = rounded(chance), rounded(parsed.LabelChance(i))
		if rival >= 0 {
			t.Doubt.Rival, t.Doubt.RivalChance = int32(p.part[rival]), rounded(rivalChance)
		}
	}
	return root
}

// isOftenMisplaced holds for the relations whose doubts are worth their time.
func isOftenMisplaced(rel doc.Rel) bool {
	switch rel.Base() {
	case doc.Conj, doc.Parataxis, doc.Appos, doc.Acl, doc.Advcl, doc.Nmod, doc.Obl, doc.Obj,
		doc.Xcomp, doc.Ccomp, doc.Amod, doc.Advmod:
		return true
	}
	return false
}

// rounded keeps a chance the same on its way through a file of rows.
func rounded(chance float32) float32 { return float32(math.Round(float64(chance)*1000)) / 1000 }
