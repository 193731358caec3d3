package ingest

import (
	"iter"
	"strings"

	"github.com/csd/csd/transform/internal/link"
	"github.com/csd/csd/transform/internal/segment"
	"github.com/csd/csd/transform/rows"
	"github.com/csd/csd/transform/text"
)

// SUSI's scores.
const (
	markScore = "2"
	wordScore = "1"
	endScore  = "0"
)

// lookAhead is how many sentences may still add to the classes of an entity after its mention.
const lookAhead = 2000

// An Annotator turns documents into sentences. Each goroutine needs its own.
type Annotator struct {
	linker func() *link.Linker
}

// NewAnnotator returns an Annotator that links to the ontology.
func (o *Ontology) NewAnnotator() *Annotator {
	var linker *link.Linker
	return &Annotator{func() *link.Linker {
		if linker == nil { // a build that reuses every shard loads no model
			linker = link.New(o.load())
		}
		return linker
	}}
}

type linkedSentence struct {
	tokens   []text.Token
	mentions []link.Mention
}

// Sentences yields the sentences of a document, with Doc left 0.
func (a *Annotator) Sentences(d *Document) iter.Seq[*rows.Sentence] {
	return func(yield func(*rows.Sentence) bool) {
		if strings.Contains(d.Text, "\x00") { // JSON can spell it, and no file of rows may hold it
			clean := *d
			clean.Text, d = strings.ReplaceAll(d.Text, "\x00", " "), &clean
		}
		w := sentenceWriter{doc: d, known: a.linker().Begin(d.Title, d.Text, d.links), line: d.Line, meta: metaRows(d)}
		for s := range segment.Sentences(d.before) {
			w.known.Read(s)
		}
		var waiting []linkedSentence
		flush := func() bool {
			for _, s := range waiting {
				if !yield(w.sentence(s)) {
					return false
				}
			}
			waiting = waiting[:0]
			return true
		}
		for s := range segment.Sentences(d.Text) {
			if waiting = append(waiting, linkedSentence{s.Tokens, w.known.Read(s)}); len(waiting) == lookAhead && !flush() {
				return
			}
		}
		flush()
	}
}

// title is what a hit is shown under.
func (d *Document) title() string {
	if d.Title == "" && d.URL == "" {
		return oneLine(d.ID)
	}
	return oneLine(d.Title)
}

func metaRows(d *Document) (meta []rows.Row) {
	if title := d.title(); title != "" {
		meta = append(meta, rows.Row{Kind: rows.Meta, Word: rows.TitlePrefix + title, Score: markScore})
	}
	if url := oneLine(d.URL); url != "" {
		meta = append(meta, rows.Row{Kind: rows.Meta, Word: rows.URLPrefix + url, Score: markScore})
	}
	return meta
}

// maxMetaBytes keeps a title, which every sentence repeats, from outgrowing them.
const maxMetaBytes = 2000

func oneLine(s string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(strings.ReplaceAll(s[:min(len(s), maxMetaBytes)], "\x00", " "), "")), " ")
}

type sentenceWriter struct {
	doc   *Document
	known *link.Document
	meta  []rows.Row

	line, offset int // line is that of the text's byte at offset
}

func (w *sentenceWriter) sentence(s linkedSentence) *rows.Sentence {
	start, end := s.tokens[0].Start, s.tokens[len(s.tokens)-1].End
	if w.doc.isPiece {
		w.line, w.offset = w.line+strings.Count(w.doc.Text[w.offset:start], "\n"), start
	}
	out := &rows.Sentence{Source: w.doc.Source, Line: w.line, Text: unwrapped(w.doc.Text[start:end])}
	size := len(w.meta) + len(s.tokens)
	for _, m := range s.mentions {
		size++
		for _, e := range m.Entities {
			size += len(w.known.Marks(e))
		}
	}
	out.Rows = append(make([]rows.Row, 0, size), w.meta...)
	for _, row := range w.meta {
		if title, ok := strings.CutPrefix(row.Word, rows.TitlePrefix); ok {
			out.Title = title
		} else {
			out.URL = row.Word[len(rows.URLPrefix):]
		}
	}
	for i, token := range s.tokens {
		if len(s.mentions) > 0 && s.mentions[0].Start == i {
			out.Rows = w.appendMarks(out.Rows, s.mentions[0])
		}
		out.Rows = append(out.Rows, rows.Row{Word: asWord(token.Text), Score: wordScore})
		if len(s.mentions) > 0 && s.mentions[0].End == i+1 {
			out.Rows = append(out.Rows, rows.Row{Kind: rows.EndMark, Word: rows.EndWord, Score: endScore})
			s.mentions = s.mentions[1:]
		}
	}
	return out
}

func (w *sentenceWriter) appendMarks(to []rows.Row, m link.Mention) []rows.Row {
	for _, e := range m.Entities {
		marks := w.known.Marks(e)
		if m.IsAside { // entity: finds it, and class: does not
			marks = marks[len(marks)-1:]
		}
		for _, mark := range marks {
			to = append(to, rows.Row{Kind: rows.ClassMark, Word: mark, Score: markScore})
		}
		to[len(to)-1].Kind = rows.EntityMark
	}
	return to
}

// asWord keeps a text that speaks of "eofentity" from ending a mention.
func asWord(token string) string {
	if rows.KindOf(token) != rows.Word {
		return token + "_"
	}
	return token
}

// unwrapped gives a sentence the same text however its lines were broken.
func unwrapped(s string) string {
	if !strings.ContainsAny(s, "\n\r\t") && !strings.Contains(s, "  ") {
		return s
	}
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || r == '\n' || r == '\r' || r == '\t' }), " ")
}
