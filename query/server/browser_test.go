package server

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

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
	return browser{t, ctx}
}

func (b browser) run(name string, test func(browser)) {
	b.Run(name, func(t *testing.T) { test(browser{t, b.ctx}) })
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
}

func (b browser) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// retype goes to the box by its key, and replaces what it holds.
func (b browser) retype(keys string) {
	b.Helper()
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
	b.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent).join(" | ")`, selector), strings.Join(texts, " | "))
}
