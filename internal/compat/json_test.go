package compat

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"testing"
)

// shape adds the path and type of every value, such as ".hits[].doc float64".
func shape(paths map[string]bool, path string, value any) map[string]bool {
	switch value := value.(type) {
	case nil:
		return paths
	case map[string]any:
		for key, inner := range value {
			shape(paths, path+"."+key, inner)
		}
	case []any:
		for _, inner := range value {
			shape(paths, path+"[]", inner)
		}
	}
	paths[fmt.Sprintf("%s %T", path, value)] = true
	return paths
}

func expectEveryField(t *testing.T, call, before, after string) {
	t.Helper()
	fields := shape(map[string]bool{}, "", decode[any](t, after))
	for field := range shape(map[string]bool{}, "", decode[any](t, before)) {
		if !fields[field] {
			t.Errorf("%s lost %s", call, field)
		}
	}
}

// Each call may use what the ones before it made.
var jsonCalls = []string{
	`csd ingest garden.txt -o a.rows --docs a.docs --json 2>&1`,
	`csd transform a.rows -o b.rows --json 2>&1`,
	`csd index b.rows --docs a.docs -o idx --json`,
	`csd build garden.txt -o idx --json`,
	`csd build garden.txt --method none -o base --json`,
	`csd verify base --json`,
	`csd search idx "plants with edible leaves" --json --witnesses 1`,
	`csd search idx "entity:Rubarb" --json`,
	`csd compare base idx --query "plant edible leaves" --json`,
	`csd compare base idx --query "plant edible leaves" --truth truth.tsv --json`,
	`csd rollback idx --json`,
	`csd decompose "Rhubarb has edible stalks and toxic leaves." --json`,
	`csd clauses "She sang when he left." --json`,
	`csd eval parser garden.conllu --json`,
	`csd eval trees garden.conllu --json`,
	`csd eval tagger mill.chunks --json`,
	`csd eval chunker mill.chunks --json`,
	`csd eval gold gold.txt --json`,
	`csd eval clauses clauses.txt --json`,
}

func TestJSONFields(t *testing.T) {
	old, now := programs(t)
	oldDir, newDir := samples(t), samples(t)
	for _, call := range jsonCalls {
		expectEveryField(t, call, old.run(t, oldDir, call), now.run(t, newDir, call))
	}
}

var routes = []string{
	"search?q=plants+with+edible+leaves&scope=sentence&offset=1&limit=2&entity_offset=1&entity_limit=2&witnesses=1",
	"search?q=plant+leaves&subclasses=3&spans=true",
	"search?q=plant+leaves&entity=Parsley",
	"search?q=entity:Rubarb",
	"search?q=%22open",
	"suggest?q=plant+edible+le&scope=sentence&limit=3",
	"compare?q=plant+edible+leaves&spans=true&offset=0&limit=5",
	"decompose?sentence=Figs+and+dates+ripen.&method=rules",
	"index",
	"health",
	"nothing",
}

func TestRoutes(t *testing.T) {
	old, now := programs(t)
	oldAddress, newAddress := serve(t, old), serve(t, now)
	for _, route := range routes {
		before, was := get(t, oldAddress+"/api/"+route)
		after, is := get(t, newAddress+"/api/"+route)
		const generation = "Csd-Generation"
		if is.status != was.status || is.header.Get(generation) != was.header.Get(generation) {
			t.Errorf("%s answered %v, and answers %v", route, was, is)
		}
		expectEveryField(t, route, before, after)
	}
	if _, page := get(t, newAddress+"/?q=leaves"); page.status != http.StatusOK {
		t.Errorf("the page answers %d", page.status)
	}
}

// serve returns the address of a server that lasts as long as the test.
func serve(t *testing.T, p *program) string {
	t.Helper()
	dir := samples(t)
	p.run(t, dir, "csd build garden.txt -o idx && csd build garden.txt --method none -o base")
	cmd := p.command(t, dir, "exec csd serve idx base --addr 127.0.0.1:0 --timeout 1m")
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context kills it
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text()); address != "" {
			return address
		}
	}
	t.Fatal("the server named no address")
	return ""
}

type head struct {
	status int
	header http.Header
}

func get(t *testing.T, address string) (string, head) {
	t.Helper()
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body), head{response.StatusCode, response.Header}
}
