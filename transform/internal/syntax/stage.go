package syntax

import (
	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/internal/parallel"
	"github.com/csd/csd/transform/internal/syntax/parser"
)

// Stage returns Parse for any number of goroutines. It loads the model when it is first needed.
func Stage(model func() *parser.Model) func([]*doc.Sentence) {
	parsers := &parallel.Pool[*Parser]{New: func() *Parser { return NewParserOf(model()) }}
	// One sentence in a billion that trips the parser must not end a night's build.
	succeeds := func(sentences []*doc.Sentence) (ok bool) {
		defer func() { ok = recover() == nil }()
		parsers.Use(func(p *Parser) { p.Parse(sentences) })
		return true
	}
	return func(sentences []*doc.Sentence) {
		if len(sentences) == 0 || succeeds(sentences) {
			return
		}
		for i, s := range sentences {
			if !succeeds(sentences[i : i+1]) {
				s.HasTree, s.Names = s.IsTreeGiven, nil
			}
		}
	}
}

// Embedded is the Stage of the embedded model, from whose trees all entities are read.
var Embedded = Stage(parser.Embedded)
