package split

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// none is the index of no word. The tests on words are all false for it.
const none = -1

type word struct {
	text, tag string
	// rel is the relation to the head less its subtype: "acl" of "acl:relcl".
	rel, subtype string
	head         int
	// otherHead is a second head that the parser finds likely enough, or none.
	otherHead int
	// confidence is the probability of the relation, with either head.
	confidence float32
	marked     bool // it is part of an entity mention
	joined     bool // it continues an entity mention

	dependents  []int // in order
	claimed     []int // the words whose other head it is
	first, last int   // the ends of its phrase
}

type tree struct {
	words []word
	roots []int
}

func (t *tree) reset(texts []string) {
	t.words = nn.Resize(t.words, len(texts))
	for i, text := range texts {
		old := &t.words[i]
		*old = word{text: text, head: none, otherHead: none, confidence: 1, dependents: old.dependents, claimed: old.claimed}
	}
}

// link derives the dependents and the ends of phrases from the heads.
func (t *tree) link() {
	for i := range t.words {
		w := &t.words[i]
		w.dependents, w.claimed, w.first, w.last = w.dependents[:0], w.claimed[:0], i, i
	}
	t.roots = t.roots[:0]
	for i := range t.words {
		if head := t.words[i].head; head == none {
			t.roots = append(t.roots, i)
		} else {
			t.words[head].dependents = append(t.words[head].dependents, i)
		}
		for above := t.words[i].head; above != none; above = t.words[above].head {
			w := &t.words[above]
			w.first, w.last = min(w.first, i), max(w.last, i)
		}
	}
}

// move gives w a new head and relation, unless that would make a cycle.
func (t *tree) move(w, head int, rel string) {
	if t.dominates(w, head) {
		return
	}
	moved := &t.words[w]
	if moved.rel != rel {
		moved.rel, moved.subtype = rel, ""
	}
	moved.head, moved.otherHead, moved.confidence = head, none, 1
	t.link()
}

func (t *tree) dominates(above, w int) bool {
	for ; w != none; w = t.words[w].head {
		if w == above {
			return true
		}
	}
	return false
}

func (t *tree) exists(w int) bool { return w >= 0 && w < len(t.words) }

// is reports whether w is one of the texts, in any letter case.
func (t *tree) is(w int, texts ...string) bool {
	if !t.exists(w) {
		return false
	}
	own := t.words[w].text
	for _, text := range texts {
		if len(text) == len(own) && strings.EqualFold(text, own) {
			return true
		}
	}
	return false
}

func (t *tree) tagged(w int, tags ...string) bool {
	return t.exists(w) && slices.Contains(tags, t.words[w].tag)
}

func (t *tree) related(w int, rels ...string) bool {
	return t.exists(w) && slices.Contains(rels, t.words[w].rel)
}

// find returns the first of the words that has one of the relations.
func (t *tree) find(words []int, rels ...string) int {
	for _, w := range words {
		if slices.Contains(rels, t.words[w].rel) {
			return w
		}
	}
	return none
}

// child returns the first dependent of w that has one of the relations.
func (t *tree) child(w int, rels ...string) int { return t.find(t.words[w].dependents, rels...) }

func (t *tree) has(w int, rels ...string) bool { return t.child(w, rels...) != none }

// start returns the first word of w's phrase that is no punctuation or conjunction.
func (t *tree) start(w int) int {
	start := t.words[w].first
	for start < w && t.related(start, "punct", "cc") {
		start++
	}
	return start
}

// end returns the last word of w's phrase that is no punctuation.
func (t *tree) end(w int) int {
	end := t.words[w].last
	for end > w && t.related(end, "punct") {
		end--
	}
	return end
}

// follows reports whether one of the marks stands among the punctuation and
// conjunctions just before w's phrase.
func (t *tree) follows(w int, marks ...string) bool {
	for before := t.start(w) - 1; t.related(before, "punct", "cc"); before-- {
		if t.is(before, marks...) && !t.tagged(before, "HYPH") {
			return true
		}
	}
	return false
}

func (t *tree) isBreak(w int) bool { return t.is(w, breaks...) && !t.tagged(w, "HYPH") }

func (t *tree) isSetOff(w int) bool {
	return t.follows(w, breaks...) || t.follows(w, openers...) || t.follows(w, ".")
}

// isSetApart is isSetOff, or for a phrase before its head, that a break follows it.
func (t *tree) isSetApart(w int) bool {
	return t.isSetOff(w) || w < t.words[w].head && t.isBreak(t.end(w)+1)
}

func (t *tree) isBracketed(w int) bool {
	return t.follows(w, openers...) && (t.is(t.words[w].last, closers...) || t.is(t.words[w].last+1, closers...))
}
