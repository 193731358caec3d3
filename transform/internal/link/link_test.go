package link

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/csd/csd/internal/doc"
	"github.com/csd/csd/transform/internal/format/wikitext"
	"github.com/csd/csd/transform/internal/link/ontology"
	"github.com/csd/csd/transform/internal/segment"
	"github.com/csd/csd/transform/internal/syntax"
)

var sharedLinker = sync.OnceValue(func() *Linker { return New(ontology.WordNet()) })

// analyse links wikitext, which may start with "Title| ".
func analyse(l *Linker, page string) *doc.Document {
	title, rest, isTitled := strings.Cut(page, "| ")
	if !isTitled {
		title, rest = "", page
	}
	d := &doc.Document{Record: doc.Record{Title: title}}
	article := wikitext.Prose(rest, title)
	d.Text, d.Links = article.Text, article.Links
	segment.Cut(d)
	syntax.Embedded(d.Sentences)
	l.Link(d, nil)
	return d
}

// A found mention has its words, the names of its entities with "+" between them, and their paths.
type found struct{ words, names, paths string }

func mentionsOf(d *doc.Document) (all []found) {
	for _, s := range d.Sentences {
		for _, m := range s.Mentions {
			var names, paths []string
			for _, e := range m.Entities {
				if names = append(names, strings.ReplaceAll(e.Name, "_", " ")); !m.IsAside {
					paths = append(paths, e.Paths...)
				}
			}
			words := s.Text[s.Tokens[m.Start].Start:s.Tokens[m.End-1].End]
			all = append(all, found{words, strings.Join(names, "+"), strings.Join(paths, ":")})
		}
	}
	return all
}

var claim = regexp.MustCompile(`^(!?)([^=:]+)(=[^:]*)?(:.*)?$`)

// check holds a text against claims, which semicolons separate. "its=Rhubarb" says that a mention stands
// for an entity, "rhubarb:plant" that it has a class, and a "!" in front that no mention is like that.
func check(t *testing.T, l *Linker, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		all := mentionsOf(analyse(l, c[0]))
		for want := range strings.SplitSeq(c[1], "; ") {
			parts := claim.FindStringSubmatch(want)
			holds := slices.ContainsFunc(all, func(f found) bool {
				hasName := parts[3] == "" || parts[3] == "="+f.names
				return f.words == parts[2] && hasName && (parts[4] == "" || passes(f.paths, parts[4][1:]))
			})
			if holds == (parts[1] == "!") {
				var mentions []string
				for _, f := range all {
					mentions = append(mentions, f.words+"="+f.names+":"+f.paths[strings.LastIndex(f.paths, ":")+1:])
				}
				t.Errorf("%s\nwant %s, got %s", c[0], want, strings.Join(mentions, "; "))
			}
		}
	}
}

func TestKinds(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"We grow rhubarb, sorrel and sweet potatoes.", "rhubarb:plant; rhubarb:food; sorrel=Sorrel; sorrel:plant; sweet potatoes=Sweet potato"},
		{"Insulin is used against diabetes.", "Insulin:hormone; diabetes:disease"},
		{"The plant has a disease, and the train leaves at noon.", "!plant; !disease; !leaves"},
		{"An oak stood among the trees.", "oak:tree; trees:plant; !trees:tree; !oak:oak"},
		{"She drew her family tree.", "!tree; !family tree"},
		{"He died of a stroke.", "stroke:attack"},
		{"He swam with a slow stroke.", "!stroke"},
		{"Then the choir sang.", "!sang"},
		{"The coconut grows by the sea.", "coconut:plant"},
		{"This cultivar is a perennial.", "!cultivar; !perennial"},
		{"Acer rubrum grows in swamps.", "Acer rubrum:tree"},
		{"Zorbleweed is a tall herb. We eat zorbleweed.", "zorbleweed:plant"},
		{"She was born on 3 May 1901 and left on September 11.", "!May; !September 11"},
	})
}

func TestNames(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Albert Einstein left New York City. Einstein was tired.", "Einstein=Albert Einstein; Einstein:physicist; New York City:city"},
		{"Maria Kowalczyk arrived. We thanked Kowalczyk.", "Kowalczyk=Maria Kowalczyk; Kowalczyk:person"},
		{"The prize went to a book by Tendai Mutasa.", "Tendai Mutasa:person"},
		{"The bus stops in Kampong Thom.", "!Kampong Thom:person"},
		{"Anton Varga, a Hungarian painter, met the composer Ilse Brandt.", "Anton Varga:painter; Ilse Brandt:musician"},
		{"President Okonjo bought shares in General Motors.", "Okonjo:president; !Motors"},
		{"Anton Varga lives here. Mrs. Varga does not.", "Varga=Mrs. Varga"},
		{"She was born in Hesse.", "!Hesse:person"},
		{"Cameroon trades with the Netherlands and the U.S. every year.", "Cameroon:country; Netherlands:country; U.S.:country"},
		{"The Romans and the Egyptians ate it.", "!Romans; !Egyptians"},
		{`We saw the film "Wild Strawberries" and read "The Life of Anna Holm".`, "!Wild Strawberries:plant; Wild Strawberries:movie; !Anna Holm"},
		{"The Upland Seed Society (USS) met. Later the USS split.", "USS=Upland Seed Society; USS:society"},
	})
}

