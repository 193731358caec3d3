package zap

import (
	"cmp"
	"encoding/binary"

	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/indexer/internal/dense"
)

// Union returns the documents of all terms that start with prefix, or nil.
// It sets bits straight from the file: a short prefix has thousands of terms,
// and making a bitmap of each would take most of the time.
func (d *Dictionary) Union(prefix string) (*roaring.Bitmap, error) {
	values := make([]Value, 0, 256)
	err := d.Walk(prefix, func(_ []byte, value Value) bool {
		values = append(values, value)
		return true
	})
	if err != nil || len(values) == 0 {
		return nil, err
	}
	if len(values) == 1 {
		return d.Postings(values[0])
	}
	const containerWords = 1 << 16 / 64
	bits := dense.Get(int(d.documents>>16+1) * containerWords)
	defer bits.Release()
	for _, value := range values {
		err = cmp.Or(err, d.setBits(bits.Words, value))
	}
	return roaring.FromDense(bits.Words, true), err
}

func (d *Dictionary) setBits(bits []uint64, value Value) error {
	if value&oneHit == oneHit {
		document := value & oneHitMask
		bits[document/64] |= 1 << (document % 64)
		return nil
	}
	data, err := d.serialized(value)
	if err != nil {
		return err
	}
	if binary.LittleEndian.Uint32(data) == cookieWithoutRuns {
		setSerializedBits(bits, data)
		return nil
	}
	bitmap, err := d.Postings(value)
	if err == nil {
		bitmap.Iterate(func(document uint32) bool {
			bits[document/64] |= 1 << (document % 64)
			return true
		})
	}
	return err
}
