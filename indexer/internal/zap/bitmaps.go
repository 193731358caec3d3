package zap

// Roaring bitmaps without runs, as the RoaringFormatSpec gives them: a cookie,
// a count of containers, the key and size of each, their offsets, and then the
// containers, which are arrays or bitsets. Most terms are rare, and making a
// roaring.Bitmap of each would take longer than all else.

import "encoding/binary"

const (
	cookieWithoutRuns = 12346
	largestArray      = 4096
)

// appendSerialized takes up to largestArray ascending documents.
func appendSerialized(data []byte, documents []uint32) []byte {
	le := binary.LittleEndian
	starts := append(make([]int, 0, 16), 0) // of the containers, and last their end
	for i := 1; i <= len(documents); i++ {
		if i == len(documents) || documents[i]>>16 != documents[i-1]>>16 {
			starts = append(starts, i)
		}
	}
	containers := len(starts) - 1
	data = le.AppendUint32(le.AppendUint32(data, cookieWithoutRuns), uint32(containers))
	for i, start := range starts[:containers] {
		data = le.AppendUint16(le.AppendUint16(data, uint16(documents[start]>>16)), uint16(starts[i+1]-start-1))
	}
	for _, start := range starts[:containers] {
		data = le.AppendUint32(data, uint32(8+8*containers+2*start))
	}
	for _, document := range documents {
		data = le.AppendUint16(data, uint16(document))
	}
	return data
}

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
