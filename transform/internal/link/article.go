package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
	"github.com/csd/csd/transform/rows"
)

// A link is words that lead to a page.
type link struct {
	run
	target string
}

// placeLinks gives each sentence the links that can be its mentions.
func placeLinks(sentences []*sentence, links []doc.Link) {
	for _, s := range sentences {
		for t := s.at(0); t.exists() && len(links) > 0; {
			switch at := s.span(run{t, t}); {
			case at.End <= links[0].Start:
				t = t.next
			case at.Start >= links[0].End:
				links = links[1:]
			default:
				t, links = s.addLink(t, links[0]), links[1:]
			}
		}
	}
}

// addLink adds the link whose words start at first, and returns the token after them.
func (s *sentence) addLink(first *token, l doc.Link) *token {
	words := run{first, first}
	for words.last.next.exists() && int(s.Tokens[words.last.index+1].Offset) < l.End {
		words.last = words.last.next
	}
	after := words.last.next
	if words.length() > 1 && words.last.tag == doc.POS {
		words.last = words.last.previous
	}
	// A mention is never cut, so it must not hold several facts, as [[X|stalks and roots]] does.
	joins := func(t *token) bool { return t.tag == doc.CC || t.key == "," || t.isPronoun() || t.has(doc.Nsubj) }
	isOnePhrase := words.first.isCapital && words.last.isCapital || !words.some(joins)
	if isOnePhrase && words.length() <= maxNameTokens && rows.Key(l.Target) != "" {
		s.links = append(s.links, link{words, l.Target})
	}
	return after
}

// linked returns the entity of a link's target.
func (r *reader) linked(l link) *entity {
	last := l.last
	isName := last.isCapital && last.tag.IsNoun() && (!last.isFirst || last.name != nil)
	e, isNew := r.entity(l.target)
	if isNew {
		kind := doc.OtherName
		if last.name != nil && last.name.run == l.run {
			kind = r.kindOf(last.name)
		}
		r.classifyPage(e, isName, kind, last)
	}
	if isName && (l.length() > 1 || e.category != ontology.Person) || e == r.subject {
		r.addAlias(l.key(), e)
	}
	return e
}

// aspects are what an article such as "History of Peru" says of its subject.
var aspects = wordset.Of(`history geography economy politics demographics culture relations military climate`)

// takeTitle makes what an article is about its subject.
func (r *reader) takeTitle(d *doc.Document) {
	// A longer title that the text does not start by repeating is a headline, not a name.
	const maxTitleWords, leadBytes = 5, 500
	title, lead := d.Title, d.Text[:min(len(d.Text), leadBytes)]
	aspect, whole, found := strings.Cut(title, " of ")
	if r.isTitled = !found || !aspects[lastWord(strings.ToLower(aspect))]; !r.isTitled {
		title = strings.TrimPrefix(whole, "the ")
	}
	name, _, _ := strings.Cut(title, " (")
	key, length := ontology.Key(name), len(strings.Fields(name))
	isHeadline := length > maxTitleWords && !strings.Contains(lead, name) && !strings.Contains(name, ",") ||
		length > maxNameTokens || strings.HasSuffix(key, " .")
	if rows.Key(name) == "" || strings.HasPrefix(key, "list of ") || isHeadline {
		r.isTitled = false
		return
	}
	e := r.newEntity(title)
	// A name that the text also writes small is a common noun.
	hasInnerCapital := strings.ToLower(name[1:]) != name[1:]
	isName := !strings.Contains(d.Text, " "+strings.ToLower(name)) && (r.noun(key) == nil || hasInnerCapital)
	kind, _ := r.kindByVote(key)
	if kind == doc.Person && r.isAnIt() && !r.titleLooksLikeAPerson(name) {
		kind = doc.OtherName
	}
	r.classifyPage(e, isName, kind, absent)
	if g := r.usualGender(); g != unknownGender && e.is(ontology.Person, 0) {
		e.gender = g
	}
	short, _, _ := strings.Cut(name, ", ")
	r.addAlias(ontology.Key(short), e)
	r.addAlias(key, e)
	r.noteGenus(e)
	r.subject = e
}

