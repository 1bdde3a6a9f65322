package e2e

import (
	"context"

	"github.com/chromedp/chromedp"
)

func (p *page) script(expression string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
}

// run runs JavaScript for its effect.
func (p *page) run(script string) {
	p.t.Helper()
	eval[any](p, script)
}

func (p *page) visit(address string) {
	p.t.Helper()
	p.navigating(func() { p.send("Page.navigate", params{"url": address}) })
}

func (p *page) reload() {
	p.t.Helper()
	p.navigating(func() { p.send("Page.reload", params{}) })
}

// navigating waits for the new document that cause leads to.
func (p *page) navigating(cause func()) {
	p.t.Helper()
	p.run("window.left = true")
	cause()
	p.waitFor(`!window.left && document.readyState === "complete"`)
	p.settle()
}

func (p *page) clipboard() string {
	p.t.Helper()
	return eval[string](p, "navigator.clipboard.readText()")
}
