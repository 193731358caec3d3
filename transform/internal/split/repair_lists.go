package split

// "She bought the mill, built in 1820": with no conjunction, a participle
// does not continue an active verb.
func (t *tree) findParticipleInList(w int) {
	head := t.words[w].head
	if t.related(w, "conj") && t.tagged(w, "VBN") && t.isFinite(head) && !t.has(w, "aux", "nsubj") && !t.hasConjunctionFrom(w) {
		t.words[w].rel = "advcl"
	}
}

// "tapestries from Arras, clocks from Bern and rugs from Tabriz": an insertion
// that no comma closes before the last item is an item itself.
func (t *tree) findMiddleItem(w int) {
	if !t.related(w, "appos", "acl", "advcl") || t.isRelativeClause(w) || t.has(w, "mark", "nsubj") || !t.follows(w, ",") {
		return
	}
	head := t.words[w].head
	// "was born in Bern, raised in Oslo and buried in Riga"
	if t.tagged(w, "VBN") && t.tagged(head, "VBN") && t.has(head, "aux") && w > head && t.has(t.lastConjunct(w), "cc") && t.tagged(t.lastConjunct(w), "VBN") {
		t.words[w].rel = "conj"
		return
	}
	conjunction := t.end(w) + 1
	closed := t.is(conjunction, ",")
	if closed {
		conjunction++
	}
	if !t.related(conjunction, "cc") || !t.related(t.words[conjunction].head, "conj") {
		return
	}
	last := t.words[conjunction].head
	first := t.words[last].head
	verbs := t.tagged(w, "VBN", "VBD") && t.isVerb(first) && t.isVerb(last) && !t.hasSubject(last)
	nouns := t.isCommonNoun(w) && t.isCommonNoun(first) && t.isCommonNoun(last) && t.isName(head)
	switch {
	case first > w || !t.dominates(first, w):
	case !closed && (verbs || nouns):
		t.move(w, first, "conj")
	case nouns && t.preposition(head) != none:
		t.words[w].rel = "dep" // it may be either, so it stays
	}
}

// "She wrote songs and hymns, and edited books": after a finished list comes a verb.
func (t *tree) findVerbInList(w int) {
	previous, verb := t.previousConjunct(w), t.start(w)
	if previous == none || !t.has(previous, "cc") || !t.has(w, "cc") || !t.isSetOff(w) || !t.tagged(verb, "VBN") || t.words[verb].head != w {
		return
	}
	first := t.words[w].head
	if clause := t.words[first].head; t.related(first, "obj") && t.tagged(clause, "VBD") {
		t.move(verb, clause, "conj")
		for link := t.words[w].first; link < verb; link++ {
			t.move(link, verb, t.words[link].rel)
		}
		t.move(w, verb, "obj")
		t.words[verb].tag = "VBD"
	}
}

// hasConjunctionFrom reports whether the conjunct w or a later one of its list has a conjunction.
func (t *tree) hasConjunctionFrom(w int) bool {
	for _, d := range t.words[t.words[w].head].dependents {
		if d >= w && t.related(d, "conj") && t.has(d, "cc") {
			return true
		}
	}
	return false
}

// "her friend and teacher, the pilot Eva Lind" is one person.
func (t *tree) findNameAfterRoles(w int) {
	previous := t.previousConjunct(w)
	if !t.tagged(previous, "NN") || t.has(w, "cc") {
		return
	}
	follows := t.isName(w) && t.start(w) == previous+1
	named := t.isName(w) || t.namesItself(w) || t.tagged(w, "NN") && t.isName(w+1)
	if follows || named && t.has(previous, "cc") && !t.hasConjunctionFrom(w) {
		t.move(w, previous, "appos")
	}
}

