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
	if list, err := ReadList(file, value); err != nil {
		u.err = err
	} else {
		(*Bits)(&u.bits.Words).Add(list, nil)
	}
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
