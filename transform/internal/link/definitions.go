package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
)

var (
	// emptyHeads pass the definition on to what follows: "a species of oak".
	emptyHeads = wordset.Of(`species subspecies genus variety cultivar hybrid breed kind type sort form one any class`)
	roughly    = wordset.Of(`about around over approximately some nearly`)
	// namedBefore stand before the name of such a thing: "the city of Ulm", "the band Queen".
	namedBefore = wordset.Of(`city town village river island province county band company ship novel film album song opera`)
)

// learnFrom gives the entity of a phrase the classes that the sentence states.
func (d *Document) learnFrom(p *phrase) {
	s := &d.s
	if p.role == subjectRole {
		d.learnFromVerb(p)
	}
	e := p.entity
	if e == nil || p.isPronoun || !s.words[p.head].isCapital || p.role == modifierRole {
		return
	}
	// "the composer Erik Satie"
	before := s.beforeQuote(p.nameStart)
	if s.key(before) == "of" && namedBefore[s.key(before-1)] && s.nounAt(before-1).in(ontology.Place) != nil {
		before--
	}
	if before >= 0 && s.tags[before] == "NN" && !s.words[before].isCapital && s.tag(p.head+1) != "POS" {
		if n := d.nounEndingAt(before, max(0, before-2)); n.share(ontology.Person) > 0.6 || n != nil && namedBefore[n.key] {
			d.define(e, []*noun{n}, e.category == 0 && namedBefore[n.key])
		}
	}
	// "Erik Satie, a French composer"
	if next := s.afterBrackets(p.head + 1); s.key(next) == "," && (s.key(next+1) == "a" || s.key(next+1) == "an") && (p.role != obliqueRole || e.category == ontology.Person) {
		d.define(e, d.nounsFor(e, next+1), false)
	}
}

func (s *sentence) afterBrackets(at int) int {
	if s.key(at) == "(" {
		if length := slices.Index(s.texts[at:], ")"); length >= 0 {
			return at + length + 1
		}
	}
	return at
}

// learnFromVerb reads "X is a herb", "she became a painter" and "he worked as a clerk".
func (d *Document) learnFromVerb(p *phrase) {
	s := &d.s
	at := p.verb + 1
	switch verb := s.key(p.verb); {
	case s.isCopula(p.verb):
	case (verb == "worked" || verb == "served" || verb == "works" || verb == "trained") && s.key(at) == "as", verb == "has" && s.key(at) == "been":
		at++
	default:
		return
	}
	for ; s.tag(at) == "RB"; at++ {
		if key := s.key(at); key == "not" || key == "n't" || key == "never" || key == "no" {
			return
		}
	}
	isIndefinite := s.key(at) == "a" || s.key(at) == "an"
	isLead := d.sentences == 0 && p.entity == d.subject
	if !isIndefinite && !isLead && s.key(at) != "the" && s.key(at) != "one" || s.key(p.head+1) == "of" && !isLead {
		return
	}
	nouns := d.nounsFor(p.entity, at)
	if len(nouns) == 0 {
		return
	}
	if isIndefinite && (p.entity == nil || p.start < p.nameStart && p.entity != d.subject) {
		d.coin(p, nouns[0])
	}
	if p.entity != nil {
		d.define(p.entity, nouns, isLead || isIndefinite && !p.isPronoun && p.entity.mentions == 0)
	}
}

// coin makes an entity of the bare subject of "Fat hen is a weed", whatever else its words may mean.
func (d *Document) coin(p *phrase, kind *noun) {
	s := &d.s
	category := definingMeaning(kind, 0).category
	isBare := !p.isPronoun && p.start == s.first && p.head-p.start < 4 && !isPluralTag(s.tags[p.head]) &&
		!slices.ContainsFunc(s.tags[p.start:p.head], func(tag string) bool { return !isNounTag(tag) && tag != "JJ" })
	isNameable := category.HasKinds() && category != ontology.Gear && category != ontology.Sport ||
		(category == ontology.Person || category == ontology.Place) && p.entity == nil && s.tags[p.head] == "NNP"
	if !isBare || !isNameable || p.entity != nil && (p.entity.category == ontology.Person || s.words[p.nameStart].isCapital) {
		return
	}
	e, _ := d.entity(s.wording(p.start, p.head+1))
	e.isKind = category.HasKinds()
	e.senses = d.ontology.Senses(s.keys(p.start, p.head+1))
	d.addAlias(s.keys(p.start, p.head+1), e)
	s.mentions = slices.DeleteFunc(s.mentions, func(m Mention) bool { return p.start < m.End && m.Start <= p.head })
	s.mention(p.start, p.head+1, e)
	p.entity, p.nameStart = e, p.start
}

