package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/link/ontology"
)

// linkLabel marks the tokens from start up to end, if they mean an entity by the label with this key.
func (d *Document) linkLabel(start, end int, key string, isName bool) bool {
	s := &d.s
	// A capital that only opens the sentence does not make "Turkeys" or "Sage" a name.
	opens := start == s.first && end-start == 1
	var e *Entity
	switch {
	case !d.isWordNet():
		e = d.ownEntity(start, end, key, isName)
	case opens && isName && (s.actsLikeAPerson(start, end) || d.isMostlyAName(key, start)):
		e = d.listedName(start, end, key)
	case opens || !isName:
		e = d.kind(key, start, end)
		if e == nil && (isName || end-start > 1) {
			e = d.listedName(start, end, key)
		}
	default:
		if e = d.listedName(start, end, key); e == nil && d.isCapitalizedKind(start, end, key) {
			e = d.kind(key, start, end)
		}
	}
	if e == nil {
		return false
	}
	if d.isSpeciesAfter(e, start, end) {
		genus := e
		end++
		if e, _ = d.entity(s.wording(start, end)); e.category == 0 {
			e.category, e.classes, e.kinds = genus.category, slices.Clone(genus.classes), slices.Clone(genus.kinds)
		}
	}
	s.mention(start, end, e)
	return true
}

// isSpeciesAfter holds for a genus that a Latin word follows, as in "Acer rubrum".
func (d *Document) isSpeciesAfter(e *Entity, start, end int) bool {
	s := &d.s
	if e.category != ontology.Plant && e.category != ontology.Animal || end-start > 1 || !s.words[start].isCapital || end == len(s.words) {
		return false
	}
	next := s.words[end]
	linked := len(d.links) > 0 && d.links[0].Start < s.tokens[end].End
	return isLatin(next) && isOpenTag(s.tags[end]) && !linked
}

func isLatin(w *word) bool {
	return len(w.key) > 3 && !w.isCapital && !w.isCommon() && !strings.ContainsAny(w.key, "-.") &&
		slices.ContainsFunc([]string{"a", "us", "um", "is", "i", "ae", "ens", "ans", "oides", "or", "ale", "are", "ense", "ex", "on"},
			func(ending string) bool { return strings.HasSuffix(w.key, ending) })
}

// isMostlyAName holds for Turkey and China, unless the context is about birds or plants.
func (d *Document) isMostlyAName(key string, at int) bool {
	isPlace := func(sense ontology.Sense) bool {
		node := &d.lexicon.Nodes[sense.Node]
		return node.Instance && node.Category == ontology.Place && (sense.Uses > 0 || d.kindsOf(sense.Node)["country"])
	}
	n := d.noun(key)
	return slices.ContainsFunc(d.lexicon.Senses(key), isPlace) && (n == nil || !n.main.HasKinds() || d.support(n.main, at) < 2)
}

// isCapitalizedKind holds for "we grow Rhubarb and Sweet Potato", but not for "Fox" or "Rose".
func (d *Document) isCapitalizedKind(start, end int, key string) bool {
	n := d.noun(key)
	if n == nil || d.s.actsLikeAPerson(start, end) {
		return false
	}
	_, isGiven := givenNames()[key]
	if isGiven && d.isSurname(d.s.words[start]) {
		return false
	}
	isClear := (n.main == ontology.Plant || n.main == ontology.Illness || n.main == ontology.Substance) && n.share(n.main) > 0.9 && !isGiven
	return n.main.HasKinds() && (isClear && len(key) > 5 || d.support(n.main, start) > 3)
}

