package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/csd/csd/query/internal/sample"
)

func testPlace(b browser, page string) {
	b.open(page + "?q=rain")
	b.click(".more")
	b.counts(".hit", 30)
	address, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href"))
	sample.Check(b, err)
	isAsLeft := func() {
		b.Helper()
		b.counts(".hit", 30)
		b.expect("scrollY", "1234")
	}
	b.script("scrollTo(0, 1234)")
	b.do(chromedp.Reload())
	isAsLeft()
	b.script(`document.querySelector(".split").click()`)
	b.counts(".stored", 1)
	b.script("history.back()")
	isAsLeft()

	b.open(page)
	b.open(address)
	b.counts(".hit", 30)
	b.expect(`Math.round(document.querySelectorAll(".hit")[15].getBoundingClientRect().top)`, "64")
}

func testRebuild(b browser) {
	corpus := func(line string) []string { return slices.Repeat([]string{line}, 20) }
	dir := sample.Folder(b, sample.Sentences(corpus("old rain")...))
	s, _ := start(b.T, dir, Options{})
	b.open(b.site(s) + "?q=rain")
	b.counts(".hit", 15)
	sample.Publish(b, dir, sample.Sentences(corpus("new rain")...))
	eventually(func() bool { return total(b.T, s, "new") > 0 })
	b.click(".more")
	b.shows(".sentence", corpus("new rain")...)
	b.shows(".banner", "The index was rebuilt meanwhile. This is what the new one finds.")
}

func testStale(b browser) {
	dir := gardenFolder(b.T)
	s, _ := start(b.T, dir, Options{})
	sample.Check(b, os.WriteFile(filepath.Join(dir, "manifest.json"), []byte("{"), 0o600))
	eventually(func() bool { return getJSON[health](b.T, s, "/api/health").Status == "stale" })
	b.open(b.site(s) + "?q=toxic")
	b.counts(".hit", 1)
	b.expect(`document.querySelector(".banner").textContent.startsWith("These answers may be stale")`, "true")
}

func testSlowSuggestions(b browser) {
	s, _ := start(b.T, gardenFolder(b.T), Options{})
	b.open(b.site(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/suggest" && r.FormValue("q") != "ed" {
			<-r.Context().Done()
		}
		s.ServeHTTP(w, r)
	})))
	b.retype("ed")
	b.counts("[role=option]", 1)
	b.press("ible stalks" + kb.ArrowDown + kb.Enter)
	b.expect("location.search", "?q=edible+stalks")
}

func testToken(b browser) {
	s, _ := start(b.T, gardenFolder(b.T), Options{Token: "s3/cret"})
	b.open(b.site(s) + "?q=toxic")
	b.shows("h1", "This index is locked")
	b.press("guess" + kb.Enter)
	b.shows(".notice p", "That token is wrong.")
	b.press("s3/cret" + kb.Enter)
	b.shows("h1", "1 sentence")
	b.do(chromedp.Reload())
	b.expect("location.search", "?q=toxic")
	if saved := contentOf(b.T, b.save("toxic.csv")); !strings.Contains(saved, "Rhubarb") {
		b.Errorf("it saves %s", saved)
	}
}

func testServerGone(b browser) {
	s, _ := start(b.T, gardenFolder(b.T), Options{})
	site := httptest.NewServer(s)
	defer site.Close()
	b.open(site.URL + "/?q=toxic")
	b.shows("h1", "1 sentence")
	site.Close()
	const message = "The server does not answer. Is csd serve still running?"
	b.click(".why")
	b.shows("#view .trouble", message)
	b.click("#query-form button")
	b.shows(".failure p, .failure a", message, "Try again")
}
