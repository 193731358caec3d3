package link

import (
	"slices"
	"strings"
	"unicode"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
)

var (
	particles = wordset.Of(`de del della di da das dos du des van von der den ten ter la le el al bin ibn ben y zu &`)
	dates     = wordset.Of(`january february march april may june july august september october november december
		monday tuesday wednesday thursday friday saturday sunday jan. feb. aug. sept. oct. nov. dec. bc ad bce ce a.d. b.c.`)

	// nameHeads say what a name is the name of, as its last word or before "of".
	nameHeads = map[ontology.Category]map[string]bool{
		ontology.Place: wordset.Of(`river lake sea ocean bay gulf strait creek canal island islands peninsula mountain mountains
			valley desert forest hill beach county province district region city town village township kingdom republic
			street avenue road highway bridge square park garden gardens station airport harbor harbour palace castle tower
			hall hotel cathedral abbey temple chapel museum library hospital theatre theater stadium cemetery prison building`),
		ontology.Group: wordset.Of(`university college school academy institute society association company corporation bank party
			council committee commission ministry department army navy regiment orchestra band club league union church
			foundation agency court parliament congress empire dynasty team group records press studios`),
		ontology.Other: wordset.Of(`war battle siege revolution treaty act award awards prize medal cup championship games festival
			symphony opera journal magazine times show`),
	}
	// surnameHeads are also common surnames, as in Graham Hill.
	surnameHeads = wordset.Of(`hill hall park church lake street castle temple forest beach bank court`)
	leadingHeads = map[string]string{"lake": "lake", "mount": "mountain", "mt.": "mountain", "river": "river", "cape": "cape", "fort": "fort"}
	placeWords   = wordset.Of(`in at near from to across throughout`)
)

// isNameWord reports whether the word at i can be part of a name.
func (s *sentence) isNameWord(i int) bool {
	w, tag := s.words[i], s.tags[i]
	nextIsCapital := i+1 < len(s.words) && s.words[i+1].isCapital
	switch {
	case !w.isCapital:
		return false
	case dates[w.key]:
		_, isGiven := givenNames()[w.key]
		return isGiven && nextIsCapital && !dates[s.key(i+1)] && !placeWords[s.key(i-1)] && s.tag(i-1) != "CD"
	case w.key == "i":
		return i > s.first && s.words[i-1].isCapital && isNounTag(s.tags[i-1]) && (tag != "PRP" || !isFiniteTag(s.tag(i+1)) || isGivenName(s.key(i-1)))
	case !isOpenTag(tag):
		return i > s.first && (len(w.key) <= 2 && s.words[i-1].isCapital && tag != "PRP" && i-1 > s.first || isGivenName(w.key))
	case i != s.first && s.key(i-1) != ":" && s.tag(i-1) != "``":
		return true
	}
	isInflected := strings.HasPrefix(tag, "VB") || tag == "RB" || tag == "JJR" || tag == "JJS"
	return strings.HasPrefix(tag, "NNP") || isGivenName(w.key) && (nextIsCapital || isFiniteTag(s.tag(i+1))) || !w.isCommon() && !isInflected && (tag != "UH" || s.key(i+1) != ",")
}

// nameEnd returns the end of the capitalized words from at on, which is at if there are none.
func (s *sentence) nameEnd(at, limit int) int {
	limit = min(limit, at+maxNameTokens)
	end := at
	for next := at; next < limit && s.isNameWord(next); {
		end = next + 1
		for next = end; next < limit && next < end+2 && particles[s.texts[next]]; {
			next++
		}
		if next == end && s.key(end) == "of" && headCategory(s.key(end-1)) != 0 {
			if next++; s.key(next) == "the" {
				next++
			}
		}
	}
	// "French" and "Russian-American" name nothing by themselves, and "Paris-based" is no name.
	for end > at && s.isAdjective(end-1, end-1 > at) {
		end--
	}
	return end
}

func (s *sentence) isAdjective(i int, afterName bool) bool {
	w := s.words[i]
	if _, rest, found := strings.Cut(s.texts[i], "-"); found && (!isCapitalized(rest) || s.tags[i] == "JJ") {
		return s.tags[i] != "NNP" || strings.HasSuffix(rest, "ed") || strings.HasSuffix(rest, "ing") || rest == "born"
	}
	return s.tags[i] == "JJ" && (w.entry.AdjectiveUses > 0 || !afterName && !w.isListed && isNounTag(s.tag(i+1))) && (!afterName || isNounTag(s.tag(i+1)))
}

