package link

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
)

type gender uint8

const (
	unknownGender gender = iota
	male
	female
)

//go:embed given_names.txt
var givenNameList string

// givenNames has common first names, with the gender that nearly all their bearers have.
var givenNames = sync.OnceValue(func() map[string]gender {
	headings := map[string]gender{"[male]": male, "[female]": female, "[either]": unknownGender}
	names, current := map[string]gender{}, unknownGender
	for name := range strings.FieldsSeq(givenNameList) {
		if g, isHeading := headings[name]; isHeading {
			current = g
		} else {
			names[name] = current
		}
	}
	return names
})

func isGivenName(key string) bool {
	first, _, _ := strings.Cut(key, "-") // Jean-Paul
	_, ok := givenNames()[first]
	return ok
}

var (
	maleNouns = wordset.Of(`mr mr. sir lord king prince duke earl count baron emperor pope father fr. brother son husband uncle nephew
		grandfather grandson stepfather man boy gentleman monk priest bishop archbishop cardinal tsar sultan god businessman boyfriend`)
	femaleNouns = wordset.Of(`mrs mrs. ms ms. miss madame dame lady queen princess duchess countess baroness empress mother sister
		daughter wife widow aunt niece grandmother granddaughter stepmother woman girl nun actress soprano goddess mistress
		businesswoman girlfriend heroine ballerina`)
	// honorifics stand before a name and give no class.
	honorifics = wordset.Of(`mr mr. mrs mrs. ms ms. miss madame sir dame lord lady dr dr. prof. rev. fr. gen. col. capt. lt. sgt. sen. gov.
		uncle aunt father mother brother sister`)
	offices = wordset.Of(`king queen prince princess duke duchess earl count countess baron emperor empress tsar sultan pope bishop
		archbishop cardinal rabbi president chancellor minister premier governor senator congressman mayor secretary
		ambassador judge justice general admiral marshal colonel major captain lieutenant sergeant commander professor
		doctor director chairman composer writer author poet actor actress singer historian critic producer coach`)
	nameSuffixes = wordset.Of(`jr jr. sr sr.`)

	// humanVerbs are done by people, and hardly by places or things.
	humanVerbs = wordset.Of(`married marries died dies wrote writes said says told studied studies graduated taught teaches painted
		composed believed believes recalled argued remarked replied asked invented retired resigned emigrated divorced
		loves likes lives lived thinks thought knew met`)
	relations = wordset.Of(`friend member student pupil follower supporter admirer fan figure person man woman boy girl child native
		resident recipient winner victim subject candidate opponent target guest name success favorite favourite`)
)

func genderOfNoun(key string) gender {
	switch {
	case maleNouns[key]:
		return male
	case femaleNouns[key]:
		return female
	}
	return unknownGender
}

func (d *Document) genderOfClasses(classes []ontology.ID) gender {
	for _, class := range classes {
		name := strings.ToLower(d.lexicon.Nodes[class].Name)
		if g := genderOfNoun(name); g != unknownGender {
			return g
		}
	}
	return unknownGender
}

// isRelation holds for nouns like friend and son, which say nothing without their "of".
func isRelation(kinds map[string]bool, key string) bool { return relations[key] || kinds["relative"] }

// makePerson makes e a person, whom the document may go on to call by surname or first name.
func (d *Document) makePerson(e *Entity) {
	if e.category != ontology.Person {
		e.category, e.marks = ontology.Person, nil
	}
	e.isKind = false
	name, _, _ := strings.Cut(e.name, " (")
	name, _, _ = strings.Cut(name, ",")
	name, _, _ = strings.Cut(name, " of ")
	name, _, _ = strings.Cut(name, " the ")
	parts := slices.DeleteFunc(strings.Fields(name), func(part string) bool { return isRomanNumeral(part) || nameSuffixes[strings.ToLower(part)] })
	if len(parts) == 0 {
		return
	}
	first := d.word(parts[0]).key
	if e.gender == unknownGender {
		given, _, _ := strings.Cut(first, "-")
		e.gender = max(givenNames()[given], genderOfNoun(first))
	}
	if len(parts) == 1 && len(parts[0]) == len(e.name) {
		return
	}
	d.addAlias(d.word(parts[len(parts)-1]).key, e)
	if at := slices.IndexFunc(parts, func(part string) bool { return particles[part] }); at > 0 {
		d.addAlias(ontology.Key(strings.Join(parts[at:], " ")), e) // van Gogh
	}
	if known := d.aliases[first].entity; len(first) > 2 && !offices[first] && (known == nil || known.category == ontology.Person) && (isGivenName(first) || !d.word(first).isCommon()) {
		d.addAlias(first, e)
	}
}

