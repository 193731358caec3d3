package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/csd/csd/fixtures"
	"github.com/csd/csd/query/internal/sample"
)

// A browser is a tab of headless Chromium.
type browser struct {
	*testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(fixtures.Program(t, "chromium")), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		// The page must work with no network but the test's own server.
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	sample.Check(t, chromedp.Do(ctx))
	// A download would else take the focus from the tab.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled,
		emulation.SetFocusEmulationEnabledParams{Enabled: true})
	sample.Check(t, err)
	return browser{t, ctx}
}

func (b browser) run(name string, test func(browser)) {
	b.Run(name, func(t *testing.T) {
		own := browser{t, b.ctx}
		own.do(chromedp.EmulateViewport(1200, 700))
		test(own)
	})
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	sample.Check(b, chromedp.Do(ctx, steps...))
}

func (b browser) open(address string) {
	b.Helper()
	b.do(chromedp.Navigate(address))
	b.expect("document.readyState", "complete")
}

func (b browser) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// retype goes to the box by its key, and replaces what it holds.
func (b browser) retype(keys string) {
	b.Helper()
	b.script("document.activeElement.blur()")
	b.press("/" + kb.Backspace + keys)
}

func (b browser) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// expect waits until a JavaScript expression, as a string, is as wanted.
func (b browser) expect(expression, want string) {
	b.Helper()
	var got string
	var err error
	if !eventually(func() bool {
		got, err = chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
		return err == nil && got == want
	}) {
		b.Fatalf("%s is %q, %v; want %q", expression, got, err, want)
	}
}

// shows waits until the elements of a selector have these texts.
func (b browser) shows(selector string, texts ...string) {
	b.Helper()
	b.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join(" | ")`, selector),
		strings.Join(texts, " | "))
}

// site serves a handler under a path until the test ends, and returns the address of its page.
func (b browser) site(handler http.Handler) string {
	site := httptest.NewServer(http.StripPrefix("/mounted", handler))
	b.Cleanup(site.Close)
	return site.URL + "/mounted/"
}

func (b browser) script(statement string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](statement))
}

// counts waits until a selector has so many elements.
func (b browser) counts(selector string, n int) {
	b.Helper()
	b.expect(fmt.Sprintf("document.querySelectorAll(%q).length", selector), strconv.Itoa(n))
}

// save presses the button for that, and returns the name of the file.
func (b browser) save(file string) string {
	b.Helper()
	dir := b.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, allow)
	sample.Check(b, err)
	b.click("#save")
	return awaitFile(b.T, filepath.Join(dir, file))
}

func awaitFile(t *testing.T, name string) string {
	t.Helper()
	if !eventually(func() bool { info, err := os.Stat(name); return err == nil && info.Size() > 0 }) {
		t.Fatalf("%s does not come", name)
	}
	return name
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	sample.Check(t, err)
	return string(content)
}
