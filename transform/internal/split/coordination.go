package split

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/nn"
	"github.com/csd/csd/transform/internal/syntax/tree"
	"github.com/csd/csd/transform/text"
)

// items returns the conjuncts of p that are read one at a time, or nil. A
// conjunct that is not split off stays with the one before it.
func (b *builder) items(p *phrase) []*phrase {
	if b.Find(p.dependents, doc.Conj) == none {
		return nil
	}
	items := []*phrase{b.newItem(p.head, p)}
	first := items[0]
	first.dependents = first.dependents[:0]
	previous := p.head
	for _, d := range p.dependents {
		last := items[len(items)-1]
		switch {
		case !b.Related(d, doc.Conj):
			first.dependents = append(first.dependents, d)
			continue
		case b.Words[d].Head == p.head && d > previous && b.isSafe(b.itemStrength(p, previous, d), d):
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
	case b.continuesMention(w):
		return never
	case b.pairings[p.head] != none:
		return sure
	case b.Is(b.Start(w), tree.ExampleMarks...):
		return never
	case b.IsPredicate(w) && !b.IsPredicate(p.head) && b.Words[p.slot].Head == none:
		return doubtful // the parser has missed a verb
	case b.IsPredicate(w):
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
	preposition := b.within(p, doc.Case)
	switch {
	case b.Is(preposition, "between"):
		return true
	case p.parent == nil:
		return false
	case b.Is(preposition, "of"):
		return b.Is(p.parent.head, tree.JointNouns...) && b.Determiner(b.Child(p.head, doc.Conj)) == none && b.CountConjuncts(p.head) == 2
	}
	return b.Related(p.slot, doc.Nsubj) && b.Is(p.parent.head, tree.MutualVerbs...) && b.within(p.parent, doc.Obj) == none
}

// "Stone & Webb", "the Parks and Gardens Trust", "the Office of Weights and Measures"
func (b *builder) isOneName(p *phrase, previous, w int) bool {
	if b.Is(b.Child(w, doc.Cc), "&") {
		return true
	}
	if !b.IsCapitalised(previous) || !b.IsCapitalised(w) || b.Has(w, doc.Det, doc.Case) || p.parent == nil || !b.IsName(p.parent.head) {
		return false
	}
	return b.Related(p.slot, doc.Compound) || b.Related(p.slot, doc.Nmod) && b.Is(b.within(p, doc.Case), "of", "for") && !b.Has(w, doc.Nmod)
}

// "Soho, London": names with no conjunction are no list.
func (b *builder) isPlaceAndRegion(w int) bool {
	return !b.HasConjunctionFrom(w) && !b.IsCommonNoun(w) && !b.Follows(w, ";")
}

// "Antigua and Barbuda", "Eva and Kurt Amsel": two bare names may be one, and
// splitting them would part nothing else.
func (b *builder) isNamePair(p *phrase, w int) bool {
	return (b.IsName(p.head) || p.head > 0 && b.IsCapitalised(p.head)) && b.IsName(w) && b.CountConjuncts(p.head) == 2 && b.Start(w) == p.head+2 &&
		b.Is(p.head+1, "and") && !b.Has(p.head, doc.Compound) && !b.Has(w, doc.Det, doc.Case, doc.Nmod, doc.Appos, doc.Orphan)
}

// "her friend and teacher" is one person.
func (b *builder) isSecondRole(p *phrase, previous, w int) bool {
	if !b.Tagged(previous, doc.NN) || !b.Tagged(w, doc.NN) || b.Determiner(w) != none || b.Has(w, doc.Case) || b.Has(previous, doc.Nmod) && b.Has(w, doc.Nmod) {
		return false
	}
	last := b.LastConjunct(p.head)
	named := b.NamesItself(p.head) || b.NamesItself(last) || b.Has(last, doc.Appos) && b.Determiner(last) == none
	return named || b.isPredicateNoun(p) || b.Related(p.slot, doc.Appos, doc.Compound) || b.Words[p.slot].FullRel == doc.NmodDesc
}

// "a tall and thorny shrub" is tall and thorny at once.
func (b *builder) isSecondQuality(previous, w int) bool {
	return b.IsAdjective(previous) && b.IsAdjective(w) && b.Start(w) == b.End(w) && b.Start(w) <= previous+3 && b.Is(b.Child(w, doc.Cc), "and")
}

// "Eva and Kurt won silver and bronze, respectively" pairs the last
// coordination before the word with an earlier one of as many items.
func (b *builder) pairRespectively() {
	b.pairings = nn.Resize(b.pairings, len(b.Words))
	for w := range b.pairings {
		b.pairings[w] = none
	}
	for w := range b.Words {
		if !b.Is(w, "respectively") {
			continue
		}
		// "Eva and Kurt respectively won silver and bronze"
		for _, limit := range [...]int{w, len(b.Words)} {
			if b.pairBefore(limit) {
				break
			}
		}
	}
}

func (b *builder) pairBefore(limit int) bool {
	for later := limit - 1; later > 0; later-- {
		count := b.CountConjuncts(later)
		for earlier := later - 1; count > 1 && earlier >= 0; earlier-- {
			if b.CountConjuncts(earlier) == count && b.pairings[earlier] == none && b.LastConjunct(earlier) < later {
				b.pairings[earlier], b.pairings[later] = earlier, earlier
				return true
			}
		}
	}
	return false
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
		owner := b.Words[d].Head
		b.addDependent(into, whole, d, slices.ContainsFunc(items, func(item *phrase) bool { return item.head == owner }))
	}
	clauses := !slices.ContainsFunc(items[1:], func(item *phrase) bool { return !b.HasSubject(item.head) })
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
		if other := b.Words[item.head].OtherHead; other != none && !b.copying && b.IsPredicate(item.head) && !b.HasSubject(item.head) && !b.Dominates(item.head, other) {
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
		isLink := b.Words[d].Head == item.head && d < item.head &&
			(b.isEdgeMark(item.head, d) || b.Related(d, doc.Cc) && (text.IsLinking(b.Words[d].Text) || b.Is(d, "as")))
		if isLink {
			enum.Words = append(append(enum.Words, d), b.Words[d].Dependents...)
		}
		return isLink
	})
	if last := len(enum.Words) - 1; clauses && last >= before {
		separator := b.newNode(constituent.Sep, enum)
		separator.Words, enum.Words = append(separator.Words, enum.Words[last]), enum.Words[:last]
	}
}
