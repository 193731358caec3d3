package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/csd/csd/query"
	"github.com/csd/csd/query/internal/sample"
	"github.com/csd/csd/transform"
	"github.com/csd/csd/transform/rows"
)

const markup = `<script>document.title=1</script><img src=x>`

// pageCorpus has the garden, a list longer than a page, and markup wherever a corpus has text.
func pageCorpus() []*rows.Sentence {
	const entity = "<script>Fern</script>"
	corpus := sample.Sentences(slices.Concat(
		[]string{"@" + entity + ":Fern is { curled | green }", "Moss is { curled | green }"},
		sample.Garden, slices.Repeat([]string{"Rain falls ."}, 20))...)
	corpus[0].Text, corpus[0].Title, corpus[0].URL = "Fern is curled "+markup+" green", markup, "javascript:document.title=1"
	corpus[1].Title, corpus[1].URL = "Moss", "https://example.org/Moss"
	return corpus
}

func TestInChromium(t *testing.T) {
	b := newBrowser(t)
	s := besideBaseline(t, pageCorpus())
	site := httptest.NewServer(http.StripPrefix("/mounted", s))
	defer site.Close()
	for name, test := range map[string]func(b browser, page string){
		"search": testSearch, "suggest": testSuggest, "compare": testCompare, "decompose": testDecompose,
		"back": testBack, "notices": testNotices, "markup": testMarkup, "phone": testPhone,
	} {
		b.run(name, func(b browser) { test(b, site.URL+"/mounted/") })
	}
	b.run("report", testReport)
	b.run("server gone", func(b browser) {
		b.open(site.URL + "/mounted/?view=search&q=toxic")
		b.shows("h1", "1 sentence")
		site.Close()
		b.click("#query-form button")
		b.shows(".failure p", "The server does not answer. Is csd serve still running?", "Try again")
	})
}

func testSearch(b browser, page string) {
	b.open(page + "?view=search")
	b.shows(".welcome .chips a", "plant edible leaves", "class:person friend* entity:Albert_Einstein")
	b.retype("plant edible leaves" + kb.Enter)
	b.shows(".group h2", "Sorrel2 sentences", "Sweet potato1 sentence", "tree1 sentence · a broad kind", "With no such entity1 sentence")
	b.expect("location.search", "?view=search&q=plant+edible+leaves")
	b.shows(".subclasses + div .group:first-child .hit:first-child .inside", "Sorrel", " has ", "edible leaves", ".")
	b.shows(".subclasses + div .group:first-child .hit:first-child mark", "Sorrel", "edible leaves")
	b.click(".subclasses a")
	b.shows("h1", "1 entity in 2 sentences")
	b.click("#scope")
	b.shows("h1", "2 entities in 3 sentences")

	b.open(page + "?view=search&q=rain")
	b.shows("#view button", "Show more (5 left)")
	b.click("#view button")
	b.expect(`document.querySelectorAll(".hit").length`, "20")
	b.shows("#view button")
}

func testSuggest(b browser, page string) {
	b.open(page)
	b.shows("h1", "Words in one sentence need not belong together")
	b.press("edible leaves so")
	b.shows("[role=option]", "wordsorrel2 hits", "entitySorrel2 hits", "wordsour1 hit")
	b.press(kb.ArrowDown + kb.ArrowDown + kb.Tab)
	b.expect("document.activeElement.value", "edible leaves entity:Sorrel ")
	b.press("he")
	b.shows("[role=option]", "classherb2 hits")
	b.press(kb.Escape)
	b.shows("[role=option]")
	b.press("r")
	b.click("[role=option]")
	b.expect(`new URLSearchParams(location.search).get("q")`, "edible leaves entity:Sorrel class:herb")
}

func testCompare(b browser, page string) {
	b.open(page + "?q=edible+leaves")
	b.shows("h1", "1 of 6 hits dropped")
	b.shows(".totals strong", "6", "5")
	b.shows("section.dropped .sentence", "Rhubarb has edible stalks and toxic leaves.", "Rhubarb has edible stalks.", "Rhubarb has toxic leaves.")
	b.click("section.kept button")
	b.expect(`document.querySelectorAll("section.kept .pair").length`, "5")
}

func testDecompose(b browser, page string) {
	const sentence = "Rhubarb has edible stalks and toxic leaves."
	b.open(page + "?view=decompose")
	b.shows("h1", "Paste a sentence to see how it is split, or try one of these")
	b.retype(sentence + kb.Enter)
	methods := slices.DeleteFunc(transform.Methods(), func(method string) bool { return method == "none" })
	b.expect(`[...document.querySelectorAll(".method")].map(e => e.dataset.method).sort()`, strings.Join(slices.Sorted(slices.Values(methods)), ","))
	b.shows("[data-method=rules] [data-kind=LIT]", "edible stalks ", "toxic leaves ")
	b.expect(`document.querySelectorAll("[data-method=rules] li").length`, "2")
	b.expect(`new URLSearchParams(location.search).get("sentence")`, sentence)
}

