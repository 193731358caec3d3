package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/csd/csd/internal/files"
)

// MaxRowBytes limits a row of delimited text.
const MaxRowBytes = 8 << 20

var (
	errLongRow = fmt.Errorf("the row is longer than the limit of %d MB; is a quote not closed?", MaxRowBytes>>20)
	errQuote   = errors.New(`a cell that starts with a quote does not end with one; a quote inside it is written ""`)
)

// Delimited yields the rows of text whose cells are parted by commas, semicolons,
// tabs or bars, whichever its first lines show. Errors name it as source.
func Delimited(r io.Reader, source string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		text := bufio.NewReaderSize(&unixLines{r: files.WithoutBOM(r)}, sampleBytes)
		start, err := text.Peek(sampleBytes)
		if err != nil && !errors.Is(err, io.EOF) {
			yield(Row{}, placed(err, source, bytes.Count(start, []byte("\n"))+1))
			return
		}
		if zero := bytes.IndexByte(start, 0); zero >= 0 && bytes.Count(start, []byte{0})*4 > len(start) {
			yield(Row{}, placed(files.ErrBinary, source, bytes.Count(start[:zero], []byte("\n"))+1))
			return
		}
		in := &delimited{source: source, recorder: recorder{r: text}, line: 1}
		in.csv = newCSV(&in.recorder, delimiterOf(start))
		for more := true; more; {
			more = in.next(yield)
		}
	}
}

func newCSV(r io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	return reader
}

type delimited struct {
	source   string
	recorder recorder
	csv      *csv.Reader
	line     int // of the first byte that csv has not returned
}

// next yields the next record of csv, and reports whether to go on.
func (in *delimited) next(yield func(Row, error) bool) bool {
	cells, err := in.csv.Read()
	raw := in.recorder.take(in.csv.InputOffset())
	line := in.line + len(raw) - len(strings.TrimLeft(raw, "\n"))
	in.line += strings.Count(raw, "\n")

	row := func(line int, cells []string) bool {
		r := Row{Line: line, Cells: cells, Delimiter: in.csv.Comma}
		return !r.trim() || isWrapping(r) || yield(r, nil)
	}
	fault := func(err error) bool { return yield(Row{Line: line}, &RowError{Placed: placed(err, in.source, line)}) }
	isMisquoted := errors.Is(err, csv.ErrQuote) || errors.Is(err, csv.ErrBareQuote)
	switch {
	case errors.Is(err, io.EOF):
		return false
	case err != nil && !isMisquoted:
		yield(Row{}, placed(err, in.source, line))
		return false
	case files.CheckText(raw) != nil:
		return fault(files.CheckText(raw))
	case err == nil:
		return row(line, cells)
	case errors.Is(err, csv.ErrBareQuote): // as in: a 5" screen
		lazy := newCSV(strings.NewReader(raw), in.csv.Comma)
		lazy.LazyQuotes = true
		if cells, err = lazy.Read(); err != nil {
			return fault(err)
		}
		return row(line, cells)
	case in.csv.Comma != '\t' && in.csv.Comma != noDelimiter:
		return fault(errQuote)
	}
	// Most tools that write tabs quote nothing, so a quote is part of the text.
	for i, text := range strings.Split(strings.Trim(raw, "\n"), "\n") {
		if !row(line+i, strings.Split(text, string(in.csv.Comma))) {
			return false
		}
	}
	return true
}

// isWrapping tells the rows that are no part of the table: Excel's "sep=;", and a code fence.
func isWrapping(r Row) bool {
	isHint := r.Line == 1 && strings.HasPrefix(strings.ToLower(r.Cell(0)), "sep=")
	isFence := strings.HasPrefix(r.Cell(0), "```") && !strings.ContainsAny(r.Cell(0), " \n")
	return len(r.Cells) == 1 && (isHint || isFence)
}

// A recorder keeps the text of the record that is being read, and limits its size.
type recorder struct {
	r     io.Reader
	kept  []byte
	taken int64
}

func (r *recorder) Read(p []byte) (int, error) {
	if len(r.kept) > MaxRowBytes {
		return 0, errLongRow
	}
	n, err := r.r.Read(p)
	r.kept = append(r.kept, p[:n]...)
	return n, err
}

func (r *recorder) take(upTo int64) string {
	raw := r.kept[:upTo-r.taken]
	r.kept, r.taken = r.kept[len(raw):], upTo
	return string(raw)
}

// unixLines turns CRLF and CR into LF. Package csv does not know the second.
type unixLines struct {
	r       io.Reader
	afterCR bool
}

func (u *unixLines) Read(p []byte) (int, error) {
	n, err := u.r.Read(p)
	kept := p[:0]
	for _, c := range p[:n] {
		switch {
		case c == '\r':
			kept = append(kept, '\n')
		case c != '\n' || !u.afterCR:
			kept = append(kept, c)
		}
		u.afterCR = c == '\r'
	}
	return len(kept), err
}
