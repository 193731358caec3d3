package files

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const compressedHint = "a compressed file must be named .gz, .zst, .bz2 or .xz"

// The faults of bytes that are no text.
var (
	ErrBinary   = errors.New("this is no text: it holds a zero byte (" + compressedHint + ", and UTF-16 needs a BOM)")
	ErrEncoding = errors.New(
		"this is neither UTF-8 text nor UTF-16 with a BOM (convert text with iconv; " + compressedHint + ")")
)

// WithoutBOM drops a BOM, and converts UTF-16 that has one. It checks nothing,
// so that a reader can leave out one bad line: see CheckText.
func WithoutBOM(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// CheckText returns ErrBinary or ErrEncoding unless s is text.
func CheckText(s string) error {
	switch {
	case strings.IndexByte(s, 0) >= 0:
		return ErrBinary
	case !utf8.ValidString(s):
		return ErrEncoding
	}
	return nil
}

// Text is WithoutBOM, but reading fails at the first byte that is no text, with an *Error that names the line.
func Text(r io.Reader, name string) io.Reader {
	t := &checkedText{name: name}
	t.text = transform.NewReader(WithoutBOM(r), &t.checker)
	return t
}

type checkedText struct {
	name    string
	text    io.Reader
	checker textChecker
}

func (t *checkedText) Read(p []byte) (int, error) {
	n, err := t.text.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = &Error{Source: t.name, Line: t.checker.lineEnds + 1, Err: err}
	}
	return n, err
}

// A textChecker copies bytes for as long as they are UTF-8 text.
type textChecker struct {
	transform.NopResetter
	lineEnds int
}

func (c *textChecker) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	n := min(len(dst), len(src))
	if n < len(src) {
		err = transform.ErrShortDst
	}
	if valid := validPrefix(src[:n]); valid < n {
		switch {
		case utf8.FullRune(src[valid:n]) || atEOF && n == len(src):
			err = ErrEncoding
		case n == len(src):
			err = transform.ErrShortSrc
		}
		n = valid
	}
	if zero := bytes.IndexByte(src[:n], 0); zero >= 0 {
		n, err = zero, ErrBinary
	}
	c.lineEnds += bytes.Count(src[:n], []byte{'\n'})
	return copy(dst, src[:n]), n, err
}

func validPrefix(b []byte) int {
	if utf8.Valid(b) {
		return len(b)
	}
	n := 0
	for {
		r, size := utf8.DecodeRune(b[n:])
		if r == utf8.RuneError && size <= 1 {
			return n
		}
		n += size
	}
}
