package query_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/csd/csd/indexer/build"
	"github.com/csd/csd/query"
	"github.com/csd/csd/query/internal/sample"
)

// parsed returns an index with trees. Each text is a record, whose field "row" counts from 0.
func parsed(t *testing.T, texts ...string) *query.Searcher {
	t.Helper()
	var records []byte
	for i, text := range texts {
		record, err := json.Marshal(map[string]any{"row": i, "text": text})
		sample.Check(t, err)
		records = append(append(records, record...), '\n')
	}
	return built(t, "records.jsonl", string(records))
}

func built(t *testing.T, name, content string) *query.Searcher {
	t.Helper()
	input, dir := filepath.Join(t.TempDir(), name), filepath.Join(t.TempDir(), "index")
	sample.Check(t, os.WriteFile(input, []byte(content), 0o644))
	_, err := build.Run(t.Context(), build.Options{Inputs: []string{input}, Dir: dir})
	sample.Check(t, err)
	return query.NewSearcher(sample.Open(t, dir))
}

func names(entities []query.Entity) string {
	return list(entities, func(e query.Entity) string { return e.Name })
}

// The last column has the stated answers, or for plain words "yes" or "no".
var statements = [][3]string{
	// Roles
	{"Herons eat frogs.", "animals eat frogs", "Heron"},
	{"Frogs are eaten by herons.", "animals eat frogs", "Heron"},
	{"Frogs eat beetles.", "animals eat frogs", ""},
	{"Herons are eaten by foxes.", "animals eat foxes", ""},
	{"Foxes eat rabbits.", "animals eaten by foxes", "Rabbit"},
	{"Foxes eat rabbits.", "Which animals do foxes eat?", "Rabbit"},
	{"Foxes eat rabbits.", "animals that foxes eat", "Rabbit"},
	{"Humans hunted deer for meat.", "animals hunted for meat", "Deer"},
	{"Eva Lind taught Karl Holt mathematics.", "people taught mathematics", "Eva_Lind"},
	{"Karl Holt was taught mathematics at home.", "people taught mathematics", ""},
	{"Karl Holt was elected president in 1902.", "people elected president", "Karl_Holt"},
	{"Albert Einstein met Eva Lind in Bern.", "people met Einstein", "Eva_Lind"},
	{"Eva Lind died of cholera when Karl Holt was twelve.", "people died of cholera", "Eva_Lind"},
	// What the tree only implies
	{"Karl Holt lived in Graz and died in Rome.", "people died in Rome", "Karl_Holt"},
	{"Born in Vienna, Eva Lind studied law.", "people born in Vienna", "Eva_Lind"},
	{"Eva Lind was born and raised in Vienna.", "people born in Vienna", "Eva_Lind"},
	{"The prize went to Eva Lind, who studied law in Graz.", "people studied law", "Eva_Lind"},
	{"Karl Holt began to study law in 1890.", "people studied law", "Karl_Holt"},
	{"Birds such as herons eat frogs.", "animals eat frogs", "Heron"},
	{"Sorrel is a herb native to Europe.", "plants native to Europe", "Sorrel"},
	{"The leaves of sorrel are edible.", "plants with edible leaves", "Sorrel"},
	{"Karl Holt moved to Rome, where he died in 1901.", "Where did Karl Holt die?", "Rome"},
	// Prepositions
	{"Karl Holt was born near Vienna.", "people born in Vienna", ""},
	{"Karl Holt was born near Vienna.", "people born near Vienna", "Karl_Holt"},
	{"Anna Berg moved from Vienna to Graz.", "people moved to Vienna", ""},
	{"Anna Berg moved from Vienna to Graz.", "Where did Anna Berg move?", "Graz"},
	{"Eva Lind died from cholera.", "people died of cholera", "Eva_Lind"},
	{"Eva Lind was born in Vienna.", "people born Vienna", "Eva_Lind"},
	{"Karl Holt voted against the bill.", "people voted for the bill", ""},
	// Denials, plans and conditions
	{"Karl Holt never married.", "people married", ""},
	{"Karl Holt never married.", "Who did not marry?", "Karl_Holt"},
	{"Karl Holt did not marry until 1920.", "people married", "Karl_Holt"},
	{"Anna Berg refused to marry.", "people married", ""},
	{"Anna Berg planned to move to Vienna.", "people moved to Vienna", ""},
	{"If Anna Berg moves to Vienna, we will sell the house.", "people moved to Vienna", ""},
	{"There is no evidence that herons eat rabbits.", "animals eat rabbits", ""},
	{"Hemlock has no edible leaves.", "plants with edible leaves", ""},
	// Numbers and times
	{"Eva Lind was born on 3 May 1752.", "people born before 1800", "Eva_Lind"},
	{"Eva Lind, born in 1852, wrote about the plague of 1665.", "people born before 1800", ""},
	{"Eva Lind was born on 3 May 1752.", "When was Eva Lind born?", "1752"},
	// Plain words
	{"The battery is terrible.", "battery terrible", "yes"},
	{"It has a terrible battery.", "battery terrible", "yes"},
	{"The battery is not terrible.", "battery terrible", "no"},
	{"The battery is not terrible.", "battery not terrible", "yes"},
	{"I love the screen.", `"screen" "love"`, "yes"},
	{"It is a good laptop with a terrible battery.", "battery good", "no"},
	{"The crew drained the tank before the inspector visited the plant.", "crew drained tank", "yes"},
	{"The crew drained the tank before the inspector visited the plant.", "inspector drained tank", "no"},
	{"The dog chased the postman.", `"postman" "chased" "dog"`, "no"},
	{"Eva Lind never married.", "class:person married class:person", "no"},
}

