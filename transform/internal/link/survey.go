package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/csd/csd/internal/doc"
)

// A survey is what the whole document shows before it is read.
type survey struct {
	votes       map[string]*[len(nameKinds)]float32 // for the kind of each name, by its key
	firstNames  map[string][]string                 // up to two that come with each surname
	firstGender gender                              // of its first "he" or "she"
	pronouns    [3]int                              // by gender, with "it" under unknownGender
}

func (l *Linker) surveyOf(sentences []*sentence) survey {
	found := survey{
		votes: map[string]*[len(nameKinds)]float32{}, firstNames: map[string][]string{},
	}
	for _, s := range sentences {
		for t := range s.all() {
			if t.name != nil && t.name.first == t && t.name.chance > 0 {
				found.add(t.name)
			}
			if t.tag.IsNoun() && !t.isCapital && t.name == nil {
				t.smallIn = l.documents
			}
			if t.isPronoun() {
				if p, ok := pronouns[t.key]; ok && !p.isPlural {
					found.pronouns[p.gender]++
					found.firstGender = cmp.Or(found.firstGender, p.gender)
				}
			}
		}
	}
	return found
}

// isWrittenSmall reports whether the document also has the word as a common noun.
func (l *Linker) isWrittenSmall(t *token) bool {
	small := l.words[t.key]
	return small != nil && small.smallIn == l.documents
}

func (found *survey) add(n *name) {
	key := n.key()
	if found.votes[key] == nil {
		found.votes[key] = new([len(nameKinds)]float32)
	}
	found.votes[key][n.kind] += n.chance
	if n.kind == doc.Person && n.length() == 1 && !n.first.isGivenName && n.isUsedAsAFirm() {
		found.votes[key][doc.Organization] += 2 * n.chance
	}
	known := found.firstNames[n.last.key]
	if n.kind == doc.Person && n.length() > 1 && !slices.Contains(known, n.first.key) {
		found.firstNames[n.last.key] = append(known[:min(len(known), 1)], n.first.key)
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

// kindOfTitle returns the kind of a title, which the text of a biography may have only as a surname.
func (found *survey) kindOfTitle(key string) doc.NameKind {
	kind, ok := found.kindByVote(key)
	if bySurname, _ := found.kindByVote(lastWord(key)); !ok && bySurname == doc.Person && !strings.Contains(key, " of ") {
		kind = doc.Person
	}
	if kind == doc.Person && found.isAnIt() {
		return doc.OtherName
	}
	return kind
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
