package compat

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

var queries = []string{
	`'plant edible leaves'`, `class:plant`, `entity:Rhubarb`, `'"edible leaves"'`, `'lea* -toxic'`, `'stalks|root'`,
	`'edible leaves' --scope sentence`, `':e:entity:*'`, `'"the"'`,
}

// answers returns what the queries find in idx, in the fields that the release had.
func answers(t *testing.T, p *program, dir string) string {
	t.Helper()
	type result struct {
		Total    int
		Entities []struct {
			Name  string
			Count int
		}
		Hits []struct {
			Source, Title, URL, Text string
			Doc                      int
			Entities                 []string
		}
	}
	var all strings.Builder
	p.run(t, dir, "csd verify idx")
	for _, query := range queries {
		fmt.Fprintf(&all, "%s: %+v\n", query, decode[result](t, p.run(t, dir, "csd search idx "+query+" --json --limit 0")))
	}
	return all.String()
}

func TestReleasedIndexes(t *testing.T) {
	old, now := programs(t)
	for name, build := range map[string]string{
		"text":        "csd build garden.txt -o idx",
		"many shards": "csd build garden.rows garden.txt --method rules --shard-words 20 -o idx",
		"three steps": "csd ingest garden.txt --docs a.docs -o a.rows && " +
			"csd transform a.rows | csd index --docs a.docs -o idx",
	} {
		t.Run(name, func(t *testing.T) {
			dir := samples(t)
			old.run(t, dir, build)
			want := answers(t, old, dir)
			expect := func(when string) {
				t.Helper()
				if got := answers(t, now, dir); got != want {
					t.Fatalf("%s it answers\n%s\nand not\n%s", when, got, want)
				}
			}
			expect("as it was stored")

			now.run(t, dir, "csd build weeds.txt -o idx && csd verify idx")
			if found := now.run(t, dir, "csd search idx seeds"); !strings.Contains(found, "Fat hen") {
				t.Fatalf("the index built over it finds %s", found)
			}
			now.run(t, dir, "csd rollback idx")
			expect("after a build and a rollback")
		})
	}
}

func TestReleasedOntologies(t *testing.T) {
	old, now := programs(t)
	dir := samples(t)
	old.run(t, dir, "csd ontology weeds.tsv -o weeds.ontology")
	wordNet := filepath.Join(old.source, "transform/ingest/internal/ontology/wordnet.ontology")
	for _, call := range []string{
		`csd ontology weeds.ontology --lookup "lamb's quarters"`,
		`csd ontology weeds.ontology 2>&1`,
		`csd ontology ` + wordNet + ` --lookup rhubarb`,
		`csd ontology ` + wordNet + ` 2>&1`,
	} {
		if before, after := old.run(t, dir, call), now.run(t, dir, call); before != after || before == "" {
			t.Errorf("%s printed\n%s\nand prints\n%s", call, before, after)
		}
	}
	now.run(t, dir, "csd build weeds.txt --ontology weeds.ontology -o idx")
	if found := now.run(t, dir, "csd search idx 'class:weed seeds'"); !strings.Contains(found, "1 entity") {
		t.Errorf("an index made with it finds %s", found)
	}
}

func TestReleasedModels(t *testing.T) {
	old, now := programs(t)
	const split = ` "Ada sold the mill and she left." --model own.model`
	const withoutSpeed = ` | sed -E "/^model /s/ +[0-9]+$//"`
	for _, c := range []struct{ train, measure, use string }{
		{"tagger mill.chunks", "tagger mill.chunks", "decompose --method rules" + split},
		{"chunker mill.chunks", "chunker mill.chunks", "decompose --method rules" + split},
		{"parser garden.conllu --width 32 --epochs 40", "parser garden.conllu", "build garden.txt --model own.model -o idx"},
		{"svm gold.txt --thesis --kernel rbf", "classifier gold.txt --name 'REL('", "decompose --method svm" + split},
		{"clauses clauses.txt", "clauses clauses.txt", "clauses" + split},
	} {
		dir := samples(t)
		old.run(t, dir, "csd train "+c.train+" -o own.model")

		measure := "csd eval " + c.measure + " --model own.model" + withoutSpeed
		if before, after := old.run(t, dir, measure), now.run(t, dir, measure); before != after || before == "" {
			t.Errorf("%s printed\n%s\nand prints\n%s", measure, before, after)
		}
		now.run(t, dir, "csd "+c.use)
	}
}