// nounsFor returns the nouns that describe e from a token on. e may be nil.
func (d *Document) nounsFor(e *Entity, at int) []*noun {
	nouns := d.definingNouns(at)
	if e == nil || e.category != ontology.Person {
		return nouns
	}
	if callings := d.callings(at); len(callings) > 0 {
		return callings
	}
	return nouns
}

// callings returns the nouns for people in "a rock and blues guitarist (retired), singer and writer of songs".
func (d *Document) callings(at int) (nouns []*noun) {
	s := &d.s
	for i := at; i < min(len(s.tags), at+maxDefinitionTokens); i = s.afterBrackets(i + 1) {
		tag, next := s.tags[i], s.tag(i+1)
		switch {
		case s.key(i) == "of" && s.key(i-1) == "one", s.tag(i-1) == "CC" && s.words[i].noun != nil && isNounTag(next):
		case tag == "IN" || tag == "TO" || tag == "POS" || tag == "PRP$" || tag == "PRP" || tag == ":" || tag[0] == 'W' || isFiniteTag(tag):
			return nouns
		case (tag == "VBN" || tag == "VBG") && len(nouns) > 0 && !s.leadsToNoun(i+1):
			return nouns
		case isNounTag(tag) && !isNounTag(next) && next != "POS" && (!s.words[i].isCapital || offices[s.key(i)]) && !isFiniteTag(next):
			if n := d.nounEndingAt(i, at); n.share(ontology.Person) > 0.3 || n.share(ontology.Person) > 0.1 && (next != "CC" || len(nouns) > 0) {
				nouns = append(nouns, n)
			}
		}
	}
	return nouns
}

const maxDefinitionTokens = 40

// definingNouns returns the heads of the phrases in "a Russian-American novelist, playwright and philosopher".
func (d *Document) definingNouns(at int) (nouns []*noun) {
	s := &d.s
	start := at
	for i := at; i < len(s.tags) && i < at+maxDefinitionTokens; i++ {
		tag, next := s.tags[i], s.tag(i+1)
		w := s.words[i]
		endsPhrase := !isNounTag(next) && next != "POS" && next != "HYPH" && (next != "JJ" || !s.leadsToNoun(i+1)) && (next != "VBG" && next != "VBN" || !isNounTag(s.tag(i+2)) || tag == "NN" && s.nounAt(i).share(ontology.Person) > 0.5)
		switch {
		case (emptyHeads[w.key] || emptyHeads[w.singular]) && s.key(i+1) == "of" && len(nouns) == 0:
			i++
			start = i + 1
		case roughly[w.key] && next == "CD":
		case isNounTag(tag) && endsPhrase || tag == "JJ" && s.tag(start) == "DT" && s.nounAt(i).share(ontology.Plant) > 0.5 && !s.leadsToNoun(i):
			n := d.nounEndingAt(i, start)
			if kind := s.nounAt(i - 1); taxa[w.key] && i > start && kind != nil && kind.main.HasKinds() { // a flowering plant species
				n = d.nounEndingAt(i-1, start)
			}
			if n == nil && len(nouns) == 0 && s.leadsToNoun(i+1) || w.isCapital && !offices[w.key] && s.leadsToNoun(i+1) {
				continue
			}
			if n == nil || isFiniteTag(next) && len(nouns) > 0 || w.isCapital && !offices[w.key] {
				return nouns
			}
			if nouns = append(nouns, n); next != "," && next != "CC" && s.key(i+1) != "/" {
				return nouns
			}
			start = i + 1
		case tag == "POS" || tag == "PRP$":
			if len(nouns) > 0 {
				return nouns
			}
		case isNounTag(tag) || s.isModifier(i, true) || tag == "DT" || tag == "," || tag == "CC" || tag == "''" || s.key(i) == "/":
			if (tag == "VBN" || tag == "VBG") && i == start+1 && len(nouns) > 0 && !isNounTag(next) {
				return nouns
			}
		case s.key(i) == "to" && s.tag(i-1) == "JJ" && next == "JJ":
		default:
			return nouns
		}
	}
	return nouns
}

// leadsToNoun reports whether modifiers from token at on end in a noun.
func (s *sentence) leadsToNoun(at int) bool {
	for ; at < len(s.tags); at++ {
		if tag := s.tags[at]; tag != "JJ" && tag != "," && tag != "CC" && tag != "VBG" {
			return isNounTag(tag)
		}
	}
	return false
}

