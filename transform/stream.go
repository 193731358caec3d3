package transform

import (
	"bufio"
	"context"
	"io"
	"iter"

	"github.com/csd/csd/internal/files"
	"github.com/csd/csd/internal/parallel"
	"github.com/csd/csd/transform/rows"
)

// batchRows is the number of rows that a worker takes at a time.
const batchRows = 2048

// A Summary counts what was transformed.
type Summary struct {
	Sentences    int64 `json:"sentences"`
	Subsentences int64 `json:"subsentences"`
	Words        int64 `json:"words"`
	RowsIn       int64 `json:"rows_in"`
	RowsOut      int64 `json:"rows_out"`
	// Limited counts the sentences that passed a limit and were split less or not at all.
	Limited int64 `json:"limited"`
	// Failed counts the sentences that could not be analysed and were kept whole.
	Failed int64 `json:"failed"`
}

// Add adds the counts of other to s.
func (s *Summary) Add(other Summary) {
	s.Sentences += other.Sentences
	s.Subsentences += other.Subsentences
	s.Words += other.Words
	s.RowsIn += other.RowsIn
	s.RowsOut += other.RowsOut
	s.Limited += other.Limited
	s.Failed += other.Failed
}

// Stream splits sentences on all workers and passes them to emit in their
// order, on the calling goroutine. It ends at the first error.
func (t *Transformer) Stream(ctx context.Context, sentences iter.Seq2[*rows.Sentence, error], emit func(*rows.Sentence) error) (Summary, error) {
	type result struct {
		sentence *rows.Sentence
		summary  Summary
	}
	options := parallel.Options[*rows.Sentence]{
		Workers: t.options.Workers,
		Weight:  func(s *rows.Sentence) float64 { return float64(s.Size()) / batchRows },
	}
	var total Summary
	for r, err := range parallel.Map(ctx, sentences, options, func(s *rows.Sentence) result { return result{s, t.Split(s)} }) {
		if err == nil {
			err = emit(r.sentence)
		}
		if err != nil {
			return total, err
		}
		total.Add(r.summary)
	}
	return total, nil
}

// Rows copies rows from src to dst, with one position for each sub-sentence.
// The bytes written do not depend on the number of workers.
func (t *Transformer) Rows(ctx context.Context, dst io.Writer, src io.Reader) (Summary, error) {
	const source = "input"
	in, err := files.Decode(io.NopCloser(src), source)
	if err != nil {
		return Summary{}, err
	}
	defer in.Close()
	out := bufio.NewWriter(dst)
	summary, err := t.Stream(ctx, rows.Read(in, source, rows.ReadOptions{}), rows.NewWriter(out).Write)
	if err != nil {
		return summary, err
	}
	return summary, out.Flush()
}
