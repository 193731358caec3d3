package ingest

import (
	"iter"

	"github.com/csd/csd/transform/ingest/internal/segment"
	"github.com/csd/csd/transform/rows"
)

// An Annotator turns documents into sentences. Each goroutine needs its own.
type Annotator struct{}

// NewAnnotator returns an Annotator that links to an ontology.
func NewAnnotator(o *Ontology) (*Annotator, error) { return newAnnotator(o), nil }

func newAnnotator(*Ontology) *Annotator { return &Annotator{} }

// Sentences yields the sentences of a document, with Doc left 0.
func (a *Annotator) Sentences(d *Document) iter.Seq[*rows.Sentence] {
	return func(yield func(*rows.Sentence) bool) {
		for s := range segment.Sentences(d.Text) {
			out := &rows.Sentence{Source: d.Source, Line: d.Line, Title: d.Title, URL: d.URL, Text: d.Text[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]}
			for _, token := range s.Tokens {
				out.Rows = append(out.Rows, rows.Row{Word: token.Text, Score: "1"})
			}
			if !yield(out) {
				return
			}
		}
	}
}
