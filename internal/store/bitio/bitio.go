// Package bitio packs numbers into bits, the lowest bit first.
package bitio

import (
	"encoding/binary"
	"math/bits"
)

// Padding is how many bytes a Reader needs after the last number.
const Padding = 8

// longRank is the prefix of the ranks whose length takes a second prefix.
const longRank = 15

// A Writer appends to Data. The zero value is ready for use.
type Writer struct {
	Data    []byte
	pending uint64
	used    int
}

// Fixed writes n in so many bits, at most 32.
func (w *Writer) Fixed(n uint32, width int) {
	w.pending |= uint64(n) << w.used
	if w.used += width; w.used >= 32 {
		w.Data = binary.LittleEndian.AppendUint32(w.Data, uint32(w.pending))
		w.pending, w.used = w.pending>>32, w.used-32
	}
}

// Small writes a number below 1<<30 in Elias's gamma code: one bit for 0, three for 1 and 2.
func (w *Writer) Small(n uint32) {
	width := bits.Len32(n+1) - 1
	w.Fixed(1<<width, width+1)
	w.Fixed(n+1-1<<width, width)
}

// Rank writes a place, below 1<<30, in a list that has the commonest first. By
// Zipf's law all lengths of a rank are about as likely, so four bits give its length.
func (w *Writer) Rank(n uint32) {
	width := bits.Len32(n+1) - 1
	if w.Fixed(uint32(min(width, longRank)), 4); width >= longRank {
		w.Fixed(uint32(width-longRank), 4)
	}
	w.Fixed(n+1-1<<width, width)
}

// Align fills up the last byte.
func (w *Writer) Align() {
	for ; w.used > 0; w.used -= 8 {
		w.Data, w.pending = append(w.Data, byte(w.pending)), w.pending>>8
	}
	w.used = 0
}

// A Reader reads what a Writer wrote, followed by Padding.
type Reader struct {
	Data []byte
	at   uint
}

func (r *Reader) peek() uint64 { return binary.LittleEndian.Uint64(r.Data[r.at/8:]) >> (r.at % 8) }

// Fixed reads so many bits.
func (r *Reader) Fixed(width int) uint32 {
	n := r.peek() & (1<<width - 1)
	r.at += uint(width)
	return uint32(n)
}

// Small reads what Writer.Small wrote.
func (r *Reader) Small() uint32 {
	width := bits.TrailingZeros64(r.peek())
	r.at += uint(width + 1)
	return r.Fixed(width) + 1<<width - 1
}

// Rank reads what Writer.Rank wrote.
func (r *Reader) Rank() uint32 {
	next, prefix := r.peek(), uint(4)
	width := uint(next & longRank)
	if width == longRank {
		width, prefix = width+uint(next>>4&15), 8
	}
	r.at += prefix + width
	return uint32(next>>prefix&(1<<width-1)) + 1<<width - 1
}
