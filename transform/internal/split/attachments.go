package split

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/split/constituent"
	"github.com/csd/csd/transform/internal/syntax/tree"
)

// attach adds the words that p is read with.
func (b *builder) attach(into *constituent.Node, p *phrase, c cut) {
	switch c.readWith {
	case nothing:
		return
	case noun:
		if birth := b.birthDescribed(p); birth != nil {
			b.addSubject(into, birth)
			return
		}
		b.addReferent(into, p.parent, p.head)
		b.addDistantSubject(into, p)
		b.addActor(into, p)
		if c.kind == constituent.Rela {
			b.addGoverningVerb(into, p.parent, p.head)
		}
	case core:
		b.addCore(into, p.parent, p.head)
	case subject:
		b.addSubject(into, p.parent)
		b.addNounBefore(into, p.head)
	}
	// "the wife of the consul, who was born in Riga": in doubt, both were.
	if other := b.Words[p.head].OtherHead; other != none && !b.Dominates(p.head, other) {
		b.addTopic(into, b.phraseOf(other), p.head)
	}
}

// phraseOf returns the phrase of any word, with nothing shared.
func (b *builder) phraseOf(w int) *phrase {
	if w == none {
		return nil
	}
	return b.newPhrase(w, b.phraseOf(b.Words[w].Head))
}

// addTopic adds a noun phrase, or the subject of a verb.
func (b *builder) addTopic(into *constituent.Node, p *phrase, except int) {
	if b.IsVerb(p.head) {
		b.addSubject(into, p)
	} else {
		b.addReferent(into, p, except)
	}
}

// addReferent adds a noun phrase and the others that name the same thing: the
// one it is in apposition to, and the subject of which it is the predicate.
func (b *builder) addReferent(into *constituent.Node, p *phrase, except int) {
	b.addNoun(into, p, except)
	switch {
	case b.Related(p.slot, doc.Appos) && p.parent != nil:
		b.addReferent(into, p.parent, p.slot)
	case b.isPredicateNoun(p):
		b.addSubject(into, p)
	case b.Related(p.slot, doc.Nmod) && b.IsName(p.head) && b.IsName(p.parent.head) && b.Is(b.within(p, doc.Case), "of", "for"):
		// "the School of Mines (founded in 1874)"
		into.Words = append(into.Words, b.within(p, doc.Case))
		b.addReferent(into, p.parent, p.slot)
	}
}

func (b *builder) isPredicateNoun(p *phrase) bool {
	return b.within(p, doc.Cop) != none && b.within(p, doc.Case) == none ||
		b.Related(p.slot, doc.Xcomp) && p.parent != nil && b.Is(p.parent.head, tree.LinkingVerbs...)
}

// addNoun adds a noun phrase without its preposition, its clauses and the dependent except.
func (b *builder) addNoun(into *constituent.Node, p *phrase, except int) {
	bare := b.newPhrase(p.head, p.parent)
	bare.slot, bare.conjunct = p.slot, p.conjunct
	bare.dependents = append(append(bare.dependents[:0], p.dependents...), p.shared...)
	bare.dependents = slices.DeleteFunc(bare.dependents, func(d int) bool {
		switch {
		case b.Related(d, doc.Conj):
			// A clause after the last conjunct describes them all.
			return b.IsPredicate(d) || except != none && d >= except
		case b.Dominates(d, except):
			return true
		case b.Related(d, doc.Nmod):
			return b.IsSetOff(d) && b.Preposition(d) != none
		case b.Related(d, doc.Parataxis):
			return !b.IsBracketed(d)
		}
		return !b.Related(d, doc.Det, doc.Amod, doc.Compound, doc.Flat, doc.Fixed, doc.Nummod, doc.Appos, doc.Goeswith) && !b.Is(d, tree.Negations...)
	})
	b.copyPhrase(into, bare)
}

// addSubject adds the subject of a clause, or the one that it understands.
func (b *builder) addSubject(into *constituent.Node, p *phrase) {
	for ; p != nil; p = p.parent {
		own := b.within(p, doc.Nsubj)
		if own != none && !b.Is(own, tree.RelativePronouns...) || own != none && !b.IsRelativeClause(p.slot) {
			b.addNoun(into, b.newPhrase(own, p), none)
			b.addAntecedent(into, own)
			return
		}
		if b.Related(p.slot, doc.Acl) && p.parent != nil {
			b.addReferent(into, p.parent, p.slot)
			return
		}
	}
}

