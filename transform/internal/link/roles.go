package link

import "github.com/csd/csd/internal/doc"

// A role is what a noun phrase does in its clause.
type role uint8

const (
	otherRole role = iota
	subjectRole
	objectRole
	possessorRole
	obliqueRole
	attributeRole // the Ulm of "the mayor of Ulm"
	modifierRole  // the Ulm of "the Ulm mayor"
	predicateRole
	headingRole // it is all that its sentence has
)

// place returns the token that has a phrase's place in its clause: that of its list, or the one it is set beside.
func (t *token) place() *token {
	isListed := t.rel == doc.Conj && !t.has(doc.Cop)
	if t.head.exists() && (isListed || t.rel == doc.Appos || t.rel == doc.Flat || t.isCounted()) {
		return t.head.place()
	}
	return t
}

// isCounted holds for the plants of "many of the plants".
func (t *token) isCounted() bool {
	isQuantity := t.head.tag == doc.DT || t.head.tag == doc.CD || t.head.tag.IsAdjective() && !t.head.has(doc.Cop)
	return t.rel == doc.Nmod && isQuantity && t.preposition() == "of" && !t.head.has(doc.Cop)
}

func (t *token) role() role {
	switch t = t.place(); {
	case t.isSubject() || t.rel == doc.Dislocated:
		return subjectRole
	case t.rel == doc.Obj || t.rel == doc.Iobj:
		return objectRole
	case t.rel == doc.NmodPoss:
		return possessorRole
	case t.rel.Base() == doc.Obl || t.has(doc.Cop) && t.has(doc.Case):
		return obliqueRole
	case t.has(doc.Cop) || t.rel == doc.Xcomp:
		return predicateRole
	case t.rel.Base() == doc.Nmod:
		return attributeRole
	case t.rel == doc.Compound || t.rel == doc.Amod:
		return modifierRole
	case t.rel == doc.Root:
		return headingRole
	}
	return otherRole
}

// isMainSubject holds for the subject of a clause that no other governs.
func (t *token) isMainSubject() bool {
	clause := t.place().head.firstConjunct()
	return t.place().isSubject() && (clause.rel == doc.Root || clause.rel == doc.Parataxis)
}
