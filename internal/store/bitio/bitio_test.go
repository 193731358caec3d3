package bitio

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestNumbersComeBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	numbers := []uint32{0, 1, 2, 1<<15 - 2, 1<<15 - 1, 1<<30 - 1}
	for range 2000 {
		numbers = append(numbers, random.Uint32N(1<<random.IntN(31)))
	}
	var w Writer
	for _, n := range numbers {
		w.Small(n)
		w.Rank(n)
		w.Fixed(n, bits.Len32(n))
	}
	w.Align()
	r := Reader{Data: append(w.Data, make([]byte, Padding)...)}
	for _, n := range numbers {
		if small, rank, fixed := r.Small(), r.Rank(), r.Fixed(bits.Len32(n)); small != n || rank != n || fixed != n {
			t.Fatalf("%d came back as %d, %d and %d", n, small, rank, fixed)
		}
	}
}

func TestZerosTakeABitEach(t *testing.T) {
	var w Writer
	for range 80 {
		w.Small(0)
	}
	if w.Align(); len(w.Data) != 10 {
		t.Errorf("80 zeros take %d bytes", len(w.Data))
	}
}
