package split

import (
	"unicode"
	"unicode/utf8"
)

// Closed classes of words.
var (
	breaks  = []string{",", ";", ":", "–", "—", "―", "--", "-"}
	openers = []string{"(", "[", "-LRB-", "-LSB-"}
	closers = []string{")", "]", "-RRB-", "-RSB-"}

	negations        = []string{"not", "n't", "n’t", "never", "no", "neither", "nor", "rarely", "seldom", "hardly"}
	relativePronouns = []string{"who", "which", "that", "whom"}
	contrastMarks    = []string{"although", "though", "while", "whilst", "whereas", "albeit"}
	conditionMarks   = []string{"if", "unless", "whether", "provided", "providing", "whenever"}
	// settingPrepositions give the time or the place of all that follows.
	settingPrepositions = []string{"in", "on", "at", "during", "by", "since", "between", "throughout", "around", "until", "within", "near"}
	exampleMarks        = []string{"including", "such", "like", "especially", "particularly", "notably", "e.g.", "mainly", "mostly"}
)

// Open classes, by their commonest members.
var (
	reportingVerbs = []string{
		"said", "says", "say", "told", "tells", "added", "adds", "noted", "notes", "wrote", "writes", "claimed", "claims",
		"argued", "argues", "explained", "explains", "recalled", "recalls", "reported", "reports", "stated", "states",
		"asked", "asks", "replied", "believed", "believes", "thought", "thinks", "declared", "declares", "remarked",
	}
	namingVerbs    = []string{"called", "named", "known", "titled", "entitled", "termed", "dubbed", "nicknamed"}
	offspringNouns = []string{"son", "daughter", "child"}
	// linkingVerbs equate their subject with their complement.
	linkingVerbs = []string{"become", "becomes", "became", "becoming", "remain", "remains", "remained", "considered"}
	// mutualVerbs, with no object, say what their subjects do to each other.
	mutualVerbs = []string{
		"married", "marry", "met", "meet", "divorced", "separated", "merged", "merge", "collaborated", "collided",
		"quarrelled", "quarreled", "corresponded", "reconciled", "reunited", "differ", "interact", "combine", "overlap",
	}
	// jointNouns stand for the items after their "of" taken together.
	jointNouns = []string{
		"mixture", "mix", "blend", "combination", "alloy", "compound", "hybrid", "union", "merger", "fusion", "marriage",
		"confluence", "junction", "intersection", "border", "sum", "ratio", "son", "daughter", "child",
	}
)

func (t *tree) isName(w int) bool       { return t.tagged(w, "NNP", "NNPS") }
func (t *tree) isCommonNoun(w int) bool { return t.tagged(w, "NN", "NNS") }
func (t *tree) isPlural(w int) bool     { return t.tagged(w, "NNS", "NNPS") }
func (t *tree) isAdjective(w int) bool  { return t.tagged(w, "JJ", "JJR", "JJS") }
func (t *tree) isParticiple(w int) bool { return t.tagged(w, "VBN", "VBG") }
func (t *tree) isFinite(w int) bool     { return t.tagged(w, "VBD", "VBZ", "VBP", "MD") }
func (t *tree) isVerb(w int) bool       { return t.isFinite(w) || t.isParticiple(w) || t.tagged(w, "VB") }

func (t *tree) isNominal(w int) bool {
	return t.tagged(w, "NN", "NNS", "NNP", "NNPS", "PRP", "CD", "DT", "FW", "$")
}

// isPredicate reports whether w heads a clause or a verb phrase.
func (t *tree) isPredicate(w int) bool { return t.isVerb(w) || t.has(w, "cop", "aux", "nsubj") }

func (t *tree) hasSubject(w int) bool { return t.has(w, "nsubj", "csubj", "expl") }

func (t *tree) isRelativeClause(w int) bool { return t.words[w].subtype == "relcl" }

func (t *tree) isPossessor(w int) bool { return t.words[w].subtype == "poss" }

// "the pilot Eva Lind"
func (t *tree) namesItself(w int) bool {
	name := t.child(w, "appos", "flat")
	return t.isName(name) && !t.isSetOff(name)
}

// isReport reports whether w is the verb of an inserted "she said".
func (t *tree) isReport(w int) bool { return t.is(w, reportingVerbs...) && !t.has(w, "ccomp", "obl") }

func (t *tree) isCapitalised(w int) bool {
	first, _ := utf8.DecodeRuneInString(t.words[w].text)
	return unicode.IsUpper(first)
}

// determiner returns the article or the possessor of a noun.
func (t *tree) determiner(w int) int {
	for _, d := range t.words[w].dependents {
		if t.related(d, "det") || t.isPossessor(d) {
			return d
		}
	}
	return none
}

// preposition returns the word before w that makes it a prepositional phrase.
func (t *tree) preposition(w int) int {
	if c := t.child(w, "case"); c < w {
		return c
	}
	return none
}

func (t *tree) samePreposition(a, b int) bool {
	p := t.preposition(b)
	return p != none && t.is(t.preposition(a), t.words[p].text)
}

// isTime reports whether w is a year or a date, or holds one at its top.
func (t *tree) isTime(w int) bool {
	if t.isYear(w) {
		return true
	}
	for _, d := range t.words[w].dependents {
		if t.isYear(d) && t.preposition(d) == none {
			return true
		}
	}
	return false
}

func (t *tree) isYear(w int) bool {
	text := t.words[w].text
	return t.tagged(w, "CD") && len(text) == 4 && (text[0] == '1' || text[0] == '2') && text[1] != ',' && text[1] != '.'
}

// A nounClass is what parallel phrases have in common.
type nounClass int

const (
	otherClass nounClass = iota
	timeClass
	numberClass
	nameClass
	commonClass
)

func (t *tree) classOf(w int) nounClass {
	switch {
	case t.isTime(w):
		return timeClass
	case t.tagged(w, "CD", "$"):
		return numberClass
	case t.isName(w):
		return nameClass
	case t.isCommonNoun(w):
		return commonClass
	}
	return otherClass
}

// describesOne and describesSeveral read the number of a relative pronoun off its verb.
func (t *tree) describesOne(clause int) bool     { return t.relativeVerbIs(clause, "VBZ", "was") }
func (t *tree) describesSeveral(clause int) bool { return t.relativeVerbIs(clause, "VBP", "were") }

func (t *tree) relativeVerbIs(clause int, tag, text string) bool {
	verb := t.child(clause, "aux", "cop")
	if verb == none {
		verb = clause
	}
	return t.is(t.child(clause, "nsubj"), relativePronouns...) && (t.tagged(verb, tag) || t.is(verb, text))
}

// nounBefore returns the head of the noun or name that ends just before the phrase of w, or none.
func (t *tree) nounBefore(w int) int {
	before := t.wordBefore(w)
	for t.related(before, "flat", "nummod", "appos") {
		before = t.words[before].head
	}
	if !t.isNominal(before) {
		return none
	}
	return before
}
