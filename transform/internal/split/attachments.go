package split

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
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
	if other := b.words[p.head].otherHead; other != none && !b.dominates(p.head, other) {
		b.addTopic(into, b.phraseOf(other), p.head)
	}
}

// phraseOf returns the phrase of any word, with nothing shared.
func (b *builder) phraseOf(w int) *phrase {
	if w == none {
		return nil
	}
	return b.newPhrase(w, b.phraseOf(b.words[w].head))
}

// addTopic adds a noun phrase, or the subject of a verb.
func (b *builder) addTopic(into *constituent.Node, p *phrase, except int) {
	if b.isVerb(p.head) {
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
	case b.related(p.slot, "appos") && p.parent != nil:
		b.addReferent(into, p.parent, p.slot)
	case b.isPredicateNoun(p):
		b.addSubject(into, p)
	case b.related(p.slot, "nmod") && b.isName(p.head) && b.isName(p.parent.head) && b.is(b.within(p, "case"), "of", "for"):
		// "the School of Mines (founded in 1874)"
		into.Words = append(into.Words, b.within(p, "case"))
		b.addReferent(into, p.parent, p.slot)
	}
}

func (b *builder) isPredicateNoun(p *phrase) bool {
	return b.within(p, "cop") != none && b.within(p, "case") == none ||
		b.related(p.slot, "xcomp") && p.parent != nil && b.is(p.parent.head, linkingVerbs...)
}

// addNoun adds a noun phrase without its preposition, its clauses and the dependent except.
func (b *builder) addNoun(into *constituent.Node, p *phrase, except int) {
	bare := b.newPhrase(p.head, p.parent)
	bare.slot, bare.conjunct = p.slot, p.conjunct
	bare.dependents = append(append(bare.dependents[:0], p.dependents...), p.shared...)
	bare.dependents = slices.DeleteFunc(bare.dependents, func(d int) bool {
		switch {
		case b.related(d, "conj"):
			// A clause after the last conjunct describes them all.
			return b.isPredicate(d) || except != none && d >= except
		case b.dominates(d, except):
			return true
		case b.related(d, "nmod"):
			return b.isSetOff(d) && b.preposition(d) != none
		case b.related(d, "parataxis"):
			return !b.isBracketed(d)
		}
		return !b.related(d, "det", "amod", "compound", "flat", "fixed", "nummod", "appos", "goeswith") && !b.is(d, negations...)
	})
	b.copyPhrase(into, bare)
}

// addSubject adds the subject of a clause, or the one that it understands.
func (b *builder) addSubject(into *constituent.Node, p *phrase) {
	for ; p != nil; p = p.parent {
		own := b.within(p, "nsubj")
		if own != none && !b.is(own, relativePronouns...) || own != none && !b.isRelativeClause(p.slot) {
			b.addNoun(into, b.newPhrase(own, p), none)
			b.addAntecedent(into, own)
			return
		}
		if b.related(p.slot, "acl") && p.parent != nil {
			b.addReferent(into, p.parent, p.slot)
			return
		}
	}
}

// "Yacon is a daisy of the tribe Millerieae, grown for its roots": what ends a
// definition may describe the thing defined, whichever noun is nearest.
func (b *builder) addDistantSubject(into *constituent.Node, p *phrase) {
	place := b.is(b.within(p.parent, "case"), "from", "in", "at")
	if b.is(b.start(p.head), "who", "whose", "whom") && !place || b.is(b.start(p.head), "where") || b.isBracketed(p.head) {
		return
	}
	if above := b.outermostNoun(p.parent); b.isPredicateNoun(above) && !b.related(p.head, "appos") {
		b.addSubject(into, above)
	}
}

// "Eva built a pump that needs no fuel": the clause says what she built.
func (b *builder) addActor(into *constituent.Node, p *phrase) {
	if b.isRelativeClause(p.head) && !b.isSetApart(p.head) && !b.is(b.start(p.head), "who", "whose", "whom") && b.related(p.parent.slot, "obj", "obl", "nmod") {
		b.addSubject(into, p.parent.parent)
	}
}

// outermostNoun returns the noun phrase that p is a part of.
func (b *builder) outermostNoun(p *phrase) *phrase {
	for p.parent != nil && (b.related(p.slot, "nmod", "appos", "acl") || b.related(p.slot, "obl") && b.related(p.parent.slot, "acl", "amod")) {
		p = p.parent
	}
	return p
}

// "Eva was born in Bern, the child of a baker" describes Eva, not Bern. It
// returns the clause of the birth, or nil.
func (b *builder) birthDescribed(p *phrase) *phrase {
	if !b.related(p.head, "appos") || !b.is(p.head, offspringNouns...) && !b.isAdjective(p.head) {
		return nil
	}
	if above := b.outermostNoun(p.parent); b.related(above.slot, "obl") && above.parent != nil && b.is(above.parent.head, "born") {
		return above.parent
	}
	return nil
}

// "She visited Kurt Amsel, a potter" says that she visited a potter, so the
// verb goes along, though the rest of its clause does not. So it does in "She
// died in Como, a town in Italy".
func (b *builder) addGoverningVerb(into *constituent.Node, p *phrase, description int) {
	place := b.isName(p.head) && b.is(b.determiner(description), "a", "an")
	for b.related(p.slot, "appos") && p.parent != nil {
		p = p.parent
	}
	if p.parent == nil || !b.isVerb(p.parent.head) || !b.related(p.slot, "nsubj", "obj", "obl") {
		return
	}
	if b.related(p.slot, "obl") && !b.is(b.within(p, "case"), "to", "of", "from", "including") && (!place || !b.is(b.within(p, "case"), "in", "at", "near")) {
		return
	}
	b.addVerb(into, p.parent)
}

// "They moved to Oslo, where he taught": parsers hang such a clause, and a
// past participle, on the verb as often as on the noun before it.
func (b *builder) addNounBefore(into *constituent.Node, w int) {
	if w < b.words[w].head || b.tagged(w, "VBG") && !b.hasSubject(w) || b.has(w, "mark", "case") {
		return
	}
	if before := b.nounBefore(w); before != none && !b.dominates(before, w) {
		b.addNoun(into, b.phraseOf(before), none)
	}
}

// addCore adds a clause with its subject and objects, but not its circumstances.
func (b *builder) addCore(into *constituent.Node, p *phrase, except int) {
	b.addSubject(into, p)
	if !b.isVerb(p.head) {
		b.addNoun(into, p, except)
	}
	b.addVerb(into, p)
	for _, d := range p.dependents {
		switch {
		case d == except:
		case b.related(d, "xcomp") && b.isVerb(d):
			b.addCore(into, b.newPhrase(d, p), except)
		case b.related(d, "obj", "iobj", "xcomp"):
			b.addNoun(into, b.newPhrase(d, p), none)
		}
	}
}

// addVerb adds the head of p with its auxiliaries and its negation.
func (b *builder) addVerb(into *constituent.Node, p *phrase) {
	into.Words = append(into.Words, p.head)
	for _, dependents := range [...][]int{p.dependents, p.shared} {
		for _, d := range dependents {
			if b.is(d, negations...) || b.related(d, "aux", "cop") || b.words[d].subtype == "prt" {
				into.Words = append(into.Words, d)
			}
		}
	}
}
