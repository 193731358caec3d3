package files

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// MaxLineBytes is the length of the longest line that Lines reads.
const MaxLineBytes = 1 << 20

// Lines reads text line by line. Unlike bufio.Scanner it places its errors, and
// never passes off the stump of a cut-off archive as a line.
type Lines struct {
	source  string
	scanner *bufio.Scanner
	in      failureWatcher
	block   string // whole lines not yet returned; one allocation serves many
	line    string
	number  int
	err     error
}

// NewLines reads the lines of r, which end in LF, CRLF or CR. Errors name it as source.
func NewLines(r io.Reader, source string) *Lines {
	l := &Lines{source: source, in: failureWatcher{r: r}}
	l.scanner = bufio.NewScanner(&l.in)
	l.scanner.Buffer(make([]byte, bufferBytes), MaxLineBytes+len("\r\n"))
	l.scanner.Split(l.splitAfterLastLine)
	return l
}

func (l *Lines) splitAfterLastLine(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	if end == 0 && len(data) > 0 {
		end = bytes.LastIndexByte(data[:len(data)-1], '\r') + 1 // a final CR may be half a CRLF
	}
	if atEOF && !l.in.failed {
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// Next advances to the next line, and reports whether there is one.
func (l *Lines) Next() bool {
	if l.block == "" && !l.readBlock() {
		return false
	}
	l.line, l.block, _ = strings.Cut(l.block, "\n")
	l.line = strings.TrimPrefix(l.line, "\ufeff") // left by joining files with cat
	l.number++
	return true
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (l *Lines) readBlock() bool {
	if l.scanner.Scan() {
		if l.block = l.scanner.Text(); strings.Contains(l.block, "\r") {
			l.block = lineEnds.Replace(l.block)
		}
		return true
	}
	l.err = l.scanner.Err()
	if errors.Is(l.err, bufio.ErrTooLong) {
		l.err = fmt.Errorf("the line is longer than the limit of %d bytes", MaxLineBytes)
	}
	if _, placed := errors.AsType[*Error](l.err); l.err != nil && !placed {
		l.err = &Error{Source: l.source, Line: l.number + 1, Err: l.err}
	}
	return false
}

// Text returns the current line, without its end. It shares memory with the
// lines around it, so clone the parts that are kept for long.
func (l *Lines) Text() string { return l.line }

// Number returns the number of the current line, from 1.
func (l *Lines) Number() int { return l.number }

// Err returns the error that ended the reading, if any.
func (l *Lines) Err() error { return l.err }

// Errorf returns an *Error about the current line.
func (l *Lines) Errorf(format string, args ...any) error {
	return &Error{Source: l.source, Line: l.number, Err: fmt.Errorf(format, args...)}
}

type failureWatcher struct {
	r      io.Reader
	failed bool
}

func (w *failureWatcher) Read(p []byte) (int, error) {
	n, err := w.r.Read(p)
	w.failed = err != nil && !errors.Is(err, io.EOF)
	return n, err
}

// Source returns the name of the file.
func (l *Lines) Source() string { return l.source }
