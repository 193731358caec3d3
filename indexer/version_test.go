package indexer

import (
	"os"
	"testing"
)

// testdata/v1 has two generations as format version 1 wrote them, and v1.txt
// what a reader saw in the second. Neither may ever be written again.
func TestVersion1StillOpens(t *testing.T) {
	dir := scratch(t)
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	if manifest := must(Verify(t.Context(), dir)); manifest.Version != 1 {
		t.Errorf("the fixture has version %d", manifest.Version)
	}
	want := string(must(os.ReadFile("testdata/v1.txt")))
	if got := must(dump(dir)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}

	must(Rollback(t.Context(), dir))
	wantText(t, dir, "Sorrel")
	load(t, dir, numbered("today", 1))
	must(Rollback(t.Context(), dir))
	wantText(t, dir, "Sorrel")
}
