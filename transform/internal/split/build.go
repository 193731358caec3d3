package split

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
)

// maxPhrases bounds the work on one sentence, since shared words are walked
// once for each item that takes them. Past it the sentence stays whole.
const maxPhrases = 20000

// Past five times a sentence's words, more splits cost rows and remove next to no false hit.
const maxGrowth = 5

// A phrase is a word with the dependents that it has in one reading.
type phrase struct {
	head int
	// slot is the word whose relation the phrase bears: for a conjunct, the first one.
	slot       int
	parent     *phrase
	dependents []int
	// shared holds the dependents that it has in common with all its fellow conjuncts.
	shared []int
	// conjunct says that the phrase is one item, not a whole coordination.
	conjunct bool
}

type builder struct {
	*tree
	caution float32
	// copying is set while words are repeated for an attachment. What is read
	// apart from them is then left out.
	copying bool
	// pairings holds, for the first conjunct of each coordination, its partner under "respectively".
	pairings []int

	nodes   pool[constituent.Node]
	phrases pool[phrase]
}

// A pool lends values until the next sentence, so that their slices are reused.
type pool[T any] struct {
	values []*T
	used   int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.values) {
		p.values = append(p.values, new(T))
	}
	p.used++
	return p.values[p.used-1]
}

func (b *builder) newNode(kind constituent.Kind, parent *constituent.Node) *constituent.Node {
	node := b.nodes.next()
	*node = constituent.Node{Kind: kind, Words: node.Words[:0], Children: node.Children[:0]}
	if parent != nil {
		parent.Children = append(parent.Children, node)
	}
	return node
}

func (b *builder) newPhrase(head int, parent *phrase) *phrase {
	p := b.phrases.next()
	*p = phrase{head: head, slot: head, parent: parent, dependents: p.dependents[:0], shared: p.shared[:0]}
	p.dependents = append(append(p.dependents, b.words[head].dependents...), b.words[head].claimed...)
	return p
}

// within returns p's first dependent with one of the relations, shared ones included.
func (b *builder) within(p *phrase, rels ...string) int {
	if own := b.find(p.dependents, rels...); own != none {
		return own
	}
	return b.find(p.shared, rels...)
}

func (b *builder) build() *constituent.Node {
	b.nodes.used, b.phrases.used = 0, 0
	b.claimDoubtfulModifiers()
	b.pairRespectively()
	root := b.newNode(constituent.Root, nil)
	root.MaxGrowth = maxGrowth
	for _, head := range b.roots {
		b.addPhrase(root, b.newPhrase(head, nil))
	}
	if b.phrases.used > maxPhrases {
		return nil
	}
	return root
}

// "She studied law and taught history in Bonn": if "in Bonn" may belong to
// "studied", it is read there too. Claims only reach right, so they form no cycle.
func (b *builder) claimDoubtfulModifiers() {
	for w := range b.words {
		other := b.words[w].otherHead
		if other != none && other < b.words[w].first && b.related(w, "nmod", "obl") && !b.hasTwin(other, w) && !b.endsInnerItem(w, other) {
			b.words[other].claimed = append(b.words[other].claimed, w)
		}
	}
}

// hasTwin reports whether head already has a dependent like w.
func (b *builder) hasTwin(head, w int) bool {
	return slices.ContainsFunc(b.words[head].dependents, func(d int) bool {
		return d > head && b.samePreposition(d, w) && b.isTime(d) == b.isTime(w)
	})
}

// endsInnerItem reports whether w lies inside a coordination below the word above.
func (b *builder) endsInnerItem(w, above int) bool {
	for u := b.words[w].head; u != none && u != above; u = b.words[u].head {
		if b.lastConjunct(u) > w {
			return true
		}
	}
	return false
}

func (b *builder) dares(strength float32, w int) bool {
	confidence := b.words[w].confidence
	if b.isSetApart(w) {
		// The writer's comma vouches for a break, whatever the parser makes of it.
		confidence = (1 + confidence) / 2
	}
	return strength*confidence > b.caution
}

func (b *builder) addPhrase(into *constituent.Node, p *phrase) {
	if b.phrases.used > maxPhrases {
		return
	}
	if items := b.items(p); len(items) > 1 {
		b.addEnumeration(into, p, items)
		return
	}
	b.addHeaded(into, p)
}

// addHeaded adds a phrase without splitting off its conjuncts.
func (b *builder) addHeaded(into *constituent.Node, p *phrase) {
	into.Words = append(into.Words, p.head)
	for _, d := range p.dependents {
		b.addDependent(into, p, d, b.words[d].head == p.head || b.related(d, "conj"))
	}
}

// addDependent adds d, which is p's own or else repeated from another phrase.
func (b *builder) addDependent(into *constituent.Node, p *phrase, d int, own bool) {
	if own && len(b.words[d].dependents)+len(b.words[d].claimed) == 0 && !b.related(d, "nsubj") {
		into.Words = append(into.Words, d)
		return
	}
	child := b.newPhrase(d, p)
	if c := b.cutOf(child); b.dares(c.strength, d) {
		// A relative clause may be shared by conjuncts; other cuts are made where they belong.
		if !b.copying && (own || b.related(d, "acl") && b.words[d].otherHead != p.head) {
			b.addApart(into, child, c)
		}
		return
	}
	if own {
		b.addPhrase(into, child)
	} else {
		b.copyPhrase(b.attachmentOf(into), child)
	}
	b.addAntecedent(into, d)
}

func (b *builder) addApart(into *constituent.Node, p *phrase, c cut) {
	node := b.newNode(c.kind, into)
	b.attach(b.attachmentOf(node), p, c)
	// Of the marks around it, only a comma or dash on the side of its attachment is kept.
	trailing := p.head > b.words[p.head].head
	p.dependents = slices.DeleteFunc(p.dependents, func(d int) bool {
		if !b.isEdgeMark(p.head, d) {
			return false
		}
		if c.readWith != nothing && b.isBreak(d) && (d < p.head) == trailing {
			node.Attachment.Words = append(node.Attachment.Words, d)
		}
		return true
	})
	b.addPhrase(node, p)
}

// isEdgeMark reports whether d is a comma, dash or bracket around the phrase of w.
func (b *builder) isEdgeMark(w, d int) bool {
	return b.related(d, "punct") && (d < b.start(w) || d > b.end(w)) &&
		(b.isBreak(d) || b.isBracketed(w) && (b.is(d, openers...) || b.is(d, closers...)))
}

func (b *builder) attachmentOf(node *constituent.Node) *constituent.Node {
	if node.Attachment == nil {
		node.Attachment = b.newNode(constituent.Root, nil)
	}
	return node.Attachment
}

func (b *builder) copyPhrase(into *constituent.Node, p *phrase) {
	was := b.copying
	b.copying = true
	b.addPhrase(into, p)
	b.copying = was
}
