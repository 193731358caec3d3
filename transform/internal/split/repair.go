package split

// repair mends the slips that parsers often make, and brings constructions that
// UD writes in several ways into one.
func (t *tree) repair() {
	for w := range t.words {
		if t.words[w].head == none {
			continue
		}
		t.findTimeAsSubject(w)
		t.coordinateLooseClause(w)
		t.findParticipleInList(w)
		t.findMiddleItem(w)
		t.findVerbInList(w)
		t.findNameAfterRoles(w)
		t.chooseFirstConjunct(w)
		t.flattenList(w)
		t.pairParallelPhrases(w)
	}
	for w := range t.words {
		t.findDescriptionInList(w)
		t.findRegionInList(w)
		t.lowerDescription(w)
		t.lowerSecondRelative(w)
		t.raiseDisagreeingRelative(w)
		t.findPlaceOfWhere(w)
	}
	t.hangClosingMarks()
}

// "She won in May and the next year was banned"
func (t *tree) findTimeAsSubject(w int) {
	if t.related(w, "nsubj") && t.related(t.words[w].head, "conj") && t.is(w, "year", "month", "week", "day") && t.is(w-1, "same", "next", "following", "that") {
		t.words[w].rel, t.words[w].subtype = "obl", ""
	}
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
// belongs to the name before it.
func (t *tree) lowerDescription(w int) {
	if !t.related(w, "appos") || t.isPlural(w) {
		return
	}
	head := t.words[w].head
	if last := t.lastConjunct(head); last != head && last < w {
		t.move(w, last, "appos")
	} else if t.isName(head) && t.isLastName(head, w) {
		t.words[w].otherHead = none
	}
}

// "Eva, who lives in Bern, which lies on the Aare": a second relative clause
// describes the noun before it.
func (t *tree) lowerSecondRelative(w int) {
	if !t.isRelativeClause(w) || !t.isSetOff(w) {
		return
	}
	head, other, noun := t.words[w].head, t.words[w].otherHead, t.nounBefore(w)
	if other != none {
		head = min(head, other)
	}
	first := t.child(head, "acl")
	if noun == none || first == none || !t.isRelativeClause(first) || first == w || !t.dominates(first, noun) {
		return
	}
	if other != none || !t.is(t.start(w), t.words[t.start(first)].text) {
		t.move(w, noun, t.words[w].rel)
	}
}

// "the son of two potters, who was born in Bern": the verb's number decides.
func (t *tree) raiseDisagreeingRelative(w int) {
	head := t.words[w].head
	if !t.isRelativeClause(w) || !t.isPlural(head) || !t.describesOne(w) {
		return
	}
	for t.related(head, "nmod") && t.isPlural(head) {
		head = t.words[head].head
	}
	if t.tagged(head, "NN", "NNP") {
		t.words[w].otherHead = head
	}
}

// "She moved to Graz in 1902, where she taught": a year is no place.
func (t *tree) findPlaceOfWhere(w int) {
	if !t.related(w, "acl", "advcl") || !t.is(t.start(w), "where") || !t.isSetOff(w) {
		return
	}
	place := t.nounBefore(w)
	if place != none && t.isTime(place) {
		for place >= 0 && (!t.isName(place) || t.isTime(place) || !t.related(place, "obl", "obj", "nmod")) {
			place--
		}
	}
	if t.isName(place) && (t.related(place, "obj") || t.is(t.preposition(place), "in", "at", "to")) {
		t.move(w, place, "acl")
		t.words[w].subtype = "relcl"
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
		if next := t.words[mark].head; next > mark && t.words[next].head != none && t.words[next].head < mark {
			continue // it opens the next phrase
		}
		for w := mark - 1; w != none && t.end(w) < mark && !t.related(w, "conj"); w = t.words[w].head {
			if t.follows(w, t.words[mark].text) {
				t.words[mark].head = w
			}
		}
	}
	t.link()
}
