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

// readPlain yields plain text in pieces.
func readPlain(_ *job, r io.Reader) documents {
	return func(yield func(*doc.Document, error) bool) {
		in := newLines(r)
		d := &doc.Document{HasLines: true, Line: 1}
		var piece, previous []byte
		for {
			part, err := in.part()
			if errors.Is(err, io.EOF) {
				if d.Text = string(piece); d.Text != "" {
					yield(d, nil)
				}
				return
			}
			if err != nil && (!yield(nil, err) || !isBadRecord(err)) {
				return
			}
			if err != nil {
				part = bytes.Repeat([]byte(" "), utf8.RuneCount(part)) // what follows keeps its offsets
			}
			if len(piece) == 0 {
				d.Line = in.number
			}
			if piece = append(piece, part...); !in.inLine {
				piece = append(piece, '\n')
			}
			part = bytes.TrimSpace(part)
			if !endsPiece(len(piece), previous, part) {
				previous = append(previous[:0], part...)
				continue
			}
			d.Text = string(piece)
			next := &doc.Document{HasLines: true, Before: lastSentences(d.Text), Offset: d.Offset + utf8.RuneCount(piece)}
			if !yield(d, nil) {
				return
			}
			d, piece, previous = next, piece[:0], previous[:0]
		}
	}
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
