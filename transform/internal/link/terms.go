package link

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
)

// markTerm marks the longest term of the user's vocabulary that starts at t, if there is one.
func (r *reader) markTerm(t *token) {
	var senses []ontology.Sense
	m := longestLabel(r.vocabulary, t, func(m *match) bool {
		fitting := slices.DeleteFunc(slices.Clone(r.vocabulary.Senses(m.key)), func(sense ontology.Sense) bool {
			return !r.mayBeTerm(m, sense)
		})
		if len(fitting) > 0 {
			senses = fitting
		}
		return len(fitting) > 0
	})
	if senses == nil {
		return
	}
	// Of several things with one name, the first is taken whose category suits the kind of name.
	suits := func(sense ontology.Sense) bool {
		return t.name != nil && r.vocabulary.Nodes[sense.Node].Category == nameKinds[r.kindOf(t.name)].category
	}
	sense := senses[max(0, slices.IndexFunc(senses, suits))]
	if bearer := r.bearer(m.run); bearer == nil || !isCapitalized(sense.Label) { // else it is somebody's surname
		r.s.markNamed(m.run, r.termEntity(sense, t))
	}
}

func (r *reader) mayBeTerm(m *match, sense ontology.Sense) bool {
	node, t := &r.vocabulary.Nodes[sense.Node], m.first
	isProper := node.Category == ontology.Person || node.Category == ontology.Place || node.Category == ontology.Group
	switch {
	case !node.Instance && (node.Generic || isProper): // "disease" and "composer" are classes only
		return false
	case !r.hasCaseOf(m, sense.Label):
		return false
	case t.name != nil && t.name.length() > m.length() && t.name.holds(m.last):
		// There is no Paris in "Paris Hilton". But capitals alone do not hide a drug in a headline.
		return !isProper && t.name.kind != doc.Person
	case m.length() > 1 || m.isStem || isAllCapitals(t.text) && len(t.text) > 1:
		return true
	case !t.isOpen() && t.tag != doc.NoTag: // "As we waited" has no arsenic
		return !t.isEnglish() && len(t.key) > 3 && t.tag != doc.IN
	case t.isVerbOfItsClause():
		return false
	}
	// "Time" the magazine is not every "time".
	isSmall := !t.isCapital || t.isFirst && t.name == nil
	return !(isSmall && t.isEnglish() && isCapitalized(sense.Label) && (isProper || r.isWork(sense.Node)))
}

// hasCaseOf applies the rule that a short or all-capital label keeps its case: NO is a chemical, and "no" is not.
func (r *reader) hasCaseOf(m *match, label string) bool {
	const short = 3
	if utf8.RuneCountInString(label) > short && !isAllCapitals(label) {
		return true
	}
	written := strings.Join(strings.Fields(r.s.wording(m.run)), "")
	label = strings.Join(strings.Fields(label), "")
	if label == strings.ToLower(label) { // but "flu" may open a sentence
		return !isAllCapitals(written)
	}
	return strings.HasPrefix(written, label) || isAllCapitals(label) && isAllCapitals(written)
}

// "These doses lead to harm" has no metal.
func (t *token) isVerbOfItsClause() bool {
	isVerb := t.entry.VerbUses > 0 || t.asPlural != nil && t.asPlural.isVerb
	return isVerb && t.tag.IsVerb() && t.tag != doc.VBG && t.tag != doc.VBN
}

// isWork reports whether an instance of the vocabulary is a film, a song or the like.
func (r *reader) isWork(id ontology.ID) bool {
	return slices.ContainsFunc(r.vocabulary.Nodes[id].Parents, func(parent ontology.ID) bool {
		n := r.noun(lastWord(ontology.Key(r.vocabulary.Nodes[parent].Name)))
		return n != nil && r.isBelow(n.senses[0].Node, "communication", "creation", "medium", "show")
	}) || anyPasses(r.termPaths(&entity{term: id}), "communication", "creation", "medium", "work", "creativework")
}

// termEntity returns the entity of a sense of the vocabulary, whose words start at t.
func (r *reader) termEntity(sense ontology.Sense, t *token) *entity {
	e := r.terms[sense.Node]
	if e == nil {
		name := r.vocabulary.Nodes[sense.Node].Name
		var isNew bool
		if e, isNew = r.entity(name); !isNew && e.term != noNode {
			e = r.newEntity(name)
		}
		r.becomeTerm(e, sense, t.name != nil)
	}
	return e
}

func (r *reader) becomeTerm(e *entity, sense ontology.Sense, isName bool) {
	node := &r.vocabulary.Nodes[sense.Node]
	r.terms[sense.Node] = e
	e.term, e.category = sense.Node, node.Category
	// The pronouns need a category, which the names of the classes may tell.
	for _, parent := range node.Parents {
		n := r.noun(lastWord(ontology.Key(r.vocabulary.Nodes[parent].Name)))
		isSure := n != nil && n.share(n.main) > 0.6 && (n.main != ontology.Person || isName)
		if e.category == ontology.Other && isSure {
			e.category = n.main
		}
	}
	e.isKind = e.category.HasKinds() || !isName && !isCapitalized(node.Name)
	if m := r.noun(ontology.Key(node.Name)).in(e.category); m != nil && e.isKind {
		e.classes = slices.Clone(r.wordNet.Nodes[m.sense.Node].Parents)
	}
	if e.category == ontology.Person && node.Instance {
		r.setKind(e, doc.Person)
	}
}