func headCategory(key string) ontology.Category {
	for category, heads := range nameHeads {
		if heads[key] {
			return category
		}
	}
	return 0
}

// listedName returns the entity of a name that WordNet lists, or nil.
func (d *Document) listedName(start, end int, key string) *Entity {
	s := &d.s
	isOneWord := end-start == 1
	senses := slices.DeleteFunc(slices.Clone(d.lexicon.Senses(key)), func(sense ontology.Sense) bool {
		return !d.mayName(sense, start, end, key)
	})
	if len(senses) == 0 {
		return nil
	}
	sense := d.chooseSense(senses, start, end)
	node := &d.lexicon.Nodes[sense.Node]
	isPerson := node.Category == ontology.Person
	if isOneWord && !isPerson && s.actsLikeAPerson(start, end) && (isGivenName(key) || node.Category != ontology.Place && node.Category != ontology.Group) {
		return nil
	}
	if d.subject != nil && d.subject.node == sense.Node && !isPerson {
		return d.subject
	}
	e, isNew := d.entity(sense.Label)
	if isNew {
		e.senses = senses
		d.become(e, sense.Node)
		// A bare "Johnson" or "Henry" is somebody, but hardly WordNet's first.
		if isPerson && isOneWord && d.isAmbiguous(senses, key) {
			e.node, e.classes, e.kinds, e.gender = noNode, nil, nil, unknownGender
		}
		if isPerson {
			d.makePerson(e)
		}
	}
	d.noteContext(e, start, end)
	return e
}

// mayName reports whether a sense of the lexicon fits a name as it is written.
func (d *Document) mayName(sense ontology.Sense, start, end int, key string) bool {
	s := &d.s
	node, w := &d.lexicon.Nodes[sense.Node], s.words[start]
	switch {
	case !isCapitalized(sense.Label) || node.Category == ontology.Time || !node.Instance && (node.Generic || node.Category == ontology.Person):
		return false
	case end-start > 1:
		return (w.isCapital || !node.Instance) && (node.Category != ontology.Person || !s.isQuoted(start, end))
	case node.Instance && key != w.key: // the Smiths
		return false
	case d.isDemonym(w.singular) && node.Category != ontology.Place: // the Romans are no epistle
		return false
	case hasInnerCapital(sense.Label) && !hasInnerCapital(s.texts[start]) && !strings.Contains(sense.Label, "-"): // DoI
		return false
	case node.Category == ontology.Person && (s.namesAPlace(start, end) || strings.HasPrefix(s.tag(end), "NN") && !s.words[end].isCapital):
		return false // Cavendish bananas
	case node.Category != ontology.Person && node.Category != ontology.Place && !node.Category.HasKinds() && isGivenName(key):
		return false
	case node.Category != ontology.Person && w.isCommon() && sense.Uses == 0 && d.fame(sense.Node) == 1 && !node.Category.HasKinds() && !d.kindsOf(sense.Node)["language"] && d.isEveryday(w):
		return false // Red, Explorer
	case len(key) <= 4 && (sense.Label == strings.ToUpper(sense.Label)) != (s.texts[start] == strings.ToUpper(s.texts[start])):
		return false // OR is Oregon, and AIDS no aids
	case len(key) <= 2:
		return node.Category == ontology.Place && sense.Label == s.texts[start] && (key == "us" || key == "uk")
	case w.entry.AdjectiveUses > 0 && !node.Instance: // French is a language only where it cannot be an adjective
		return d.kindsOf(sense.Node)["language"] && (s.key(start-1) == "in" || s.key(start-1) == "into") && !isOpenTag(s.tag(end))
	case node.Category == ontology.Person && (s.key(start-1) == "the" && !isNounTag(s.tag(end)) || s.isQuoted(start, end)):
		return false
	case node.Category == ontology.Person && w.isCommon() && (start == s.first || w.noun != nil && w.noun.total > 3):
		return s.actsLikeAPerson(start, end) // Young, King, Day
	}
	return node.Instance || node.Category != ontology.Other || !w.isCommon()
}

