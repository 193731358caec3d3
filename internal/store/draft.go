package store

import (
	"math/bits"

	"github.com/csd/csd/internal/store/bitio"
	"github.com/csd/csd/internal/store/table"
)

// A draft has the numbers of all sentences, each marked with how it is packed once the ranks are known.
type draft struct{ entries, ends []uint32 }

const (
	smallEntry = iota << entryBits
	pieceEntry
	nodeEntry
	entityEntry

	entryBits = 30
	// wideNumber is followed by a number that needs more bits, in parts of wideBits.
	wideNumber, wideBits = 1<<entryBits - 1, 22
)

func (d *draft) add(kind, n uint32) { d.entries = append(grown(d.entries), kind|n) }
func (d *draft) small(n int)        { d.add(smallEntry, uint32(n)) }

func (d *draft) signed(n int64) {
	folded := zigzag(n)
	d.small(int(min(folded, wideNumber)))
	for shift := 0; folded >= wideNumber && shift < 64; shift += wideBits {
		d.small(int(folded >> shift & (1<<wideBits - 1)))
	}
}

func readSigned(r *bitio.Reader) int64 {
	folded := uint64(r.Small())
	if folded == wideNumber {
		folded = 0
		for shift := 0; shift < 64; shift += wideBits {
			folded |= uint64(r.Small()) << shift
		}
	}
	return unzigzag(folded)
}

func zigzag(n int64) uint64   { return uint64(n<<1 ^ n>>63) }
func unzigzag(n uint64) int64 { return int64(n>>1) ^ -int64(n&1) }

func (d *draft) group(tokens []int32) {
	d.small(0)
	first, next := len(d.entries), int32(0)
	for i, token := range tokens {
		if i == 0 || token != next {
			d.small(int(token - next))
			d.small(0)
		} else {
			d.entries[len(d.entries)-1]++
		}
		next = token + 1
	}
	d.entries[first-1] = uint32((len(d.entries)-first)/2 - 1)
}

// pack takes the final number of each piece, node and entity.
func (w *Writer) pack(pieces, nodes, entities []uint32) table.Strings {
	d, piece := &w.sentences, uint32(0)
	out := bitio.Writer{Data: make([]byte, 0, 2*len(d.entries))}
	ends, entityWidth := make([]uint32, len(d.ends)), bits.Len(uint(len(entities)))
	for i := range ends {
		for _, entry := range table.ListAt(d.ends, d.entries, uint32(i)) {
			switch n := entry & (1<<entryBits - 1); entry - n {
			case smallEntry:
				out.Small(n)
			case pieceEntry:
				out.Rank(pieces[n])
				piece = n
			case nodeEntry:
				writeNode(&out, tagOf(w.nodes.nodes[n]), w.vocabulary.tags[piece].tag, nodes[n])
			case entityEntry:
				out.Fixed(entities[n], entityWidth)
			}
		}
		out.Align()
		ends[i] = uint32(len(out.Data))
	}
	return table.Strings{Ends: ends, Data: append(out.Data, make([]byte, bitio.Padding)...)}
}
