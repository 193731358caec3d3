package parse

// repair mends the slips that parsers often make, and brings constructions that
// UD writes in several ways into one.
func (t *tree) repair() {
	for w := range t.words {
		if t.words[w].head == none {
			continue
		}
		t.coordinateLooseClause(w)
		t.findParticipleInList(w)
		t.findNameAfterRoles(w)
		t.chooseFirstConjunct(w)
		t.flattenList(w)
		t.pairParallelPhrases(w)
	}
	for w := range t.words {
		t.findDescriptionInList(w)
		t.findRegionInList(w)
		t.lowerDescription(w)
	}
	t.hangClosingMarks()
}

// "The coast is wet; the plain is dry", but not "The coast is wet, she said".
func (t *tree) coordinateLooseClause(w int) {
	head := t.words[w].head
	if !t.related(w, "parataxis") || w < head || t.isBracketed(w) || !t.isSetOff(w) {
		return
	}
	reported := t.isReport(w) || t.is(head, reportingVerbs...) && !t.follows(w, ";", ".")
	if !reported && (t.hasSubject(w) || t.isFinite(w) || t.has(w, "aux", "cop")) {
		t.words[w].rel, t.words[w].confidence = "conj", 1
	}
}

// "Eva Lind, a pilot, and Kurt Amsel, a potter": a description of one thing
// belongs to the item before it, and a second relative clause to the noun before it.
func (t *tree) lowerDescription(w int) {
	head, other := t.words[w].head, t.words[w].otherHead
	switch {
	case t.related(w, "appos") && !t.isPlural(w) && t.lastConjunct(head) < w && t.lastConjunct(head) != head:
		t.move(w, t.lastConjunct(head), "appos")
	case t.related(w, "appos") && t.isName(head) && !t.isPlural(w) && t.isLastName(head, w):
		t.words[w].otherHead = none
	case t.isRelativeClause(w) && other != none && t.isSetOff(w):
		near, far := max(head, other), min(head, other)
		if first := t.child(far, "acl"); first != none && first != w && t.isRelativeClause(first) && t.dominates(first, near) && t.isNominal(near) {
			t.move(w, near, t.words[w].rel)
		}
	}
}

// isLastName reports whether the name ends just before the phrase of w, and is no place or time.
func (t *tree) isLastName(name, w int) bool {
	before := t.wordBefore(w)
	return (before == name || t.exists(before) && t.words[before].head == name) && !t.is(t.preposition(name), settingPrepositions...)
}

// hangClosingMarks gives the comma after an insertion to the insertion, so that
// it leaves with it.
func (t *tree) hangClosingMarks() {
	for mark := 1; mark < len(t.words); mark++ {
		if !t.related(mark, "punct") || !t.isBreak(mark) || len(t.words[mark].dependents) > 0 {
			continue
		}
		for w := mark - 1; w != none && t.end(w) < mark && !t.related(w, "conj"); w = t.words[w].head {
			if t.follows(w, t.words[mark].text) {
				t.words[mark].head = w
			}
		}
	}
	t.link()
}
