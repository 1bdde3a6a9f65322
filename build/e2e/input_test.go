package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

func (p *page) clickAt(x, y float64) {
	p.t.Helper()
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.send("Input.dispatchMouseEvent", params{"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
	}
}

// clickAsOf sends a click that carries its own time, so that a slow machine changes nothing. count is 2 for a double click's second half.
func (p *page) clickAsOf(at []float64, when time.Time, count int) {
	p.t.Helper()
	stamp := float64(when.UnixMilli()) / 1000
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.send("Input.dispatchMouseEvent", params{"type": kind, "timestamp": stamp, "x": at[0], "y": at[1], "button": "left", "clickCount": count})
	}
}

// doubleClick clicks the first match, and then whatever has taken its place.
func (p *page) doubleClick(selector string) {
	p.t.Helper()
	at, now := p.aim(selector, ""), time.Now()
	p.clickAsOf(at, now, 1)
	p.settle()
	p.clickAsOf(at, now.Add(150*time.Millisecond), 2)
	p.settle()
}

// control names the editing command too, because on macOS the keys alone do nothing.
func (p *page) control(letter string) {
	p.t.Helper()
	command := map[string]string{"a": "selectAll", "c": "copy", "v": "paste"}[letter]
	event := params{"type": "keyDown", "modifiers": 2, "key": letter, "code": "Key" + strings.ToUpper(letter), "commands": []string{command}}
	p.send("Input.dispatchKeyEvent", event)
	p.send("Input.dispatchKeyEvent", params{"type": "keyUp"})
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
	p.control("v")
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
	event["windowsVirtualKeyCode"] = map[string]int{"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowDown": 40}[key]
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

// chooseWords picks the first option that holds the words.
func (p *page) chooseWords(selector, words string) {
	p.t.Helper()
	p.waitIn(selector, "")
	p.choose(selector, eval[string](p, js("[...probe.all(%s)[0].options].find((o) => o.text.includes(%s)).value", selector, words)))
}

// wantValue fails the test unless the field holds exactly this.
func (p *page) wantValue(selector, want string) {
	p.t.Helper()
	if got := p.value(selector); got != want {
		p.t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}