// isEveryday holds for a word that the tagged texts have used as an ordinary one.
func (d *Document) isEveryday(w *word) bool {
	return w.entry.AdjectiveUses > 1 || w.entry.VerbUses > 1 || w.noun != nil && w.noun.total > 1.5
}

func (d *Document) isDemonym(key string) bool {
	return slices.ContainsFunc(d.lexicon.Senses(key), func(sense ontology.Sense) bool {
		node := &d.lexicon.Nodes[sense.Node]
		return node.Category == ontology.Person && !node.Instance && isCapitalized(sense.Label)
	})
}

func hasInnerCapital(word string) bool {
	return len(word) > 1 && strings.ContainsFunc(word[1:], unicode.IsUpper)
}

func (d *Document) isAmbiguous(senses []ontology.Sense, key string) bool {
	people := 0
	for _, sense := range senses {
		if d.lexicon.Nodes[sense.Node].Category == ontology.Person {
			people++
		}
	}
	return people > 1 && senses[0].Uses < 2 || isGivenName(key) || d.noun(key) != nil
}

// chooseSense prefers a place after "in", a person who acts like one, and a kind that suits the topic.
func (d *Document) chooseSense(senses []ontology.Sense, start, end int) ontology.Sense {
	s := &d.s
	best, bestWeight := senses[0], 0.0
	for rank, sense := range senses {
		weight := float64(sense.Uses) + 1/float64(rank+1)
		switch category := d.ontology.Nodes[sense.Node].Category; {
		case category == ontology.Place && placeWords[s.key(start-1)] && s.tag(end) != "POS":
			weight *= 20 * d.fame(sense.Node)
		case category == ontology.Person && s.actsLikeAPerson(start, end):
			weight *= 50
		case category == ontology.Place:
			weight *= 2 * d.fame(sense.Node)
		case category.HasKinds():
			weight *= d.support(category, start) / 2
		}
		if weight > bestWeight {
			best, bestWeight = sense, weight
		}
	}
	return best
}

// fame ranks the places of one name: Cameroon is a country before it is a volcano.
func (d *Document) fame(id ontology.ID) float64 {
	if !d.isWordNet() {
		return 1
	}
	switch kinds := d.kindsOf(id); {
	case kinds["country"]:
		return 8
	case kinds["nationalcapital"] || kinds["americanstate"] || kinds["canadianprovince"]:
		return 4
	case kinds["city"]:
		return 2
	}
	return 1
}

// namesAPlace holds for the name in "born in Hesse" and "Friedberg, Hesse".
func (s *sentence) namesAPlace(start, end int) bool {
	if s.tag(end) == "POS" {
		return false
	}
	if before := s.key(start - 1); before != "," {
		return before == "in" || before == "at" || before == "near"
	}
	if len(s.mentions) == 0 || isFiniteTag(s.tag(end)) {
		return false
	}
	last := s.mentions[len(s.mentions)-1]
	return last.End == start-1 && (last.Entities[0].category == ontology.Place || last.Entities[0].looksLike == ontology.Place) && s.tag(end) != "RB"
}

// linkName marks capitalized words that nothing lists as a whole. It returns where to go on.
func (d *Document) linkName(start, end, limit int) int {
	s := &d.s
	head := s.nameHead(start, end)
	if head == "" && end-start > 1 {
		if rest := s.afterTitles(start, end); rest > start {
			if rest == end {
				return end
			}
			if !s.isTitle(rest - 1) {
				return rest
			}
			if last := s.words[end-1]; !last.isCommon() || d.isSurname(last) || d.aliases[last.key].entity != nil || honorifics[s.key(rest-1)] || isGivenName(s.key(rest)) {
				d.linkTitled(start, rest, end) // but not General Motors
				return end
			}
		}
	}
	if e := s.abbreviated(start, end); e != nil {
		d.addAlias(s.key(start), e)
		s.mention(start, end, e)
		return end
	}
	w := s.words[start]
	if end-start == 1 && (len(w.key) < 2 || strings.HasSuffix(w.key, ".") || isRomanNumeral(s.texts[start]) ||
		(w.isCommon() || d.isListedAsKind(start)) && !isGivenName(w.key) && (!s.actsLikeAPerson(start, end) || s.isTitle(start))) {
		return end
	}
	if end-start == 1 && end < limit && isLatin(s.words[end]) && isOpenTag(s.tags[end]) {
		end++
	}
	e := d.fullerName(start, end)
	if e == nil {
		var isNew bool
		if e, isNew = d.entity(s.wording(start, end)); isNew {
			d.classifyName(e, head, start, end)
		}
	}
	d.addAlias(s.keys(start, end), e)
	d.noteContext(e, start, end)
	s.mention(start, end, e)
	return end
}

