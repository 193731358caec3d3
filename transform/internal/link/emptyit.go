package link

import "github.com/csd/csd/internal/doc"

// isEmptyIt holds for an "it" that stands for nothing. The parser calls most of them expletives.
func (t *token) isEmptyIt() bool {
	predicate := t.head
	switch {
	case t.key != "it":
		return false
	case t.rel == doc.Expl:
		return !t.isToughSubject()
	case !t.isSubject():
		return false
	}
	// "It is said that …", "it seems that …"
	isReported := predicate.has(doc.Ccomp) && (t.rel == doc.NsubjPass || predicate.has(doc.Cop) || predicate.isSeeming())
	// "It was in Bern that he wrote."
	isCleft := predicate.has(doc.AdvclRelcl) && predicate.has(doc.Cop) && !predicate.has(doc.Det)
	return predicate.has(doc.Csubj, doc.CsubjPass) || isReported || isCleft
}

// "It is easy to grow" is about the thing that is grown, since the verb lacks an object.
func (t *token) isToughSubject() bool {
	verb := t.head.child(doc.Csubj)
	return t.head.tag.IsAdjective() && verb.tag == doc.VB && !verb.has(doc.Obj, doc.Ccomp, doc.Xcomp, doc.Nsubj, doc.AuxPass)
}

func (t *token) isSeeming() bool {
	return t.key == "seems" || t.key == "seemed" || t.key == "appears" || t.key == "appeared" || t.key == "follows"
}