// usualGender tells whether the document says "he" or "she" far more often than the other, and than "it".
func (found *survey) usualGender() gender {
	switch he, she, it := found.pronouns[male], found.pronouns[female], found.pronouns[unknownGender]; {
	case he > 2*she && he >= it:
		return male
	case she > 2*he && she >= it:
		return female
	}
	return unknownGender
}

func (found *survey) isAnIt() bool {
	return found.pronouns[unknownGender] > found.pronouns[male]+found.pronouns[female]
}

// classifyPage looks up e by its page's title. t is the last word of a link to it, or absent.
func (r *reader) classifyPage(e *entity, isName bool, kind doc.NameKind, t *token) {
	name, qualifier, _ := strings.Cut(strings.TrimSuffix(e.name, ")"), " (")
	key := ontology.Key(name)
	if e.hasPage, e.isKind = true, !isName; qualifier != "" {
		e.otherNames = append(e.otherNames, name)
	}
	n := r.noun(key)
	listed, isListed := r.listedPage(key, kind, isName || n == nil)
	switch {
	case r.becomeTermByTitle(e, key, qualifier != "", isName):
	case r.classifyByQualifier(e, n, r.noun(lastWord(ontology.Key(qualifier)))):
	case isListed:
		r.becomeListed(e, listed, kind)
	case n != nil:
		if e.category, e.isKind = ontology.Other, true; r.likeliest(n, t).category.HasKinds() {
			r.becomeKind(e, r.likeliest(n, t))
		}
	case !isName:
		e.category, e.headNoun = ontology.Other, lastWord(key)
	case kind == doc.OtherName && r.titleLooksLikeAPerson(name):
		r.setKind(e, doc.Person)
	default:
		r.classifyName(e, kind)
	}
	if isName && (e.category != ontology.Person || strings.Contains(key, " ")) {
		r.addAlias(key, e)
	}
}

// listedPage returns what WordNet has under a title written with capitals.
func (r *reader) listedPage(key string, kind doc.NameKind, isName bool) (id ontology.ID, ok bool) {
	senses := r.wordNet.Senses(key)
	names := slices.DeleteFunc(slices.Clone(senses), func(s ontology.Sense) bool { return !isCapitalized(s.Label) })
	if len(names) == 0 || !isName && !r.wordNet.Nodes[senses[0].Node].Instance {
		return noNode, false
	}
	suits := func(s ontology.Sense) bool { return r.categoryOf(s.Node) == nameKinds[kind].category }
	return names[max(0, slices.IndexFunc(names, suits))].Node, true
}

func (r *reader) becomeTermByTitle(e *entity, key string, hasQualifier, isName bool) bool {
	if r.vocabulary == nil {
		return false
	}
	senses := r.vocabulary.Senses(ontology.Key(e.name))
	if len(senses) == 0 && !hasQualifier {
		senses = r.vocabulary.Senses(key)
	}
	if len(senses) > 0 {
		r.becomeTerm(e, senses[0], isName)
	}
	return len(senses) > 0
}

// "Mercury (element)", "John Adams (composer)"
func (r *reader) classifyByQualifier(e *entity, name, qualifier *noun) bool {
	if qualifier == nil {
		return false
	}
	m := definingMeaning(qualifier, 0)
	if own := name.in(m.category); own != nil && m.category.HasKinds() {
		r.becomeKind(e, own)
	}
	if e.category = m.category; m.category == ontology.Person {
		r.makePerson(e)
	}
	if !e.isKind || m.category.HasKinds() {
		r.addClass(e, qualifier, m.sense.Node)
	}
	return true
}

func (r *reader) titleLooksLikeAPerson(name string) bool {
	words := strings.Fields(name)
	if len(words) < 2 || strings.Contains(name, ",") {
		return false
	}
	first, last := r.word(words[0]), r.word(words[len(words)-1])
	mayBeSurname := last.isCapital && (!last.isEnglish() || last.isSurname())
	return mayBeSurname && (first.isGivenName || first.isInitial() || first.isTitle())
}
