package split

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/nn"
	"github.com/csd/csd/transform/text"
)

// items returns the conjuncts of p that are read one at a time, or nil. A
// conjunct that is not split off stays with the one before it.
func (b *builder) items(p *phrase) []*phrase {
	if b.find(p.dependents, "conj") == none {
		return nil
	}
	items := []*phrase{b.newItem(p.head, p)}
	first := items[0]
	first.dependents = first.dependents[:0]
	previous := p.head
	for _, d := range p.dependents {
		last := items[len(items)-1]
		switch {
		case !b.related(d, "conj"):
			first.dependents = append(first.dependents, d)
			continue
		case b.words[d].head == p.head && d > previous && b.dares(b.itemStrength(p, previous, d), d):
			items = append(items, b.newItem(d, p))
		default:
			last.dependents = append(last.dependents, d)
		}
		previous = d
	}
	return items
}

func (b *builder) newItem(head int, whole *phrase) *phrase {
	item := b.newPhrase(head, whole.parent)
	item.slot, item.conjunct = whole.slot, true
	item.shared = append(item.shared, whole.shared...)
	return item
}

// itemStrength rates the split between the conjuncts previous and w of p.
func (b *builder) itemStrength(p *phrase, previous, w int) float32 {
	switch {
	case b.words[b.start(w)].joined:
		return never
	case b.pairings[p.head] != none:
		return sure
	case b.is(b.start(w), exampleMarks...):
		return never
	case b.isPredicate(w) && !b.isPredicate(p.head) && b.words[p.slot].head == none:
		return doubtful // the parser has missed a verb
	case b.isPredicate(w):
		return sure
	case b.isJoint(p), b.isOneName(p, previous, w):
		return never
	case b.isPlaceAndRegion(w):
		return doubtful
	case b.isNamePair(p, w), b.isSecondRole(p, previous, w), b.isSecondQuality(previous, w):
		return weak
	}
	return sure
}

// "between Peru and Chile", "a blend of oats and rye", "Eva and Kurt met"
func (b *builder) isJoint(p *phrase) bool {
	preposition := b.within(p, "case")
	switch {
	case b.is(preposition, "between"):
		return true
	case p.parent == nil:
		return false
	case b.is(preposition, "of"):
		return b.is(p.parent.head, jointNouns...) && b.determiner(b.child(p.head, "conj")) == none && b.countConjuncts(p.head) == 2
	}
	return b.related(p.slot, "nsubj") && b.is(p.parent.head, mutualVerbs...) && b.within(p.parent, "obj") == none
}

// "Stone & Webb", "the Parks and Gardens Trust", "the Office of Weights and Measures"
func (b *builder) isOneName(p *phrase, previous, w int) bool {
	if b.is(b.child(w, "cc"), "&") {
		return true
	}
	if !b.isCapitalised(previous) || !b.isCapitalised(w) || b.has(w, "det", "case") || p.parent == nil || !b.isName(p.parent.head) {
		return false
	}
	return b.related(p.slot, "compound") || b.related(p.slot, "nmod") && b.is(b.within(p, "case"), "of", "for") && !b.has(w, "nmod")
}

// "Soho, London": names with no conjunction are no list.
func (b *builder) isPlaceAndRegion(w int) bool {
	return !b.hasConjunctionFrom(w) && !b.isCommonNoun(w) && !b.follows(w, ";")
}

// "Antigua and Barbuda", "Eva and Kurt Amsel": two bare names may be one, and
// splitting them would part nothing else.
func (b *builder) isNamePair(p *phrase, w int) bool {
	return (b.isName(p.head) || p.head > 0 && b.isCapitalised(p.head)) && b.isName(w) && b.countConjuncts(p.head) == 2 && b.start(w) == p.head+2 &&
		b.is(p.head+1, "and") && !b.has(p.head, "compound") && !b.has(w, "det", "case", "nmod", "appos", "orphan")
}

// "her friend and teacher" is one person.
func (b *builder) isSecondRole(p *phrase, previous, w int) bool {
	if !b.tagged(previous, "NN") || !b.tagged(w, "NN") || b.determiner(w) != none || b.has(w, "case") || b.has(previous, "nmod") && b.has(w, "nmod") {
		return false
	}
	last := b.lastConjunct(p.head)
	named := b.namesItself(p.head) || b.namesItself(last) || b.has(last, "appos") && b.determiner(last) == none
	return named || b.isPredicateNoun(p) || b.related(p.slot, "appos", "compound") || b.words[p.slot].subtype == "desc"
}

