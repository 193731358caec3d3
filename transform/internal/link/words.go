package link

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/csd/csd/transform/internal/inflect"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/text"
)

// A word is what is known of a spelling, whatever its sentence.
type word struct {
	key       string
	singular  string // the key of the noun whose plural it may be
	hasLetter bool
	isCapital bool

	isFunctionWord bool

	entry       ontology.Entry // in the lexicon
	isListed    bool           // it starts a label of the lexicon or the ontology
	noun        *noun          // as a common noun; nil if it is none
	plural      *noun          // as the plural of one
	isPlantPart bool
	cue         ontology.Category // the topic that it points to, or 0
}

func (l *Linker) word(spelling string) *word {
	if w := l.words[spelling]; w != nil {
		return w
	}
	spelling = strings.Clone(spelling)
	first, _ := utf8.DecodeRuneInString(spelling)
	w := &word{key: text.Fold(spelling), hasLetter: strings.ContainsFunc(spelling, unicode.IsLetter), isCapital: unicode.IsUpper(first) || hasNamePrefix(spelling)}
	l.words[spelling] = w
	if !w.hasLetter {
		return w
	}
	if entry := l.lexicon.Lookup(w.key); entry != nil {
		w.entry, w.isListed, w.noun = *entry, true, l.noun(w.key)
	}
	if strings.ContainsAny(w.key[max(0, len(w.key)-1):], "saeinth") { // leaves, genera, larvae, fungi, oxen, feet, teeth
		l.findSingular(w)
	}
	w.isListed = w.isListed || w.singular != "" || l.ontology.Lookup(w.key) != nil
	w.isFunctionWord = text.IsStopWord(w.key) || beForms[w.key] || copulas[w.key] || clauseOpeners[w.key]
	w.isPlantPart = plantParts[w.key] || plantParts[w.singular]
	w.cue = cueOf(w)
	return w
}

// hasNamePrefix holds for al-Farabi and d'Alembert.
func hasNamePrefix(spelling string) bool {
	for _, prefix := range [...]string{"al-", "el-", "d'", "d’"} {
		if rest, ok := strings.CutPrefix(spelling, prefix); ok {
			return isCapitalized(rest)
		}
	}
	return false
}

func (l *Linker) findSingular(w *word) {
	for _, lemma := range inflect.Singulars(w.key) {
		n := l.noun(lemma)
		switch {
		case n != nil && (w.plural == nil || n.total > w.plural.total):
			w.singular, w.plural = lemma, n
		case w.singular == "":
			w.singular = lemma
		}
	}
}

// isCommon reports whether the word is English when written small.
func (w *word) isCommon() bool {
	return w.noun != nil || w.plural != nil || w.entry.VerbUses > 0 || w.entry.AdjectiveUses > 0
}

// nounAt returns the common noun that the word at i is a form of, or nil.
func (s *sentence) nounAt(i int) *noun {
	if i < 0 {
		return nil
	}
	if w := s.words[i]; w.noun != nil && (w.plural == nil || !isPluralTag(s.tags[i]) || w.noun.main == ontology.Illness) {
		return w.noun
	}
	return s.words[i].plural
}

func isNounTag(tag string) bool { return strings.HasPrefix(tag, "NN") }

func isPluralTag(tag string) bool { return tag == "NNS" || tag == "NNPS" }

func isFiniteTag(tag string) bool {
	return tag == "VBD" || tag == "VBZ" || tag == "VBP" || tag == "MD"
}

// mendTags makes a noun of a word that the lexicon knows as nothing else. The tagger has seen few plants and drugs.
func (s *sentence) mendTags() {
	for i, w := range s.words {
		n := s.nounAt(i)
		if n == nil || !n.main.HasKinds() || isNounTag(s.tags[i]) || len(w.key) < 4 || n.verbUses > 0 {
			continue
		}
		// Sorrel is also a colour, but not in "rhubarb, sorrel and dill".
		if next := s.tag(i + 1); n.adjectiveUses > 2 || n.adjectiveUses > 0 &&
			(n.main != ontology.Plant || isNounTag(next) || next == "JJ" || copulas[s.key(i-1)] || s.tag(i-1) == "RB") {
			continue
		}
		if tag := s.tags[i]; tag == "JJ" || tag == "FW" || tag == "UH" || tag == "RB" || tag == "VB" || tag == "VBP" || tag == "VBZ" {
			s.tags[i] = "NN"
			if n == w.plural {
				s.tags[i] = "NNS"
			}
		}
	}
}
