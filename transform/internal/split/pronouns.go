package split

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/split/constituent"
)

// "The pods ripen in May, but they are toxic": a pronoun that is a subject, or
// owns it, is read with the subject before it, if the two agree and no entity
// mark resolves it.
func (b *builder) addAntecedent(into *constituent.Node, subject int) {
	if !b.Related(subject, doc.Nsubj) {
		return
	}
	pronoun := subject
	if owner := b.Determiner(subject); b.Is(owner, "its", "their") {
		pronoun = owner
	} else if !b.Is(subject, "it", "they", "he", "she") {
		return
	}
	if b.isMarked(pronoun) {
		return
	}
	for w := pronoun - 1; w >= 0; w-- {
		if b.Related(w, doc.Nsubj) && b.agrees(pronoun, w) && !b.Dominates(w, pronoun) {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), pronoun)
			return
		}
	}
	// "Though they ripen in May, the pods are toxic."
	if clause := b.Words[subject].Head; b.Related(clause, doc.Advcl) && clause < b.Words[clause].Head {
		if w := b.Child(b.Words[clause].Head, doc.Nsubj); w > pronoun && b.agrees(pronoun, w) {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), pronoun)
		}
	}
}

func (b *builder) agrees(pronoun, w int) bool {
	plural := b.IsPlural(w) || b.Has(w, doc.Conj) && (b.IsName(w) || b.IsCommonNoun(w))
	switch {
	case b.Is(pronoun, "they", "their"):
		return plural
	case b.Is(pronoun, "it", "its"):
		return !plural && (b.IsName(w) || b.IsCommonNoun(w))
	}
	return !plural && b.IsName(w) && b.Determiner(w) == none
}

// "She moved to Oslo and died there"
func (b *builder) addPlaceMeant(into *constituent.Node, before, item *phrase) {
	if !slices.ContainsFunc(item.dependents, func(d int) bool { return b.Is(d, "there") && b.Related(d, doc.Advmod) }) {
		return
	}
	for w := b.Start(item.head) - 1; w > before.head; w-- {
		if b.IsName(w) && b.Is(b.Preposition(w), "in", "at", "to") {
			b.addNoun(b.attachmentOf(into), b.phraseOf(w), none)
			return
		}
	}
}
