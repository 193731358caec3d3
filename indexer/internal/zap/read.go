package zap

import (
	"bytes"
	"encoding/binary"
	"errors"
	"sync"

	"github.com/RoaringBitmap/roaring/v2"
	"github.com/blevesearch/vellum"

	"github.com/csd/csd/indexer/internal/mapped"
)

// A Dictionary reads one field of a segment that WriteSegment wrote. bleve's
// own reader would build a bitmap for every sentence on opening.
type Dictionary struct {
	file      *mapped.File
	terms     *vellum.FST
	documents uint64
}

// A Value stands for the postings of a term.
type Value uint64

// OpenDictionary reads the dictionary of the nth field given to WriteSegment.
func OpenDictionary(file *mapped.File, n int) (*Dictionary, error) {
	c := cursor{file: file, offset: file.Size() - footerSize + 4}
	documents := c.uint64()
	c.uint64() // the stored records
	c.offset = c.uint64()
	c.uvarint() // the number of fields
	c.offset += uint64(1+n) * 8
	c.offset = c.uint64()
	c.bytes(c.uvarint()) // the field's name
	c.uvarint()          // its options
	c.uvarint()          // the number of its sections
	c.bytes(2)           // the kind of the first
	c.offset = c.uint64()
	c.uvarint() // the start and end of doc values
	c.uvarint()
	c.offset = c.uvarint()
	data := c.bytes(c.uvarint())
	if c.err != nil {
		return nil, c.err
	}
	terms, err := vellum.Load(data)
	if err != nil {
		return nil, file.Damaged("%v", err)
	}
	return &Dictionary{file, terms, documents}, nil
}

// Lookup returns the postings of a term, or nil.
func (d *Dictionary) Lookup(term string) (*roaring.Bitmap, error) {
	value, found, err := d.terms.Get([]byte(term))
	if err != nil || !found {
		return nil, err
	}
	return d.Postings(Value(value))
}

// Postings returns a read-only bitmap that lives in the file.
func (d *Dictionary) Postings(value Value) (*roaring.Bitmap, error) {
	if value&oneHit == oneHit {
		return roaring.BitmapOf(uint32(value & oneHitMask)), nil
	}
	data, err := d.serialized(value)
	if err != nil {
		return nil, err
	}
	bitmap := roaring.New()
	if _, err := bitmap.FromBuffer(data); err != nil {
		return nil, d.file.Damaged("%v", err)
	}
	return bitmap, nil
}

func (d *Dictionary) serialized(value Value) ([]byte, error) {
	c := cursor{file: d.file, offset: uint64(value) + 2} // past the offsets of frequencies and locations
	data := c.bytes(c.uvarint())
	return data, c.err
}

// iterators keep their stacks of states.
var iterators = sync.Pool{New: func() any { return new(vellum.FSTIterator) }}

// Walk visits the terms that start with prefix in byte order, until visit returns false.
func (d *Dictionary) Walk(prefix string, visit func(term []byte, value Value) bool) error {
	start := []byte(prefix)
	iterator := iterators.Get().(*vellum.FSTIterator)
	defer iterators.Put(iterator)
	err := iterator.Reset(d.terms, start, nil, nil)
	for ; err == nil; err = iterator.Next() {
		term, value := iterator.Current()
		if !bytes.HasPrefix(term, start) || !visit(term, Value(value)) {
			return nil
		}
	}
	if errors.Is(err, vellum.ErrIteratorDone) {
		return nil
	}
	return d.file.Damaged("%v", err)
}

// A cursor reads numbers from a file. Its first error sticks.
type cursor struct {
	file   *mapped.File
	offset uint64
	err    error
}

func (c *cursor) bytes(length uint64) (data []byte) {
	if c.err == nil {
		data, c.err = c.file.Slice(c.offset, length)
		c.offset += length
	}
	return data
}

func (c *cursor) uint64() uint64 {
	if data := c.bytes(8); c.err == nil {
		return binary.BigEndian.Uint64(data)
	}
	return 0
}

// uvarint may look ahead, since the footer follows the last one.
func (c *cursor) uvarint() uint64 {
	start := c.offset
	n, size := binary.Uvarint(c.bytes(binary.MaxVarintLen64))
	c.offset = start + uint64(size)
	return n
}
