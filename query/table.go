package query

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/csd/csd/query/internal/grammar"
	"github.com/csd/csd/query/internal/rank"
)

type table struct {
	*Stream
	columns, fields, header []string
}

// A line is an answer, which may have no cells, and one of its hits.
type line struct {
	cells []Cell
	hit   Hit
}

func (s *Stream) table() table {
	t := table{Stream: s, columns: columnsOf(s.run.reading, 1), fields: s.run.store.FieldNames()}
	own := []string{"stated", "record", "text", "title", "url", "source"}
	for _, column := range t.columns {
		if slices.Contains(own, column) {
			column = "class." + column
		}
		t.header = append(t.header, column, column+"_id")
	}
	t.header = append(t.header, own...)
	for _, field := range t.fields {
		if slices.Contains(t.header, field) {
			field = "field." + field
		}
		t.header = append(t.header, field)
	}
	return t
}

// values returns a string, a bool or a list for each column, or nil for a field that the record lacks.
func (t table) values(l line) (values []any) {
	for _, cell := range append(l.cells, make([]Cell, len(t.columns)-len(l.cells))...) {
		values = append(values, strings.ReplaceAll(cell.Name, "_", " "), cell.ID)
	}
	values = append(values, l.hit.Stated, l.hit.Record, l.hit.Text, l.hit.Title, l.hit.URL, l.hit.Source)
	for _, field := range t.fields {
		switch own := l.hit.Fields[field]; len(own) {
		case 0:
			values = append(values, nil)
		case 1:
			values = append(values, own[0])
		default:
			values = append(values, own)
		}
	}
	return values
}

func (t table) lines() iter.Seq2[line, error] {
	return guardedSeq(func(yield func(line) bool) error {
		answers, options := t.entities, t.run.options
		if len(t.columns) > 1 {
			answers = t.rows
		}
		witnesses, err := t.witnesses(answers, cmp.Or(options.Witnesses, math.MaxInt))
		if err != nil {
			return err
		}
		for i, answer := range answers {
			if goesOn, err := t.yieldAnswer(answer, witnesses[i], yield); !goesOn || err != nil {
				return err
			}
		}
		if !t.showsOtherHits() {
			return nil
		}
		for hit, err := range t.Hits(t.Result.Answered+options.Offset, options.Limit) {
			if err != nil || !yield(line{hit: hit}) {
				return err
			}
		}
		return nil
	})
}

func (t table) yieldAnswer(answer rank.Answer, witnesses []rank.Hit, yield func(line) bool) (bool, error) {
	cells := t.cells(answer)
	for _, witness := range witnesses {
		hit, err := t.hit(witness, answer.Numbers)
		if err != nil || !yield(line{cells, hit}) {
			return false, err
		}
	}
	return true, nil
}

// showsOtherHits holds for `battery terrible`, whose first word is only by chance a class too.
func (t table) showsOtherHits() bool {
	reading := t.run.reading
	return len(t.columns) == 0 || len(t.columns) == 1 && reading.FirstClass() >= 0 &&
		slices.ContainsFunc(reading.Terms[reading.FirstClass()].Atoms, func(a grammar.Atom) bool { return !a.IsClass() })
}
