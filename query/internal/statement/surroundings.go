package statement

import (
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
)

var formNames = [...]string{
	doc.UnknownForm: "name", doc.ByName: "name", doc.ByKind: "kind", doc.ByPronoun: "pronoun",
	doc.ByDescription: "description", doc.ByPart: "part",
}

// describePredicate says how the query's verb stands in the sentence.
func (c *choice) describePredicate(f *features, pivot int) {
	s, i := &c.slots[pivot], c.at[pivot].head
	asked := either(s.isPast, "past", either(s.mayBeVerb, "verb", "other"))
	f.add("predicate", asked, class(c.tag(i)))
	f.add("predicate", c.tag(i).String())
	f.add("predicate is", c.rel(i).String())
	f.addIf(!slices.Contains(s.words, c.words[i]), "predicate inflected", asked)
	f.addIf(c.at[pivot].Mention != nil || c.isCapital(i) && i > 0, "predicate in a name")
	f.addIf(c.marker(i) != "", "predicate after", c.marker(i))
	if c.marker(i) == "to" && c.head(i) != doc.None {
		f.add("infinitive", c.rel(i).String(), either(c.isPassive(c.head(i)), "passive", "active"))
	}
	f.addIf(c.has(i, doc.CompoundPrt), "particle")
	f.addIf(c.hasWord(i, hedges), "hedged")
	for steps := 0; i != doc.None && steps < 3; i, steps = c.head(i), steps+1 {
		for _, child := range c.children[i] {
			f.addIf(c.tag(child) == doc.MD, "modal", c.words[child], either(s.isPast, "past", "present"))
		}
		f.addIf(c.head(i) != doc.None && c.isContentOf(i), "reported", class(c.tag(max(c.head(i), 0))))
		if c.rel(i) != doc.Xcomp && (c.rel(i) != doc.Conj || c.has(i, doc.Nsubj)) {
			break
		}
	}
}

// describeAnswer says how far a mention can be trusted to be what the sentence speaks of.
func (c *choice) describeAnswer(f *features, slot int) {
	at := c.at[slot]
	if at.Mention == nil {
		return
	}
	form, sort := formNames[at.Mention.Form], either(at.IsPerson, "person", "thing")
	f.add("mention", form)
	f.add("mention", form, sort)
	f.addIf(at.IsTopic, "topic", form)
	f.addIf(!c.isCalledByName(at), "not called by its name", form)
	f.add("mention is", c.rel(at.head).Base().String())
	f.addIf(at.IsBroad, "broad", form, sort)
	f.addIf(at.Mention.IsAside, "aside")
	f.addIf(len(at.Mention.Entities) > 1, "several entities")
	f.addIf(len(c.rivals[slot]) > 1, "rivals", scale(len(c.rivals[slot])))
	f.addIf(c.hasNearerRival(slot), "nearer rival")
	switch at.Mention.Form {
	case doc.ByPronoun:
		f.add("pronoun", c.words[at.head], sort)
		f.addIf(c.followsName(at.Start), "pronoun after a name")
	case doc.ByKind:
		article := c.child(at.head, doc.Det)
		f.add("kind", c.tag(at.head).String(), sort)
		f.addIf(article != doc.None, "kind after", c.words[max(article, 0)])
		f.addIf(c.has(at.head, doc.Compound) || c.has(at.head, doc.Amod), "kind with a modifier", sort)
		f.addIf(c.has(at.head, doc.Nmod), "kind with a complement", sort)
	case doc.ByName, doc.UnknownForm:
		f.addIf(at.End-at.Start == 1, "one word", sort, either(strings.Contains(at.Entity.Name, "_"), "of several", "alone"))
		f.addIf(at.IsPerson && !at.IsTopic && c.isGuessed(at), "not called by its full name")
		f.addIf(!c.tag(at.head).IsProperNoun(), "name is no proper noun", sort)
	}
	f.addIf(c.isPartOfName(at), "part of a name", form)
}

// isCalledByName reports whether the sentence has the start of a word of the entity's name, here or elsewhere.
func (c *choice) isCalledByName(at filled) bool {
	const stem = 4
	for word := range strings.SplitSeq(strings.ToLower(at.Entity.Name), "_") {
		start := word[:min(len(word), stem)]
		if len(word) > 2 && slices.ContainsFunc(c.words, func(own string) bool { return strings.HasPrefix(own, start) }) {
			return true
		}
	}
	return false
}

// isGuessed reports whether the linker has chosen a fuller name than the text gives: Richard, for Richard Holt.
func (c *choice) isGuessed(at filled) bool {
	return at.End-at.Start == 1 && strings.Contains(at.Entity.Name, "_")
}

// isPartOfName holds for the Washington of "Washington University".
func (c *choice) isPartOfName(at filled) bool {
	isCapital := func(i int32) bool { return i > 0 && int(i) < len(c.Tokens) && c.isCapital(i) }
	return c.isCapital(at.head) && isCapital(at.End) || c.rel(at.head) == doc.Compound
}

func (c *choice) followsName(token int32) bool {
	return slices.ContainsFunc(c.Tokens[:token], func(t doc.Token) bool { return t.Tag.IsProperNoun() })
}

// describeWord notes a word that is not quite what was typed: a pronoun, or part of a longer name.
func (c *choice) describeWord(f *features, slot int) {
	at, s := c.at[slot], &c.slots[slot]
	if at.Mention != nil && !s.isClass {
		f.add("word stands for", formNames[at.Mention.Form])
		return
	}
	isFree := func(i int32) bool { return i > 0 && int(i) < len(c.Tokens) && c.isCapital(i) && !c.isChosen(i) }
	goesOn := isFree(at.End) || isFree(at.End+1) && c.words[at.End] == "of"
	f.addIf(c.isCapital(at.head) && goesOn, "word starts a name", either(s.isName, "name", "word"))
	f.addIf(c.isCapital(at.head) && isFree(at.Start-1), "word ends a name", either(s.isName, "name", "word"))
	f.addIf(!s.isName && !s.isClass && at.head > 0 && c.isCapital(at.head), "word has a capital")
	f.addIf(strings.Contains(c.words[at.head], "-") && !slices.Contains(s.words, c.words[at.head]), "word in a compound")
	f.addIf(s.isLinked() && c.tag(at.head).IsVerb(), "noun as a verb")
	f.addIf(c.hasWord(at.head, hedges), "hedged")
}