// nounEndingAt returns the longest common noun that ends at a token and starts no earlier than from.
func (d *Document) nounEndingAt(head, from int) *noun {
	s := &d.s
	last := s.nounAt(head)
	if last == nil {
		_, after, found := strings.Cut(s.key(head), "-") // singer-songwriter
		if !found {
			return nil
		}
		return d.noun(after)
	}
	for start := max(from, head-2); start < head; start++ {
		if n := d.noun(s.keys(start, head) + " " + last.key); n != nil && last.in(n.main) != nil {
			return n
		}
	}
	return last
}

// definingMeaning returns what a noun means in "X is a …", where X is known to be of a category, or 0.
func definingMeaning(n *noun, known ontology.Category) *meaning {
	return n.heaviest(func(category ontology.Category) float64 {
		switch {
		case category == known && known != ontology.Other:
			return 10
		case category == ontology.Plant || category == ontology.Place:
			return 2
		case category == ontology.Person && known == ontology.Other: // a program may be a client
			return 0.02
		}
		return 1
	})
}

// define gives e the classes of some nouns. Only a definition that is trusted may change e's category.
func (d *Document) define(e *Entity, nouns []*noun, trusted bool) {
	if len(nouns) == 0 {
		return
	}
	known := e.category
	if known == 0 {
		known = e.looksLike
	}
	first := definingMeaning(nouns[0], known)
	// Of "a perennial herb" the tagger may make a list; the noun that can be a person or a kind decides.
	for _, n := range nouns[1:] {
		if m := definingMeaning(n, known); first.category == ontology.Other && (m.category == ontology.Person || m.category.HasKinds()) && known != ontology.Other {
			first = m
		}
	}
	category := first.category
	switch {
	case category == ontology.Person && e.isKind && (e.category != 0 || !trusted):
		return // "An astronaut is a person who …"
	case category == e.category:
		if category != ontology.Person && !trusted && len(e.classes) > 0 {
			return
		}
	case e.isDefined || !d.mayRetype(e, category, trusted):
		return
	default:
		d.retype(e, category)
	}
	for _, n := range nouns {
		m := n.in(category)
		if m == nil || category == ontology.Person && n.share(category) < 0.1 {
			continue
		}
		if category != ontology.Other && category != ontology.Time || trusted && !e.isKind {
			d.addClass(e, n, m)
			e.isDefined = true
		} else if trusted {
			e.nouns = append(e.nouns, n.key)
		}
		if category != ontology.Person && category != ontology.Place {
			break
		}
	}
}

// mayRetype guards against figures of speech: "Lincoln was a giant", "Paris is a feast", "parsley is a source of iron".
func (d *Document) mayRetype(e *Entity, category ontology.Category, trusted bool) bool {
	isVague := category == ontology.Other || category == ontology.Time || category == ontology.PlantPart
	switch {
	case e.category == 0:
		return trusted || !isVague && (category != ontology.Person || e.looksLike == 0)
	case !trusted || !d.isWordNet() && e.node != noNode:
		return false
	case e.hasLifeDates:
		return category == ontology.Animal
	case e == d.subject && d.isTitled:
		return !e.category.HasKinds() || !e.isKind && !isVague || category == ontology.Plant || category == ontology.Animal
	case e.category == ontology.Person && e.node != noNode && strings.Contains(e.name, " "), isVague:
		return false
	case e.category.HasKinds():
		return category == ontology.Plant || category == ontology.Animal && e.category != ontology.Plant || (category == ontology.Person || category == ontology.Place) && !e.isKind
	}
	return category != ontology.Group || e.category != ontology.Place
}

// retype moves e to another category, and to the sense that its name has there.
func (d *Document) retype(e *Entity, category ontology.Category) {
	wasPerson := e.category == ontology.Person
	e.category, e.node, e.classes, e.words, e.kinds, e.nouns, e.marks = category, noNode, nil, nil, nil, nil, nil
	e.isKind = e.isKind && category != ontology.Place && category != ontology.Group || category.HasKinds() && category != ontology.Gear
	if m := d.noun(ontology.Key(e.name)).in(category); m != nil && category.HasKinds() && d.isWordNet() {
		d.becomeKind(e, m)
	} else if category != ontology.Person || strings.Contains(e.name, " ") {
		d.takeSense(e, e.senses, category)
	}
	name, _, _ := strings.Cut(e.name, " (")
	key := ontology.Key(name)
	for part := range strings.FieldsSeq(key) {
		if a := d.aliases[part]; wasPerson && a.entity == e && part != key {
			d.aliases[part] = alias{nil, a.continues}
		}
	}
	if d.addAlias(key, e); category == ontology.Person {
		d.makePerson(e)
	}
}
