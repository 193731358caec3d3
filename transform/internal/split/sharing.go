package split

import "slices"

// share gives each item the dependents that it understands from its neighbours.
func (b *builder) share(items []*phrase) {
	for i := 1; i < len(items); i++ {
		before, item := items[i-1], items[i]
		for _, d := range before.dependents {
			if b.passesOn(before, item, d, items[len(items)-1].head) || b.isGapped(items[0].head, item.head) && b.fillsGap(items[0], item, d) {
				item.dependents = appendNew(item.dependents, d)
			}
		}
	}
	for i := len(items) - 2; i >= 0; i-- {
		item, after := items[i], items[i+1]
		if !b.isBare(item, after.head) {
			continue
		}
		for _, d := range after.dependents {
			if d > after.head && b.passesBack(item, after, d) {
				item.dependents = appendNew(item.dependents, d)
			}
		}
	}
}

func appendNew(list []int, w int) []int {
	if slices.Contains(list, w) {
		return list
	}
	return append(list, w)
}

// passesOn reports whether item takes d, a dependent of the item before it.
func (b *builder) passesOn(before, item *phrase, d, lastHead int) bool {
	w := item.head
	switch {
	case b.related(d, "conj", "cc"):
		return false
	case d > lastHead:
		// "The stems and roots of the reed": what follows all items belongs to all.
		return true
	case d > before.head:
		return false
	case b.related(d, "nsubj", "csubj", "expl"):
		return !b.hasSubject(w)
	case b.related(d, "mark"):
		return !b.has(w, "mark") && (!b.is(d, "to") || !b.isFinite(w))
	case b.related(d, "aux", "cop"):
		return b.takesAuxiliary(w)
	case b.related(d, "case"):
		return !b.has(w, "case") && !b.hasSubject(w) && (!b.isVerb(w) || b.isVerb(before.head))
	case b.is(d, negations...) && !b.related(d, "det"):
		return b.takesNegation(before, w, d)
	case b.related(d, "det", "amod", "compound", "nummod", "nmod"):
		return b.takesModifier(before.head, w, d)
	case b.related(d, "obl", "advcl", "advmod", "discourse", "obj", "ccomp"):
		return b.takesAdverbial(before, w, d)
	}
	return false
}

// "was built in May and sold in June"
func (b *builder) takesAuxiliary(w int) bool {
	return !b.hasSubject(w) && !b.has(w, "aux", "cop") && !b.tagged(w, "VBZ", "VBP", "VBD")
}

// "was not built or sold", but "not built but bought"
func (b *builder) takesNegation(before *phrase, w, negation int) bool {
	if b.is(negation+1, "only", "just") || b.hasSubject(w) || b.follows(w, "but", "yet") || b.has(w, "aux", "cop", "case") && !b.follows(w, "or", "nor") {
		return false
	}
	return b.follows(w, "or", "nor") || b.within(before, "aux", "cop") != none && b.takesAuxiliary(w) && !b.follows(w, "and") ||
		b.tagged(w, "VB") && b.tagged(before.head, "VB")
}

// "sweet figs and dates" are both sweet, unlike "sweet figs and sour plums".
func (b *builder) takesModifier(before, w, d int) bool {
	switch {
	case !b.isNominal(w) || b.isPredicate(w) || b.has(w, "case") || b.tagged(w, "PRP"):
		return false
	case b.related(d, "det") || b.isPossessor(d):
		return b.determiner(w) == none && (!b.is(d, "a", "an") || !b.isPlural(w))
	case b.determiner(w) != none || b.has(w, "amod", "nummod") || b.related(d, "nummod"):
		return false
	case b.related(d, "amod") && b.has(w, "compound") && !b.has(before, "compound"):
		return false
	case b.related(d, "compound"):
		return !b.has(w, "compound") && (!b.isName(d) || !b.isName(before))
	}
	return true
}

// "In May she sold the farm and left" but not "and in June left".
func (b *builder) takesAdverbial(before *phrase, w, d int) bool {
	if subject := b.within(before, "nsubj"); subject != none && d > subject {
		// "She first sang and then danced", "is often dried and ground"
		return b.within(before, "aux", "cop") != none && b.takesAuxiliary(w) && !b.has(w, "advmod") ||
			b.isVerb(before.head) && !b.hasSubject(w) && !b.has(w, "advmod", "aux") && b.isBare(before, w)
	}
	if !b.isPredicate(before.head) {
		return !b.has(w, "advmod", "case")
	}
	if b.follows(w, ";", ".") {
		return false
	}
	if own := b.child(w, "nsubj", "csubj", "expl"); own != none && (b.start(w) < b.start(own) || b.related(d, "advcl") && !b.hasSubject(d)) {
		return false
	}
	for _, own := range b.words[w].dependents {
		if b.related(own, "obl") && (own < w && b.related(d, "obl") && b.classOf(own) == b.classOf(d) || b.isTime(own) && b.isTime(d)) {
			return false
		}
	}
	return true
}

// isBare reports whether nothing completes an item before the next one, at next.
func (b *builder) isBare(item *phrase, next int) bool {
	return !slices.ContainsFunc(item.dependents, func(d int) bool {
		return d > item.head && d < next && b.words[d].head == item.head && !b.related(d, "punct", "flat", "compound", "conj") && !b.isBracketed(d)
	})
}

// passesBack reports whether a bare item takes d, which follows the head of the next.
func (b *builder) passesBack(item, after *phrase, d int) bool {
	w := after.head
	switch {
	case b.hasSubject(w) || b.has(w, "case"):
		return false
	case b.isVerb(w):
		// "She grows and sells herbs", but not "She died and was buried in Bern".
		alike := !b.has(w, "aux") && (!b.isFinite(w) || !b.tagged(item.head, "VBN") || !b.isSetOff(w))
		return (b.isVerb(item.head) || b.isVerb(item.slot)) && alike && b.related(d, "obj", "iobj", "obl", "xcomp", "ccomp", "advcl", "advmod")
	case b.isPredicate(w):
		return false
	case b.related(d, "acl"):
		// "Eva and Kurt, who own a farm"
		return b.describesSeveral(d) && !b.isPlural(w) || !b.isName(w) && !b.has(w, "det", "amod")
	case b.related(d, "case"):
		return true // "Eva and Kurt's farm"
	case b.related(d, "appos"):
		return b.isPlural(d) && !b.isPlural(w) || b.namesItself(w) && !b.isName(item.head) && !b.has(w, "det")
	case b.related(d, "nmod", "obl"):
		// "the bark and sap of the tree", but not "thick bark and a hole in the trunk"
		return !b.isName(item.head) && !b.has(w, "amod", "nummod") && (b.determiner(w) == none || b.is(b.preposition(d), "of") && !b.has(item.head, "amod"))
	}
	return false
}
