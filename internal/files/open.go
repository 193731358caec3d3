// Package files opens, decompresses and writes files, and gives errors their place.
package files

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Standard is the file name of standard input and standard output.
const Standard = "-"

const bufferBytes = 64 << 10

var (
	errBinary   = errors.New("this is no text: it holds a zero byte (a compressed file must be named .gz, .zst or .bz2, and UTF-16 needs a BOM)")
	errEncoding = errors.New("this is neither UTF-8 text nor UTF-16 with a BOM (convert text with iconv; a compressed file must be named .gz, .zst or .bz2)")
	errCutOff   = errors.New("the archive is cut off")
)

// Extension returns the lower-case extension that tells a file's format:
// ".rows" for "a.rows.zst".
func Extension(name string) string {
	if suffix := compression(name); suffix != "" {
		name = name[:len(name)-len(suffix)]
	}
	return strings.ToLower(filepath.Ext(name))
}

func compression(name string) string {
	switch suffix := strings.ToLower(filepath.Ext(name)); suffix {
	case ".gz", ".zst", ".bz2":
		return suffix
	}
	return ""
}

// Open opens a file, or standard input for "-", as UTF-8 text. See Decode.
func Open(name string) (io.ReadCloser, error) {
	if name == Standard {
		return Decode(io.NopCloser(os.Stdin), name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, &Error{Source: name, Err: errors.Unwrap(err)}
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, &Error{Source: name, Err: errors.New("this is a folder, where a file is needed")}
	}
	return Decode(file, name)
}

// Decode turns the bytes of a file into UTF-8 text. It decompresses them as
// the name says (.gz, .zst, .bz2), drops a BOM and converts UTF-16 that has one.
//
// Reading fails at the first byte that is no text, with an *Error that already
// names the file and the line. Closing the result closes raw, as does an error.
func Decode(raw io.ReadCloser, name string) (io.ReadCloser, error) {
	in := &input{name: name, raw: raw}
	var plain io.Reader = bufio.NewReaderSize(raw, bufferBytes)
	var err error
	switch compression(name) {
	case ".gz":
		plain, err = gzip.NewReader(plain)
	case ".zst":
		in.zstd, err = zstd.NewReader(plain, zstd.WithDecoderConcurrency(1))
		plain = in.zstd
	case ".bz2":
		plain = bzip2.NewReader(plain)
	}
	if errors.Is(err, io.EOF) {
		plain, err = strings.NewReader(""), nil
	}
	if err != nil {
		raw.Close()
		return nil, in.explain(err)
	}
	in.text = transform.NewReader(transform.NewReader(plain, unicode.BOMOverride(transform.Nop)), &in.checker)
	return in, nil
}

type input struct {
	name    string
	raw     io.Closer
	zstd    *zstd.Decoder
	text    io.Reader
	checker textChecker
}

func (in *input) Read(p []byte) (int, error) {
	n, err := in.text.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = in.explain(err)
	}
	return n, err
}

func (in *input) explain(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errCutOff
	case compression(in.name) != "" && !errors.Is(err, errBinary) && !errors.Is(err, errEncoding):
		err = fmt.Errorf("this is no sound %s archive: %w", compression(in.name), err)
	}
	return &Error{Source: in.name, Line: in.checker.lineEnds + 1, Err: err}
}

func (in *input) Close() error {
	if in.zstd != nil {
		in.zstd.Close()
	}
	return in.raw.Close()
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
			err = errEncoding
		case n == len(src):
			err = transform.ErrShortSrc
		}
		n = valid
	}
	if zero := bytes.IndexByte(src[:n], 0); zero >= 0 {
		n, err = zero, errBinary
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