// fullerName returns the known person whom a name with more or fewer middle names stands for, or nil.
func (d *Document) fullerName(start, end int) *Entity {
	e := d.aliases[d.s.key(end-1)].entity
	if e == nil || e.category != ontology.Person || end-start < 2 {
		return nil
	}
	parts := strings.Fields(ontology.Key(e.name))
	if len(parts) > 1 && parts[0] == d.s.key(start) && parts[0] != d.s.key(end-1) && (len(parts) == 2 || end-start == 2) {
		return e
	}
	return nil
}

// looksLikeAPerson holds for "Maria Kowalska" and "J. R. Okafor".
func (d *Document) looksLikeAPerson(words []*word) bool {
	first, last := words[0], words[len(words)-1]
	isInitial := len(first.key) == 2 && first.key[1] == '.' && len(words) > 1 && last.isCapital
	if !isGivenName(first.key) && !isInitial || len(words) > 5 {
		return false
	}
	// "Ford Motor Works" ends in a common noun that no surname is.
	return len(words) < 3 || last.noun == nil || last.noun.total < 5 || last.noun.main == ontology.Person || d.isSurname(last)
}

// isSurname holds for a word that alone names somebody in the lexicon.
func (d *Document) isSurname(w *word) bool {
	return slices.ContainsFunc(w.entry.Senses, func(s ontology.Sense) bool {
		return d.lexicon.Nodes[s.Node].Instance && d.lexicon.Nodes[s.Node].Category == ontology.Person
	})
}

// placeStarts open the foreign names of places.
var placeStarts = wordset.Of(`san santa santo sao sankt st st. ste. el la le les los las rio puerto porto monte sierra villa nova novo tel abu`)

// soundsLikeAPerson holds for two or three words that are no English and stand where a person may: "Shinya Yamanaka".
func (d *Document) soundsLikeAPerson(start, end int) bool {
	s := &d.s
	before := s.key(start - 1)
	if end-start < 2 || end-start > 4 || s.tag(start-1) == "DT" || s.tag(start-1) == "PRP$" || placeWords[before] || before == "(" ||
		s.namesAPlace(start, end) || s.opensQuote(start-1) || placeStarts[s.key(start)] || isNounTag(s.tag(end)) {
		return false
	}
	for i := start; i < end; i++ {
		w := s.words[i]
		isPlain := !w.isCommon() && len(w.entry.Senses) == 0 && !isTaxon(w.key) && s.texts[i] != strings.ToUpper(s.texts[i])
		isInner := start < i && i < end-1 && (particles[w.key] && w.key != "&" || len(w.key) == 2 && w.key[1] == '.')
		if !isInner && (!w.isCapital || !isPlain && !isGivenName(w.key) && (!d.isSurname(w) || i == start && w.isCommon()) || strings.ContainsAny(w.key, "0123456789")) {
			return false
		}
	}
	return true
}

