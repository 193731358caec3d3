package split

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
)

// A cut says how a dependent is read apart from its head.
type cut struct {
	kind     constituent.Kind
	strength float32
	readWith target
}

type target int

const (
	nothing target = iota
	noun           // the noun that it depends on
	subject        // the subject of the clause that it depends on
	core           // that subject, the verb and its objects
)

var noCut = cut{strength: never}

func (b *builder) cutOf(p *phrase) cut {
	w := p.head
	switch {
	case b.words[b.start(w)].joined:
		return noCut
	case b.isBracketed(w) && b.related(w, "parataxis", "appos", "acl", "advcl", "nmod", "dep"):
		return b.bracketCut(p)
	case b.isSetOff(w) && b.is(b.start(w), exampleMarks...):
		return noCut // "fruit, including figs": the examples stand in for the noun
	case b.related(w, "acl"), b.related(w, "amod") && w > b.words[w].head:
		return b.relativeCut(p)
	case b.related(w, "appos"):
		return b.appositionCut(p)
	case b.related(w, "advcl"):
		return b.adverbialCut(p)
	case b.related(w, "obl", "nmod") && b.preposition(w) != none:
		return b.prepositionalCut(p)
	case b.related(w, "parataxis"):
		return b.asideCut(w)
	case b.related(w, "ccomp"):
		return b.quotationCut(w)
	}
	return noCut
}

// "The yam (first drawn by Merian) grows in Togo." Another name, a figure or
// examples in brackets stand in for the noun, so they stay.
func (b *builder) bracketCut(p *phrase) cut {
	w := p.head
	switch {
	case !b.isNominal(b.words[w].head) && b.hasSubject(w):
		return cut{constituent.Rel, good, subject}
	case !b.isNominal(b.words[w].head), b.is(b.start(w), exampleMarks...):
		return noCut
	case b.isPredicate(w):
		return cut{constituent.Rel, sure, noun}
	case b.is(b.start(w), "from") && !b.isTime(w):
		return cut{constituent.Rel, good, noun} // "(from the Latin for 'little wheel')"
	case b.preposition(w) == none && (b.isCommonNoun(w) && b.determiner(w) != none || b.has(w, "nmod") && !b.has(w, "conj")):
		return cut{constituent.Rela, good, noun}
	}
	return cut{constituent.Rela, weak, noun}
}

// "The mill, which burned in 1820, is a hotel." Without a comma the clause
// picks its noun out, and is less safe to cut unless it interrupts the sentence.
func (b *builder) relativeCut(p *phrase) cut {
	w := p.head
	switch {
	case b.tagged(p.parent.head, "WP", "WDT", "DT") && !b.isSetOff(w):
		return noCut // "what she wrote", "those who stayed"
	case b.tagged(p.parent.head, "CD") && b.is(b.start(w), "where", "which") && b.within(p.parent, "case") != none:
		return noCut // "joined the navy at 18, where she served": it does not describe the number
	case b.isSetOff(w) && b.isAdjective(w) && !b.isRelativeClause(w) && !b.has(w, "obl", "xcomp", "advcl"):
		return cut{constituent.Rel, weak, noun}
	case b.isSetApart(w):
		return cut{constituent.Rel, sure, noun}
	case b.has(w, "mark") && !b.isRelativeClause(w):
		return cut{constituent.Rel, doubtful, noun} // "the decision to leave", "the fact that it rains"
	case b.isRelativeClause(w) && b.related(p.parent.slot, "nsubj"):
		return cut{constituent.Rel, good, noun}
	case b.isRelativeClause(w):
		return cut{constituent.Rel, fair, noun}
	case b.is(w, namingVerbs...), b.end(w)-b.start(w) < 3:
		return noCut // "a fern called bracken", "tea grown in India"
	case b.related(p.parent.slot, "nsubj"):
		return cut{constituent.Rel, fair, noun}
	}
	return cut{constituent.Rel, weak, noun}
}