func TestWhatASentenceStates(t *testing.T) {
	var texts []string
	for _, row := range statements {
		texts = append(texts, row[0])
	}
	s := parsed(t, texts...)
	for i, row := range statements {
		result := search(t, s, fmt.Sprintf("row:%d %s", i, row[1]), query.Options{Scope: query.Statement})
		got := names(result.Entities)
		if row[2] == "yes" || row[2] == "no" {
			got = map[bool]string{true: "yes", false: "no"}[result.Total > 0]
		}
		if !strings.EqualFold(got, row[2]) {
			t.Errorf("%s: %q states %q, want %q", result.Reading, row[0], got, row[2])
		}
	}
}

var lives = []string{
	"Eva Lind died of cholera when Karl Holt was twelve.",
	"Anna Berg died of cholera in Bergen. Anna Berg was born in Vienna.",
	"Anna Berg died of cholera in 1853.",
	"Karl Holt was born in Vienna. Karl Holt never died of cholera.",
	"Eva Lind married Karl Holt.",
	"Nils Moe met Albert Einstein. The poet Nils Moe was born near Vienna.",
}

func TestStatedAnswersComeFirstAndWitnessesAddUp(t *testing.T) {
	s := parsed(t, lives...)
	result := search(t, s, "Who died of cholera?", query.Options{Witnesses: 2, Spans: true})
	got := list(result.Entities, func(e query.Entity) string { return fmt.Sprint(e.Name, ":", e.Stated) })
	if want := "Anna_Berg:true Eva_Lind:true Karl_Holt:false"; got != want || result.StatedEntities != 2 {
		t.Fatalf("got %s with %d stated, want %s", got, result.StatedEntities, want)
	}
	if result.Reading != "class:person died of cholera" || result.Checked != 4 || result.StatedTotal != 3 {
		t.Errorf("%s has %d hits checked and %d stated", result.Reading, result.Checked, result.StatedTotal)
	}
	reasons := list(result.Entities[2].Witnesses, func(h query.Hit) string { return fmt.Sprint(h.Stated, h.Why.Reason) })
	if strings.Contains(reasons, "true") || !strings.Contains(reasons, "denies") {
		t.Errorf("the witnesses of one who did not die say %s", reasons)
	}
	hit := result.Entities[1].Witnesses[0]
	links := list(hit.Why.Links, func(l query.Link) string { return l.Label + ":" + hit.Text[l.To[0]:l.To[1]] })
	if links != "nsubj:Eva obl:cholera" {
		t.Errorf("the links are %s", links)
	}
	byCount := search(t, s, "Who died of cholera?", query.Options{Order: query.ByCount})
	if got := names(byCount.Entities); got != "Anna_Berg Karl_Holt Eva_Lind" {
		t.Errorf("by count they come as %s", got)
	}
}