// actsLikeAPerson reports whether the words around a name are said only of people.
func (s *sentence) actsLikeAPerson(start, end int) bool {
	before := s.key(start - 1)
	if before == "the" || before == "a" || s.isQuoted(start, end) {
		return false
	}
	if before == "married" {
		return true
	}
	if s.tag(start-1) == "IN" && before != "that" && before != "when" {
		return s.key(end) == "(" && s.key(end+1) == "born"
	}
	next := end
	if s.key(next) == "(" {
		if s.key(next+1) == "born" || s.key(next+1) == "nee" {
			return true
		}
		for next < len(s.words) && s.key(next) != ")" {
			next++
		}
		next++
	}
	for s.tag(next) == "RB" || s.key(next) == "had" {
		next++
	}
	verb := s.key(next)
	return humanVerbs[verb] && strings.HasPrefix(s.tag(next), "VB") && verb != "dies" && verb != "lives" && verb != "likes" && verb != "loves" ||
		humanVerbs[verb] && isGivenName(s.key(start)) && s.nounAt(start).share(ontology.Plant) < 0.5 ||
		verb == "was" && (s.key(next+1) == "born" || s.key(next+1) == "educated") ||
		verb == "," && s.key(next+1) == "who" && before != "," && !isPluralTag(s.tags[end-1])
}

// noteContext learns from the words around a name whose category is unknown.
func (d *Document) noteContext(e *Entity, start, end int) {
	s := &d.s
	switch {
	case e.category != 0 || e.isKind:
	case s.actsLikeAPerson(start, end) && e.looksLike != ontology.Place && e.looksLike != ontology.Group:
		d.makePerson(e)
	case e.looksLike != 0:
	case s.namesAPlace(start, end):
		e.looksLike = ontology.Place
	case e != d.subject && d.soundsLikeAPerson(start, end):
		d.makePerson(e)
	}
}

func (s *sentence) isTitle(i int) bool { return honorifics[s.key(i)] || offices[s.key(i)] }

// afterTitles returns where the name proper starts in "French Prime Minister Léon Blum" or "Young Einstein".
func (s *sentence) afterTitles(start, end int) int {
	for i := end - 1; i >= start; i-- {
		// In "Martin Luther King" the title is the surname.
		if s.isTitle(i) && !slices.ContainsFunc(s.words[start:i], func(w *word) bool { return isGivenName(w.key) }) {
			return i + 1
		}
	}
	if w := s.words[start]; !isGivenName(w.key) && isGivenName(s.key(start+1)) && end-start > 2 && w.isCommon() {
		return start + 1
	}
	return start
}

// linkTitled marks the name from token start up to end, which follows titles from token titles on.
func (d *Document) linkTitled(titles, start, end int) {
	s := &d.s
	key, title := s.keys(start, end), s.key(start-1)
	titleGender := genderOfNoun(title)
	e := d.aliases[key].entity
	if e == nil {
		e = d.fullerName(start, end)
	}
	switch {
	case e != nil && e.category == ontology.Person && (titleGender == unknownGender || e.gender == unknownGender || e.gender == titleGender):
	case e != nil && e.category == ontology.Person: // Mrs. Lincoln is not Lincoln
		start = titles
		e, _ = d.entity(s.wording(start, end))
		e.category = ontology.Person
	default:
		var isNew bool
		if e, isNew = d.entity(s.wording(start, end)); !isNew && e.category != ontology.Person && e.category != 0 {
			e, isNew = d.newEntity(s.wording(start, end)), true
		}
		if isNew && end-start > 1 {
			d.takeSense(e, d.ontology.Senses(key), ontology.Person)
		}
		d.addAlias(key, e)
		d.makePerson(e)
	}
	if titleGender != unknownGender && e != d.subject {
		e.gender = titleGender
	}
	if n := d.noun(title); offices[title] && n.in(ontology.Person) != nil {
		d.addClass(e, n, n.in(ontology.Person))
	}
	s.mention(start, end, e)
}

// takeSense makes e the first of the senses that is in a category, if any is.
func (d *Document) takeSense(e *Entity, senses []ontology.Sense, category ontology.Category) {
	for _, sense := range senses {
		if node := &d.ontology.Nodes[sense.Node]; node.Category == category && (node.Instance || category.HasKinds()) {
			d.become(e, sense.Node)
			return
		}
	}
}
