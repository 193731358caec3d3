package split

import (
	"cmp"
	"strings"

	"github.com/csd/csd/transform/internal/format/conllu"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/nn"
	"github.com/csd/csd/transform/internal/syntax/parser"
)

// An analyser fills the tree.
type analyser struct {
	*tree
	parser     *parser.Parser
	leastDoubt float32

	closerOf, open []int
	part           []int // the words being parsed
	texts          []string
}

func (a *analyser) analyse(s *constituent.Sentence) {
	a.reset(s.Words)
	if s.Tree != nil {
		a.copyTree(s.Tree)
	} else {
		a.matchBrackets()
		a.parseRange(0, len(s.Words))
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

func (a *analyser) matchBrackets() {
	a.closerOf, a.open = nn.Resize(a.closerOf, len(a.words)), a.open[:0]
	for w := range a.words {
		a.closerOf[w] = none
		switch top := len(a.open) - 1; {
		case a.is(w, openers...):
			a.open = append(a.open, w)
		case top >= 0 && a.is(w, closers...):
			// Brackets that open their range have nothing to hang on.
			if opener := a.open[top]; opener > 0 && !a.is(opener-1, openers...) {
				a.closerOf[opener] = w
			}
			a.open = a.open[:top]
		}
	}
}

// parseRange parses the words from start up to end and returns their root.
// What stands in brackets is parsed apart, since it misleads the parser.
func (a *analyser) parseRange(start, end int) int {
	a.part, a.texts = a.part[:0], a.texts[:0]
	for w := start; w < end; w++ {
		if a.closerOf[w] == none {
			a.part, a.texts = append(a.part, w), append(a.texts, a.words[w].text)
		} else {
			w = a.closerOf[w]
		}
	}
	parse := a.parser.Parse
	if start == 0 {
		parse = a.parser.ParseClause
	}
	root := a.takeParsed(parse(a.texts))
	for w, before := start, none; w < end; w++ {
		closer := a.closerOf[w]
		if closer == none {
			if before == none || !a.related(w, "punct") {
				before = w
			}
			continue
		}
		host := a.bracketHost(before)
		if closer > w+1 {
			inner := a.parseRange(w+1, closer)
			a.words[inner].head, a.words[inner].rel, host = host, "parataxis", inner
		}
		for _, bracket := range [...]int{w, closer} {
			a.words[bracket].head, a.words[bracket].rel = host, "punct"
		}
		w = closer
	}
	return root
}

// bracketHost returns the head of the name or phrase that ends with w.
func (a *analyser) bracketHost(w int) int {
	for a.related(w, "flat", "fixed", "nummod") && a.words[w].head != none && a.words[w].head < w {
		w = a.words[w].head
	}
	return w
}

func (a *analyser) takeParsed(parsed *parser.Tree) (root int) {
	for i, at := range a.part {
		w := &a.words[at]
		w.tag = parsed.Tags[i]
		w.rel, w.subtype, _ = strings.Cut(parsed.Labels[i], ":")
		head := parsed.Heads[i]
		if head < 0 {
			root, w.rel = at, "root"
			continue
		}
		w.head = a.part[head]
		if !a.related(at, "conj", "parataxis", "appos", "acl", "advcl", "nmod", "obl", "obj", "xcomp", "ccomp", "amod", "advmod") {
			continue
		}
		// A doubt between two heads is met by heeding both.
		chance, other, otherChance := parsed.Doubt(i)
		if otherChance > a.leastDoubt || a.related(at, "conj") && otherChance > 0.7*a.leastDoubt {
			w.otherHead, chance = a.part[other], chance+otherChance
		}
		w.confidence = chance * parsed.LabelChance(i)
	}
	return root
}

func (a *analyser) copyTree(given *conllu.Sentence) {
	for i, token := range given.Tokens {
		w := &a.words[i]
		w.head, w.tag = token.Head, pennTag(token)
		w.rel, w.subtype, _ = strings.Cut(token.Rel, ":")
		if w.head == none {
			w.rel, w.subtype = "root", ""
		}
	}
}

// pennTag returns as much of a Penn tag as the rules ask about. Many UD parsers
// leave XPOS empty.
func pennTag(token conllu.Token) string {
	feature := func(name string) bool { return strings.Contains(token.Feats, name) }
	switch verb := token.UPOS == "VERB" || token.UPOS == "AUX"; {
	case token.XPOS != "" && token.XPOS != token.UPOS:
		return token.XPOS
	case verb && feature("VerbForm=Inf"):
		return "VB"
	case verb && strings.HasSuffix(token.Form, "ing") && !feature("VerbForm=Fin"):
		return "VBG"
	case verb && feature("VerbForm=Part"):
		return "VBN"
	case verb:
		return "VBD"
	case feature("Number=Plur") && (token.UPOS == "NOUN" || token.UPOS == "PROPN"):
		return universalTags[token.UPOS] + "S"
	}
	return universalTags[token.UPOS]
}

var universalTags = map[string]string{
	"NOUN": "NN", "PROPN": "NNP", "ADJ": "JJ", "ADV": "RB", "NUM": "CD", "PRON": "PRP", "DET": "DT", "ADP": "IN",
}
