// Package format reads the documents of text files and dumps, one at a time.
package format

import (
	"fmt"
	"io"

	"github.com/csd/csd/internal/doc"
)

// MaxRecordBytes limits one article or JSON line. MediaWiki's own limit for a page is 2 MB.
const MaxRecordBytes = 8 << 20

var errTooLong = fmt.Errorf("the record is longer than the limit of %d MB; split it, or save it as plain text", MaxRecordBytes>>20)

// A Reader yields the documents of one file, and then io.EOF.
type Reader interface {
	Read() (*doc.Document, error)
}

// An Error is a fault at a line of the input.
type Error struct {
	Line      int
	Err       error
	Skippable bool // the reader can go on with the next record
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// NewTextReader reads plain text, or WikiExtractor's output if the text starts as that does.
func NewTextReader(r io.Reader) Reader {
	in := newLines(r)
	if in.startsWith("<doc ") {
		return &extractedReader{in: in}
	}
	return &plainReader{in: in}
}
