package link

import (
	"slices"
	"strings"
	"unicode"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/rows"
)

// markAbbreviation marks t if the text defines it as an abbreviation, here or earlier. That beats a term.
func (r *reader) markAbbreviation(t *token) bool {
	if t.text == t.key || t.mention != nil && t.mention.length() > 1 {
		return false
	}
	if t.previous.key == "(" && (t.next.key == ")" || t.next.key == ";" || t.next.key == ",") {
		r.defineAbbreviation(t)
	}
	if len(r.abbreviations) == 0 {
		return false
	}
	e := r.abbreviations[t.text]
	if e == nil {
		e = r.abbreviations[strings.TrimSuffix(t.text, "s")]
	}
	if e == nil && t.stem != nil {
		e = r.abbreviations[t.stem.text]
	}
	if e == nil || t.name != nil && t.name.length() > 1 && !e.isKind {
		return false
	}
	r.s.markNamed(run{t, t}, e)
	return true
}

// "Patients received penicillin (PCN)."
func (r *reader) defineAbbreviation(short *token) {
	const maxLetters = 10
	last := short.previous.previous
	if last.key == `"` {
		last = last.previous
	}
	capitals := len(short.text) - len(strings.Map(dropCapital, short.text))
	if last.entity() == nil || capitals < 2 || len(short.text) > maxLetters {
		return
	}
	first := longFormStart(rows.Key(strings.TrimSuffix(short.text, "s")), last)
	if !first.exists() {
		return
	}
	e := last.entity()
	// "Acute renal failure (ARF)" is more than the renal failure that WordNet knows.
	if words := (run{first, last}); first.index < last.mention.first.index && e.isKind && !words.some((*token).isTerm) {
		e = r.narrowerKind(e, words)
	}
	r.abbreviations[strings.TrimSuffix(short.text, "s")] = e
	if e.category != ontology.Person {
		e.alsoCall(short.text)
	}
}

func dropCapital(r rune) rune {
	if unicode.IsUpper(r) {
		return -1
	}
	return r
}

// longFormStart returns where the words start that end in last and have the letters in order, the first
// at the start of a word (Schwartz and Hearst, 2003). It is absent if they are too many.
func longFormStart(letters string, last *token) *token {
	maxWords := min(len(letters)+5, 2*len(letters))
	for t := last; t.exists() && last.index-t.index < maxWords && letters != ""; t = t.previous {
		for at := len(t.key) - 1; at >= 0; at-- {
			startsAWord := at == 0 || t.key[at-1] < 'a'
			if t.key[at] != letters[len(letters)-1] || len(letters) == 1 && !startsAWord {
				continue
			}
			if letters = letters[:len(letters)-1]; letters == "" {
				return t
			}
		}
	}
	return absent
}

// narrowerKind marks words that end in the name of a kind as a new kind below it.
func (r *reader) narrowerKind(wider *entity, words run) *entity {
	e := r.newKind(words)
	if len(e.classes) == 0 {
		e.category, e.classes = wider.category, slices.Clone(wider.classes)
		if wider.node != noNode {
			e.classes = append(e.classes, wider.node)
		}
	}
	return e
}