func testBack(b browser, page string) {
	b.open(page + "?view=search&q=toxic")
	b.shows("h1", "1 sentence")
	b.retype("rain" + kb.Enter)
	b.shows("h1", "20 sentences")
	b.click("nav a")
	b.shows("h1", "0 of 20 hits dropped")
	for _, step := range [][3]string{{"back", "20 sentences", "rain"}, {"back", "1 sentence", "toxic"}, {"forward", "20 sentences", "rain"}} {
		b.do(chromedp.Evaluate[chromedp.Void]("history." + step[0] + "()"))
		b.shows("h1", step[1])
		b.expect(`document.getElementById("q").value`, step[2])
	}
}

func testNotices(b browser, page string) {
	b.open(page + "?q=class:hreb+toxic")
	b.shows(".notice p", "Nothing in the index matches class:hreb. Did you mean class:herb?")
	b.click(".notice a")
	b.shows("h1", "0 of 1 hit dropped")
	b.open(page + "?view=search&q=toxic+stalks")
	b.shows(".notice p", "Each term occurs, but never in one sub-sentence with the others. They are apart in 1 sentence.")
	b.open(page + "?q=red+%22leaves")
	b.shows(".failure p", `red "leaves`, "At column 5: this quote is never closed.")
	b.shows(".failure mark", `"`)
}

// staysText checks that a view has the markup as text, and made no element or link of it.
func (b browser) staysText(container string) {
	b.Helper()
	b.expect(fmt.Sprintf(`document.querySelector(%q).textContent.includes("<script>")`, container), "true")
	b.expect(fmt.Sprintf(`document.querySelector(%q).querySelectorAll('script, img, a[href^="javascript"]').length`, container), "0")
	b.expect(`document.title === "1"`, "false")
}

func testMarkup(b browser, page string) {
	b.open(page + "?view=search&q=plant+curled")
	b.shows(".group h2", "<script>Fern</script>1 sentence")
	b.shows(".sentence", "Fern is curled "+markup+" green")
	b.shows(".origin", markup+" · garden.rows, sentence 1 · split it")
	b.staysText("#view")
	b.click(".origin a")
	b.shows("h1", "Constituents and sub-sentences")
	b.expect(`document.querySelectorAll("#view script, #view img").length`, "0")
	b.open(page + "?q=curled+green")
	b.staysText("#view")
	b.expect(`[...document.querySelectorAll("a.source")].map(a => a.href)`, "https://example.org/Moss")
	for _, q := range []string{"class:<script>x</script>", markup + `"`} {
		b.open(page + "?q=" + url.QueryEscape(q))
		b.staysText("#view")
	}
	b.retype("entity:scr")
	b.staysText("#suggestions")
}

func testPhone(b browser, page string) {
	b.do(chromedp.EmulateViewport(340, 700, chromedp.EmulateMobile))
	defer b.do(chromedp.ResetViewport())
	for _, view := range []string{"", "?q=plant+edible+leaves", "?view=search&q=plant", "?view=decompose&sentence=" + strings.Repeat("long", 40)} {
		b.open(page + view)
		b.expect(`document.querySelectorAll("h1").length`, "1")
		b.expect("document.documentElement.scrollWidth", "340")
	}
}

// testReport marks hits in a report, and gives the file that it saves back to compare.
func testReport(b browser) {
	corpus, dir := pageCorpus(), b.TempDir()
	var indexes []query.Named
	for _, own := range [][]*rows.Sentence{sample.Whole(corpus), corpus} {
		indexes = append(indexes, query.Named{Name: markup, Searcher: query.NewSearcher(sample.Open(b, sample.Folder(b, own)))})
	}
	report := func(truth *query.Truth) {
		queries := []string{"class:herb edible leaves", `-moss "green" plant|curled|class:<script>|class:plant`}
		comparison, err := query.Compare(b.Context(), indexes, queries, query.CompareOptions{Truth: truth, Spans: true})
		sample.Check(b, err)
		var page strings.Builder
		sample.Check(b, comparison.WriteHTML(&page))
		name := filepath.Join(b.TempDir(), "report.html")
		sample.Check(b, os.WriteFile(name, []byte(page.String()), 0o600))
		b.open("file://" + name)
	}
	report(nil)
	b.shows("#hits tr:nth-child(2) td:nth-child(n+3):not(.chart)", "3", "2", "1", "0")
	b.shows("#q0 .dropped li", "Rhubarb has edible stalks.", "Rhubarb has toxic leaves.")
	b.staysText("#q1")
	b.staysText("#indexes")
	for _, button := range []string{"#q0 .dropped [value=wrong]", "#q0 .kept summary", "#q0 .kept [value=right]", "#q1 summary", "#q1 [value=right]"} {
		b.click(button)
	}
	b.shows("#progress", "2 right, 1 wrong, 1 not marked. What is not marked counts as wrong.")

	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	sample.Check(b, err)
	b.click("#save")
	eventually(func() bool {
		saved, _ := os.ReadFile(filepath.Join(dir, "truth.tsv"))
		return len(saved) > 0
	})
	truth, err := query.ReadTruth(filepath.Join(dir, "truth.tsv"))
	sample.Check(b, err)
	report(truth)
	b.shows("#progress", "2 right, 1 wrong, 1 not marked. What is not marked counts as wrong.")
	b.shows(".scores .total .share", "66.7%", "100.0%", "80.0%", "100.0%", "100.0%", "100.0%", "50.0%", "100.0%", "66.7%", "66.7%", "100.0%", "80.0%")
}
