package split

import "github.com/csd/csd/transform/internal/split/constituent"

func (b *builder) adverbialCut(p *phrase) cut {
	w, mark := p.head, b.child(p.head, "mark")
	leading := w < b.words[w].head
	switch {
	case b.is(mark, conditionMarks...), b.is(mark, "so", "than"):
		return noCut
	case b.is(mark, "to", "in", "for", "by", "without"):
		// "She sold the farm to pay a debt": a purpose or a means stays.
		return cut{constituent.Rel, doubtful, core}
	case b.isRelativeClause(w), b.is(b.start(w), "where") && !leading, b.is(b.start(w), "when") && !leading && b.followsYear(w):
		return b.clauseRelativeCut(w)
	case !b.hasSubject(w):
		return b.participleCut(w, mark, leading)
	case leading || b.is(mark, contrastMarks...):
		// "Though the bark is bitter, the sap is sweet."
		return cut{constituent.Rel, sure, nothing}
	case b.is(mark, "with"), mark == none && b.isSetOff(w) && !b.isFinite(w) && !b.has(w, "aux", "cop"):
		// "She left, her term ending in May."
		return cut{constituent.Rel, fair, subject}
	case mark == none && !b.tagged(b.start(w), "WRB") && b.isSetOff(w):
		// "She left, her term had ended."
		return cut{constituent.Rel, good, nothing}
	}
	// "The game ended because rain fell": a cause or a time stays.
	return cut{constituent.Rel, doubtful, nothing}
}

// "She taught until 1921, when the school closed": the year gives the time, and the clause describes it.
func (b *builder) followsYear(w int) bool { return b.isSetOff(w) && b.isYear(b.wordBefore(w)) }

// "She won, which surprised the judges."
func (b *builder) clauseRelativeCut(w int) cut {
	if b.isSetOff(w) {
		return cut{constituent.Rel, good, subject}
	}
	return noCut
}

// "Raised in Bern, Eva flew to Peru." "Eva left Bern, settling in Peru."
func (b *builder) participleCut(w, mark int, leading bool) cut {
	switch {
	case b.start(w) == b.end(w), b.start(w) == mark && b.end(w) == mark+1:
		return noCut
	case !leading && !b.isSetOff(w):
		return cut{constituent.Rel, weak, core}
	case mark == none && (b.isParticiple(w) || b.isPredicate(w)):
		return cut{constituent.Rel, good, subject}
	case mark == none, leading && b.isParticiple(w), b.is(mark, contrastMarks...) && b.preposition(w) == none:
		return cut{constituent.Rel, fair, subject}
	}
	return cut{constituent.Rel, weak, core}
}
