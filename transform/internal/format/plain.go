package format

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
)

// A piece of plain text ends where its own lines say so, so that an edit moves
// no cut far from it: after minPieceBytes, at one in cutOdds of the paragraph
// ends. The longer it grows, the less a cut asks for.
const (
	minPieceBytes  = 32 << 10
	longPieceBytes = 96 << 10
	maxPieceBytes  = 192 << 10
	cutOdds        = 16
	beforeBytes    = 2 << 10
)

type plainReader struct {
	in     *lines
	before string
	offset int
}

func (r *plainReader) Read() (*doc.Document, error) {
	d := &doc.Document{HasLines: true, Before: r.before, Offset: r.offset}
	var piece, previous []byte
	for {
		part, err := r.in.part()
		if errors.Is(err, io.EOF) && len(piece) > 0 {
			break
		}
		if err != nil {
			return nil, err
		}
		if d.Line == 0 {
			d.Line = r.in.number
		}
		piece = append(piece, part...)
		if !r.in.inLine {
			piece = append(piece, '\n')
		}
		part = bytes.TrimSpace(part)
		if endsPiece(len(piece), previous, part) {
			break
		}
		previous = append(previous[:0], part...)
	}
	d.Text = string(piece)
	r.before, r.offset = lastSentences(d.Text), r.offset+utf8.RuneCount(piece)
	return d, nil
}

func endsPiece(size int, previous, line []byte) bool {
	switch {
	case size < minPieceBytes:
		return false
	case size >= maxPieceBytes:
		return true
	case len(line) == 0:
		return size >= longPieceBytes || crc32.ChecksumIEEE(previous)%cutOdds == 1
	}
	return size >= longPieceBytes && endsSentence(line) && crc32.ChecksumIEEE(line)%cutOdds == 1 ||
		size >= maxPieceBytes-maxPartBytes && endsSentence(line)
}

// endsSentence asks for a long word before the period, which "Dr." is not.
func endsSentence(line []byte) bool {
	const longestAbbreviation = 5
	word := line[bytes.LastIndexByte(line, ' ')+1:]
	return len(word) > longestAbbreviation && word[len(word)-1] == '.'
}

func lastSentences(text string) string {
	if len(text) <= beforeBytes {
		return text
	}
	tail := text[len(text)-beforeBytes:]
	_, tail, _ = strings.Cut(tail, ".")
	return strings.Clone(tail)
}