// "Eva Lind, a Danish pilot, crossed the Sahara." A name stands in for the noun
// before it, as in "her aunt, Eva Lind" and "Cary, Ohio"; a description does not.
func (b *builder) appositionCut(p *phrase) cut {
	w := p.head
	switch {
	case !b.isSetOff(w), b.follows(w, ":"), b.classOf(w) == timeClass:
		return noCut
	case b.isName(w) && b.isName(p.parent.head) && b.isTitle(w):
		return cut{constituent.Rela, fair, noun}
	case b.isName(w), b.namesItself(w):
		return noCut
	case b.tagged(b.determiner(w), "PRP$") && b.end(w) == w:
		return cut{constituent.Rela, weak, noun} // "Eva, his aunt" is as good as a name
	case !b.isName(p.parent.head) && b.determiner(w) == none && b.has(w, "conj"):
		return cut{constituent.Rela, weak, noun} // "two crops, wheat and rye"
	}
	return cut{constituent.Rela, sure, noun}
}

// "the Duke of Parma"
func (b *builder) isTitle(w int) bool {
	return b.is(b.determiner(w), "a", "an") || b.is(b.determiner(w), "the") && b.has(w, "nmod")
}

// "Despite a drought in May, the vines bore fruit." "The fig is a tree, with lobed leaves."
func (b *builder) prepositionalCut(p *phrase) cut {
	w, preposition := p.head, b.preposition(p.head)
	leading := w < b.words[w].head
	switch {
	case b.is(preposition, "despite", "unlike"), leading && b.isSetApart(w) && (b.is(preposition, "according") || b.isOtherEvent(w)):
		return cut{constituent.Rel, fair, subject}
	case leading && !b.isBreak(b.end(w)+1), !b.isSetApart(w):
		return noCut
	case b.is(preposition, "with") && !leading && b.isNominal(p.parent.head):
		return cut{constituent.Rel, fair, subject}
	case b.is(preposition, "with") && !leading:
		return cut{constituent.Rel, good, core}
	case b.related(w, "nmod"):
		return noCut
	case !leading && b.closesPair(b.start(w)-1):
		return noCut
	case !leading:
		return cut{constituent.Rel, weak, core}
	case b.end(w)-b.start(w) < 2 && !b.isName(w):
		return noCut // "For example,"
	case b.isTime(w) || b.is(preposition, settingPrepositions...) && b.end(w)-b.start(w) <= 5:
		return noCut
	}
	return cut{constituent.Rel, fair, core}
}

// "After a year as a clerk in Bonn": its place and role are not the main verb's.
func (b *builder) isOtherEvent(w int) bool {
	return b.is(b.preposition(w), "after", "before", "following", "until", "prior") && slices.ContainsFunc(b.words[w].dependents, func(d int) bool {
		return b.related(d, "nmod") && b.preposition(d) != none && !b.is(b.preposition(d), "of") && !b.isTime(d)
	})
}

// closesPair reports whether the comma ends an insertion, as in "Cary, Ohio, of gout".
func (b *builder) closesPair(comma int) bool {
	for w := comma - 1; b.exists(w) && b.end(w) == comma-1; w = b.words[w].head {
		if b.isSetOff(w) {
			return true
		}
	}
	return false
}

// "The mill – it burned in 1820 – is a hotel."
func (b *builder) asideCut(w int) cut {
	switch {
	case !b.isSetApart(w), b.isReport(w):
		return noCut
	case b.hasSubject(w):
		return cut{constituent.Rel, fair, nothing}
	}
	return cut{constituent.Rel, fair, subject}
}

// "'The mill is a hotel,' Eva told the court": what is said stays with who says it.
func (b *builder) quotationCut(w int) cut {
	if w < b.words[w].head || b.isSetOff(w) {
		return cut{constituent.Rel, weak, nothing}
	}
	return noCut
}
