// Package link finds the entities that the sentences of a document mention.
//
// Each sentence goes through four steps, each with a file or two:
//
//	mentions      links, names and kinds, longest first   mentions.go, names.go, kinds.go
//	phrases       noun phrases and their roles, by tags   phrases.go
//	definitions   "X is a composer" gives X a class       definitions.go
//	anaphora      pronouns, and phrases like "the city"   pronouns.go, cues.go, descriptions.go
//
// An Entity may gain classes from later sentences, so its marks are asked for last.
package link

import (
	"slices"

	"github.com/csd/csd/transform/internal/format/wikitext"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/segment"
	"github.com/csd/csd/transform/internal/thesis/tagger"
	"github.com/csd/csd/transform/text"
)

// A Linker keeps caches, so each goroutine needs its own. They never change a result.
type Linker struct {
	Weights Weights
	Observe func(*Choice) // if set, it is shown the options of each pronoun

	ontology *ontology.Ontology // gives the classes
	lexicon  *ontology.Ontology // WordNet, which tells what a word may mean under any ontology
	tagger   *tagger.Tagger

	words map[string]*word // by spelling
	nouns map[string]*noun // by key
	paths map[ontology.ID][]string
	kinds map[ontology.ID]map[string]bool
}

// New returns a Linker that takes its classes from o.
func New(o *ontology.Ontology) *Linker {
	l := &Linker{Weights: embeddedWeights(), ontology: o, lexicon: ontology.WordNet(), tagger: tagger.New()}
	l.forget()
	return l
}

// maxCached bounds the caches.
const maxCached = 200_000

func (l *Linker) forget() {
	l.words, l.nouns = map[string]*word{}, map[string]*noun{}
	l.paths, l.kinds = map[ontology.ID][]string{}, map[ontology.ID]map[string]bool{}
}

func (l *Linker) isWordNet() bool { return l.ontology == l.lexicon }

// A Span is the text from byte Start up to End.
type Span struct{ Start, End int }

// A Mention is the tokens from Start up to End of a sentence.
type Mention struct {
	Start, End int
	Entities   []*Entity // several for a "they" that sums up a list

	// For a pronoun: the name or noun that it takes up, if any, and whether that is the document's subject.
	Antecedent Span
	IsSubject  bool

	// IsAside holds for the "his" of "His father died": the sentence mentions him, but states nothing of him.
	IsAside bool
}

// A Document is what has been learnt from the sentences so far.
type Document struct {
	*Linker
	links    []wikitext.Link // those still ahead
	isTitled bool
	subject  *Entity
	entities map[string]*Entity // by their keys
	aliases  aliases
	topics   topics

	sentences int // those read so far
	paragraph int // the number of its first sentence
	recent    []referent
	s         sentence

	candidates []candidate // scratch space
}

// A sentence is the one being read.
type sentence struct {
	tokens   []text.Token
	texts    []string
	tags     []string
	words    []*word
	first    int // its first word, whose capital says nothing
	mentions []Mention
	phrases  []phrase
}

// Begin starts a document. The title may be empty.
func (l *Linker) Begin(title, content string, links []wikitext.Link) *Document {
	if len(l.words)+len(l.paths) > maxCached {
		l.forget()
	}
	d := &Document{Linker: l, links: links, entities: map[string]*Entity{}, aliases: aliases{}}
	d.takeTitle(title, content)
	return d
}

// Read returns the mentions of the document's next sentence, in order. None is inside another.
func (d *Document) Read(next segment.Sentence) []Mention {
	s := &d.s
	*s = sentence{tokens: next.Tokens, texts: s.texts[:0], tags: s.tags[:0], words: s.words[:0], phrases: s.phrases[:0]}
	for i, token := range s.tokens {
		w := d.word(token.Text)
		s.texts, s.words = append(s.texts, token.Text), append(s.words, w)
		if s.first == i && !w.hasLetter {
			s.first++
		}
	}
	s.tags = d.tagger.Tag(s.tags, s.texts)
	s.mendTags()
	if next.OpensBlock {
		d.paragraph = d.sentences
	}
	d.topics.add(s)
	d.findMentions()
	d.findPhrases()
	d.takeLeadingName()
	d.followPhrases()
	if next.IsWholeBlock && !next.EndsWithAStop {
		d.takeHeading()
	}
	d.sentences++
	s.markAsides()
	slices.SortFunc(s.mentions, func(a, b Mention) int { return a.Start - b.Start })
	return s.mentions
}

// followPhrases goes from left to right, since a phrase may take up the ones before it.
func (d *Document) followPhrases() {
	old := max(0, len(d.recent)-maxReferents)
	for old < len(d.recent) && d.sentences-d.recent[old].sentence > reach {
		old++
	}
	d.recent = slices.Delete(d.recent, 0, old)
	for i := range d.s.phrases {
		p := &d.s.phrases[i]
		if !p.isPronoun {
			d.resolveDescription(p)
		} else if pronoun, ok := pronouns[d.s.key(p.head)]; ok {
			d.resolvePronoun(p, pronoun)
		}
		d.learnFrom(p)
		d.remember(p)
	}
}

// key returns the folded word at i, or "" outside the sentence.
func (s *sentence) key(i int) string {
	if i < 0 || i >= len(s.words) {
		return ""
	}
	return s.words[i].key
}

// tag returns the tag at i, or "" outside the sentence.
func (s *sentence) tag(i int) string {
	if i < 0 || i >= len(s.tags) {
		return ""
	}
	return s.tags[i]
}

func (s *sentence) span(start, end int) Span { return Span{s.tokens[start].Start, s.tokens[end-1].End} }

// wording returns the tokens from start up to end, with a space where the text has any.
func (s *sentence) wording(start, end int) string {
	wording := s.texts[start]
	for i := start + 1; i < end; i++ {
		if s.tokens[i].Start > s.tokens[i-1].End {
			wording += " "
		}
		wording += s.texts[i]
	}
	return wording
}

// keys returns the ontology.Key of the tokens from start up to end.
func (s *sentence) keys(start, end int) string {
	key := s.key(start)
	for i := start + 1; i < end; i++ {
		key += " " + s.key(i)
	}
	return key
}

func (s *sentence) mention(start, end int, e *Entity) {
	s.mentions = append(s.mentions, Mention{Start: start, End: end, Entities: []*Entity{e}})
}