// "a tall and thorny shrub" is tall and thorny at once.
func (b *builder) isSecondQuality(previous, w int) bool {
	return b.isAdjective(previous) && b.isAdjective(w) && b.start(w) == b.end(w) && b.start(w) <= previous+3 && b.is(b.child(w, "cc"), "and")
}

func (t *tree) countConjuncts(first int) int {
	count := 1
	for _, d := range t.words[first].dependents {
		if t.related(d, "conj") {
			count++
		}
	}
	return count
}

// "Eva and Kurt won silver and bronze, respectively" pairs the last
// coordination before the word with an earlier one of as many items.
func (b *builder) pairRespectively() {
	b.pairings = nn.Resize(b.pairings, len(b.words))
	for w := range b.pairings {
		b.pairings[w] = none
	}
	for w := range b.words {
		if !b.is(w, "respectively") {
			continue
		}
		// "Eva and Kurt respectively won silver and bronze"
		for _, limit := range [...]int{w, len(b.words)} {
			if b.pairBefore(limit) {
				break
			}
		}
	}
}

func (b *builder) pairBefore(limit int) bool {
	for later := limit - 1; later > 0; later-- {
		count := b.countConjuncts(later)
		for earlier := later - 1; count > 1 && earlier >= 0; earlier-- {
			if b.countConjuncts(earlier) == count && b.pairings[earlier] == none && b.lastConjunct(earlier) < later {
				b.pairings[earlier], b.pairings[later] = earlier, earlier
				return true
			}
		}
	}
	return false
}

func (t *tree) lastConjunct(first int) int {
	for _, d := range slices.Backward(t.words[first].dependents) {
		if t.related(d, "conj") {
			return d
		}
	}
	return first
}

func (b *builder) addEnumeration(into *constituent.Node, whole *phrase, items []*phrase) {
	b.share(items)
	enum := b.newNode(constituent.Enum, into)
	// Copies of one enumeration must advance together too.
	enum.Pairing = 1 + whole.head
	if partner := b.pairings[whole.head]; partner != none {
		enum.Pairing = 1 + partner
	}
	common := b.factorOut(items)
	for _, d := range common {
		owner := b.words[d].head
		b.addDependent(into, whole, d, slices.ContainsFunc(items, func(item *phrase) bool { return item.head == owner }))
	}
	clauses := !slices.ContainsFunc(items[1:], func(item *phrase) bool { return !b.hasSubject(item.head) })
	for i, item := range items {
		if i > 0 {
			b.takeLinks(enum, item, clauses)
		}
		node := b.newNode(constituent.Item, enum)
		if i == 0 {
			b.addHeaded(node, item)
			continue
		}
		b.addPhrase(node, item)
		if b.isGapped(items[0].head, item.head) {
			b.attachmentOf(node).Words = append(b.attachmentOf(node).Words, items[0].head)
		}
		b.addPlaceMeant(node, items[i-1], item)
		// In doubt between two verbs, a verb phrase gets the subjects of both.
		if other := b.words[item.head].otherHead; other != none && !b.copying && b.isPredicate(item.head) && !b.hasSubject(item.head) && !b.dominates(item.head, other) {
			b.addSubject(b.attachmentOf(node), b.phraseOf(other))
		}
	}
}

// factorOut moves the dependents that all items have to their shared ones, and returns them.
func (b *builder) factorOut(items []*phrase) []int {
	before := len(items[0].shared)
	for _, d := range items[0].dependents {
		if !slices.ContainsFunc(items, func(item *phrase) bool { return !slices.Contains(item.dependents, d) }) {
			items[0].shared = append(items[0].shared, d)
		}
	}
	common := items[0].shared[before:]
	for i, item := range items {
		item.dependents = slices.DeleteFunc(item.dependents, func(d int) bool { return slices.Contains(common, d) })
		if i > 0 {
			item.shared = append(item.shared, common...)
		}
	}
	return common
}

// takeLinks moves the commas and conjunctions before an item to the enumeration.
// Between clauses, the last of them is a separator.
func (b *builder) takeLinks(enum *constituent.Node, item *phrase, clauses bool) {
	before := len(enum.Words)
	item.dependents = slices.DeleteFunc(item.dependents, func(d int) bool {
		isLink := b.words[d].head == item.head && d < item.head &&
			(b.isEdgeMark(item.head, d) || b.related(d, "cc") && (text.IsLinking(b.words[d].text) || b.is(d, "as")))
		if isLink {
			enum.Words = append(append(enum.Words, d), b.words[d].dependents...)
		}
		return isLink
	})
	if last := len(enum.Words) - 1; clauses && last >= before {
		separator := b.newNode(constituent.Sep, enum)
		separator.Words, enum.Words = append(separator.Words, enum.Words[last]), enum.Words[:last]
	}
}
