package link

import (
	"iter"
	"slices"

	"github.com/csd/csd/internal/doc"
)

// A token is a word in its sentence and its tree. Where it has no neighbour, head or child, that is absent.
type token struct {
	*word
	index int
	tag   doc.Tag
	rel   doc.Rel

	previous, next            *token
	head, firstChild, sibling *token

	isFirst    bool // it opens a sentence or a quotation, so its capital says nothing
	inBrackets bool
	inQuotes   bool

	name     *name     // the one that it is a part of, or nil
	mention  *mention  // likewise
	referent *referent // what it takes up, if it is a pronoun or a description
}

// absent stands for no token, so that a rule can look around without checking each step. Nothing writes to it.
var absent = func() *token {
	t := &token{word: &word{}, index: doc.None}
	t.previous, t.next, t.head, t.firstChild, t.sibling = t, t, t, t, t
	return t
}()

func (t *token) exists() bool { return t != absent }

func (t *token) children() iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for child := t.firstChild; child != absent && yield(child); {
			child = child.sibling
		}
	}
}

// child returns the first dependent with one of the relations.
func (t *token) child(rels ...doc.Rel) *token {
	for child := range t.children() {
		if slices.Contains(rels, child.rel) {
			return child
		}
	}
	return absent
}

func (t *token) has(rels ...doc.Rel) bool { return t.child(rels...).exists() }

// preposition returns the "of" for the Ulm of "the city of Ulm", or "".
func (t *token) preposition() string {
	if marker := t.child(doc.Case); marker.tag != doc.POS {
		return marker.key
	}
	return ""
}

// complement returns the Ulm for the city of "the city of Ulm".
func (t *token) complement(preposition string) *token {
	for child := range t.children() {
		if (child.rel == doc.Nmod || child.rel == doc.Obl) && child.preposition() == preposition {
			return child
		}
	}
	return absent
}

func (t *token) determiner() string { return t.child(doc.Det).key }

// firstConjunct returns the member of a list that has the list's place in the tree.
func (t *token) firstConjunct() *token {
	for t.rel == doc.Conj && t.head.exists() {
		t = t.head
	}
	return t
}

// conjuncts yields t and the later members of the list that it starts. A clause is no member.
func (t *token) conjuncts() iter.Seq[*token] {
	return func(yield func(*token) bool) {
		if !yield(t) {
			return
		}
		for child := range t.children() {
			if child.rel == doc.Conj && child.isNominal() && !child.has(doc.Nsubj) && !yield(child) {
				return
			}
		}
	}
}

func (t *token) isBelow(other *token) bool {
	for t = t.head; t.exists(); t = t.head {
		if t == other {
			return true
		}
	}
	return false
}

func (t *token) isPlural() bool { return t.tag == doc.NNS || t.tag == doc.NNPS }

func (t *token) isPronoun() bool { return t.tag == doc.PRP || t.tag == doc.PRPS }

func (t *token) isRelative() bool { return t.tag == doc.WP || t.tag == doc.WDT }

func (t *token) isSubject() bool {
	return t.rel.Base() == doc.Nsubj || t.rel == doc.Expl && t.tag == doc.PRP && t.index < t.head.index
}

// isOpen holds for nouns, verbs, adjectives and adverbs, and for words that the parser could not place.
func (t *token) isOpen() bool {
	return t.tag.IsNoun() || t.tag.IsVerb() || t.tag.IsAdjective() || t.tag == doc.RB || t.tag == doc.FW || t.tag == doc.UH
}

// isNominal holds for the head of a noun phrase, and for a mention inside one.
func (t *token) isNominal() bool {
	if t.mention != nil {
		return t.mention.head == t
	}
	return t.isPronoun() || t.tag.IsNoun() && t.rel != doc.Compound && t.rel != doc.Flat && t.rel != doc.NmodDesc
}

func (t *token) isNegated() bool {
	for child := range t.children() {
		if child.key == "not" || child.key == "n't" || child.key == "never" || child.key == "no" {
			return true
		}
	}
	return false
}

// subject returns who does what a predicate says, also where it is left unsaid:
// Bohr in "Bohr left and wept", "Bohr tried to leave" and "Bohr, who left".
func (t *token) subject() *token {
	own := t.child(doc.Nsubj, doc.NsubjPass)
	switch {
	case own.exists() && !own.isRelative():
		return own
	case own.exists() && t.firstConjunct().rel == doc.ACLRelcl:
		return t.firstConjunct().head
	case own.exists():
		return absent
	case t.rel.Base() == doc.ACL:
		return t.head
	case t.rel == doc.Xcomp && t.head.has(doc.Obj, doc.Iobj):
		return t.head.child(doc.Obj, doc.Iobj)
	case t.rel == doc.Xcomp, t.rel == doc.Advcl, t.rel == doc.Conj, t.rel == doc.Parataxis:
		return t.head.subject()
	}
	return absent
}

// predicate returns the verb, or the word after "is", of the clause that t is in.
func (t *token) predicate() *token {
	for t = t.head; t.exists(); t = t.head {
		if t.tag.IsVerb() || t.has(doc.Cop, doc.Nsubj) {
			return t
		}
	}
	return absent
}
