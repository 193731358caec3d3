package zap

import (
	"github.com/RoaringBitmap/roaring/v2"

	"github.com/csd/csd/internal/store/dense"
	"github.com/csd/csd/internal/store/mapped"
)

// A Union merges the postings of terms. It sets bits straight from the file: a short
// prefix has thousands of terms, and making a bitmap of each would take most of the time.
// The zero value is ready for use.
type Union struct {
	file  *mapped.File // of the first term, while there is no other
	value Value
	bits  *dense.Bits
	err   error
}

// Add takes one more term.
func (u *Union) Add(file *mapped.File, value Value) {
	if u.file == nil {
		u.file, u.value = file, value
		return
	}
	if u.bits == nil {
		u.bits = dense.Get(0)
		u.setBits(u.file, u.value)
	}
	u.setBits(file, value)
}

func (u *Union) setBits(file *mapped.File, value Value) {
	if document, ok := value.OnlyDocument(); ok {
		u.container(int(document >> 16))[uint16(document)/64] |= 1 << (document % 64)
		return
	}
	data, err := serialized(file, value)
	if err != nil {
		u.err = err
		return
	}
	for c := range containers(data) {
		c.setBits(u.container(c.key))
	}
}

func (u *Union) container(key int) *[containerWords]uint64 {
	if missing := (key+1)*containerWords - len(u.bits.Words); missing > 0 {
		u.bits.Words = append(u.bits.Words, make([]uint64, missing)...)
	}
	return (*[containerWords]uint64)(u.bits.Words[key*containerWords:])
}

// Bitmap ends the union, and returns its read-only documents, or nil.
func (u *Union) Bitmap() (*roaring.Bitmap, error) {
	switch {
	case u.file == nil:
		return nil, nil
	case u.bits == nil:
		return Postings(u.file, u.value)
	}
	defer u.bits.Release()
	return roaring.FromDense(u.bits.Words, true), u.err
}
