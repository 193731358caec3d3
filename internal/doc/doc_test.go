package doc

import (
	"bytes"
	"testing"
)

// Indexes store the numbers.
func TestTagsAndRelationsKeepTheirNumbers(t *testing.T) {
	for tag, want := range map[Tag]string{0: "", 1: "CC", 12: "NN", 19: "PRP$", 42: ",", 49: "$"} {
		if tag.String() != want || ParseTag(want) != tag {
			t.Errorf("tag %d is %q", tag, tag)
		}
	}
	for rel, want := range map[Rel]string{0: "dep", 1: "root", 17: "conj", 39: "nsubj:pass", 50: "xcomp"} {
		if parsed, _ := ParseRel(want); rel.String() != want || parsed != rel {
			t.Errorf("relation %d is %q", rel, rel)
		}
	}
}

func TestParseRel(t *testing.T) {
	for name, want := range map[string]Rel{"obl:tmod": OblUnmarked, "flat:name": Flat, "acl:relcl": ACLRelcl} {
		if rel, ok := ParseRel(name); !ok || rel != want {
			t.Errorf("%s is %v", name, rel)
		}
	}
	if _, ok := ParseRel("pobj"); ok || NsubjPass.Base() != Nsubj || Obj.Base() != Obj {
		t.Error("pobj is known, or a base is wrong")
	}
}

func TestContentChangesWithAllButThePlace(t *testing.T) {
	plain := func() *Document {
		return &Document{Text: "Figs ripen", Sentences: []*Sentence{SentenceOf([]string{"Figs", "ripen"})}}
	}
	want := plain().AppendContent(nil)
	moved := plain()
	if moved.Source, moved.Line, moved.Offset = "b.txt", 9, 100; !bytes.Equal(moved.AppendContent(nil), want) {
		t.Error("the place counts")
	}
	for name, change := range map[string]func(*Document){
		"id":      func(d *Document) { d.ID = "7" },
		"field":   func(d *Document) { d.Fields = []Field{{"year", "1990"}} },
		"link":    func(d *Document) { d.Links = []Link{{0, 4, "Fig"}} },
		"context": func(d *Document) { d.Before = "Dates rot." },
		"tree":    func(d *Document) { d.Sentences[0].IsTreeGiven = true },
		"mention": func(d *Document) { d.Sentences[0].Mentions = []Mention{{End: 1}} },
	} {
		d := plain()
		if change(d); bytes.Equal(d.AppendContent(nil), want) {
			t.Errorf("the %s does not count", name)
		}
	}
}
