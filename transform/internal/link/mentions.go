package link

import (
	"slices"
	"strings"

	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// maxNameTokens limits a name or the words of a link.
const maxNameTokens = 12

// findMentions marks the links, and between them the names and kinds.
func (d *Document) findMentions() {
	s := &d.s
	for at := 0; at < len(s.tokens); {
		start, end, target := d.nextLink(at)
		for at < start {
			at = d.mentionAt(at, start)
		}
		if target != "" {
			s.mention(start, end, d.linked(target, start, end))
		}
		at = end
	}
}

// nextLink returns the first link from token at on. With none, start and end are the sentence's end.
func (d *Document) nextLink(at int) (start, end int, target string) {
	s := &d.s
	for len(d.links) > 0 && d.links[0].Start < s.tokens[len(s.tokens)-1].End {
		link := d.links[0]
		d.links = d.links[1:]
		for start = at; start < len(s.tokens) && s.tokens[start].End <= link.Start; {
			start++
		}
		for end = start; end < len(s.tokens) && s.tokens[end].Start < link.End; {
			end++
		}
		if end > start && s.tags[end-1] == "POS" {
			end--
		}
		if end > start && end-start <= maxNameTokens && rows.Key(link.Target) != "" && s.isOnePhrase(start, end) {
			return start, end, link.Target
		}
	}
	return len(s.tokens), len(s.tokens), ""
}

// isOnePhrase keeps out links like [[X|stalks and roots]]: a mention is never cut, so it must not hold several facts.
func (s *sentence) isOnePhrase(start, end int) bool {
	return s.words[start].isCapital && s.words[end-1].isCapital ||
		!slices.ContainsFunc(s.tags[start:end], func(tag string) bool { return tag == "CC" || tag == "," || tag == "PRP$" || isFiniteTag(tag) })
}

// linked returns the entity of a link's target, whose words are the tokens from start up to end.
func (d *Document) linked(target string, start, end int) *Entity {
	s := &d.s
	e, isNew := d.entity(target)
	isName := s.words[end-1].isCapital && (end-1 > s.first || s.nounAt(end-1) == nil || e == d.subject)
	if isNew {
		d.classifyPage(e, target, isName, start)
	}
	if key := s.keys(start, end); isName && isNounTag(s.tags[end-1]) || e == d.subject {
		d.addAlias(key, e)
	}
	if isName && isNounTag(s.tags[end-1]) {
		d.noteContext(e, start, end)
	}
	return e
}

// mentionAt marks what starts at token at and ends by limit, if anything does. It returns where to go on.
func (d *Document) mentionAt(at, limit int) int {
	s := &d.s
	w := s.words[at]
	// Half of all words are like "the" and "was", which start a mention only with a capital.
	if !w.hasLetter || !w.isCapital && w.isFunctionWord {
		return at + 1
	}
	nameEnd := s.nameEnd(at, limit)
	aliasEnd, known := d.longestAlias(at, limit)
	labelEnd, key := d.longestLabel(at, limit)
	workEnd := s.workEnd(at, limit)
	switch {
	case workEnd > aliasEnd && workEnd > at && (s.key(at) != "the" || d.aliases[s.keys(at+1, workEnd)].entity == nil):
		d.linkWork(at, workEnd)
		return workEnd
	case w.isCapital && dates[w.key] && nameEnd == at && (known == nil || known.category == ontology.Person): // May is no hawthorn
		return at + 1
	case known != nil && aliasEnd >= max(nameEnd, labelEnd):
		d.noteContext(known, at, aliasEnd)
		s.mention(at, aliasEnd, known)
		return aliasEnd
	case labelEnd > at && labelEnd >= nameEnd:
		if d.linkLabel(at, labelEnd, key, nameEnd > at) {
			return s.mentions[len(s.mentions)-1].End
		}
		if nameEnd == at {
			return labelEnd // "family tree" is no tree
		}
	case nameEnd == at:
		return at + 1
	}
	return d.linkName(at, nameEnd, limit)
}

func (d *Document) longestAlias(at, limit int) (end int, found *Entity) {
	s := &d.s
	prefix := ""
	for i := at; i < limit; i++ {
		key := prefix + s.key(i)
		a := d.aliases[key]
		e := a.entity
		if singular := s.words[i].singular; e == nil && singular != "" {
			if e = d.aliases[prefix+singular].entity; e != nil && !e.isKind {
				e = nil
			}
		}
		if e != nil && s.maySpell(e, at, i+1) {
			end, found = i+1, e
		}
		if !a.continues {
			break
		}
		prefix = key + " "
	}
	return end, found
}

// maySpell reports whether tokens that have the key of an alias of e are written and used as one.
func (s *sentence) maySpell(e *Entity, start, end int) bool {
	w, tag := s.words[start], s.tags[start]
	switch {
	case end-start > 1:
		return e.isKind || w.isCapital || s.words[end-1].isCapital
	case !isNounTag(tag) && (w.isCommon() || !isOpenTag(tag)) && (start == s.first || !w.isCapital):
		return false
	}
	return e.isKind || w.isCapital
}

func isOpenTag(tag string) bool {
	return isNounTag(tag) || strings.HasPrefix(tag, "JJ") || strings.HasPrefix(tag, "VB") || tag == "FW" || tag == "UH" || tag == "RB"
}

// longestLabel returns the longest label of the ontology or the lexicon that starts at a token, and its key.
func (d *Document) longestLabel(at, limit int) (end int, key string) {
	if !d.s.words[at].isListed {
		return at, ""
	}
	// The lexicon's longer phrases must not hide what the user's ontology names.
	if end, key = d.longestIn(d.ontology, at, limit); end > at || d.isWordNet() {
		return end, key
	}
	return d.longestIn(d.lexicon, at, limit)
}

func (d *Document) longestIn(o *ontology.Ontology, at, limit int) (end int, key string) {
	s := &d.s
	end, prefix := at, ""
	for i := at; i < limit; i++ {
		w := s.words[i]
		entry := &w.entry
		if i > at || o != d.lexicon {
			entry = o.Lookup(prefix + w.key)
		}
		last := ""
		if entry != nil && len(entry.Senses) > 0 {
			last = w.key
		}
		isPlural := i == at && w.plural != nil && s.nounAt(i) == w.plural && (!w.isCapital || i == s.first && s.tags[i] == "NNS")
		if w.singular != "" && (last == "" || isPlural) && (isPlural && o == d.lexicon || len(o.Senses(prefix+w.singular)) > 0) {
			last = w.singular
		}
		// A user's phrase counts whatever the tagger made of it.
		if last != "" && (s.mayBeLabel(at, i+1) || o != d.lexicon && i > at && !text.IsStopWord(s.key(at)) && !text.IsStopWord(w.key)) {
			end, key = i+1, prefix+last
		}
		if entry == nil || !entry.Continues {
			break
		}
		prefix += w.key + " "
	}
	return end, key
}

func (s *sentence) mayBeLabel(start, end int) bool {
	last := s.words[end-1]
	if end-start == 1 {
		return isNounTag(s.tags[start]) || isOpenTag(s.tags[start]) && !last.isCommon() && s.tags[start][0] != 'V'
	}
	// "Grape leaves" is in WordNet, but the plant is what a search wants.
	if first := s.words[start].noun; end-start == 2 && last.isPlantPart && first.share(ontology.Plant) > 0.5 {
		return false
	}
	return (isNounTag(s.tags[end-1]) || last.isCapital || !last.isCommon()) && (s.tags[start] != "DT" || last.isCapital && s.words[start].isCapital && start != s.first)
}
