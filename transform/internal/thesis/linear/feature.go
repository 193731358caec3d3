package linear

import "math/bits"

// A Feature is the hash of a fact about a word in its sentence. Stored models
// hold these hashes, so the functions that make them can never change.
type Feature uint32

// Hash returns the feature for a piece of text (32-bit FNV-1a).
func Hash[Text string | []byte](text Text) Feature {
	hash := Feature(2166136261)
	for i := range len(text) {
		hash = (hash ^ Feature(text[i])) * 16777619
	}
	return hash
}

// With returns the feature that holds where both f and other hold.
func (f Feature) With(other Feature) Feature {
	mixed := (uint64(f)<<32 | uint64(other)) * 0x9e3779b97f4a7c15
	return Feature((mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9 >> 32)
}

// Number tells features apart by their place in the list, so that the same word
// means one thing as the previous word and another as the next.
func Number(features []Feature) {
	for i := range features {
		features[i] += Feature(i+1) * 0x9e3779b9
	}
}

// A Table maps features to numbers other than 0. It is about three times as
// fast as a Go map, since its keys are hashes already.
type Table []struct {
	key   Feature
	value uint32
}

// NewTable returns a table with room for size features.
func NewTable(size int) Table { return make(Table, 1<<bits.Len(uint(2*size))) }

// Set stores the number of a feature.
func (t Table) Set(key Feature, value uint32) {
	slot := &t[t.find(key)]
	slot.key, slot.value = key, value
}

// Get returns the number of a feature, or 0.
func (t Table) Get(key Feature) uint32 { return t[t.find(key)].value }

func (t Table) find(key Feature) int {
	at := int(key) & (len(t) - 1)
	for t[at].key != key && t[at].value != 0 {
		at = (at + 1) & (len(t) - 1)
	}
	return at
}
