package e2e

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
)

// click clicks the first visible, enabled match with the mouse.
func (p *page) click(selector string) {
	p.t.Helper()
	p.clickIn(selector, "")
}

// do clicks the element that is bound to an action.
func (p *page) do(name string, args ...string) {
	p.t.Helper()
	p.click(on("click", name, args...))
}

// clickText clicks the button, link, label or section heading with this text.
func (p *page) clickText(text string) {
	p.t.Helper()
	p.clickIn("button, a, summary, label, [data-click]", text)
}

// clickIn clicks the match that holds the text.
func (p *page) clickIn(selector, text string) {
	p.t.Helper()
	var at []float64
	p.until("something to click: "+selector+" "+text, func() bool {
		at, _ = evaluate[[]float64](p, js("probe.aim(%s, %s)", selector, text))
		return at != nil
	})
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.send("Input.dispatchMouseEvent", params{"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1})
	}
	p.clicks++
	p.settle()
}

func (p *page) focus(selector string) {
	p.t.Helper()
	p.waitIn(selector, "")
	p.run(js("probe.all(%s)[0].focus()", selector))
}

// fill replaces a text field's content as typing does, and stays in the field.
func (p *page) fill(selector, text string) {
	p.t.Helper()
	p.focus(selector)
	p.run("document.activeElement.select()")
	p.send("Input.insertText", params{"text": text})
	p.settle()
}

// choose sets a select, date or number field to a value, and fires its events.
func (p *page) choose(selector, value string) {
	p.t.Helper()
	p.focus(selector)
	if !eval[bool](p, js(`((field, value) => {
		field.value = value;
		const taken = field.value === value;
		for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, {bubbles: true}));
		return taken;
	})(probe.all(%s)[0], %s)`, selector, value)) {
		p.fail("%s does not take %q", selector, value)
	}
	p.settle()
}

// paste pastes text into a field through the real clipboard.
func (p *page) paste(selector, text string) {
	p.t.Helper()
	p.focus(selector)
	p.run(js("navigator.clipboard.writeText(%s)", text))
	p.send("Input.dispatchKeyEvent", params{"type": "keyDown", "commands": []string{"paste"}})
	p.send("Input.dispatchKeyEvent", params{"type": "keyUp"})
	p.settle()
}

// press presses keys written as for host.Key: "Tab", "Alt+H", "Control+Enter".
func (p *page) press(keys string) {
	p.t.Helper()
	parts := strings.Split(keys, "+")
	key, modifiers := parts[len(parts)-1], 0
	for _, held := range parts[:len(parts)-1] {
		modifiers |= map[string]int{"Alt": 1, "Control": 2, "Shift": 8}[held]
	}
	event := params{"type": "keyDown", "modifiers": modifiers, "key": key, "code": key}
	event["windowsVirtualKeyCode"] = map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32}[key]
	switch {
	case len(key) == 1 && key >= "A":
		event["code"] = "Key" + key
	case len(key) == 1:
		event["code"] = "Digit" + key
	case keys == "Enter":
		event["text"] = "\r"
	case keys == "Space":
		event["key"], event["text"] = " ", " "
	}
	p.send("Input.dispatchKeyEvent", event)
	event["type"] = "keyUp"
	p.send("Input.dispatchKeyEvent", event)
	p.settle()
}

// upload picks a file in a file input, which may be hidden.
func (p *page) upload(selector, name string, data []byte) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), name)
	p.check(os.WriteFile(file, data, 0o600))
	p.waitFor(js("document.querySelector(%s)", selector))
	p.run(`window.picked = false; addEventListener("change", () => { window.picked = true }, {once: true})`)
	p.check(chromedp.Do(p.ctx, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{file})))
	p.waitFor("window.picked")
	p.settle()
}

// download returns the file that cause makes the browser save.
func (p *page) download(cause func()) (name string, data []byte) {
	p.t.Helper()
	cause()
	p.until("a download", func() bool {
		saved := must(os.ReadDir(p.downloads))(p.t)
		if len(saved) != 1 {
			return false
		}
		name = saved[0].Name()
		data, _ = os.ReadFile(filepath.Join(p.downloads, name)) // it may be renamed meanwhile
		return len(data) > 0 && !strings.HasSuffix(name, ".crdownload") && !strings.HasPrefix(name, ".")
	})
	p.check(os.Remove(filepath.Join(p.downloads, name)))
	return name, data
}

func (p *page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
