// Package table stores numbered arrays in one file, so that a reader uses them
// in place. The file starts with the number of arrays and the length of each in
// bytes; the arrays follow, each padded to a multiple of 8 bytes. All numbers
// are little-endian, and those of the head have 64 bits.
package table

import (
	"encoding/binary"
	"io"
	"unsafe"

	"github.com/csd/csd/internal/store/mapped"
)

const alignment = 8

func padding(length uint64) uint64 { return -length % alignment }

// Write writes a file of arrays, each a slice of unsigned numbers, or nil.
func Write(w io.Writer, arrays []any) error {
	head := []uint64{uint64(len(arrays))}
	for _, array := range arrays {
		if head = append(head, 0); array != nil {
			head[len(head)-1] = uint64(binary.Size(array))
		}
	}
	for _, array := range append([]any{head}, arrays...) {
		if array == nil {
			continue
		}
		if err := binary.Write(w, binary.LittleEndian, array); err != nil {
			return err
		}
		if _, err := w.Write(make([]byte, padding(uint64(binary.Size(array))))); err != nil {
			return err
		}
	}
	return nil
}

// A Reader reads the arrays of a file. Its first error sticks, and arrays read
// after it are empty, so that a caller checks Err once. A copy has its own error.
type Reader struct {
	file             *mapped.File
	offsets, lengths []uint64
	err              error
}

// NewReader reads the head of a file that has at least count arrays.
func NewReader(file *mapped.File, count int) (r Reader, err error) {
	err = file.Guard(func() (err error) {
		r, err = readHead(file, count)
		return err
	})
	return r, err
}

func readHead(file *mapped.File, count int) (Reader, error) {
	head, err := file.Slice(0, uint64(1+count)*8)
	if err != nil {
		return Reader{}, err
	}
	stored := binary.LittleEndian.Uint64(head)
	if stored < uint64(count) {
		return Reader{}, file.Damaged("it has %d arrays instead of %d", stored, count)
	}
	if head, err = file.Slice(8, stored*8); err != nil {
		return Reader{}, err
	}
	r := Reader{file: file, lengths: view[uint64](head), offsets: make([]uint64, 0, stored)}
	offset := (1 + stored) * 8
	for _, length := range r.lengths {
		r.offsets = append(r.offsets, offset)
		offset += length + padding(length)
	}
	return r, nil
}

// Failed returns a Reader that has nothing but an error.
func Failed(err error) Reader { return Reader{err: err} }

// Arrays returns the number of arrays.
func (r *Reader) Arrays() int { return len(r.lengths) }

// Size returns the length of an array in bytes.
func (r *Reader) Size(array int) uint64 {
	if r.err != nil {
		return 0
	}
	return r.lengths[array]
}

// Err returns the first error.
func (r *Reader) Err() error { return r.err }

// Part returns the bytes from start up to end of an array, and reads no others.
func (r *Reader) Part(array int, start, end uint64) []byte {
	if r.err != nil {
		return nil
	}
	var data []byte
	data, r.err = r.file.Slice(r.offsets[array]+start, end-start)
	return data
}

// Bytes returns a whole array.
func (r *Reader) Bytes(array int) []byte { return r.Part(array, 0, r.Size(array)) }

// Uint16s returns a whole array.
func (r *Reader) Uint16s(array int) []uint16 { return view[uint16](r.Bytes(array)) }

// Uint32s returns a whole array.
func (r *Reader) Uint32s(array int) []uint32 { return view[uint32](r.Bytes(array)) }

// Uint64s returns a whole array.
func (r *Reader) Uint64s(array int) []uint64 { return view[uint64](r.Bytes(array)) }

// Strings returns the list whose Ends are an array and whose Data is the next.
func (r *Reader) Strings(array int) Strings { return Strings{r.Uint32s(array), r.Bytes(array + 1)} }

// StringAt returns one string of such a list, and reads no others.
func (r *Reader) StringAt(array int, i uint32) []byte {
	ends := r.Part(array, 4*uint64(max(i, 1)-1), 4*uint64(i+1))
	if r.err != nil {
		return nil
	}
	var start uint32
	if i > 0 {
		start, ends = binary.LittleEndian.Uint32(ends), ends[4:]
	}
	return r.Part(array+1, uint64(start), uint64(binary.LittleEndian.Uint32(ends)))
}

func view[T uint16 | uint32 | uint64](data []byte) []T {
	count := len(data) / int(unsafe.Sizeof(T(0)))
	if littleEndian := binary.NativeEndian.Uint16([]byte{1, 0}) == 1; littleEndian && count > 0 {
		return unsafe.Slice((*T)(unsafe.Pointer(&data[0])), count)
	}
	numbers := make([]T, count)
	_, _ = binary.Decode(data, binary.LittleEndian, numbers) // count makes them fit
	return numbers
}