// "Yacon is a daisy of the tribe Millerieae, grown for its roots": what ends a
// definition may describe the thing defined, whichever noun is nearest.
func (b *builder) addDistantSubject(into *constituent.Node, p *phrase) {
	place := b.Is(b.within(p.parent, doc.Case), "from", "in", "at")
	if b.Is(b.Start(p.head), "who", "whose", "whom") && !place || b.Is(b.Start(p.head), "where") || b.IsBracketed(p.head) {
		return
	}
	if above := b.outermostNoun(p.parent); b.isPredicateNoun(above) && !b.Related(p.head, doc.Appos) {
		b.addSubject(into, above)
	}
}

// "Eva built a pump that needs no fuel": the clause says what she built.
func (b *builder) addActor(into *constituent.Node, p *phrase) {
	if b.IsRelativeClause(p.head) && !b.IsSetApart(p.head) && !b.Is(b.Start(p.head), "who", "whose", "whom") && b.Related(p.parent.slot, doc.Obj, doc.Obl, doc.Nmod) {
		b.addSubject(into, p.parent.parent)
	}
}

// outermostNoun returns the noun phrase that p is a part of.
func (b *builder) outermostNoun(p *phrase) *phrase {
	for p.parent != nil && (b.Related(p.slot, doc.Nmod, doc.Appos, doc.Acl) || b.Related(p.slot, doc.Obl) && b.Related(p.parent.slot, doc.Acl, doc.Amod)) {
		p = p.parent
	}
	return p
}

// "Eva was born in Bern, the child of a baker" describes Eva, not Bern. It
// returns the clause of the birth, or nil.
func (b *builder) birthDescribed(p *phrase) *phrase {
	if !b.Related(p.head, doc.Appos) || !b.Is(p.head, tree.OffspringNouns...) && !b.IsAdjective(p.head) {
		return nil
	}
	if above := b.outermostNoun(p.parent); b.Related(above.slot, doc.Obl) && above.parent != nil && b.Is(above.parent.head, "born") {
		return above.parent
	}
	return nil
}

// "She visited Kurt Amsel, a potter" says that she visited a potter, so the
// verb goes along, though the rest of its clause does not. So it does in "She
// died in Como, a town in Italy".
func (b *builder) addGoverningVerb(into *constituent.Node, p *phrase, description int) {
	place := b.IsName(p.head) && b.Is(b.Determiner(description), "a", "an")
	for b.Related(p.slot, doc.Appos) && p.parent != nil {
		p = p.parent
	}
	if p.parent == nil || !b.IsVerb(p.parent.head) || !b.Related(p.slot, doc.Nsubj, doc.Obj, doc.Obl) {
		return
	}
	if b.Related(p.slot, doc.Obl) && !b.Is(b.within(p, doc.Case), "to", "of", "from", "including") && (!place || !b.Is(b.within(p, doc.Case), "in", "at", "near")) {
		return
	}
	b.addVerb(into, p.parent)
}

// "They moved to Oslo, where he taught": parsers hang such a clause, and a
// past participle, on the verb as often as on the noun before it.
func (b *builder) addNounBefore(into *constituent.Node, w int) {
	if w < b.Words[w].Head || b.Tagged(w, doc.VBG) && !b.HasSubject(w) || b.Has(w, doc.Mark, doc.Case) {
		return
	}
	if before := b.NounBefore(w); before != none && !b.Dominates(before, w) {
		b.addNoun(into, b.phraseOf(before), none)
	}
}

// addCore adds a clause with its subject and objects, but not its circumstances.
func (b *builder) addCore(into *constituent.Node, p *phrase, except int) {
	b.addSubject(into, p)
	if !b.IsVerb(p.head) {
		b.addNoun(into, p, except)
	}
	b.addVerb(into, p)
	for _, d := range p.dependents {
		switch {
		case d == except:
		case b.Related(d, doc.Xcomp) && b.IsVerb(d):
			b.addCore(into, b.newPhrase(d, p), except)
		case b.Related(d, doc.Obj, doc.Iobj, doc.Xcomp):
			b.addNoun(into, b.newPhrase(d, p), none)
		}
	}
}

// addVerb adds the head of p with its auxiliaries and its negation.
func (b *builder) addVerb(into *constituent.Node, p *phrase) {
	into.Words = append(into.Words, p.head)
	for _, dependents := range [...][]int{p.dependents, p.shared} {
		for _, d := range dependents {
			if b.Is(d, tree.Negations...) || b.Related(d, doc.Aux, doc.Cop) || b.Words[d].FullRel == doc.CompoundPrt {
				into.Words = append(into.Words, d)
			}
		}
	}
}
