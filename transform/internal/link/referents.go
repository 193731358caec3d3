package link

import "github.com/csd/csd/transform/internal/link/ontology"

const (
	reach        = 4 // how many sentences back an antecedent may be, unless it is the subject
	maxReferents = 120
)

// A referent is one use of a noun phrase that a later pronoun may take up. Those
// that are no entity count too, since they keep a pronoun from a wrong one.
type referent struct {
	entity  *Entity
	members []*Entity // of a list
	noun    *noun     // its head, if it is no entity
	span    Span      // of the name or noun, for which a pronoun may stand here

	gender     gender // of the pronoun that it was
	isPlural   bool
	isList     bool
	inQuotes   bool
	isPronoun  bool
	inBrackets bool
	isMain     bool
	role       role
	sentence   int
	head       int
}

// isSame reports whether two referents are uses of one thing.
func (r *referent) isSame(other *referent) bool {
	if r.entity != nil {
		return r.entity == other.entity
	}
	return other.entity == nil && r.span == other.span
}

// sort returns the category of a referent, or 0 if that is unknown, and its gender.
func (r *referent) sort() (ontology.Category, gender) {
	switch e := r.entity; {
	case e != nil && e.category != 0:
		return e.category, e.gender
	case e != nil:
		return e.looksLike, e.gender
	case r.gender != unknownGender:
		return ontology.Person, r.gender
	case r.noun == nil:
		return 0, unknownGender
	case r.noun.share(ontology.Person) > 0.4:
		return ontology.Person, genderOfNoun(r.noun.key)
	}
	return r.noun.main, unknownGender
}

// referentOf returns what a phrase of the current sentence refers to.
func (d *Document) referentOf(p *phrase) referent {
	s := &d.s
	r := referent{entity: p.entity, span: s.span(p.nameStart, p.head+1), isPlural: isPluralTag(s.tags[p.head])}
	switch {
	case p.referent != nil:
		r = *p.referent
	case p.entity == nil:
		r.noun = s.nounAt(p.head)
	case p.entity.category == ontology.Person || p.entity.category == ontology.Place && s.tags[p.head] != "NNS":
		r.isPlural = false
	case p.role == subjectRole && p.verb == s.afterBrackets(p.head+1) && (s.tags[p.verb] == "VBP" || s.key(p.verb) == "were"):
		r.isPlural = true // Genesis are a band
	}
	r.isPronoun, r.inBrackets, r.isMain, r.role, r.sentence, r.head = p.isPronoun, p.inBrackets, p.isMain, p.role, d.sentences, p.head
	r.inQuotes = p.inQuotes
	return r
}

// remember keeps a phrase for the pronouns to come, and with its last member a whole list.
func (d *Document) remember(p *phrase) {
	s := &d.s
	if p.isPronoun && p.referent == nil || p.role == predicateRole && (p.entity == nil || p.entity.isKind && p.entity != d.subject) || s.words[p.head].isCapital && dates[s.key(p.head)] {
		return
	}
	r := d.referentOf(p)
	if e := p.entity; e != nil {
		if e.mentions++; p.referent == nil {
			e.last, e.isPlural = r.span, r.isPlural
		}
	}
	d.recent = append(d.recent, r)
	if p.listWith >= 0 && s.key(p.start-1) == "and" {
		d.rememberList(p)
	}
}

func (d *Document) rememberList(p *phrase) {
	s := &d.s
	list := referent{isPlural: true, isList: true, sentence: d.sentences, head: p.head, inBrackets: p.inBrackets}
	first, isWhole := p, true
	for member := p; ; member = &s.phrases[member.listWith] {
		if first = member; member.entity != nil {
			list.members = append([]*Entity{member.entity}, list.members...)
		}
		isWhole = isWhole && member.entity != nil
		if member.listWith < 0 {
			break
		}
	}
	if !isWhole || len(list.members) > maxListMembers {
		list.members = nil
	}
	list.span, list.role, list.isMain = s.span(first.start, p.head+1), first.role, first.isMain
	d.recent = append(d.recent, list)
}

const maxListMembers = 4
