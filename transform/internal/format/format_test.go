package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var readers = map[string]func(io.Reader) Reader{
	"text": NewTextReader, "extracted": NewExtractedReader, "json": NewJSONReader,
	"dump": func(r io.Reader) Reader { return NewDumpReader(r, new(Redirects)) },
}

// describe reads to the end, or to an error that cannot be skipped.
func describe(r Reader) string {
	var all []string
	for {
		doc, err := r.Read()
		if errors.Is(err, io.EOF) {
			return strings.Join(all, " | ")
		}
		if err != nil {
			all = append(all, err.Error())
			if fault, ok := errors.AsType[*Error](err); !ok || !fault.Skippable {
				return strings.Join(all, " | ")
			}
			continue
		}
		line := fmt.Sprintf("%d %s;%s;%s: %s", doc.Line, doc.ID, doc.Title, doc.URL, strings.Join(strings.Fields(doc.Text), " "))
		for _, link := range doc.Links {
			line += " " + doc.Text[link.Start:link.End] + "→" + link.Target
		}
		all = append(all, line)
	}
}

const dump = `<mediawiki><siteinfo><base>https://example.org/wiki/Main</base></siteinfo>
<page><title>Sour dock</title><ns>0</ns><id>7</id><revision><id>8</id><text>Old.</text></revision>
<revision><text>Like [[spinage]] &amp;amp; more.</text></revision></page>
<page><title>Talk:Sour dock</title><ns>1</ns><revision><text>Talk.</text></revision></page>
<page><title>Spinage</title><ns>0</ns><revision><text>#redirect [[Spinacia]]</text></revision></page>
<page><title>Spinacia</title><ns>0</ns><redirect title="Spinach"/><revision><text>x</text></revision></page>
</mediawiki>`

func TestReaders(t *testing.T) {
	for _, c := range []struct{ format, input, want string }{
		{"text", "One\r\ntwo\rthree", "1 ;;: One two three"},
		{"text", "", ""},
		{"text", "\n<doc id=\"1\" url=\"u\" title=\"A \"B\" &amp; C\">\nA \"B\" &amp; C\n\nIt is.\n</doc>", `2 1;A "B" & C;u: It is.`},
		{"extracted", "<doc title=\"A\">\nA\nA <a href=\"b\">fig</a>.\nSection::::Uses.\n</doc>\n", "1 ;A;: A fig. fig→B"},
		{"extracted", "<doc title=\"A\">\nx\n<doc title=\"B\">\ny\n</doc>\nz\n<doc title=\"C\">",
			"line 1: " + errUnclosedDoc.Error() + " | 3 ;B;: y | line 6: " + errOutsideDoc.Error() + " | line 7: " + errUnclosedDoc.Error()},
		{"json", `{"id": 7, "Title": "A", "url": null, "more": [1], "text": "A\nIt is."}` + "\n\n" + `{"text": "B"}`, "1 7;A;: It is. | 3 ;;: B"},
		{"json", "{\"text\": 3}\n{\"body\": \"a\"}\n[\n{\"text\" 1}", `line 1: "text" must be a string, and is a JSON number | line 2: ` + errNoText.Error() +
			" | line 3: " + errNoObject.Error() + " | line 4: broken JSON at byte 9 of the line: invalid character '1' after object key"},
		{"dump", dump, "2 7;Sour dock;https://example.org/wiki/Sour_dock: Like spinage & more. spinage→Spinage"},
		{"dump", "<mediawiki>\n<page><title>A</page>", "line 2: broken XML at column 22: element <title> closed by </page>"},
		{"dump", "<mediawiki>\n<page>", "line 2: broken XML at column 7: unexpected EOF"},
		{"dump", "<html>", "line 1: " + errNoDump.Error()},
	} {
		if got := describe(readers[c.format](strings.NewReader(c.input))); got != c.want {
			t.Errorf("%s %q:\ngot  %s\nwant %s", c.format, c.input, got, c.want)
		}
	}
}

func TestLinksFollowRedirectsThatComeLater(t *testing.T) {
	for _, onDisk := range []bool{false, true} {
		var redirects Redirects
		err := redirects.Collect(strings.NewReader(dump))
		if onDisk {
			err = errors.Join(err, redirects.spill())
		}
		got := describe(NewDumpReader(strings.NewReader(dump), &redirects))
		if err = errors.Join(err, redirects.Close()); err != nil || !strings.HasSuffix(got, "spinage→Spinach") {
			t.Errorf("on disk %v: %s, %v", onDisk, got, err)
		}
	}
}

func TestALongRecordIsRefused(t *testing.T) {
	long := strings.Repeat("word ", MaxRecordBytes/4)
	for format, c := range map[string]struct{ input, after string }{
		"json":      {`{"text": "` + long + "\"}\n{\"text\": \"A\"}", " | 2 ;;: A"},
		"extracted": {"<doc >\n" + long + "\n</doc>\n<doc >\nA\n</doc>", " | 4 ;;: A"},
		"dump":      {"<mediawiki><page><text>" + long + "</text></page></mediawiki>", ""},
	} {
		if got := describe(readers[format](strings.NewReader(c.input))); got != "line 1: "+errTooLong.Error()+c.after {
			t.Errorf("%s: %.200s", format, got)
		}
	}
}

func pieces(t *testing.T, whole string) (texts []string) {
	for r := NewPlainReader(strings.NewReader(whole)); ; {
		doc, err := r.Read()
		if errors.Is(err, io.EOF) {
			return texts
		}
		if err != nil || len(doc.Text) > maxPieceBytes+maxPartBytes || !utf8.ValidString(doc.Text) {
			t.Fatalf("piece %d is too long or cuts a letter; %v", len(texts), err)
		}
		texts = append(texts, doc.Text)
	}
}

func TestAnEndlessLineComesInBoundedPieces(t *testing.T) {
	for _, unit := range []string{"word ", "語"} {
		whole := strings.Repeat(unit, 10<<20/len(unit))
		if strings.Join(pieces(t, whole), "") != whole {
			t.Errorf("the pieces of %q do not add up", unit)
		}
	}
}

func TestAnEditMovesFewCuts(t *testing.T) {
	var whole strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&whole, "Paragraph %d says a few words about nothing.\n\n", i)
	}
	before, after := pieces(t, whole.String()), pieces(t, "One more line.\n\n"+whole.String())
	if changed := slices.DeleteFunc(after, func(piece string) bool { return slices.Contains(before, piece) }); len(before) < 10 || len(changed) > 2 {
		t.Errorf("%d of %d pieces changed", len(changed), len(before))
	}
}

func fuzzReader(f *testing.F, format string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		r := readers[format](strings.NewReader(input))
		for range len(input) + 2 {
			doc, err := r.Read()
			if fault, ok := errors.AsType[*Error](err); err != nil && (!ok || !fault.Skippable) {
				return
			}
			if err == nil && (doc.Line < 1 || len(doc.Links) > 0 && (doc.Links[0].Start < 0 || doc.Links[len(doc.Links)-1].End > len(doc.Text))) {
				t.Fatalf("%+v", doc)
			}
		}
		t.Fatal("the reader does not end")
	})
}

func FuzzText(f *testing.F) {
	fuzzReader(f, "text", "a\r\nb", "<doc title=\"a\">\na\n<a href=\"b\">c</a>\n</doc>")
}

func FuzzJSON(f *testing.F) { fuzzReader(f, "json", `{"title":"a","text":"a\n<a href=\"b\">c</a>"}`) }

func FuzzDump(f *testing.F) { fuzzReader(f, "dump", dump) }
