package table

import (
	"encoding/binary"
	"io"

	"github.com/csd/csd/internal/store/mapped"
)

// A Stream writes arrays as they are made, in any order. Their offsets, their
// lengths and their number therefore come last. Its first error sticks.
type Stream struct {
	out              io.Writer
	offsets, lengths []uint64
	written          uint64
	err              error
}

// NewStream starts a file of so many arrays.
func NewStream(out io.Writer, count int) *Stream {
	return &Stream{out: out, offsets: make([]uint64, count), lengths: make([]uint64, count)}
}

// Append adds a []byte, []uint32 or []uint64 to an array that is empty or was the last to grow.
func (s *Stream) Append(array int, data any) {
	if s.lengths[array] == 0 {
		s.write(make([]byte, padding(s.written)))
		s.offsets[array] = s.written
	}
	s.write(data)
	s.lengths[array] = s.written - s.offsets[array]
}

// AppendStrings writes a list of strings to an array and the next.
func (s *Stream) AppendStrings(array int, list Strings) {
	s.Append(array, list.Ends)
	s.Append(array+1, list.Data)
}

// Offset returns the size of the file so far.
func (s *Stream) Offset() uint64 { return s.written }

func (s *Stream) write(data any) {
	if s.err != nil {
		return
	}
	if bytes, ok := data.([]byte); ok {
		_, s.err = s.out.Write(bytes)
		s.written += uint64(len(bytes))
		return
	}
	s.err = binary.Write(s.out, binary.LittleEndian, data)
	s.written += uint64(binary.Size(data))
}

// Close ends the file.
func (s *Stream) Close() error {
	s.write(make([]byte, padding(s.written)))
	s.write(s.offsets)
	s.write(append(s.lengths, uint64(len(s.lengths))))
	return s.err
}

// ReadStream reads the end of a file that a Stream wrote with count arrays.
func ReadStream(file *mapped.File, count int) (r Reader, err error) {
	size := uint64(2*count+1) * 8
	err = file.Guard(func() error {
		end, err := file.Slice(file.Size()-size, size)
		if err != nil {
			return err
		}
		numbers := view[uint64](end)
		if stored := numbers[2*count]; stored != uint64(count) {
			return file.Damaged("it has %d arrays instead of %d", stored, count)
		}
		r = Reader{file: file, offsets: numbers[:count], lengths: numbers[count : 2*count]}
		return nil
	})
	return r, err
}
