// Package sorted is a dictionary of which a look-up reads only a few blocks, so
// that its size does not matter. It takes three arrays of a table file:
//
//	values  the value of each key, end to end
//	keys    blocks: where the first value starts, then for each key the bytes that it shares
//	        with the one before, the length of the rest, the rest, a count and the value's length
//	blocks  where each block starts, and last where they end
package sorted

import (
	"bytes"
	"encoding/binary"
	"sort"

	"github.com/csd/csd/internal/store/table"
)

// Arrays is how many arrays a dictionary takes.
const Arrays = 3

const keysPerBlock = 16

// A Writer streams the values, and holds the keys until Close. Nothing else may write to its file meanwhile.
type Writer struct {
	out    *table.Stream
	array  int
	keys   []byte
	blocks []uint64
	last   string
	added  int
	offset uint64
}

// NewWriter starts a dictionary in the arrays from this one on.
func NewWriter(out *table.Stream, array int) *Writer { return &Writer{out: out, array: array} }

// Add takes the keys in byte order.
func (w *Writer) Add(key string, count uint64, value []byte) {
	if w.added%keysPerBlock == 0 {
		w.blocks, w.last = append(w.blocks, uint64(len(w.keys))), ""
		w.keys = binary.AppendUvarint(w.keys, w.offset)
	}
	shared := Shared(w.last, key)
	w.keys = binary.AppendUvarint(binary.AppendUvarint(w.keys, uint64(shared)), uint64(len(key)-shared))
	w.keys = binary.AppendUvarint(binary.AppendUvarint(append(w.keys, key[shared:]...), count), uint64(len(value)))
	w.out.Append(w.array, value)
	w.last, w.added, w.offset = key, w.added+1, w.offset+uint64(len(value))
}

// Shared returns the length of the common start of two strings.
func Shared(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// Close writes the keys.
func (w *Writer) Close() {
	w.out.Append(w.array+1, w.keys)
	w.out.Append(w.array+2, append(w.blocks, uint64(len(w.keys))))
}

// A Dictionary is the arrays of a file from Array on.
type Dictionary struct {
	File  table.Reader
	Array int
}

// An Entry is a key with what was added under it.
type Entry struct {
	Key   []byte // valid only during a visit
	Count uint64
	// Start and End delimit the value, for Value.
	Start, End uint64
}

// Value returns the bytes of an entry's value.
func (d Dictionary) Value(e Entry) ([]byte, error) {
	value := d.File.Part(d.Array, e.Start, e.End)
	return value, d.File.Err()
}

// Get returns the value of a key, or nil.
func (d Dictionary) Get(key string) ([]byte, error) {
	var found Entry
	err := d.Walk(key, func(e Entry) bool {
		if len(e.Key) == len(key) {
			found.Start, found.End = e.Start, e.End
		}
		return false
	})
	if err != nil || found.End == 0 {
		return nil, err
	}
	return d.Value(found)
}

// Walk visits the keys that start with prefix in byte order, until visit returns false.
func (d Dictionary) Walk(prefix string, visit func(Entry) bool) error {
	blocks, wanted := int(d.File.Size(d.Array+2)/8)-1, []byte(prefix)
	after := sort.Search(blocks, func(i int) bool {
		block := d.block(i)
		if block == nil {
			return true
		}
		block.Next()
		block.Next()
		return bytes.Compare(block.Bytes(), wanted) > 0
	})
	e := Entry{Key: make([]byte, 0, 32)}
	for i := max(after-1, 0); i < blocks; i++ {
		block := d.block(i)
		if block == nil {
			break
		}
		for e.End = block.Next(); len(block) > 0; {
			e.Key = e.Key[:block.Next()]
			e.Key = append(e.Key, block.Bytes()...)
			e.Count, e.Start = block.Next(), e.End
			e.End += block.Next()
			if bytes.Compare(e.Key, wanted) >= 0 && (!bytes.HasPrefix(e.Key, wanted) || !visit(e)) {
				return nil
			}
		}
	}
	return d.File.Err()
}

// block is nil after an error.
func (d *Dictionary) block(i int) table.Uvarints {
	ends := d.File.Part(d.Array+2, uint64(i)*8, uint64(i+2)*8)
	if ends == nil {
		return nil
	}
	return d.File.Part(d.Array+1, binary.LittleEndian.Uint64(ends), binary.LittleEndian.Uint64(ends[8:]))
}
