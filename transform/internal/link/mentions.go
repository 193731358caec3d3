package link

import (
	"slices"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/link/ontology"
)

// A mention is words that stand for entities. None is inside another.
type mention struct {
	run
	head     *token
	entities []*entity
	form     doc.Form
	isAside  bool
}

// mark makes some words a mention of entities, in place of any that they were in.
func (s *sentence) mark(words run, form doc.Form, entities ...*entity) {
	for t := range words.all() {
		s.unmark(t.mention)
	}
	m := &mention{run: words, head: words.top(), entities: entities, form: form}
	for t := range words.all() {
		t.mention = m
	}
	s.mentions = append(s.mentions, m)
}

func (s *sentence) unmark(m *mention) {
	if m != nil {
		for t := range m.all() {
			t.mention = nil
		}
		s.mentions = slices.DeleteFunc(s.mentions, func(other *mention) bool { return other == m })
	}
}

// markNamed marks words that name e, as a proper name or a common noun does.
func (s *sentence) markNamed(words run, e *entity) {
	if e.isKind {
		s.mark(words, doc.ByKind, e)
	} else {
		s.mark(words, doc.ByName, e)
	}
}

// entity returns what the token's mention stands for, or nil. "The seeds" do not stand for their plant.
func (t *token) entity() *entity {
	if m := t.mention; m != nil && len(m.entities) == 1 && m.form != doc.ByPart {
		return m.entities[0]
	}
	return nil
}

// findMentions marks what is named. Links come first, then the user's terms, then the rest from left to right.
func (r *reader) findMentions() {
	s := r.s
	for _, l := range s.links {
		s.markNamed(l.run, r.linked(l))
	}
	for t := s.at(0); t.exists() && r.vocabulary != nil; t = t.next {
		if (t.startsTerm || t.stem != nil) && t.mention == nil {
			r.markTerm(t)
		}
	}
	for t := s.at(0); t.exists(); t = t.next {
		if t.hasLetter && !r.markAbbreviation(t) && t.mention == nil && (t.isOpen() || t.isCapital || t.name != nil) {
			t = r.markLongest(t)
		}
	}
}

// markLongest marks the longest of a known alias, a name and a label of WordNet that start at t.
// It returns the last token that is dealt with.
func (r *reader) markLongest(t *token) *token {
	if last := r.markSpecies(t); last.exists() {
		return last
	}
	if r.coinByEnding(t); t.mention != nil {
		return t
	}
	nameEnd := absent
	if t.name != nil {
		nameEnd = t.name.last
	}
	known := r.longestAlias(t)
	label := r.wordNetLabel(t)
	switch {
	case known.entity != nil && known.last.index >= max(nameEnd.index, label.last.index):
		r.s.markNamed(known.run, known.entity)
		return known.last
	case label.last.index > nameEnd.index && r.markLabel(label):
		return label.last
	case t.name != nil:
		r.markName(t.name)
		return nameEnd
	case label.last.exists():
		return label.last // a family tree is no tree
	}
	return t
}

// A match is words, and the key or the entity under which they were found.
type match struct {
	run
	key    string
	isStem bool // the last word counts only up to its hyphen
	entity *entity
}

var noMatch = match{run: run{absent, absent}}

// longestMatch finds the longest key from first on that accept takes. The last word may be a plural, or have
// a suffix after a hyphen. continues reports whether a longer key starts with these words.
func longestMatch(first *token, continues func(key string) bool, accept func(*match) bool) match {
	best, prefix := noMatch, ""
	for last := first; last.exists() && last.mention == nil; last = last.next {
		forms := [...]string{last.key, last.singular, ""}
		if last.asPlural != nil && last.noun() == last.asPlural && last.tag == doc.NNS {
			forms[0], forms[1] = forms[1], forms[0] // "glasses" are of glass
		}
		if last.stem != nil {
			forms[2] = last.stem.key
		}
		for i, form := range forms {
			if m := (match{run: run{first, last}, key: prefix + form, isStem: i == 2}); form != "" && accept(&m) {
				best = m
				break
			}
		}
		if !continues(prefix + last.key) {
			break
		}
		prefix += last.key + " "
	}
	return best
}

func longestLabel(o *ontology.Ontology, first *token, accept func(*match) bool) match {
	continues := func(key string) bool {
		entry := o.Lookup(key)
		return entry != nil && entry.Continues
	}
	return longestMatch(first, continues, func(m *match) bool { return len(o.Senses(m.key)) > 0 && accept(m) })
}

// wordNetLabel is longestLabel, but asks the word first, which spares most look-ups.
func (r *reader) wordNetLabel(t *token) match {
	isNoun := t.tag.IsNoun() && (len(t.entry.Senses) > 0 || t.singular != "")
	if !isNoun && t.stem == nil && !(t.entry.Continues && t.next.exists()) {
		return noMatch
	}
	return longestLabel(r.wordNet, t, r.mayBeLabel)
}

func (r *reader) longestAlias(first *token) match {
	return longestMatch(first, func(key string) bool { return r.aliases[key].continues }, func(m *match) bool {
		m.entity = r.aliases[m.key].entity
		return m.entity != nil && !m.cutsAName() && m.maySpell(m.entity)
	})
}

// maySpell reports whether words that have the key of an alias of e are written and used as one.
func (m *match) maySpell(e *entity) bool {
	t := m.first
	switch {
	case m.isStem:
		return m.hasPlainSuffix() && (e.isKind || t.isCapital)
	case !e.isKind && lastWord(m.key) != m.last.key: // the Kennedys
		return false
	case m.length() > 1:
		return e.isKind || t.isCapital || m.last.isCapital
	case e.isKind:
		return (t.tag.IsNoun() || !t.isEnglish()) && !t.isPartOfATerm()
	}
	return t.isCapital && (t.name != nil || t.tag.IsNoun() || !t.isEnglish())
}

// cutsAName holds for words that end inside a name.
func (m *match) cutsAName() bool { return m.last.name != nil && m.last.name.last != m.last }
