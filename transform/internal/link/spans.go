package link

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/wordset"
	"github.com/csd/csd/transform/text"
)

// A name is words that name one thing, whatever that is.
type name struct {
	run
	kind   doc.NameKind
	chance float32 // 0 if the recognizer did not find it
}

// maxNameTokens limits a name or the words of a link.
const maxNameTokens = 12

// particles stand small inside a name.
var particles = wordset.Of(`de del della di da das dos du des van von der den ten ter la le el al bin ibn ben y zu &`)

// findNames takes the recognizer's names, and adds the quoted titles and proper nouns that it missed.
func (s *sentence) findNames() {
	for _, found := range s.Names {
		words := run{s.at(found.Start), s.at(found.End - 1)}
		if words.length() > 1 && words.first.key == "the" && (!words.first.isCapital || words.first.isFirst) {
			words.first = words.first.next
		}
		if words.length() > 1 && words.last.tag == doc.POS {
			words.last = words.last.previous
		}
		if words.some(func(t *token) bool { return t.hasLetter }) {
			addName(words, found.Kind, found.Chance)
		}
	}
	for t := range s.all() {
		if last := t.quotedTitleEnd(); last.exists() && (t.name == nil || t.name.run != run{t, last}) {
			addName(run{t, last}, doc.Work, 0)
		} else if t.name == nil && t.isProperNoun() {
			addName(t.properNouns(), doc.OtherName, 0)
		}
	}
}

func addName(words run, kind doc.NameKind, chance float32) {
	n := &name{words, kind, chance}
	for t := range words.all() {
		if old := t.name; old != nil {
			for part := range old.all() {
				part.name = nil
			}
		}
		t.name = n
	}
}

// "Wild Strawberries" in quotation marks is one thing, and no plant.
func (t *token) quotedTitleEnd() *token {
	if !t.inQuotes || t.previous.inQuotes || !t.isCapital {
		return absent
	}
	last := t
	for last.next.next.inQuotes {
		last = last.next
	}
	isClosed := last.next.exists() && !last.next.hasLetter && last.next.key != "."
	if last.key == "," || last.key == "." {
		last = last.previous
	}
	words := run{t, last}
	isProse := func(t *token) bool {
		return t.hasLetter && !t.isCapital && !text.IsStopWord(t.key) && !particles[t.key] && t.tag != doc.POS
	}
	if !isClosed || words.length() < 2 || words.length() > maxNameTokens || !last.isCapital || words.some(isProse) {
		return absent
	}
	return last
}

func (t *token) isProperNoun() bool { return t.isCapital && t.tag.IsProperNoun() && !t.isDate() }

// isDate holds for May and Monday, but not for the April of "April Voss".
func (t *token) isDate() bool {
	if !t.isCapital || len(t.entry.Senses) == 0 || t.isGivenName && t.next.rel == doc.Flat && t.next.isCapital {
		return false
	}
	sense := t.entry.Senses[0]
	return isCapitalized(sense.Label) && ontology.WordNet().Nodes[sense.Node].Category == ontology.Time
}

// properNouns returns the capitalized words around t, with the small ones of "Ludwig van Beethoven"
// and "University of Ulm".
func (t *token) properNouns() run {
	words := run{t, t}
	if before := t.previous; before.rel == doc.Amod && before.isCapital && !before.isFirst && before.name == nil {
		words.first = before
	}
	for next := t.next; next.exists() && next.name == nil && words.length() < maxNameTokens; next = next.next {
		isNumeral := isRomanNumeral(next.text) && !next.isSubject()
		switch {
		case next.isProperNoun() && !(next.isSubject() && next.previous.has(doc.Case)), isNumeral:
			words.last = next
		case particles[next.text] && next.index-words.last.index <= 2:
		case next.key == "of" && next.previous == words.last && words.last.namesAThing():
		case next.key == "the" && next.previous.key == "of":
		default:
			return words
		}
	}
	return words
}

// namesAThing holds for the University of "University of Ulm", but not for the King of "King of Spain".
func (t *token) namesAThing() bool { return t.noun() != nil && !t.noun().isPerson() && !t.isGivenName }

// A survey is what the whole document shows before it is read.
type survey struct {
	votes     map[string]*[len(nameKinds)]float32 // for the kind of each name, by its key
	fullNames map[string][]*name                  // of people, by surname
	pronouns  [3]int                              // by gender, with "it" under unknownGender
}

func surveyOf(sentences []*sentence) survey {
	found := survey{votes: map[string]*[len(nameKinds)]float32{}, fullNames: map[string][]*name{}}
	for _, s := range sentences {
		for t := range s.all() {
			if t.name != nil && t.name.first == t && t.name.chance > 0 {
				found.add(t.name)
			}
			if t.isPronoun() {
				if p, ok := pronouns[t.key]; ok && !p.isPlural {
					found.pronouns[p.gender]++
				}
			}
		}
	}
	return found
}

func (found *survey) add(n *name) {
	key := n.key()
	if found.votes[key] == nil {
		found.votes[key] = new([len(nameKinds)]float32)
	}
	found.votes[key][n.kind] += n.chance
	known := found.fullNames[n.last.key]
	isNew := len(known) < 2 && !slices.ContainsFunc(known, func(other *name) bool { return other.first.key == n.first.key })
	if n.kind == doc.Person && n.length() > 1 && isNew {
		found.fullNames[n.last.key] = append(known, n)
	}
}

// kindByVote returns the kind that the recognizer gave a name most surely, over the whole document.
func (found *survey) kindByVote(key string) (kind doc.NameKind, ok bool) {
	votes := found.votes[key]
	if votes == nil {
		return doc.OtherName, false
	}
	return doc.NameKind(slices.Index(votes[:], slices.Max(votes[:]))), true
}
