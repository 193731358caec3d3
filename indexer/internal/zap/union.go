package zap

import (
	"cmp"
	"encoding/binary"

	"github.com/RoaringBitmap/roaring/v2"
)

// Union returns the documents of all terms that start with prefix, or nil.
// It sets bits straight from the file: a short prefix has thousands of terms,
// and making a bitmap of each would take most of the time.
func (d *Dictionary) Union(prefix string) (*roaring.Bitmap, error) {
	var values []Value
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
	bits := make([]uint64, (d.documents>>16+1)*containerWords)
	for _, value := range values {
		err = cmp.Or(err, d.setBits(bits, value))
	}
	return roaring.FromDense(bits, false), err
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

// From the RoaringFormatSpec.
const (
	cookieWithoutRuns = 12346
	largestArray      = 4096
)

// setSerializedBits reads a cookie, a count of containers, the key and size of
// each, their offsets, and then the containers: arrays or bitsets.
func setSerializedBits(bits []uint64, data []byte) {
	le := binary.LittleEndian
	containers := int(le.Uint32(data[4:]))
	heads, body := data[8:], data[8+8*containers:]
	for i := range containers {
		key, size := int(le.Uint16(heads[4*i:])), int(le.Uint16(heads[4*i+2:]))+1
		target := (*[1024]uint64)(bits[key*1024:])
		if size > largestArray {
			for word := range target {
				target[word] |= le.Uint64(body[8*word:])
			}
			body = body[8*len(target):]
			continue
		}
		for at := range size {
			low := le.Uint16(body[2*at:])
			target[low/64] |= 1 << (low % 64)
		}
		body = body[2*size:]
	}
}
