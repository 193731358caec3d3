package split

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/tree"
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
	case b.continuesMention(w):
		return noCut
	case b.IsBracketed(w) && b.Related(w, doc.Parataxis, doc.Appos, doc.Acl, doc.Advcl, doc.Nmod, doc.Dep):
		return b.bracketCut(p)
	case b.IsSetOff(w) && b.Is(b.Start(w), tree.ExampleMarks...):
		return noCut // "fruit, including figs": the examples stand in for the noun
	case b.Related(w, doc.Acl), b.Related(w, doc.Amod) && w > b.Words[w].Head:
		return b.relativeCut(p)
	case b.Related(w, doc.Appos):
		return b.appositionCut(p)
	case b.Related(w, doc.Advcl):
		return b.adverbialCut(p)
	case b.Related(w, doc.Obl, doc.Nmod) && b.Preposition(w) != none:
		return b.prepositionalCut(p)
	case b.Related(w, doc.Parataxis):
		return b.asideCut(w)
	case b.Related(w, doc.Ccomp):
		return b.quotationCut(w)
	}
	return noCut
}

// "The yam (first drawn by Merian) grows in Togo." Another name, a figure or
// examples in brackets stand in for the noun, so they stay.
func (b *builder) bracketCut(p *phrase) cut {
	w := p.head
	switch {
	case !b.IsNominal(b.Words[w].Head) && b.HasSubject(w):
		return cut{constituent.Rel, good, subject}
	case !b.IsNominal(b.Words[w].Head), b.Is(b.Start(w), tree.ExampleMarks...):
		return noCut
	case b.IsPredicate(w):
		return cut{constituent.Rel, sure, noun}
	case b.Is(b.Start(w), "from") && !b.IsTime(w):
		return cut{constituent.Rel, good, noun} // "(from the Latin for 'little wheel')"
	case b.Preposition(w) == none && (b.IsCommonNoun(w) && b.Determiner(w) != none || b.Has(w, doc.Nmod) && !b.Has(w, doc.Conj)):
		return cut{constituent.Rela, good, noun}
	}
	return cut{constituent.Rela, weak, noun}
}

// "The mill, which burned in 1820, is a hotel." Without a comma the clause
// picks its noun out, and is less safe to cut unless it interrupts the sentence.
func (b *builder) relativeCut(p *phrase) cut {
	w := p.head
	switch {
	case b.Tagged(p.parent.head, doc.WP, doc.WDT, doc.DT) && !b.IsSetOff(w):
		return noCut // "what she wrote", "those who stayed"
	case b.Tagged(p.parent.head, doc.CD) && b.Is(b.Start(w), "where", "which") && b.within(p.parent, doc.Case) != none:
		return noCut // "joined the navy at 18, where she served": it does not describe the number
	case b.IsSetOff(w) && b.IsAdjective(w) && !b.IsRelativeClause(w) && !b.Has(w, doc.Obl, doc.Xcomp, doc.Advcl):
		return cut{constituent.Rel, weak, noun}
	case b.IsSetApart(w):
		return cut{constituent.Rel, sure, noun}
	case b.Has(w, doc.Mark) && !b.IsRelativeClause(w):
		return cut{constituent.Rel, doubtful, noun} // "the decision to leave", "the fact that it rains"
	case b.IsRelativeClause(w) && b.Related(p.parent.slot, doc.Nsubj):
		return cut{constituent.Rel, good, noun}
	case b.IsRelativeClause(w):
		return cut{constituent.Rel, fair, noun}
	case b.Is(w, tree.NamingVerbs...), b.End(w)-b.Start(w) < 3:
		return noCut // "a fern called bracken", "tea grown in India"
	case b.Related(p.parent.slot, doc.Nsubj):
		return cut{constituent.Rel, fair, noun}
	}
	return cut{constituent.Rel, weak, noun}
}

