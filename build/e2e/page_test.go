package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// on returns the selector of the elements that host.On binds to this action.
// Given fewer arguments than an element has, it matches whatever follows them.
func on(event, name string, args ...string) string {
	for _, arg := range args {
		name += "|" + strings.NewReplacer("%", "%25", "|", "%7C").Replace(arg)
	}
	name = strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(name)
	return fmt.Sprintf(`:is([data-%[1]s="%[2]s"], [data-%[1]s^="%[2]s|"])`, event, name)
}

// js writes an expression, with each argument as a JavaScript literal in place of a %s.
func js(format string, args ...any) string {
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			panic(err)
		}
		literals[i] = string(literal)
	}
	return fmt.Sprintf(format, literals...)
}

func evaluate[T any](p *page, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// eval returns the value of a JavaScript expression or promise.
func eval[T any](p *page, expression string) T {
	p.t.Helper()
	value, err := evaluate[T](p, expression)
	if err != nil {
		p.fail("%.200s: %v", expression, err)
	}
	return value
}

// run runs JavaScript for its effect.
func (p *page) run(script string) {
	p.t.Helper()
	eval[chromedp.Void](p, script)
}

// fail ends the test, and shows what was on the screen.
func (p *page) fail(format string, args ...any) {
	p.t.Helper()
	screen, _ := evaluate[string](p, `document.body.innerText + (document.getElementById("cause")?.textContent ?? "")`)
	p.t.Errorf("%s\n--- the screen ---\n%.4000s", fmt.Sprintf(format, args...), strings.Join(strings.Fields(screen), " "))
	if screen != "" {
		p.shot("failed-" + strings.ReplaceAll(p.t.Name(), "/", "-"))
	}
	p.t.FailNow()
}

// until polls until done. It gives up at once if the app crashes meanwhile.
func (p *page) until(what string, done func() bool) {
	p.t.Helper()
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		crashed, _ := evaluate[bool](p, `document.documentElement.dataset.state === "crashed"`)
		if (crashed && time.Since(start) > patience/6) || time.Since(start) > patience {
			p.fail("gave up waiting for %s", what)
		}
	}
}

// waitFor waits until a JavaScript expression or promise is truthy.
func (p *page) waitFor(expression string) {
	p.t.Helper()
	p.until(expression, func() bool {
		ok, _ := evaluate[bool](p, "(async () => Boolean(await ("+expression+")))()") // fails while a page loads
		return ok
	})
}

// settle waits until the app has started and has had its answers from storage and the clipboard.
func (p *page) settle() {
	p.t.Helper()
	p.waitFor("probe.idle()")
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

// waitText waits until the text is on the screen.
func (p *page) waitText(text string) {
	p.t.Helper()
	p.waitIn("body", text)
}

// waitIn waits for a visible element that matches the selector and holds the text, which may be empty.
func (p *page) waitIn(selector, text string) {
	p.t.Helper()
	p.waitFor(js("probe.all(%s, %s).length", selector, text))
}

// waitGone waits until no visible element matches the selector and holds the text.
func (p *page) waitGone(selector, text string) {
	p.t.Helper()
	p.waitFor(js("!probe.all(%s, %s).length", selector, text))
}

// count returns how many visible elements match now.
func (p *page) count(selector string) int {
	p.t.Helper()
	return eval[int](p, js("probe.all(%s).length", selector))
}

// text returns the visible text of the first match.
func (p *page) text(selector string) string {
	p.t.Helper()
	p.waitIn(selector, "")
	return eval[string](p, js("probe.words(probe.all(%s)[0])", selector))
}

// value returns what is in the first matching field.
func (p *page) value(selector string) string {
	p.t.Helper()
	p.waitIn(selector, "")
	return eval[string](p, js("probe.all(%s)[0].value", selector))
}

func (p *page) clipboard() string {
	p.t.Helper()
	return eval[string](p, "navigator.clipboard.readText()")
}

// opened returns the addresses that the app has opened in new tabs since it loaded.
func (p *page) opened() []string {
	p.t.Helper()
	return eval[[]string](p, "probe.opened")
}
