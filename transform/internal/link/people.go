package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
)

type gender uint8

const (
	unknownGender gender = iota
	male
	female
)

// A personName is the keys of a name's parts. "Henry VIII" has a first name and a suffix, "Voss" only a last one.
type personName struct {
	first, last, suffix string
	middle              []string
}

func parsePersonName(name string) (p personName) {
	for _, tail := range []string{" (", " of ", " the "} {
		name, _, _ = strings.Cut(name, tail)
	}
	name, tail, _ := strings.Cut(name, ", ")
	var parts []string
	for i, part := range strings.Fields(strings.ReplaceAll(name, ".", ". ")) {
		key := strings.TrimSuffix(ontology.Key(strings.TrimSuffix(part, ".")), ".")
		switch {
		case i > 0 && (key == "jr" || key == "sr" || isRomanNumeral(part)):
			p.suffix = key
		case key != "" && !strings.ContainsAny(key, `"“`): // a nickname
			parts = append(parts, key)
		}
	}
	if strings.HasPrefix(tail, "Jr") {
		p.suffix = "jr"
	}
	if len(parts) > 1 || len(parts) == 1 && p.suffix != "" {
		p.first, parts = parts[0], parts[1:]
	}
	if len(parts) > 0 {
		p.middle, p.last = parts[:len(parts)-1], parts[len(parts)-1]
	}
	return p
}

// covers reports whether a later name is this one's bearer's. It may drop or shorten parts, and add initials:
// "John F. Kennedy" is John Kennedy, but "John Quincy Adams" is not John Adams, nor one Bach another.
func (p personName) covers(later personName) bool {
	agree := func(a, b string) bool {
		return a == b || (len(a) == 1 || len(b) == 1) && a != "" && b != "" && a[0] == b[0]
	}
	if p.last != later.last || later.suffix != "" && later.suffix != p.suffix {
		return false
	}
	if !agree(p.first, later.first) { // "van Gogh", or a middle name in use
		rest := append([]string{later.first}, later.middle...)
		return len(rest) <= len(p.middle) && slices.Equal(rest, p.middle[len(p.middle)-len(rest):])
	}
	if len(p.middle) == 0 {
		return !slices.ContainsFunc(later.middle, func(part string) bool { return len(part) > 1 })
	}
	return len(later.middle) == 0 || slices.EqualFunc(p.middle, later.middle, agree)
}

// makePerson makes e a person, whom the document may go on to call by surname or first name.
func (r *reader) makePerson(e *entity) {
	e.category, e.kind, e.isKind, e.headNoun = ontology.Person, doc.Person, false, ""
	r.addPersonName(e, e.name)
}

func (r *reader) addPersonName(e *entity, name string) {
	p := parsePersonName(name)
	if e.person.first == "" || len(p.middle) > len(e.person.middle) && p.last == e.person.last && !e.hasPage {
		e.person = p
	}
	if e.gender == unknownGender {
		given, _, _ := strings.Cut(p.first, "-")
		if given == "" && !r.word(p.last).isSurname() {
			given = p.last
		}
		if e.gender = givenNames()[given]; e.gender == unknownGender && p.first != "" {
			e.gender = nounGender()[p.first] // Queen Anne
		}
	}
	r.addBearer(p.last, e)
	if first := r.word(p.first); len(p.first) > 2 && (first.isGivenName || !first.isEnglish()) {
		r.addBearer(p.first, e)
	}
}

func (r *reader) addBearer(part string, e *entity) {
	const maxBearers = 16
	if known := r.bearers[part]; part != "" && (len(known) == 0 || known[len(known)-1] != e) {
		known = slices.DeleteFunc(known, func(other *entity) bool { return other == e })
		if len(known) == maxBearers {
			known = slices.Delete(known, 1, 2) // the first may be the subject
		}
		r.bearers[part] = append(known, e)
	}
}

// knownPerson returns the person whom the document calls by this name, or a fuller or shorter one, or nil.
func (r *reader) knownPerson(words run, kind doc.NameKind) *entity {
	if words.length() == 1 {
		if nameKinds[kind].category == ontology.Place && words.first.isLocated() {
			return nil // Washington died in Washington
		}
		return r.bearerOrLater(words)
	}
	wording := r.s.wording(words)
	p := parsePersonName(wording)
	if kind != doc.Person && kind != doc.OtherName && !particles[words.first.key] {
		return nil
	}
	part := p.last
	if part == "" {
		part = p.first
	}
	for _, e := range slices.Backward(r.bearers[part]) {
		// An article's title is what its subject is usually called, so "John Adams" is not John Quincy Adams there.
		dropsAName := e == r.subject && len(p.middle) == 0 && len(e.person.middle) > 0 && len(e.person.middle[0]) > 3
		isBare := e.person.first == "" && e.person.last == p.last && e.node == noNode && len(r.fullNames[p.last]) < 2
		if e.category == ontology.Person && (e.person.covers(p) && !(dropsAName && p.first == e.person.first) || isBare) {
			e.alsoCall(wording)
			r.addPersonName(e, wording)
			return e
		}
	}
	return nil
}

// bearer returns whose surname or first name one word is: the subject's surname, else the latest person's.
func (r *reader) bearer(words run) (found *entity) {
	t := words.first
	if words.length() > 1 || !t.isCapital {
		return nil
	}
	titled, isRelative := t.previous.titleGender(), t.isRelativesName()
	for _, e := range r.bearers[t.key] {
		agrees := titled == unknownGender || e.gender == unknownGender || e.gender == titled // Mrs. Lincoln is not Lincoln
		isSubject := found == r.subject && found != nil && found.person.first != t.key
		isStranger := isRelative && (e == r.subject || !e.isRelative && e.person.first == t.key && !r.isOfTheFamily(e))
		if e.category == ontology.Person && agrees && !isSubject && !isStranger {
			found = e
		}
	}
	return found
}

// "Voss won. Ada Voss, 34, …": a surname may come before the only full name that has it.
func (r *reader) bearerOrLater(words run) *entity {
	e, later := r.bearer(words), r.fullNames[words.first.key]
	if e == nil && len(later) == 1 && len(r.bearers[words.first.key]) == 0 && !r.isWellKnownPlace(words.first.key) {
		kind, _ := r.kindByVote(words.first.key)
		if full := later[0]; kind == doc.Person {
			var spelt []string
			for t := range full.all() {
				spelt = append(spelt, t.text)
			}
			e = r.listedName(match{run: full.run, key: full.key()}, doc.Person)
			if e == nil {
				e, _ = r.entity(strings.Join(spelt, " "))
				r.makePerson(e)
			}
		}
	}
	return e
}
