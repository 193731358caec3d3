package split

import "slices"

// isGapped reports whether the conjunct w lacks the verb of the first one:
// "Eva flew to Peru and Kurt to Chile".
func (t *tree) isGapped(first, w int) bool {
	return t.isVerb(first) && !t.isPredicate(w) && (t.has(w, "orphan") || t.preposition(w) != none || t.isNominal(w) && t.has(w, "nmod"))
}

// fillsGap reports whether a gapped item takes the verb's dependent d, for which
// it has no counterpart.
func (b *builder) fillsGap(verb, item *phrase, d int) bool {
	w := item.head
	if b.related(d, "conj", "punct", "cc") {
		return false
	}
	if b.preposition(d) == none {
		return !b.related(d, "obj", "xcomp") || b.preposition(w) != none
	}
	return d < verb.head || !b.samePreposition(d, w) &&
		!slices.ContainsFunc(b.words[w].dependents, func(own int) bool { return b.samePreposition(d, own) })
}

// "Peru sells fish to Japan and wool to Italy." Parsers hang "wool" on the verb
// or on "Japan", and the phrases with "to" on the verb. Each becomes part of the
// noun before it, so that the two pairs are plain items.
func (t *tree) pairParallelPhrases(w int) {
	if !t.related(w, "conj") || t.isPredicate(w) || !t.isNominal(w) {
		return
	}
	tail := t.tailOf(w)
	if tail == none {
		t.alignPreposition(w)
		return
	}
	earlierTail := t.phraseEndingAt(t.wordBefore(w), func(p int) bool { return t.samePreposition(p, tail) })
	if earlierTail == none || t.classOf(earlierTail) != t.classOf(tail) && (t.isTime(tail) || t.isTime(earlierTail)) {
		t.alignPreposition(w)
		return
	}
	counterpart := t.counterpartOf(w, earlierTail)
	if counterpart == none {
		return
	}
	// "sells fish to Japan and Korea to the north": "Korea" is more like "Japan".
	if t.classOf(w) == t.classOf(earlierTail) && t.preposition(w) == none && t.words[w].head == earlierTail &&
		(t.classOf(w) != t.classOf(counterpart) || t.classOf(tail) != t.classOf(earlierTail) || t.is(t.preposition(tail), "of")) {
		return
	}
	t.gatherUnder(counterpart, w)
	t.move(tail, w, "nmod")
	t.joinList(w, counterpart)
}

// tailOf returns the last prepositional phrase of w, or the one that follows it.
func (t *tree) tailOf(w int) int {
	for _, d := range slices.Backward(t.words[w].dependents) {
		if d > w && t.related(d, "nmod", "obl", "orphan") && t.preposition(d) != none && !t.is(t.preposition(d), "of") {
			return d
		}
	}
	next := t.end(w) + 1
	if t.related(next, "case") && t.related(t.words[next].head, "nmod", "obl") && !t.is(next, "of") {
		return t.words[next].head
	}
	return none
}

func (t *tree) wordBefore(w int) int {
	before := t.start(w) - 1
	for t.related(before, "punct", "cc", "fixed") {
		before--
	}
	return before
}

// phraseEndingAt returns the smallest phrase around the word last that passes
// the test, within its clause.
func (t *tree) phraseEndingAt(last int, test func(int) bool) int {
	for w := last; t.exists(w) && !t.isVerb(w); w = t.words[w].head {
		if test(w) {
			return w
		}
	}
	return none
}

// counterpartOf returns the phrase before earlierTail that plays the part of w.
func (t *tree) counterpartOf(w, earlierTail int) int {
	prepositional := t.preposition(w) != none
	if prepositional {
		if same := t.phraseEndingAt(t.wordBefore(earlierTail), func(p int) bool { return t.samePreposition(p, w) }); same != none {
			return same
		}
	}
	return t.phraseEndingAt(t.wordBefore(earlierTail), func(p int) bool {
		if prepositional {
			return t.preposition(p) != none && t.related(p, "obl", "conj")
		}
		return t.isNominal(p) && (t.related(p, "obj", "xcomp", "conj", "nsubj") || t.has(p, "cop") || t.related(p, "obl") && t.classOf(p) == t.classOf(w))
	})
}

// "grown as fodder for its pods, and as a hedge": a conjunct with a preposition
// belongs to the phrase that has the same one.
func (t *tree) alignPreposition(w int) {
	head := t.words[w].head
	if t.preposition(w) == none || t.samePreposition(head, w) {
		return
	}
	for before := t.wordBefore(w); before >= 0 && !t.isVerb(before); before-- {
		if t.related(before, "obl", "nmod") && t.samePreposition(before, w) {
			t.gatherUnder(before, w)
			t.joinList(w, before)
			return
		}
	}
}

// gatherUnder makes the modifiers that lie between head and the word end depend on head.
func (t *tree) gatherUnder(head, end int) {
	for d := head + 1; d < t.words[end].first; d++ {
		if t.related(d, "obl", "nmod", "advmod") && t.words[d].head < head {
			t.move(d, head, "nmod")
		}
	}
}

// joinList makes w a conjunct in the list of the word member.
func (t *tree) joinList(w, member int) {
	if t.related(member, "conj") && !t.isPredicate(t.words[member].head) {
		member = t.words[member].head
	}
	t.move(w, member, "conj")
}