func TestArticles(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"We met [[Albert Einstein|the old man]] near [[Mercury (planet)|Mercury]].", "the old man=Albert Einstein; Mercury:planet"},
		{"Rumex acetosa| '''Common sorrel''' is a herb. R. acetosa is sour.", "Common sorrel=Rumex acetosa; R. acetosa=Rumex acetosa; R. acetosa:plant"},
		{"Kip Tanui| Kipchoge Tanui (born 1940) is a Kenyan track and field athlete.", "Kipchoge Tanui=Kip Tanui; Kipchoge Tanui:athlete"},
		{"Ouma| Ouma (1839 – 1908) was the pen name of a novelist. She wrote much, and her books sold.", "Ouma:person; She=Ouma"},
		{"Zed Orr| Zed Orr (born 1945) is a rock and blues guitarist, singer and writer of songs.", "Zed Orr:guitarist; Zed Orr:singer; !Zed Orr:rock"},
		{"Zorbia| Zorbia is a genus of about 20 flowering plant species.", "Zorbia:plant"},
		{"Zorbchat| Zorbchat is a mail client. It is free.", "!Zorbchat:person; It=Zorbchat"},
		{"Emperor Zorba| Zorba reigned for two years.", "Zorba=Emperor Zorba; Zorba:person"},
		{"History of Peru| Peru was ruled from Lima.\n\nThe country lost its fleet.", "country=Peru; its=Peru"},
		{"Anton Varga was a friend of Ilse Brandt. He was not a poet.", "!Anton Varga:friend; !Anton Varga:poet"},
	})
}

func TestPronouns(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"The usable parts of rhubarb are the stalks and the roots, but its leaves are toxic.", "its=Rhubarb"},
		{"Sorrel thrives in damp meadows. It has edible leaves.", "It=Sorrel"},
		{"Yew has dark needles. Spinach has none. Its leaves are edible.", "Its=Spinach"},
		{"Anton Varga met Ilse Brandt in Ulm. She liked his work.", "She=Ilse Brandt; his=Anton Varga"},
		{"Paul Holm wrote to Anton Varga. Holm praised him.", "him=Anton Varga"},
		{"The school was run by Paul Holm, and later by Anton Varga and his wife.", "his=Anton Varga"},
		{"In her youth, Ilse Brandt played the violin.", "her=Ilse Brandt"},
		{"Carrots are biennial. They store sugar in their roots.", "They=Carrot; their=Carrot"},
		{"Parsley and dill are grown for their leaves.", "their=Parsley+Dill"},
		{"Ulm| Ulm is a city on the Danube.\n\nIts church is tall.", "Its=Ulm"},
		{"Sorrel| It has edible leaves.", "It=Sorrel"},
		{"The Zorbs| The Zorbs are a rock band from Leeds. They made two albums.", "They=The Zorbs"},
		{"Zorbex is a company. Ulm grew. The Zorbex company moved its mill.", "its=Zorbex"},
		{"Rhubarb is sour. It is easy to see that it is said that it seems that way.", "!It"},
		{"Ulm is old. It was in Bern that Anton Varga wrote.", "!It"},
		{"Anton Varga was a painter. His work sold. His father died young.", "His=Anton Varga; His:painter"},
		{"Anton Varga was a painter. He lived alone, his son having died.", "his=Anton Varga; !his:painter"},
		{"Anton Varga was a painter. His father died young.", "His=Anton Varga; !His:painter"},
	})
}

func TestDescriptions(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Taro| Taro is grown in Asia.\n\nThe plant has large leaves. The roots are starchy.", "plant=Taro; roots=Taro"},
		{"Ulm| Ulm lies on the Danube.\n\nThe city has a tall church.", "city=Ulm"},
		{"Zorbach| Zorbach is a village in Austria.\n\nThe municipality has a mill.", "municipality=Zorbach"},
		{"Zorbach railway station| Zorbach railway station opened in 1880.\n\nThe station has a clock.", "station=Zorbach railway station"},
		{"Ulm| Ulm lies on the Danube.\n\nThe city of Bern is far. The plant makes cars.", "!city; !plant"},
	})
}

// linkerOf returns a Linker for a vocabulary in a file of this name, after the other ontologies.
func linkerOf(t *testing.T, name, content string, others ...string) *Linker {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	o, err := ontology.Read(append(others, path))
	if err != nil {
		t.Fatal(err)
	}
	return New(o)
}

func TestAUsersOntology(t *testing.T) {
	triples := "fat hen\ttype\tweed\nweed\tsubClassOf\tplant\nAda Holm\ttype\tpoet\npoet\tsubClassOf\tperson\n" +
		"Time\ttype\tfilm"
	check(t, linkerOf(t, "own.tsv", triples), [][2]string{
		{"Fat hen grows on waste ground. Its leaves are edible, unlike those of rhubarb.", "Fat hen:weed; Its=Fat hen; !rhubarb"},
		{"Ada Holm had no time. Holm met Paul Varga, and he left.", "Holm:poet; !time; Paul Varga:person; he=Paul Varga"},
	})
}

func TestEveryCueHasAWeight(t *testing.T) {
	if !strings.HasSuffix(WeightsFile, embeddedWeights().String()) {
		t.Error("weights.txt is stale; run make models-pronouns")
	}
}

func FuzzLink(f *testing.F) {
	f.Add("Ada Holm (poet)", `'''Ada''' "Addie" Holm (born 1901), who sang, was a poet. Her [[fig]]s and the leaves of it, Dr. A. Holm's (AH), are "Wild Figs".`)
	f.Add("", "Sorrel:\n\nIt is a species of herb; they and Acer rubrum, a tree, are his. The plant")
	f.Fuzz(func(t *testing.T, title, page string) {
		if !utf8.ValidString(title + page) {
			t.Skip()
		}
		for _, s := range analyse(sharedLinker(), title+"| "+page).Sentences {
			done := 0
			for _, m := range s.Mentions {
				if m.Start < done || m.End <= m.Start || m.End > len(s.Tokens) || len(m.Entities) == 0 || m.Entities[0].Key == "" {
					t.Fatalf("%q has the mention %+v after token %d", s.Text, m, done)
				}
				done = m.End
			}
		}
	})
}