// "Eva Lind, a Danish pilot, crossed the Sahara." A name stands in for the noun
// before it, as in "her aunt, Eva Lind" and "Cary, Ohio"; a description does not.
func (b *builder) appositionCut(p *phrase) cut {
	w := p.head
	switch {
	case !b.IsSetOff(w), b.Follows(w, ":"), b.ClassOf(w) == tree.TimeClass:
		return noCut
	case b.IsName(w) && b.IsName(p.parent.head) && b.isTitle(w):
		return cut{constituent.Rela, fair, noun}
	case b.IsName(w), b.NamesItself(w):
		return noCut
	case b.Tagged(b.Determiner(w), doc.PRPS) && b.End(w) == w:
		return cut{constituent.Rela, weak, noun} // "Eva, his aunt" is as good as a name
	case !b.IsName(p.parent.head) && b.Determiner(w) == none && b.Has(w, doc.Conj):
		return cut{constituent.Rela, weak, noun} // "two crops, wheat and rye"
	}
	return cut{constituent.Rela, sure, noun}
}

// "the Duke of Parma"
func (b *builder) isTitle(w int) bool {
	return b.Is(b.Determiner(w), "a", "an") || b.Is(b.Determiner(w), "the") && b.Has(w, doc.Nmod)
}

// "Despite a drought in May, the vines bore fruit." "The fig is a tree, with lobed leaves."
func (b *builder) prepositionalCut(p *phrase) cut {
	w, preposition := p.head, b.Preposition(p.head)
	leading := w < b.Words[w].Head
	switch {
	case b.Is(preposition, "despite", "unlike"), leading && b.IsSetApart(w) && (b.Is(preposition, "according") || b.isOtherEvent(w)):
		return cut{constituent.Rel, fair, subject}
	case leading && !b.IsBreak(b.End(w)+1), !b.IsSetApart(w):
		return noCut
	case b.Is(preposition, "with") && !leading && b.IsNominal(p.parent.head):
		return cut{constituent.Rel, fair, subject}
	case b.Is(preposition, "with") && !leading:
		return cut{constituent.Rel, good, core}
	case b.Related(w, doc.Nmod):
		return noCut
	case !leading && b.closesPair(b.Start(w)-1):
		return noCut
	case !leading:
		return cut{constituent.Rel, weak, core}
	case b.End(w)-b.Start(w) < 2 && !b.IsName(w):
		return noCut // "For example,"
	case b.IsTime(w) || b.Is(preposition, tree.SettingPrepositions...) && b.End(w)-b.Start(w) <= 5:
		return noCut
	}
	return cut{constituent.Rel, fair, core}
}

// "After a year as a clerk in Bonn": its place and role are not the main verb's.
func (b *builder) isOtherEvent(w int) bool {
	return b.Is(b.Preposition(w), "after", "before", "following", "until", "prior") && slices.ContainsFunc(b.Words[w].Dependents, func(d int) bool {
		return b.Related(d, doc.Nmod) && b.Preposition(d) != none && !b.Is(b.Preposition(d), "of") && !b.IsTime(d)
	})
}

// closesPair reports whether the comma ends an insertion, as in "Cary, Ohio, of gout".
func (b *builder) closesPair(comma int) bool {
	for w := comma - 1; b.Exists(w) && b.End(w) == comma-1; w = b.Words[w].Head {
		if b.IsSetOff(w) {
			return true
		}
	}
	return false
}

// "The mill – it burned in 1820 – is a hotel."
func (b *builder) asideCut(w int) cut {
	switch {
	case !b.IsSetApart(w), b.IsReport(w):
		return noCut
	case b.HasSubject(w):
		return cut{constituent.Rel, fair, nothing}
	}
	return cut{constituent.Rel, fair, subject}
}

// "'The mill is a hotel,' Eva told the court": what is said stays with who says it.
func (b *builder) quotationCut(w int) cut {
	if w < b.Words[w].Head || b.IsSetOff(w) {
		return cut{constituent.Rel, weak, nothing}
	}
	return noCut
}
