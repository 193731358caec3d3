package link

import (
	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/segment"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// Link sets the mentions of a document's sentences. Those before it only give context.
func (l *Linker) Link(d *doc.Document, before []*doc.Sentence) {
	known := l.Begin(d.Title, d.Text, d.Links)
	for _, s := range before {
		known.Read(segmented(s))
	}
	found := make([][]Mention, len(d.Sentences))
	for i, s := range d.Sentences {
		found[i] = known.Read(segmented(s))
	}
	typed := map[*Entity]*doc.Entity{}
	for i, mentions := range found {
		for _, m := range mentions {
			mention := doc.Mention{Start: m.Start, End: m.End, IsAside: m.IsAside, Form: doc.ByName}
			if m.Antecedent != (Span{}) || m.IsSubject {
				mention.Form = doc.ByPronoun
			}
			for _, e := range m.Entities {
				if typed[e] == nil {
					typed[e] = known.typed(e)
				}
				mention.Entities = append(mention.Entities, typed[e])
			}
			d.Sentences[i].Mentions = append(d.Sentences[i].Mentions, mention)
		}
	}
}

func (d *Document) typed(e *Entity) *doc.Entity {
	typed := &doc.Entity{Key: e.key, IsDefined: e == d.subject}
	for _, word := range d.Marks(e) {
		mark := rows.ParseMark(word)
		if typed.Name = mark.Name; rows.KindOf(word) == rows.ClassMark {
			typed.Paths = append(typed.Paths, mark.Path)
		}
	}
	return typed
}

func segmented(s *doc.Sentence) segment.Sentence {
	old := segment.Sentence{OpensBlock: s.OpensBlock, IsWholeBlock: s.IsHeading}
	for _, t := range s.Tokens {
		old.Tokens = append(old.Tokens, text.Token{Text: t.Text, Start: int(t.Offset), End: int(t.Offset) + len(t.Text)})
	}
	return old
}
