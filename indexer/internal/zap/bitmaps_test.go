package zap

import (
	"bytes"
	"flag"
	"testing"

	"github.com/RoaringBitmap/roaring/v2"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestSerializedAsRoaringDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bitmap := roaring.BitmapOf(rapid.SliceOfN(rapid.Uint32Range(0, 1<<21), 1, fewDocuments).Draw(t, "documents")...)
		if got, want := appendSerialized(nil, bitmap.ToArray()), must(bitmap.ToBytes()); !bytes.Equal(got, want) {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}
