package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

const (
	// A longer title that the text does not start by repeating is a headline, not a name.
	maxTitleWords = 5
	leadBytes     = 500
)

// takeTitle makes what an article is about its subject.
func (d *Document) takeTitle(title, content string) {
	if aspect, whole, found := strings.Cut(title, " of "); found && aspects[lastWord(strings.ToLower(aspect))] {
		// In "History of Peru", "it" and "the country" are Peru.
		d.takeTitle(strings.TrimPrefix(whole, "the "), content)
		d.isTitled = false
		return
	}
	name, _, _ := strings.Cut(title, " (")
	lead := content[:min(len(content), leadBytes)]
	key := ontology.Key(name)
	if rows.Key(name) == "" || strings.HasPrefix(key, "list of ") || len(strings.Fields(name)) > maxNameTokens ||
		len(strings.Fields(name)) > maxTitleWords && !strings.Contains(lead, name) && !strings.Contains(name, ",") {
		return
	}
	e := d.newEntity(title)
	d.subject, d.isTitled = e, true
	// A name that the text also writes small is a common noun.
	small := strings.ToLower(name)
	isName := !strings.Contains(content, " "+small) && (d.noun(key) == nil || strings.ContainsFunc(name[1:], func(r rune) bool { return 'A' <= r && r <= 'Z' }))
	d.classifyPage(e, title, isName, -1)
	if short, _, found := strings.Cut(name, ", "); found {
		d.aliases.set(ontology.Key(short), e)
	}
	if genus, species, found := strings.Cut(key, " "); found && isLatin(d.word(species)) {
		d.aliases.set(genus[:1]+". "+species, e)
	}
	d.aliases.set(key, e)
	if head, _, _ := strings.Cut(key, " of "); e.category != ontology.Person && head != lastWord(head) || head != key {
		e.head = lastWord(head)
	}
	if letters := initials(name); len(letters) > 2 && strings.Contains(lead, letters) {
		d.aliases.set(strings.ToLower(letters), e)
	}
	switch g, isThing := usualPronoun(content); {
	case e.category == ontology.Person && g != unknownGender, e.category == 0 && e.looksLike == 0 && !isThing:
		e.gender = g
	case e.category == 0 && e.looksLike == 0:
		e.looksLike = ontology.Other
	}
}

var aspects = wordset.Of(`history geography economy politics demographics culture relations military climate`)

func initials(name string) string {
	var letters []byte
	for word := range strings.FieldsSeq(name) {
		if 'A' <= word[0] && word[0] <= 'Z' {
			letters = append(letters, word[0])
		}
	}
	return string(letters)
}

// usualPronoun tells whether a text says "he" or "she" far more often, and whether it rather speaks of an "it".
func usualPronoun(content string) (_ gender, isThing bool) {
	content = content[:min(len(content), 20_000)]
	count := func(words ...string) (n int) {
		for _, word := range words {
			n += strings.Count(content, word)
		}
		return n
	}
	he, she := count(" he ", "He ", " his ", "His "), count(" she ", "She ", " her ", "Her ")
	isThing = count("It ", " its ", "Its ") > he+she
	switch {
	case he > 2*she:
		return male, isThing
	case she > 2*he:
		return female, isThing
	}
	return unknownGender, isThing
}

// classifyPage looks up the title of a page. at is the token that links to it, or -1.
func (d *Document) classifyPage(e *Entity, title string, isName bool, at int) {
	name, qualifier, _ := strings.Cut(strings.TrimSuffix(title, ")"), " (")
	key := ontology.Key(name)
	e.isKind, e.senses = !isName, d.ontology.Senses(key)
	if whole := d.ontology.Senses(ontology.Key(title)); qualifier != "" && len(whole) > 0 {
		e.senses, qualifier = whole, ""
	}
	names := slices.DeleteFunc(slices.Clone(e.senses), func(s ontology.Sense) bool { return !isCapitalized(s.Label) })
	words := text.Words(name)
	n := d.noun(key)
	switch {
	case qualifier != "" && d.classifyByQualifier(e, qualifier):
	case len(e.senses) > 0 && !d.isWordNet():
		d.become(e, e.senses[0].Node)
		d.guessFromLexicon(e, key)
	case len(names) > 0 && (isName || n == nil || d.lexicon.Nodes[e.senses[0].Node].Instance):
		d.become(e, names[0].Node)
	case n != nil && d.isWordNet():
		m := n.in(n.main)
		if at >= 0 {
			m = n.heaviest(func(category ontology.Category) float64 { return d.support(category, at) })
		}
		if e.category, e.isKind = ontology.Other, true; m.category.HasKinds() {
			d.becomeKind(e, m)
		}
	case !isName:
		e.category = ontology.Other
	default:
		d.classifyTitleWords(e, words)
	}
	if e.category == ontology.Person {
		d.makePerson(e)
	}
	if isName {
		d.addAlias(key, e)
	}
}

