package table

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/csd/csd/internal/store/mapped"
)

var (
	encoder = sync.OnceValues(func() (*zstd.Encoder, error) {
		return zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18))
	})
	decoder = sync.OnceValues(func() (*zstd.Decoder, error) { return zstd.NewReader(nil) })
)

// Pack returns a compressed file of arrays, for those that are seldom read, and then all at once.
func Pack(arrays []any) ([]byte, error) {
	var file bytes.Buffer
	if err := Write(&file, arrays); err != nil {
		return nil, err
	}
	e, err := encoder()
	if err != nil {
		return nil, err
	}
	return e.EncodeAll(file.Bytes(), nil), nil
}

// Unpack returns a reader of the arrays that Pack put in one.
func (r *Reader) Unpack(array int) Reader {
	packed := r.Bytes(array)
	if r.err != nil {
		return Failed(r.err)
	}
	d, err := decoder()
	if err != nil {
		return Failed(err)
	}
	data, err := d.DecodeAll(packed, nil)
	if err != nil {
		return Failed(r.file.Damaged("%v", err))
	}
	unpacked, err := NewReader(mapped.InMemory(data), 0)
	if err != nil {
		return Failed(err)
	}
	return unpacked
}