// chooseFirstConjunct settles a doubt between an outer and an inner word.
// In "floods in the valley and fires on the hill", "fires" is more like "floods".
// In "a box of figs and dates" the inner one is safe, since that reading has all
// the words of the other.
func (t *tree) chooseFirstConjunct(w int) {
	if !t.related(w, "conj") || t.hasSubject(w) {
		return
	}
	head, other := t.words[w].head, t.words[w].otherHead
	if role := t.earlierRole(w); role != none {
		t.joinList(w, role)
		return
	}
	if other == none || other > w || t.isPredicate(w) != t.isPredicate(other) || t.isPredicate(w) && t.isFinite(w) != t.isFinite(other) {
		return
	}
	outer, inner := min(head, other), max(head, other)
	if t.words[inner].last < t.wordBefore(w) || t.related(inner, "conj") {
		return
	}
	for between := inner; between != outer; between = t.words[between].head {
		if between == none || t.related(between, "acl", "advcl", "appos", "parataxis") {
			return
		}
	}
	chosen := inner
	if t.isNominal(w) && t.likeness(outer, w) >= t.likeness(inner, w)+2 {
		chosen = outer
	}
	if confidence := t.words[w].confidence; chosen != head {
		t.move(w, chosen, "conj")
		t.words[w].confidence = confidence
	}
}

// earlierRole finds "pupil" for "rival" in "a pupil of Eva Lind and a rival of Kurt Amsel".
func (t *tree) earlierRole(w int) int {
	isRole := func(noun int) bool {
		return t.tagged(noun, "NN") && t.is(t.determiner(noun), "a", "an") && t.has(noun, "nmod")
	}
	if !isRole(w) || isRole(t.words[w].head) || t.isSetOff(w) || t.has(w, "case") {
		return none
	}
	return t.phraseEndingAt(t.wordBefore(w), isRole)
}

// likeness counts the traits that the noun a shares with the conjunct w.
func (t *tree) likeness(a, w int) (count int) {
	modifier := t.child(a, "nmod")
	for _, same := range [...]bool{
		t.classOf(a) == t.classOf(w),
		t.isPlural(a) == t.isPlural(w),
		(t.determiner(a) == none) == (t.determiner(w) == none),
		t.has(a, "amod") == t.has(w, "amod"),
		(modifier != none && modifier < w) == t.has(w, "nmod"),
	} {
		if same {
			count++
		}
	}
	return count
}

// "oats, rye and barley" is one list, even if "barley" hangs on "rye".
func (t *tree) flattenList(w int) {
	head := t.words[w].head
	if t.related(w, "conj") && t.related(head, "conj") && !t.has(head, "cc") && t.lastConjunct(t.words[head].head) == head &&
		!t.isPredicate(w) && !t.isPredicate(head) && !t.follows(head, ";") && t.words[head].head != none {
		t.move(w, t.words[head].head, "conj")
	}
}

// previousConjunct returns the item before w in its list, or none.
func (t *tree) previousConjunct(w int) int {
	if !t.related(w, "conj") || t.words[w].head == none {
		return none
	}
	previous := t.words[w].head
	for _, d := range t.words[previous].dependents {
		if d < w && t.related(d, "conj") {
			previous = d
		}
	}
	return previous
}

// "Eva Lind, a pilot, and Kurt Amsel" lists two people.
func (t *tree) findDescriptionInList(w int) {
	previous := t.previousConjunct(w)
	if previous == none || t.has(w, "cc", "case") || t.isPredicate(w) || !t.isName(previous) || !t.tagged(w, "NN") || t.determiner(w) == none {
		return
	}
	if last := t.lastConjunct(t.words[w].head); t.isName(last) || last == w {
		t.move(w, previous, "appos")
	}
}

// "Cary, Ohio, and Reno, Nevada" lists two towns.
func (t *tree) findRegionInList(w int) {
	previous := t.previousConjunct(w)
	if previous == none || t.has(w, "cc", "case") || !t.isName(w) || !t.isName(previous) || t.countConjuncts(t.words[w].head) != 3 {
		return
	}
	last := t.lastConjunct(t.words[w].head)
	if region := t.child(last, "appos", "nmod"); last != w && t.isName(region) && t.follows(region, ",") && t.preposition(region) == none {
		t.move(w, previous, "appos")
	}
}