// abbreviated returns the entity of "Royal Horticultural Society (RHS)" at its abbreviation, or nil.
func (s *sentence) abbreviated(start, end int) *Entity {
	letters := s.texts[start]
	if len(s.mentions) == 0 || end-start > 1 || s.key(start-1) != "(" || s.key(end) != ")" || len(letters) < 3 || letters != strings.ToUpper(letters) {
		return nil
	}
	if m := s.mentions[len(s.mentions)-1]; m.End == start-1 && m.End-m.Start > 1 && s.key(m.Start)[0] == s.key(start)[0] {
		return m.Entities[0]
	}
	return nil
}

// isListedAsKind holds for "Americans" and "Catholic", which have capitals but name nobody.
func (d *Document) isListedAsKind(i int) bool {
	w := d.s.words[i]
	isKind := func(sense ontology.Sense) bool { return !d.lexicon.Nodes[sense.Node].Instance }
	return slices.ContainsFunc(w.entry.Senses, isKind) || slices.ContainsFunc(d.lexicon.Senses(w.singular), isKind)
}

// nameHead returns the noun that says what a name is the name of: "hotel" for the Roosevelt Hotel.
func (s *sentence) nameHead(start, end int) string {
	keys := make([]string, 0, maxNameTokens)
	for i := start; i < end; i++ {
		keys = append(keys, s.key(i))
	}
	return headOf(keys, s.key(start-1) == "the")
}

func headOf(keys []string, afterThe bool) string {
	if len(keys) < 2 {
		return ""
	}
	last := keys[len(keys)-1]
	if of := slices.Index(keys, "of"); of > 0 && last != "fame" {
		last = keys[of-1]
	}
	if headCategory(last) != 0 && (afterThe || len(keys) > 2 || !surnameHeads[last] || !isGivenName(keys[0])) {
		return last
	}
	return leadingHeads[keys[0]]
}

func (d *Document) classifyName(e *Entity, head string, start, end int) {
	s := &d.s
	switch {
	case s.isQuoted(start, end):
		e.looksLike = ontology.Other
	case head != "":
		d.classifyByHead(e, head)
	case !d.isWordNet() && d.takeListedCategory(e, s.keys(start, end)):
	case isTaxon(s.key(end - 1)):
		e.category = ontology.Other
	case s.key(start-1) == "the" && !isNounTag(s.tag(end)):
		e.looksLike = ontology.Group
	case d.looksLikeAPerson(s.words[start:end]) && (end-start > 1 || !placeWords[s.key(start-1)] && !s.words[start].isCommon()):
		d.makePerson(e)
	}
}

// takeListedCategory makes a person of one whom WordNet knows and the user's ontology lacks.
func (d *Document) takeListedCategory(e *Entity, key string) bool {
	for _, sense := range d.lexicon.Senses(key) {
		if node := &d.lexicon.Nodes[sense.Node]; node.Instance {
			if e.looksLike, e.kinds = node.Category, slices.Clone(node.Parents); node.Category == ontology.Person {
				d.makePerson(e)
			}
			return true
		}
	}
	return false
}

func (d *Document) classifyByHead(e *Entity, head string) {
	if e.category = headCategory(head); e.category == 0 {
		e.category = ontology.Place
	}
	n := d.word(head).noun
	if m := n.in(e.category); m != nil && !strings.HasSuffix(head, "s") {
		d.addClass(e, n, m)
	}
}

// isTaxon holds for the names of families and orders of living things.
func isTaxon(key string) bool {
	return strings.HasSuffix(key, "aceae") || strings.HasSuffix(key, "oideae") || strings.HasSuffix(key, "idae") || len(key) > 8 && strings.HasSuffix(key, "ales")
}

func isRomanNumeral(word string) bool { return strings.Trim(word, "IVX") == "" }
