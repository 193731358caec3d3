package link

import (
	"strings"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
)

// honorifics stand before a name and give no class. WordNet has few of them.
var honorifics = wordset.Of(`mr mrs ms miss madame monsieur herr frau sir dame lord lady
	dr prof rev fr gen col capt lt sgt sen gov`)

func (w *word) isHonorific() bool { return w.isCapital && honorifics[strings.TrimSuffix(w.key, ".")] }

// isTitle holds for the words before the name in "President Voss" and "Dr. Voss".
func (w *word) isTitle() bool {
	return w.isHonorific() || w.isCapital && !w.isGivenName && w.asNoun.share(ontology.Person) > 0.25
}

func (t *token) titleGender() gender {
	if !t.isTitle() {
		return unknownGender
	}
	return nounGender()[strings.TrimSuffix(t.key, ".")]
}

// afterTitles returns where the name proper starts in "French Prime Minister Léon Blum", or absent.
func (r *reader) afterTitles(words run, n *name) *token {
	proper := absent
	if n.kind != doc.Person && (n.kind != doc.OtherName || n.chance > 0) && !words.first.isHonorific() {
		return absent
	}
	for t := words.first; t != words.last && !t.isGivenName; t = t.next { // in "Martin Luther King" it is the surname
		if t.isHonorific() || t.isTitle() && (n.chance == 0 || t.rel != doc.Flat && !t.has(doc.Flat) || t.asNoun.isPerson()) {
			proper = t.next
		}
	}
	last := words.last
	isThing := last.isEnglish() && !last.isSurname() && !proper.isGivenName && !proper.previous.isHonorific() // General Motors
	if !proper.isCapital || isRomanNumeral(proper.text) || isThing && n.kind != doc.Person && len(r.bearers[last.key]) == 0 {
		return absent
	}
	return proper
}

// titledPerson returns somebody new whom a title tells from the bearers of a surname, or nil:
// "Mrs. Lincoln" is known only with her title.
func (r *reader) titledPerson(words run) *entity {
	title := words.first.previous
	g := title.titleGender()
	if words.length() > 1 || g == unknownGender || len(r.bearers[words.first.key]) == 0 || r.bearer(words) != nil {
		return nil
	}
	e, _ := r.entity(r.s.wording(run{title, words.last}))
	e.category, e.kind, e.gender = ontology.Person, doc.Person, g
	return e
}

// looksLikeAPerson holds for "Maria Kowalska" and "J. R. Okafor", where the recognizer says nothing.
func (n *name) looksLikeAPerson() bool {
	first, last, top := n.first, n.last, n.top()
	if n.chance > 0 || n.length() > 5 || top.has(doc.Det) || top.isLocated() || n.some((*token).isOfWord) {
		return false
	}
	if n.length() == 1 {
		return first.isGivenName && !first.isEnglish() && len(first.entry.Senses) == 0 || first.previous.isTitle()
	}
	// "Ford Motor Works" ends in a common noun that no surname is.
	mayBeSurname := !last.isEnglish() || last.isSurname() || last.asNoun.isPerson() || n.length() == 2
	isForeign := !n.some(func(t *token) bool { return t.isEnglish() && !t.isInitial() || isAllCapitals(t.text) && !t.isInitial() })
	return (first.isGivenName || first.isInitial()) && mayBeSurname || isForeign && first.has(doc.Flat)
}

func (t *token) isOfWord() bool { return t.key == "of" }