func (d *Document) classifyTitleWords(e *Entity, texts []string) {
	if comma := slices.Index(texts, ","); comma > 0 {
		texts = texts[:comma]
		e.looksLike = ontology.Place // Paris, Texas
	}
	var words []*word
	var keys []string
	for _, spelling := range texts {
		words, keys = append(words, d.word(spelling)), append(keys, d.word(spelling).key)
	}
	switch head := headOf(keys, false); {
	case len(words) == 0:
	case head != "":
		d.classifyByHead(e, head)
	case !d.isWordNet() && d.takeListedCategory(e, strings.Join(keys, " ")):
	case !words[len(words)-1].isCapital && words[len(words)-1].hasLetter || isTaxon(keys[0]): // Hilbert's basis theorem
		e.looksLike = ontology.Other
	case len(words) > 1 && (d.looksLikeAPerson(words) || offices[keys[0]] && !words[len(words)-1].isCommon()):
		e.category = ontology.Person
	}
}

// classifyByQualifier reads the brackets of "Mercury (element)" and "John Adams (composer)".
func (d *Document) classifyByQualifier(e *Entity, qualifier string) bool {
	key := ontology.Key(qualifier)
	n := d.noun(lastWord(key))
	if n == nil {
		return false
	}
	m := definingMeaning(n, 0)
	if e.category = m.category; m.category.HasKinds() {
		d.takeSense(e, e.senses, m.category)
	}
	if !e.isKind || m.category.HasKinds() {
		d.addClass(e, n, m)
	}
	return true
}

var namingWords = wordset.Of(`born nee as called or ( ;`)

// takeLeadingName reads the first sentence of an article, which gives the subject's other names:
// "Samuel Langhorne Clemens, known as Mark Twain, was …".
func (d *Document) takeLeadingName() {
	s := &d.s
	if d.sentences > 0 || !d.isTitled {
		return
	}
	at := slices.IndexFunc(s.phrases, func(p phrase) bool { return p.role == subjectRole })
	if at < 0 || !s.isCopula(s.phrases[at].verb) {
		return
	}
	lead := &s.phrases[at]
	titleWords := strings.Fields(ontology.Key(d.subject.name))
	d.takeLifeDates(lead)
	isAbout := slices.ContainsFunc(s.words[:lead.verb], func(w *word) bool {
		return len(w.key) > 2 && !text.IsStopWord(w.key) && (slices.Contains(titleWords, w.key) || slices.Contains(titleWords, w.singular))
	})
	if !isAbout && !isLatin(s.words[lead.head]) && (d.subject.category != ontology.Person || lead.entity == nil) {
		return
	}
	for i := range s.phrases {
		p := &s.phrases[i]
		if p.head < lead.verb && p.entity != nil && p.entity != d.subject && s.words[p.nameStart].isCapital &&
			(p == lead || namingWords[s.key(s.beforeQuote(p.start))] && s.key(p.head+1) != ":" && p.entity.category != ontology.Place && p.entity.category != ontology.Other) {
			d.merge(p.entity, d.subject)
		}
	}
	if lead.entity == nil && !lead.isPronoun {
		lead.entity = d.subject
	}
	if e := d.subject; e.category == 0 && lead.entity == e && s.tag(lead.start) == "DT" {
		e.looksLike, e.gender = ontology.Other, unknownGender // people take no article
	}
}

// takeLifeDates makes a person of the subject of "Ouida (1839 – 1908) was …", whatever comes after.
func (d *Document) takeLifeDates(lead *phrase) {
	s, e := &d.s, d.subject
	open := slices.Index(s.texts[:lead.verb], "(")
	if open < 0 || s.tag(s.first) == "DT" || e.isKind && e.category.HasKinds() && e.gender == unknownGender {
		return
	}
	years, isBorn := 0, false
	for _, w := range s.words[open:lead.verb] {
		isBorn = isBorn || w.key == "born" || w.key == "died" || w.key == "nee"
		for number := range strings.FieldsFuncSeq(w.key, func(r rune) bool { return r < '0' || r > '9' }) {
			if len(number) == 3 || len(number) == 4 {
				years++
			}
		}
	}
	if isBorn && years > 0 || years > 1 && s.key(lead.verb) == "was" && (e.category == ontology.Person || e.gender != unknownGender) {
		if e.category != ontology.Person {
			d.retype(e, ontology.Person)
		}
		e.hasLifeDates, e.head = true, ""
	}
}

// merge lets all that stood for one entity stand for another. It serves the first sentence, when little does.
func (d *Document) merge(from, into *Entity) {
	if len(into.classes) == 0 && from.node != noNode && (into.category == 0 || into.category == ontology.Other || into.category == from.category) {
		d.become(into, from.node)
	}
	for key, a := range d.aliases {
		if a.entity == from {
			d.aliases[key] = alias{into, a.continues}
		}
	}
	d.entities[from.key] = into
	for i := range d.s.mentions {
		if m := &d.s.mentions[i]; m.Entities[0] == from {
			m.Entities[0] = into
			d.aliases.set(d.s.keys(m.Start, m.End), into)
		}
	}
	for i := range d.s.phrases {
		if p := &d.s.phrases[i]; p.entity == from {
			p.entity = into
		}
	}
}

// takeHeading makes a line that only names something the subject of what follows, where there is no title.
func (d *Document) takeHeading() {
	s := &d.s
	length := len(s.words)
	if s.key(length-1) == ":" {
		length--
	}
	if d.isTitled || len(s.mentions) != 1 || s.mentions[0].Start != s.first || s.mentions[0].End != length && s.key(s.mentions[0].End) != "(" {
		return
	}
	d.subject = s.mentions[0].Entities[0]
}
