package split

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/syntax/tree"
)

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
	case b.Related(d, doc.Conj, doc.Cc):
		return false
	case d > lastHead:
		// "The stems and roots of the reed": what follows all items belongs to all.
		return true
	case d > before.head:
		return false
	case b.Related(d, doc.Nsubj, doc.Csubj, doc.Expl):
		return !b.HasSubject(w)
	case b.Related(d, doc.Mark):
		return !b.Has(w, doc.Mark) && (!b.Is(d, "to") || !b.IsFinite(w))
	case b.Related(d, doc.Aux, doc.Cop):
		return b.takesAuxiliary(w)
	case b.Related(d, doc.Case):
		return !b.Has(w, doc.Case) && !b.HasSubject(w) && (!b.IsVerb(w) || b.IsVerb(before.head))
	case b.Is(d, tree.Negations...) && !b.Related(d, doc.Det):
		return b.takesNegation(before, w, d)
	case b.Related(d, doc.Det, doc.Amod, doc.Compound, doc.Nummod, doc.Nmod):
		return b.takesModifier(before.head, w, d)
	case b.Related(d, doc.Obl, doc.Advcl, doc.Advmod, doc.Discourse, doc.Obj, doc.Ccomp):
		return b.takesAdverbial(before, w, d)
	}
	return false
}

// "was built in May and sold in June"
func (b *builder) takesAuxiliary(w int) bool {
	return !b.HasSubject(w) && !b.Has(w, doc.Aux, doc.Cop) && !b.Tagged(w, doc.VBZ, doc.VBP, doc.VBD)
}

// "was not built or sold", but "not built but bought"
func (b *builder) takesNegation(before *phrase, w, negation int) bool {
	if b.Is(negation+1, "only", "just") || b.HasSubject(w) || b.Follows(w, "but", "yet") || b.Has(w, doc.Aux, doc.Cop, doc.Case) && !b.Follows(w, "or", "nor") {
		return false
	}
	return b.Follows(w, "or", "nor") || b.within(before, doc.Aux, doc.Cop) != none && b.takesAuxiliary(w) && !b.Follows(w, "and") ||
		b.Tagged(w, doc.VB) && b.Tagged(before.head, doc.VB)
}

// "sweet figs and dates" are both sweet, unlike "sweet figs and sour plums".
func (b *builder) takesModifier(before, w, d int) bool {
	switch {
	case !b.IsNominal(w) || b.IsPredicate(w) || b.Has(w, doc.Case) || b.Tagged(w, doc.PRP):
		return false
	case b.Related(d, doc.Det) || b.IsPossessor(d):
		return b.Determiner(w) == none && (!b.Is(d, "a", "an") || !b.IsPlural(w))
	case b.Determiner(w) != none || b.Has(w, doc.Amod, doc.Nummod) || b.Related(d, doc.Nummod):
		return false
	case b.Related(d, doc.Amod) && b.Has(w, doc.Compound) && !b.Has(before, doc.Compound):
		return false
	case b.Related(d, doc.Compound):
		return !b.Has(w, doc.Compound) && (!b.IsName(d) || !b.IsName(before))
	}
	return true
}

// "In May she sold the farm and left" but not "and in June left".
func (b *builder) takesAdverbial(before *phrase, w, d int) bool {
	if subject := b.within(before, doc.Nsubj); subject != none && d > subject {
		// "She first sang and then danced", "is often dried and ground"
		return b.within(before, doc.Aux, doc.Cop) != none && b.takesAuxiliary(w) && !b.Has(w, doc.Advmod) ||
			b.IsVerb(before.head) && !b.HasSubject(w) && !b.Has(w, doc.Advmod, doc.Aux) && b.isBare(before, w)
	}
	if !b.IsPredicate(before.head) {
		return !b.Has(w, doc.Advmod, doc.Case)
	}
	if b.Follows(w, ";", ".") {
		return false
	}
	if own := b.Child(w, doc.Nsubj, doc.Csubj, doc.Expl); own != none && (b.Start(w) < b.Start(own) || b.Related(d, doc.Advcl) && !b.HasSubject(d)) {
		return false
	}
	for _, own := range b.Words[w].Dependents {
		if b.Related(own, doc.Obl) && (own < w && b.Related(d, doc.Obl) && b.ClassOf(own) == b.ClassOf(d) || b.IsTime(own) && b.IsTime(d)) {
			return false
		}
	}
	return true
}

// isBare reports whether nothing completes an item before the next one, at next.
func (b *builder) isBare(item *phrase, next int) bool {
	return !slices.ContainsFunc(item.dependents, func(d int) bool {
		return d > item.head && d < next && b.Words[d].Head == item.head && !b.Related(d, doc.Punct, doc.Flat, doc.Compound, doc.Conj) && !b.IsBracketed(d)
	})
}

// passesBack reports whether a bare item takes d, which follows the head of the next.
func (b *builder) passesBack(item, after *phrase, d int) bool {
	w := after.head
	switch {
	case b.HasSubject(w) || b.Has(w, doc.Case):
		return false
	case b.IsVerb(w):
		// "She grows and sells herbs", but not "She died and was buried in Bern".
		alike := !b.Has(w, doc.Aux) && (!b.IsFinite(w) || !b.Tagged(item.head, doc.VBN) || !b.IsSetOff(w))
		return (b.IsVerb(item.head) || b.IsVerb(item.slot)) && alike && b.Related(d, doc.Obj, doc.Iobj, doc.Obl, doc.Xcomp, doc.Ccomp, doc.Advcl, doc.Advmod)
	case b.IsPredicate(w):
		return false
	case b.Related(d, doc.Acl):
		// "Eva and Kurt, who own a farm"
		return b.DescribesSeveral(d) && !b.IsPlural(w) || !b.IsName(w) && !b.Has(w, doc.Det, doc.Amod)
	case b.Related(d, doc.Case):
		return true // "Eva and Kurt's farm"
	case b.Related(d, doc.Appos):
		return b.IsPlural(d) && !b.IsPlural(w) || b.NamesItself(w) && !b.IsName(item.head) && !b.Has(w, doc.Det)
	case b.Related(d, doc.Nmod, doc.Obl):
		// "the bark and sap of the tree", but not "thick bark and a hole in the trunk"
		return !b.IsName(item.head) && !b.Has(w, doc.Amod, doc.Nummod) && (b.Determiner(w) == none || b.Is(b.Preposition(d), "of") && !b.Has(item.head, doc.Amod))
	}
	return false
}
