package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

const maxPartBytes = 64 << 10

// lines reads lines in parts of bounded size.
type lines struct {
	buffer  *bufio.Reader
	scanner *bufio.Scanner
	number  int  // of the line that the last part was in
	inLine  bool // the last part did not end its line
}

func newLines(r io.Reader) *lines {
	l := &lines{buffer: bufio.NewReader(r)}
	l.scanner = bufio.NewScanner(l.buffer)
	l.scanner.Buffer(nil, 2*maxPartBytes)
	l.scanner.Split(scanPart)
	return l
}

func (l *lines) startsWith(prefix string) bool {
	start, _ := l.buffer.Peek(l.buffer.Size()) // the next read meets the error again
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte(prefix))
}

// scanPart cuts after a line break, and a long line after a sentence, a word or at least a whole letter.
func scanPart(data []byte, atEOF bool) (int, []byte, error) {
	window := data[:min(len(data), maxPartBytes)]
	end := bytes.IndexAny(window, "\r\n") + 1
	switch {
	case end > 0 && data[end-1] == '\r':
		if end == len(data) && !atEOF {
			return 0, nil, nil
		}
		if end < len(data) && data[end] == '\n' {
			end++
		}
	case end > 0:
	case len(data) > maxPartBytes:
		end = maxPartBytes
		if at := bytes.LastIndex(window, []byte(". ")); at > 0 {
			end = at + 2
		} else if at := bytes.LastIndexByte(window, ' '); at > 0 {
			end = at + 1
		}
		for end > maxPartBytes-utf8.UTFMax && !utf8.RuneStart(data[end]) {
			end--
		}
	case atEOF && len(data) > 0:
		end = len(data)
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// part returns the next line or part of one, without the line break.
func (l *lines) part() ([]byte, error) {
	if !l.inLine {
		l.number++
	}
	if !l.scanner.Scan() {
		if err := l.scanner.Err(); err != nil {
			return nil, err
		}
		return nil, io.EOF
	}
	raw := l.scanner.Bytes()
	part := bytes.TrimRight(raw, "\r\n")
	l.inLine = len(part) == len(raw)
	return part, l.scanner.Err()
}

// whole returns the next line, without the spaces around it.
func (l *lines) whole() (string, error) {
	var line strings.Builder
	for size := 0; ; {
		part, err := l.part()
		if err != nil && (size == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		if size += len(part); size <= MaxRecordBytes {
			line.Write(part)
		}
		if l.inLine && err == nil {
			continue
		}
		if size > MaxRecordBytes {
			return "", &Error{Line: l.number, Err: errTooLong, Skippable: true}
		}
		return strings.TrimSpace(line.String()), nil
	}
}
