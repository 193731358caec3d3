package sorted

import (
	"bytes"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/csd/csd/internal/store/mapped"
	"github.com/csd/csd/internal/store/table"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestDictionaryEqualsASortedList(t *testing.T) {
	word := rapid.StringMatching(`[abé]{1,4}`)
	rapid.Check(t, func(t *rapid.T) {
		keys := slices.Compact(slices.Sorted(slices.Values(rapid.SliceOfN(word, 0, 100).Draw(t, "keys"))))
		var data bytes.Buffer
		out := table.NewStream(&data, 1+Arrays)
		out.Append(0, []byte("odd"))
		w := NewWriter(out, 1)
		for _, key := range keys {
			w.Add(key, uint64(len(key)), []byte("of "+key))
		}
		w.Close()
		closeErr := out.Close()
		file, err := table.ReadStream(mapped.InMemory(data.Bytes()), 1+Arrays)
		if closeErr != nil || err != nil {
			t.Fatal(closeErr, err)
		}
		d := Dictionary{file, 1}
		for _, asked := range append(rapid.SliceOfN(word, 5, 5).Draw(t, "asked"), "") {
			var got []string
			err := d.Walk(asked, func(e Entry) bool { got = append(got, string(e.Key)); return e.Count == uint64(len(e.Key)) })
			want := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !strings.HasPrefix(key, asked) })
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s*: got %q and %v, want %q", asked, got, err, want)
			}
			if value, err := d.Get(asked); err != nil || (string(value) == "of "+asked) != slices.Contains(keys, asked) {
				t.Fatalf("%s: got %q and %v", asked, value, err)
			}
		}
	})
}
