package pipeline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/internal/doc"
)

// traced has each stage note itself in the text of a sentence.
var traced = Stages{
	Segment: func(d *doc.Document) { d.Sentences = []*doc.Sentence{{Text: d.Text + " segment"}} },
	Parse: func(sentences []*doc.Sentence) {
		for _, s := range sentences {
			s.Text += " parse"
		}
	},
	Link: func(d *doc.Document) {
		if d.Sentences[0].Mentions = []doc.Mention{{}}; d.Text == "odd" {
			panic("a rule trips")
		}
		d.Sentences[0].Text += " link"
	},
	Split: func(s *doc.Sentence) Faults {
		s.Text += " split"
		return Faults{Limited: int64(strings.Count(s.Text, "long"))}
	},
}

func TestStagesLeaveAloneWhatTheInputBrought(t *testing.T) {
	documents := []*doc.Document{
		{Text: "long"},
		nil,
		{Sentences: []*doc.Sentence{{Text: "tree"}}},
		{Sentences: []*doc.Sentence{{Text: "rows"}}, IsLinked: true},
		{Text: "odd"},
	}
	var got []string
	for i, faults := range traced.Apply(documents...) {
		if d := documents[i]; d != nil {
			got = append(got, fmt.Sprint(d.Sentences[0].Text, " ", len(d.Sentences[0].Mentions), faults))
		}
	}
	want := []string{
		"long segment parse link split 1 {1 0}", "tree parse link split 1 {0 0}", "rows parse split 0 {0 0}",
		"odd segment parse split 0 {0 1}",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRunKeepsTheOrderUpToAnError(t *testing.T) {
	const count = 5000
	broken, stages := errors.New("broken"), traced
	stages.Workers = 3
	items := func(yield func(Plain, error) bool) {
		for i := range count {
			if !yield(Plain{&doc.Document{Text: fmt.Sprint(i)}}, nil) {
				return
			}
		}
		yield(Plain{}, broken)
	}
	seen := 0
	for r, err := range Run(t.Context(), stages, items) {
		if err != nil {
			if !errors.Is(err, broken) || seen != count {
				t.Fatalf("%v after %d", err, seen)
			}
			return
		}
		if got := r.Document.Sentences[0].Text; got != fmt.Sprint(seen, " segment parse link split") {
			t.Fatalf("item %d is %q", seen, got)
		}
		seen++
	}
	t.Error("the error was lost")
}
