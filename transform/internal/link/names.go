package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
)

// markName marks a name that is no known alias, less the titles before it.
func (r *reader) markName(n *name) {
	words := n.run
	for words.first != words.last && words.first.mention != nil { // a link or a term has taken its start
		words.first = words.first.next
	}
	if words.some(func(t *token) bool { return t.mention != nil }) {
		return
	}
	kind := r.kindOf(n)
	if proper := r.afterTitles(words, n); proper.exists() {
		words.first, kind = proper, doc.Person
	}
	e := r.titledPerson(words)
	if e == nil {
		e = r.named(words, kind, n.chance > 0)
	}
	if e == nil {
		return
	}
	if g := words.first.previous.titleGender(); g != unknownGender && e.is(ontology.Person) && e.mentions == 0 {
		e.gender = g
	}
	r.s.markNamed(words, e)
}

// kindOf returns the kind of a name by the recognizer, else by its looks.
func (r *reader) kindOf(n *name) doc.NameKind {
	if kind, ok := r.kindByVote(n.key()); ok && n.kind != doc.Work {
		return kind
	}
	if n.kind == doc.OtherName && n.looksLikeAPerson() {
		return doc.Person
	}
	return n.kind
}

// named returns the entity of a name, or nil if its capitals turn out to name nothing.
func (r *reader) named(words run, kind doc.NameKind, isRecognized bool) *entity {
	m := match{run: words, key: words.key()}
	if e := r.knownPerson(words, kind); e != nil {
		return e
	}
	if e := r.aliases[m.key].entity; e != nil && (kind != doc.Person || e.is(ontology.Person, 0)) {
		return e
	}
	if e := r.kindInCapitals(m, kind, isRecognized); e != nil {
		return e
	}
	e := r.listedName(m, kind)
	if e == nil && (isRecognized || kind != doc.OtherName || r.mayBeAName(words)) {
		e = r.unlistedName(words, kind)
	}
	if e != nil && (words.length() > 1 || e.category != ontology.Person) {
		r.addAlias(m.key, e)
	}
	return e
}

// "Rhubarb is sour", "we grow Sweet Potato": a kind that was taken for a name.
func (r *reader) kindInCapitals(m match, kind doc.NameKind, isRecognized bool) *entity {
	if m.last.asPlural != nil && r.noun(m.key) == nil {
		m.key = strings.TrimSuffix(m.key, m.last.key) + m.last.singular
	}
	n := r.noun(m.key)
	switch {
	case n == nil || kind == doc.Work && m.length() > 1 || r.isWellKnownPlace(m.key):
		return nil
	case m.first.isFirst && m.length() == 1 && !m.first.mayBePerson(n):
		return r.kind(m)
	case isRecognized && kind != doc.OtherName && kind != doc.Product && r.support(n.main, m.last) < 7:
		return nil
	}
	return r.capitalizedKind(m)
}

// mayBePerson holds for Rose and Fox, whose capital may be more than the start of a sentence.
func (t *token) mayBePerson(n *noun) bool {
	isName := t.isGivenName || t.isSurname() || n.share(n.main) < 0.7 || n.main == ontology.Gear
	return isName && t.name != nil && t.name.kind == doc.Person
}

// mayBeAName keeps out the proper nouns that name nobody: "Americans", "the President", "B".
func (r *reader) mayBeAName(words run) bool {
	t := words.first
	if words.length() > 1 {
		return !words.last.noun().isPerson() || words.last.isSurname()
	}
	isKind := func(sense ontology.Sense) bool { return !r.wordNet.Nodes[sense.Node].Instance }
	isListedAsKind := slices.ContainsFunc(t.entry.Senses, isKind) || slices.ContainsFunc(r.wordNet.Senses(t.singular), isKind)
	isShort := len(t.key) < 2 || strings.HasSuffix(t.key, ".") || isRomanNumeral(t.text)
	return !isShort && !t.isEnglish() && !isListedAsKind
}

func (r *reader) unlistedName(words run, kind doc.NameKind) *entity {
	wording := r.s.wording(words)
	e, isNew := r.entity(wording)
	if !isNew && (e.isKind || kind == doc.Person && !e.is(ontology.Person, 0)) {
		e, isNew = r.newEntity(wording), true
	}
	if isNew {
		r.classifyName(e, kind)
		r.addShortName(e, words)
	}
	return e
}

// classifyName gives a name that nothing lists its kind, and the class of its head noun: the Roosevelt Hotel is a hotel.
func (r *reader) classifyName(e *entity, kind doc.NameKind) {
	if n := r.headNoun(e.name); n != nil && kind != doc.Person && kind != doc.Work {
		e.headNoun = n.key
		if sense, ok := r.senseForName(n, kind); ok {
			e.category = r.categoryOf(sense)
			r.addClass(e, n, sense)
			if kind == doc.OtherName && r.isBelow(sense, "organization") {
				kind = doc.Organization
			}
		}
	}
	r.setKind(e, kind)
}

// headNoun returns the noun that says what a name is the name of, or nil.
func (r *reader) headNoun(name string) *noun {
	name, _, _ = strings.Cut(name, ",")
	name, _, hasOf := strings.Cut(name, " of ")
	words := strings.Fields(name)
	if len(words) == 0 || len(words) == 1 && !hasOf {
		return nil
	}
	// Waters and mountains may have it in front: "Lake Ohrid".
	if n := r.word(words[0]).asNoun; n != nil && !r.word(words[len(words)-1]).isEnglish() {
		if _, ok := r.senseBelow(n, "bodyofwater", "naturalelevation"); ok && n.share(ontology.Place) > 0.2 {
			return n
		}
	}
	return r.word(words[len(words)-1]).asNoun
}

// senseForName returns the sense in which a noun can head a name of a kind.
func (r *reader) senseForName(n *noun, kind doc.NameKind) (sense ontology.ID, ok bool) {
	switch kind {
	case doc.Organization:
		return r.senseBelow(n, "organization")
	case doc.Event:
		return r.senseBelow(n, "event")
	case doc.Place:
		if n.share(ontology.Place) > 0.2 {
			return n.in(ontology.Place).sense.Node, true
		}
	case doc.OtherName:
		if sense, ok = r.senseBelow(n, "organization"); ok && n.main == ontology.Group {
			return sense, true
		}
		if n.share(ontology.Place) > 0.6 {
			return n.in(ontology.Place).sense.Node, true
		}
	}
	return noNode, false
}

// "Norvik" is Norvik Systems.
func (r *reader) addShortName(e *entity, words run) {
	first := words.first
	isDistinctive := len(first.entry.Senses) == 0 && !first.isEnglish() && !first.isGivenName && len(first.key) > 2
	goesOnInEnglish := words.length() > 1 && (first.next.isEnglish() || strings.HasSuffix(first.next.key, "."))
	kind, isVoted := r.kindByVote(first.key)
	isOther := isVoted && nameKinds[kind].category == ontology.Place || r.aliases[first.key].entity != nil
	if e.kind == doc.Organization && isDistinctive && goesOnInEnglish && !isOther {
		r.addAlias(first.key, e)
	}
}

func isRomanNumeral(word string) bool { return word != "" && strings.Trim(word, "IVX") == "" }