func TestWhatTheQueryNamesAndBareKindsAreNoAnswers(t *testing.T) {
	s := parsed(t, lives...)
	for input, want := range map[string]string{"people met Einstein": "Nils_Moe",
		"people born near Vienna row:5": "Nils_Moe"} {
		if got := names(search(t, s, input, query.Options{}).Entities); got != want {
			t.Errorf("%s lists %s, want %s", input, got, want)
		}
	}
}

func TestRankingChecksAsManyHitsAsAsked(t *testing.T) {
	s := parsed(t, lives...)
	all := search(t, s, "people died of cholera", query.Options{Order: query.ByCount})
	for check, want := range map[int]int{query.NoCheck: 0, 1: 1, 3: 3, 100: 4} {
		result := search(t, s, "people died of cholera", query.Options{Check: check, Order: query.ByCount})
		if result.Checked != want || list(result.Entities, showEntity) != list(all.Entities, showEntity) ||
			len(result.Hits) != 4 {
			t.Errorf("with %d to check, %d are, and the entities are %v", check, result.Checked, result.Entities)
		}
	}
	exact := search(t, s, "people died of cholera", query.Options{Check: 1, Scope: query.Statement})
	if exact.Total != 3 || exact.Checked != 3 || names(exact.Entities) != "Anna_Berg Eva_Lind" {
		t.Errorf("the scope statement gives %+v", exact)
	}
}

func TestAJoinHasAWitnessForEachPart(t *testing.T) {
	s := parsed(t, lives...)
	for _, input := range []string{"people born in Vienna && died of cholera",
		"Who was born in Vienna and died of cholera?"} {
		result := search(t, s, input, query.Options{Witnesses: 1})
		parts := list(result.Entities[0].Witnesses, func(h query.Hit) string { return fmt.Sprint(h.Part, h.Stated) })
		if names(result.Entities) != "Anna_Berg Karl_Holt" || result.StatedEntities != 1 || parts != "0 true 1 true" {
			t.Errorf("%s gives %+v", input, result.Entities)
		}
		stated := search(t, s, input, query.Options{Scope: query.Statement})
		if names(stated.Entities) != "Anna_Berg" || stated.Total != 3 || len(stated.Hits) != 3 {
			t.Errorf("%s states %s in %d hits", input, names(stated.Entities), stated.Total)
		}
	}
	both := search(t, s, "people died of cholera && died in Bergen", query.Options{Witnesses: 1})
	if both.Total != 2 || len(both.Hits) != 2 || len(both.Entities[0].Witnesses) != 2 {
		t.Errorf("a sentence that serves both parts gives %+v", both)
	}
	if got := list(search(t, garden(t), "plant edible leaves && red flowers", query.Options{}).Entities,
		showEntity); got != "Sorrel×2" {
		t.Errorf("without trees a join gives %s", got)
	}
}

func TestSeveralClassesGiveRows(t *testing.T) {
	s := parsed(t, lives...)
	result := search(t, s, "class:person born in class:city", query.Options{Witnesses: 1})
	rows := list(result.Rows, func(r query.Tuple) string {
		return fmt.Sprint(r.Entities[0].Name, "+", r.Entities[1].Name, ":", r.Stated, len(r.Witnesses))
	})
	want := "Anna_Berg+Vienna:true 1 Karl_Holt+Vienna:true 1 Nils_Moe+Vienna:false 1"
	if rows != want || !slices.Equal(result.Columns, []string{"person", "city"}) || result.StatedRows != 2 {
		t.Errorf("the columns %v have %s, want %s", result.Columns, rows, want)
	}
	one := search(t, s, "class:person married class:person", query.Options{Entity: "Eva_Lind\tKarl_Holt"})
	if one.Total != 1 || !slices.Equal(one.Columns, []string{"person", "person2"}) {
		t.Errorf("one row has %d hits, in the columns %v", one.Total, one.Columns)
	}
}
