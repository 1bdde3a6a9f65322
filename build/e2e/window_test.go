package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// driver is what each browser does in its own way, in one tab.
type driver interface {
	// visit loads an address, with the probe in it, and waits until it has settled.
	visit(address string)
	// script returns the value of a JavaScript expression or promise, as JSON.
	script(expression string) ([]byte, error)
	clickAt(x, y float64)
	// control presses Ctrl with "a", "c" or "v".
	control(letter string)
}

// window is what a test can do in a tab of any browser.
type window struct {
	driver

	t      testing.TB
	clicks int // made so far
}

// probeSource is the script that gives a page the object "probe".
func probeSource(tb testing.TB) string {
	tb.Helper()
	source := string(must(os.ReadFile(root + "/web/js/testing/probe.js"))(tb))
	if _, timed := tb.(*testing.B); timed {
		source += "window.lazyLists = true;"
	}
	return source
}

// setClock is an expression that sets a page's clock, which runs on from there.
func setClock(now time.Time) string {
	return js(`(() => {
		const Real = window.RealDate ??= Date, shift = %s - Real.now();
		window.Date = class extends Real {
			constructor(...given) { super(...(given.length ? given : [Real.now() + shift])); }
			static now() { return Real.now() + shift; }
		};
	})()`, now.UnixMilli())
}

var moscow = time.FixedZone("MSK", 3*60*60)

// inMoscow reads a time such as "2026-12-25 21:10".
func inMoscow(tb testing.TB, text string) time.Time {
	tb.Helper()
	return must(time.ParseInLocation("2006-01-02 15:04", text, moscow))(tb)
}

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

func evaluate[T any](d driver, expression string) (T, error) {
	var value T
	data, err := d.script(expression)
	if err != nil || len(data) == 0 {
		return value, err
	}
	err = json.Unmarshal(data, &value)
	return value, err
}

// anyWindow is a *window or a *page.
type anyWindow interface{ asWindow() *window }

func (w *window) asWindow() *window { return w }

// eval returns the value of a JavaScript expression or promise.
func eval[T any](in anyWindow, expression string) T {
	w := in.asWindow()
	w.t.Helper()
	value, err := evaluate[T](w, expression)
	if err != nil {
		w.fail("%.200s: %v", expression, err)
	}
	return value
}

// fail ends the test, and shows what was on the screen.
func (w *window) fail(format string, args ...any) {
	w.t.Helper()
	screen, _ := evaluate[string](w, `document.body.innerText + (document.getElementById("cause")?.textContent ?? "")`)
	w.t.Errorf("%s\n--- the screen ---\n%.4000s", fmt.Sprintf(format, args...), strings.Join(strings.Fields(screen), " "))
	if camera, ok := w.driver.(interface{ shot(name string) }); ok && screen != "" {
		camera.shot("failed-" + strings.ReplaceAll(w.t.Name(), "/", "-"))
	}
	w.t.FailNow()
}

// until polls until done. It gives up at once if the app crashes meanwhile.
func (w *window) until(what string, done func() bool) {
	w.t.Helper()
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		crashed, _ := evaluate[bool](w, `document.documentElement.dataset.state === "crashed"`)
		if (crashed && time.Since(start) > patience/6) || time.Since(start) > patience {
			w.fail("gave up waiting for %s", what)
		}
	}
}

// waitFor waits until a JavaScript expression or promise is truthy.
func (w *window) waitFor(expression string) {
	w.t.Helper()
	w.until(expression, func() bool {
		ok, _ := evaluate[bool](w, "(async () => Boolean(await ("+expression+")))()") // fails while a page loads
		return ok
	})
}

// settle waits until the app has started and has had its answers from storage and the clipboard.
func (w *window) settle() {
	w.t.Helper()
	w.waitFor("probe.idle()")
}

// waitText waits until the text is on the screen.
func (w *window) waitText(text string) {
	w.t.Helper()
	w.waitIn("body", text)
}

// waitIn waits for a visible element that matches the selector and holds the text, which may be empty.
func (w *window) waitIn(selector, text string) {
	w.t.Helper()
	w.waitFor(js("probe.all(%s, %s).length", selector, text))
}

// waitGone waits until no visible element matches the selector and holds the text.
func (w *window) waitGone(selector, text string) {
	w.t.Helper()
	w.waitFor(js("!probe.all(%s, %s).length", selector, text))
}

// count returns how many visible elements match now.
func (w *window) count(selector string) int {
	w.t.Helper()
	return eval[int](w, js("probe.all(%s).length", selector))
}

// text returns the visible text of the first match.
func (w *window) text(selector string) string {
	w.t.Helper()
	w.waitIn(selector, "")
	return eval[string](w, js("probe.words(probe.all(%s)[0])", selector))
}

// value returns what is in the first matching field.
func (w *window) value(selector string) string {
	w.t.Helper()
	w.waitIn(selector, "")
	return eval[string](w, js("probe.all(%s)[0].value", selector))
}

// opened returns the addresses that the app has opened in new tabs since it loaded.
func (w *window) opened() []string {
	w.t.Helper()
	return eval[[]string](w, "probe.opened")
}

// click clicks the first visible, enabled match with the mouse.
func (w *window) click(selector string) {
	w.t.Helper()
	w.clickIn(selector, "")
}

// do clicks the element that is bound to an action.
func (w *window) do(name string, args ...string) {
	w.t.Helper()
	w.click(on("click", name, args...))
}

// clickText clicks the button, link, label or section heading with this text.
func (w *window) clickText(text string) {
	w.t.Helper()
	w.clickIn("button, a, summary, label, [data-click]", text)
}

// clickIn clicks the match that holds the text.
func (w *window) clickIn(selector, text string) {
	w.t.Helper()
	at := w.aim(selector, text)
	w.clickAt(at[0], at[1])
	w.clicks++
	w.settle()
}

// aim waits for that match, and returns a point at which a click reaches it.
func (w *window) aim(selector, text string) (at []float64) {
	w.t.Helper()
	w.until("something to click: "+selector+" "+text, func() bool {
		at, _ = evaluate[[]float64](w, js("probe.aim(%s, %s)", selector, text))
		return at != nil
	})
	return at
}

func (w *window) focus(selector string) {
	w.t.Helper()
	w.waitIn(selector, "")
	eval[any](w, js("probe.all(%s)[0].focus()", selector))
}

// controlFor presses Ctrl and a letter, and waits for the "copy" or "paste" event that it causes.
func (w *window) controlFor(letter, event string) {
	w.t.Helper()
	before := eval[int](w, js("probe.seen[%s]", event))
	w.control(letter)
	w.waitFor(js("probe.seen[%s] > %s && probe.idle()", event, before))
}

// drop drops a text file on the first match.
func (w *window) drop(selector, name, text string) {
	w.t.Helper()
	w.waitFor(js("document.querySelector(%s)", selector))
	eval[bool](w, js(`((target, file) => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(file);
		return target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})(document.querySelector(%s), new File([%s], %s))`, selector, text, name))
	w.settle()
}
