package split

import (
	"cmp"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/split/constituent"
)

// An analyser fills the tree.
type analyser struct {
	*tree
	leastDoubt float32
}

func (a *analyser) analyse(s *constituent.Sentence) {
	a.reset(s.Words)
	for i := range s.Tokens {
		a.take(i, &s.Tokens[i])
	}
	for i, tag := range s.Tags {
		a.words[i].tag = cmp.Or(tag, a.words[i].tag)
	}
	for i, marked := range s.Marked {
		a.words[i].marked = marked
	}
	for i, joined := range s.Joined {
		a.words[i].joined = joined
	}
	a.link()
}

func (a *analyser) take(at int, token *doc.Token) {
	w, doubt := &a.words[at], token.Doubt
	w.head, w.tag = int(token.Head), token.Tag.String()
	w.rel, w.subtype, _ = strings.Cut(token.Rel.String(), ":")
	// A doubt between two heads is met by heeding both.
	if doubt.RivalChance > a.leastDoubt || token.Rel == doc.Conj && doubt.RivalChance > 0.7*a.leastDoubt {
		w.otherHead, doubt.HeadChance = int(doubt.Rival), doubt.HeadChance+doubt.RivalChance
	}
	w.confidence = doubt.HeadChance * doubt.RelChance
}