// kind returns the entity of a common noun, or nil if it is no kind in this context.
func (d *Document) kind(key string, start, end int) *Entity {
	s := &d.s
	n := d.noun(key)
	if n == nil {
		return nil
	}
	m := d.likeliest(n, end-1)
	if m == nil || !m.category.HasKinds() || d.lexicon.Nodes[m.sense.Node].Generic {
		return nil
	}
	if end-start == 1 && (len(key) < 3 && key != "ox" || plantParts[key] && d.plantInFocus() != nil) {
		return nil // a chemical symbol or a unit; the flowers of some plant
	}
	if d.subject != nil && d.subject.node == m.sense.Node {
		return d.subject
	}
	name := m.sense.Label
	if short := s.keys(start, end-1); end-start > 1 && (strings.HasSuffix(key, " plant") || strings.HasSuffix(key, " tree")) {
		if same := d.noun(short).in(m.category); same != nil && same.sense.Node == m.sense.Node {
			name = same.sense.Label // an oak tree is an oak
		}
	}
	e, isNew := d.entity(name)
	if !isNew && e.category != m.category {
		e, isNew = d.newEntity(name), true
	}
	if isNew {
		d.becomeKind(e, m)
	}
	return e
}

func (d *Document) becomeKind(e *Entity, m *meaning) {
	d.become(e, m.sense.Node)
	e.isKind = true
	for _, crop := range m.crops {
		e.classes, e.kinds = append(e.classes, d.lexicon.Nodes[crop].Parents...), append(e.kinds, crop)
	}
}

// likeliest returns the meaning of the noun at a token, or nil if it is likelier a verb or adjective that the tagger missed.
func (d *Document) likeliest(n *noun, at int) *meaning {
	s := &d.s
	m := n.heaviest(func(category ontology.Category) float64 { return d.support(category, at) })
	doubt := 0.02 * float64(n.verbUses)
	if !isPluralTag(s.tags[at]) && s.tag(at-1) != "DT" {
		doubt += 0.5 * float64(max(0, n.adjectiveUses-1))
	}
	if m.weight*d.support(m.category, at) < doubt {
		return nil
	}
	return m
}

// ownEntity returns what a label means in the user's ontology, or nil.
func (d *Document) ownEntity(start, end int, key string, isName bool) *Entity {
	s := &d.s
	senses := slices.DeleteFunc(slices.Clone(d.ontology.Senses(key)), func(sense ontology.Sense) bool {
		node := &d.ontology.Nodes[sense.Node]
		isProper := node.Category == ontology.Person || node.Category == ontology.Place || node.Category == ontology.Group
		if !node.Instance {
			return node.Generic || isProper
		}
		// "Time" the magazine is not every "time".
		isSmall := !s.words[start].isCapital || start == s.first && !isName
		return isSmall && isCapitalized(sense.Label) && end-start == 1 && s.words[start].isCommon() && (isProper || d.isTitleOfAWork(sense.Node))
	})
	if len(senses) == 0 {
		return nil
	}
	sense := d.chooseSense(senses, start, end)
	if d.subject != nil && d.subject.node == sense.Node {
		return d.subject
	}
	e, isNew := d.entity(sense.Label)
	if isNew || e.node == noNode {
		e.senses, e.isKind = senses, !isName || !isCapitalized(sense.Label)
		d.become(e, sense.Node)
		d.guessFromLexicon(e, key)
		if e.category == ontology.Person {
			d.makePerson(e)
		}
	}
	d.noteContext(e, start, end)
	return e
}

// isTitleOfAWork reports whether an instance of a user's ontology is a film, a song or the like.
func (d *Document) isTitleOfAWork(id ontology.ID) bool {
	return slices.ContainsFunc(d.classPaths(&Entity{classes: d.ontology.Nodes[id].Parents}), func(path string) bool {
		return slices.ContainsFunc([]string{":communication:", ":creation:", ":medium:", ":event:", "work:", ":film:", ":album:", ":song:", ":book:"},
			func(class string) bool { return strings.Contains(path, class) })
	})
}

// guessFromLexicon lends WordNet's knowledge to the pronouns, where a user's ontology says too little.
func (d *Document) guessFromLexicon(e *Entity, key string) {
	if senses := d.lexicon.Senses(key); len(senses) > 0 && (e.category == 0 || e.category == ontology.Other) {
		e.looksLike = d.lexicon.Nodes[senses[0].Node].Category
	}
	for _, class := range e.classes {
		n := d.noun(ontology.Key(d.ontology.Nodes[class].Name))
		if n != nil && e.category == ontology.Other && n.share(n.main) > 0.6 && (n.main != ontology.Person || !e.isKind) {
			e.category = n.main
		}
	}
}
