// Package linear is the classifier behind the tagger and the chunker: hashed
// features, at most 64 classes, and one byte for each weight.
//
// A feature's weights lie side by side, offset by 128 so that none is negative.
// Eight of them are then added at a time, in the 16-bit lanes of two words.
package linear

import "math/bits"

const (
	// MaxClasses is the most classes of a model: a ClassSet has a bit for each.
	MaxClasses = 64
	// MaxFeatures is the most features of one decision.
	MaxFeatures = 64
	// Margin is the lead that the right class must have for an example to pass.
	Margin     = margin * stepsPerUnit
	lanes      = 8
	zeroWeight = 128
	zeroWord   = 0x8080808080808080
	evenBytes  = 0x00ff00ff00ff00ff
)

// A ClassSet has bit c set for each class c in it.
type ClassSet uint64

// AnyClass allows every class.
const AnyClass = ^ClassSet(0)

// A Model is a trained classifier. It is safe for concurrent use.
type Model struct {
	Classes []string
	keys    []Feature // of each row, the most frequent first, which suits the cache
	rows    []uint64
	width   int // words in a row
	index   Table
}

func newModel(classes []string, keys []Feature) *Model {
	m := &Model{Classes: classes, keys: keys, width: (len(classes) + lanes - 1) / lanes, index: NewTable(len(keys))}
	m.rows = make([]uint64, len(keys)*m.width)
	for i := range m.rows {
		m.rows[i] = zeroWord
	}
	for row, key := range keys {
		m.index.Set(key, uint32(row+1))
	}
	return m
}

func (m *Model) weight(row, class int) int8 {
	return int8(m.rows[row*m.width+class/lanes]>>(class%lanes*8)) ^ -zeroWeight
}

func (m *Model) setWeight(row, class int, weight int8) {
	m.rows[row*m.width+class/lanes] ^= uint64(uint8(weight^m.weight(row, class))) << (class % lanes * 8)
}

// Best returns the allowed class with the highest score, and its lead over the
// next, in which Margin is what training asks for. It takes at most MaxFeatures.
func (m *Model) Best(features []Feature, allowed ClassSet) (class, lead int) {
	// All rows are found before any is read, so that their cache misses overlap.
	var rows [MaxFeatures]uint32
	found := 0
	for _, feature := range features {
		row := m.index.Get(feature)
		rows[found] = row
		found += int(min(row, 1))
	}
	var sums [2 * MaxClasses / lanes]uint64
	for _, row := range rows[:found] {
		for i, word := range m.rows[int(row-1)*m.width:][:m.width] {
			sums[2*i&14] += word & evenBytes
			sums[2*i&14+1] += word >> 8 & evenBytes
		}
	}
	best, second := 0, 0
	for set := uint64(allowed) & (1<<len(m.Classes) - 1); set != 0; set &= set - 1 {
		class := bits.TrailingZeros64(set)
		score := uint16(sums[(class>>3<<1|class&1)&15] >> (class & 6 << 3))
		ranked := int(score)*MaxClasses + MaxClasses - 1 - class
		best, second = max(best, ranked), max(second, min(best, ranked))
	}
	return (MaxClasses - 1 - best%MaxClasses) % len(m.Classes), best/MaxClasses - second/MaxClasses
}
