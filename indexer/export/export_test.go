package export

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/indexer/build"
	"github.com/csd/csd/query"
)

const (
	notes = `{"id": "n1", "title": "Fen", "text": "Wolfbane causes fen ague, and barley feeds the café.", ` +
		`"Rating": 5, "day": "2024-06-01", "a": "x", "a.b": ["y", "z"]}
{"id": "n2", "text": "Rhubarb has edible stalks as well as <toxic> leaves. A U.S.-based farm grew 1,200 of them.", ` +
		`"rating": 10, "day": "2023-01-15"}
{"id": "n3", "text": "Sorrel has edible leaves and non-toxic roots."}
`
	termList = "id,name,class,synonyms\nD1,marsh fever,disease,fen ague\nC1,wolfbane,chemical,\n"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func buildNotes(t testing.TB, more ...string) (dir string) {
	dir = filepath.Join(t.TempDir(), "idx")
	must(build.Run(t.Context(), build.Options{
		Dir: dir, Inputs: append(more, write(t, "notes.jsonl", notes), "../../fixtures/garden.txt"),
		Ontology: []string{write(t, "terms.csv", termList)},
	}))
	return dir
}

func exported(t *testing.T, dir string) (all []sentence) {
	path := filepath.Join(t.TempDir(), "all.jsonl")
	summary := must(Run(t.Context(), dir, Options{Format: JSONLines, Output: path}))
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		all = append(all, sentence{})
		if err := json.Unmarshal([]byte(line), &all[len(all)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if len(all) != summary.Sentences || len(all) != must(indexer.ReadManifest(dir)).Sentences() {
		t.Fatalf("%d lines, but %+v", len(all), summary)
	}
	return all
}

func searcher(t *testing.T, dir string) func(string) []query.Hit {
	index := must(indexer.Open(dir))
	t.Cleanup(func() { index.Close() })
	s := query.NewSearcher(index)
	return func(q string) []query.Hit { return must(s.Search(t.Context(), q, query.Options{})).Hits }
}

func TestALineIsAHitWithItsParts(t *testing.T) {
	dir := buildNotes(t)
	line := exported(t, dir)[0]
	var got, hit map[string]any
	must(0, json.Unmarshal(must(json.Marshal(line)), &got))
	must(0, json.Unmarshal(must(json.Marshal(searcher(t, dir)("barley feeds")[0])), &hit))
	for _, key := range strings.Fields("source doc title url text record fields start end line") {
		if hit[key] == nil || !reflect.DeepEqual(got[key], hit[key]) {
			t.Errorf("%s is %v, and in a hit %v", key, got[key], hit[key])
		}
	}
	hasWolfbane := func(i int) bool { return slices.Contains(line.Subsentences[i].Entities, "Wolfbane") }
	if len(line.Subsentences) != 2 || line.Subsentences[1].Text != hit["subsentence"] ||
		!hasWolfbane(0) || hasWolfbane(1) {
		t.Errorf("the sub-sentences are %+v", line.Subsentences)
	}
	if m := line.Mentions[1]; line.Text[m.Start:m.End] != "fen ague" || !slices.Equal(m.Classes, []string{"disease"}) {
		t.Errorf("the mention is %+v", m)
	}
}

func TestVersion1(t *testing.T) {
	const dir = "../testdata/v1"
	all := exported(t, dir)
	hasClasses := func(m mention) bool { return len(m.Classes) > 0 }
	if !slices.ContainsFunc(all, func(s sentence) bool { return len(s.Subsentences) > 1 }) ||
		!slices.ContainsFunc(all, func(s sentence) bool { return slices.ContainsFunc(s.Mentions, hasClasses) }) {
		t.Errorf("sub-sentences or classes are missing in %+v", all)
	}
	checkQueries(t, dir, searchBleve(exportBleve(t, dir)))
}

func TestWrongOptionsWriteNothing(t *testing.T) {
	const dir = "../testdata/v1"
	taken := write(t, "mine.txt", "mine")
	out := filepath.Join(filepath.Dir(taken), "out")
	for want, options := range map[string]Options{
		"jsonl, opensearch or bleve": {Format: "solr", Output: out},
		"only the format opensearch": {Format: JSONLines, Output: out, Mapping: out + ".json"},
		"need two names":             {Format: OpenSearch, Output: out, Mapping: out},
		"the name of a new folder":   {Format: Bleve},
		"is no empty folder":         {Format: Bleve, Output: filepath.Dir(taken)},
		"mine.txt exists":            {Format: Bleve, Output: taken},
		"outside the index":          {Format: JSONLines, Output: dir + "/shards/../all.jsonl"},
	} {
		if _, err := Run(t.Context(), dir, options); !errors.Is(err, ErrOptions) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %s", options, err, want)
		}
	}
	if left := must(os.ReadDir(filepath.Dir(taken))); len(left) != 1 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAnInterruptedExportLeavesNothing(t *testing.T) {
	for _, format := range []Format{JSONLines, OpenSearch, Bleve} {
		folder := t.TempDir()
		ctx, cancel := context.WithCancel(t.Context())
		options := Options{Format: format, Output: filepath.Join(folder, "out"), Progress: func(int) { cancel() }}
		if _, err := Run(ctx, "../testdata/v1", options); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", format, err)
		}
		if left := must(os.ReadDir(folder)); len(left) > 0 {
			t.Errorf("%s left %v", format, left)
		}
	}
}

func TestMappingBeside(t *testing.T) {
	for output, want := range map[string]string{
		"a.ndjson": "a.mapping.json", "d.x/a": "d.x/a.mapping.json", "a.json.gz": "a.mapping.json", "-": "", os.DevNull: "",
	} {
		if got := mappingBeside(output); got != want {
			t.Errorf("%s: got %q, want %q", output, got, want)
		}
	}
}
