package link

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/inflect"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/text"
)

// A word is what is known of a spelling, whatever its sentence.
type word struct {
	text, key string
	singular  string // the key of the noun whose plural it may be
	stem      *word  // the cocaine of "cocaine-induced", or nil
	hasLetter bool
	isCapital bool

	entry      ontology.Entry // in WordNet
	asNoun     *noun          // nil if it is no common noun
	asPlural   *noun          // nil if it is the plural of none
	startsTerm bool           // in the vocabulary

	isGivenName bool
	topic       ontology.Category // what texts with this word are about, or 0
	takes       ontology.Category // what its objects are, if it is a verb, or 0
}

// Each of these files is words under headings in square brackets.
var (
	// givenNameList has common first names, under the gender that nearly all their bearers have.
	//
	//go:embed given_names.txt
	givenNameList string
	// hintList is what WordNet's definitions and verbs tell of a word. ./generate writes it.
	//
	//go:embed hints.txt
	hintList string

	givenNames = readLists(givenNameList, map[string]gender{"male": male, "female": female, "either": unknownGender})
	nounGender = readLists(hintList, map[string]gender{"male": male, "female": female})
	topicWords = readLists(hintList, categoryHeadings("-words"))
	endings    = readLists(hintList, map[string]string{
		"disease-endings": "disease", "drug-endings": "drug", "chemical-endings": "chemical",
	})
	topicVerbs = readLists(hintList, categoryHeadings("-verbs"))
)

func categoryHeadings(suffix string) map[string]ontology.Category {
	return map[string]ontology.Category{
		"plant" + suffix: ontology.Plant, "animal" + suffix: ontology.Animal, "illness" + suffix: ontology.Illness,
		"substance" + suffix: ontology.Substance, "food" + suffix: ontology.Food, "gear" + suffix: ontology.Gear,
	}
}

// readLists gives each word the value of its heading, and skips the other headings.
func readLists[T any](file string, values map[string]T) func() map[string]T {
	return sync.OnceValue(func() map[string]T {
		words := map[string]T{}
		for list := range strings.SplitSeq(file, "[") {
			heading, rest, _ := strings.Cut(list, "]")
			if value, ok := values[heading]; ok {
				for word := range strings.FieldsSeq(rest) {
					words[word] = value
				}
			}
		}
		return words
	})
}

func (l *Linker) word(spelling string) *word {
	if w := l.words[spelling]; w != nil {
		return w
	}
	spelling = strings.Clone(spelling)
	w := &word{text: spelling, key: text.Fold(spelling), hasLetter: strings.ContainsFunc(spelling, unicode.IsLetter)}
	l.words[spelling] = w
	if entry := l.wordNet.Lookup(w.key); entry != nil && w.hasLetter {
		w.entry, w.asNoun = *entry, l.noun(w.key)
	}
	if w.hasLetter {
		l.describe(w)
	}
	if v := l.vocabulary; v != nil {
		w.startsTerm = v.Lookup(w.key) != nil || v.Lookup(w.singular) != nil
	}
	return w
}

const hyphens = "-‐‑"

func (l *Linker) describe(w *word) {
	w.isCapital = isCapitalized(w.text) || hasNamePrefix(w.text)
	if hyphen := strings.LastIndexAny(w.text, hyphens); hyphen > 0 && len(w.text) < 100 {
		w.stem = l.word(w.text[:hyphen])
	}
	for _, lemma := range inflect.Singulars(w.key) {
		switch n := l.noun(lemma); {
		case n != nil && (w.asPlural == nil || n.total > w.asPlural.total):
			w.singular, w.asPlural = lemma, n
		case w.singular == "":
			w.singular = lemma
		}
	}
	given, _, _ := strings.Cut(w.key, "-") // Jean-Paul
	_, w.isGivenName = givenNames()[given]
	w.topic, w.takes = topicWords()[w.key], topicVerbs()[w.key]
	if w.isCapital && !strings.HasSuffix(w.key, "ed") && !strings.HasSuffix(w.key, "ing") {
		return // most are names, and the look-up is dear
	}
	for _, lemma := range inflect.Lemmas(w.key) {
		w.takes = max(w.takes, topicVerbs()[lemma])
		if verb := l.wordNet.Lookup(lemma); verb != nil && w.asPlural == nil {
			w.entry.VerbUses = max(w.entry.VerbUses, verb.VerbUses) // "sang" is seldom ginseng
		}
	}
}

// hasNamePrefix holds for al-Farabi and d'Alembert.
func hasNamePrefix(spelling string) bool {
	return slices.ContainsFunc([]string{"al-", "el-", "d'", "d’"}, func(prefix string) bool {
		rest, ok := strings.CutPrefix(spelling, prefix)
		return ok && isCapitalized(rest)
	})
}

// isEnglish reports whether WordNet knows the word written small.
func (w *word) isEnglish() bool {
	return w.asNoun != nil || w.asPlural != nil || w.entry.VerbUses > 0 || w.entry.AdjectiveUses > 0
}

func (w *word) isInitial() bool {
	return w.isCapital && utf8.RuneCountInString(strings.TrimSuffix(w.text, ".")) == 1
}

func isCapitalized(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first)
}

func isAllCapitals(s string) bool {
	return strings.ContainsFunc(s, unicode.IsUpper) && !strings.ContainsFunc(s, unicode.IsLower)
}

// noun returns the common noun that the token is a form of, or nil.
func (t *token) noun() *noun {
	isSingular := t.asPlural == nil || !t.isPlural()
	if t.asNoun != nil && (isSingular || t.asNoun.main == ontology.Illness) { // shingles
		return t.asNoun
	}
	return t.asPlural
}

// mendTag makes a noun of a word that WordNet knows as nothing else, since the parser has seen few
// plants and drugs. In a sentence without tags, that and a capital are all there is to go by.
func (t *token) mendTag() {
	n := t.noun()
	if t.tag == doc.NoTag && t.isCapital && !t.isFirst && !text.IsStopWord(t.key) {
		t.tag = doc.NNP
	}
	isContentWord := len(t.key) > 6 && !strings.Contains(t.key, "sel") && t.rel != doc.Case && t.rel != doc.Mark
	if (t.tag == doc.PRP || t.tag == doc.IN && t.rel != doc.Fixed) && isContentWord && !text.IsStopWord(t.key) {
		t.tag = doc.NN // ketamine is no kin of mine
	}
	if n == nil || !n.main.HasKinds() || t.tag.IsNoun() || len(t.key) < 4 || t.entry.VerbUses > 0 || n.isVerb {
		return
	}
	// Sorrel is also a colour, but not in "rhubarb, sorrel and dill".
	isInList := t.rel == doc.Conj && t.head.tag.IsNoun() || t.isSubject()
	if t.entry.AdjectiveUses > 0 && !isInList || !t.isOpen() && t.tag != doc.NoTag {
		return
	}
	if t.tag = doc.NN; n == t.asPlural {
		t.tag = doc.NNS
	}
}
