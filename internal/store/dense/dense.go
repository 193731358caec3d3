// Package dense lends out scratch bitsets, which would otherwise be most of
// the garbage of a query.
package dense

import "sync"

// Bits is a borrowed bitset.
type Bits struct{ Words []uint64 }

var pool = sync.Pool{New: func() any { return new(Bits) }}

// Get returns a number of words that are all zero.
func Get(words int) *Bits {
	bits := pool.Get().(*Bits)
	bits.Words = append(bits.Words[:0], make([]uint64, words)...)
	return bits
}

// Release ends the use of Words.
func (b *Bits) Release() { pool.Put(b) }
