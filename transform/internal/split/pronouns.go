package split

import (
	"slices"

	"github.com/csd/csd/transform/internal/split/constituent"
)

// "The pods ripen in May, but they are toxic": a pronoun that is a subject, or
// owns it, is read with the subject before it, if the two agree and no entity
// mark resolves it.
func (b *builder) addAntecedent(into *constituent.Node, subject int) {
	if !b.related(subject, "nsubj") {
		return
	}
	pronoun := subject
	if owner := b.determiner(subject); b.is(owner, "its", "their") {
		pronoun = owner
	} else if !b.is(subject, "it", "they", "he", "she") {
		return
	}
	if b.words[pronoun].marked {
		return
	}
	for w := pronoun - 1; w >= 0; w-- {
		if b.related(w, "nsubj") && b.agrees(pronoun, w) && !b.dominates(w, pronoun) {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), pronoun)
			return
		}
	}
	// "Though they ripen in May, the pods are toxic."
	if clause := b.words[subject].head; b.related(clause, "advcl") && clause < b.words[clause].head {
		if w := b.child(b.words[clause].head, "nsubj"); w > pronoun && b.agrees(pronoun, w) {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), pronoun)
		}
	}
}

func (b *builder) agrees(pronoun, w int) bool {
	plural := b.isPlural(w) || b.has(w, "conj") && (b.isName(w) || b.isCommonNoun(w))
	switch {
	case b.is(pronoun, "they", "their"):
		return plural
	case b.is(pronoun, "it", "its"):
		return !plural && (b.isName(w) || b.isCommonNoun(w))
	}
	return !plural && b.isName(w) && b.determiner(w) == none
}

// "She moved to Oslo and died there"
func (b *builder) addPlaceMeant(into *constituent.Node, before, item *phrase) {
	if !slices.ContainsFunc(item.dependents, func(d int) bool { return b.is(d, "there") && b.related(d, "advmod") }) {
		return
	}
	for w := b.start(item.head) - 1; w > before.head; w-- {
		if b.isName(w) && b.is(b.preposition(w), "in", "at", "to") {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), none)
			return
		}
	}
}
