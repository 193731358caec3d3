package table

import "encoding/binary"

// Strings is a list of strings in two arrays.
type Strings struct {
	Ends []uint32
	Data []byte
}

// Add appends one string, made of the given parts.
func (s *Strings) Add(parts ...string) {
	for _, part := range parts {
		s.Data = append(s.Data, part...)
	}
	s.Ends = append(s.Ends, uint32(len(s.Data)))
}

// Len returns the number of strings.
func (s *Strings) Len() int { return len(s.Ends) }

// At returns the bytes of a string, in place.
func (s *Strings) At(i uint32) []byte { return ListAt(s.Ends, s.Data, i) }

// ListAt returns one of the lists that lie end to end in items.
func ListAt[T any](ends []uint32, items []T, i uint32) []T {
	if i == 0 {
		return items[:ends[0]]
	}
	return items[ends[i-1]:ends[i]]
}

// Uvarints are read from the front.
type Uvarints []byte

// Next reads a number.
func (u *Uvarints) Next() uint64 {
	if first := (*u)[0]; first < 0x80 {
		*u = (*u)[1:]
		return uint64(first)
	}
	return u.long()
}

func (u *Uvarints) long() uint64 {
	n, size := binary.Uvarint(*u)
	*u = (*u)[size:]
	return n
}

// Bytes reads what AppendString wrote.
func (u *Uvarints) Bytes() []byte {
	length := u.Next()
	data := (*u)[:length]
	*u = (*u)[length:]
	return data
}

// AppendString appends a string after its length.
func AppendString(data []byte, s string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(s))), s...)
}
