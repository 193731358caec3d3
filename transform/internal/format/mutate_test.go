package format

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A quick and seeded stand-in for the fuzz targets, which takes the binary formats too.
func TestDamagedFilesAreReadOrRefused(t *testing.T) {
	const rounds = 200
	pieces := strings.Split("\n|\r| |\t|\"|,|;|.|/|-|0|13|{{|}}|[[|]]|<|>|</p>|&|=|:|é|\xff|\x00|(|From |null|[|{", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ name, sound string }{
		{"a.csv", "T\nid;date;n;text\n;;kg\n1;13/2/24 10:00;(1,5);\"a <b>b</b>.\"\n2;5 May 2024;1E+03;c\nTotal;;1"},
		{"a.json", "[{\"a\":[{\"b\":1e3}],\n\"body\":\"c\",\"date\":\"1.2.2024\"}]"},
		{"a.jsonl", `{"index":{"_id":1}}` + "\n" + `{"title":"a","revid":1,"text":"a\n<a href=\"b\">c</a>"}`},
		{"a.xml", strings.Replace(dump, "more", "{{convert|1|to|2|m}} {{val|1|2|e=3}} {{dob|1|2|3}} {{HMS|a}} {{x}}", 1)},
		{"a.html", "<main><p class=nav>a<br>1<sup>2</sup><pre>b\n\nc</pre><a href=x>d</a></main>"},
		{"a.md", "---\na: [b]\n---\n# c\n- d[^1]\n\n|e|\n|-|\n\n[^1]: f"},
		{"a.mbox", "From - \n" + letter + multipart("mixed", "\na", "Content-Type: message/rfc822\n\nA: b\n\nc")},
		{"a.conllu", "1 a _ _ NN _ 2 nsubj _ _\n2 is _ _ VBZ _ 0 ROOT _ _\n" +
			"3 in _ _ IN _ 2 prep _ _\n4 b _ _ NN _ 3 pobj _ _"},
		{"a.docx", wordFile("<w:p><w:r><w:t>a</w:t></w:r></w:p>")},
		{"a.parquet", parquetFile(t)},
		{"a.tar", tarOf("a.txt", "Tea.", "b.zip", zipOf("c.md", "Ice."))},
	} {
		for range rounds {
			content := []byte(c.sound)
			for range 1 + random.IntN(3) {
				at, piece := random.IntN(len(content)), pieces[random.IntN(len(pieces))]
				content = slices.Replace(content, at, min(len(content), at+random.IntN(3)), []byte(piece)...)
			}
			checkReading(t, c.name, content)
		}
	}
}
