package shell

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
)

// gm works the page as a user does: he can act only on what is rendered and enabled.
type gm struct {
	t    testing.TB
	host *hosttest.Fake
	app  *App
}

func newGM(t testing.TB) *gm { return sit(t, hosttest.New()) }

func sit(t testing.TB, h *hosttest.Fake) *gm {
	u := &gm{t, h, New(h)}
	h.Settle()
	return u
}

// reload returns the same GM in a new page over the same storage.
func (u *gm) reload() *gm {
	u.host.Notify(host.Hidden)
	u.host.Settle()
	return sit(u.t, u.host.NewTab())
}

func (u *gm) html() string {
	u.t.Helper()
	for { // the GM scrolls through each long list
		page := fmt.Sprint(u.app.View())
		_, rest, more := strings.Cut(page, `data-click="more|`)
		if !more {
			return page
		}
		args, _, _ := strings.Cut(rest, `"`)
		u.app.Do(host.Bound("more|" + args))
	}
}

// nodes yields the nodes that are not hidden.
func (u *gm) nodes() iter.Seq[*html.Node] {
	u.t.Helper()
	root := u.parse(u.html())
	return func(yield func(*html.Node) bool) {
		for n := range root.Descendants() {
			if _, hidden := attribute(n, "hidden"); hidden {
				n.FirstChild, n.LastChild = nil, nil
			} else if !yield(n) {
				return
			}
		}
	}
}

func attribute(n *html.Node, name string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

// text returns the words on the screen.
func (u *gm) text() string {
	var out strings.Builder
	for n := range u.nodes() {
		if n.Type == html.TextNode {
			out.WriteString(n.Data)
		} else if !slices.Contains([]string{"b", "i", "span", "mark", "svg"}, n.Data) {
			out.WriteString("\n")
		}
	}
	return out.String()
}

// has fails unless a text holds each of the words, and lacks if it holds any.
func (u *gm) has(text string, words ...string) {
	u.t.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			u.t.Fatalf("no %q in:\n%s", w, brief(text))
		}
	}
}

func (u *gm) lacks(text string, words ...string) {
	u.t.Helper()
	for _, w := range words {
		if strings.Contains(text, w) {
			u.t.Fatalf("%q is in:\n%s", w, brief(text))
		}
	}
}

func brief(text string) string {
	return fmt.Sprintf("%.6000s", strings.Join(strings.Fields(text), " "))
}

func (u *gm) see(words ...string) {
	u.t.Helper()
	u.has(u.text(), words...)
}

func (u *gm) miss(words ...string) {
	u.t.Helper()
	u.lacks(u.text(), words...)
}

// copied presses a copy button, and returns what the clipboard then holds.
func (u *gm) copied(id ...string) string {
	u.t.Helper()
	u.click("copy", id...)
	return u.host.Clipboard
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// actions lists what an event can do on this screen, by name and first arguments.
func (u *gm) actions(e host.Event, name string, args ...string) []host.Action {
	var found []host.Action
	for n := range u.nodes() {
		bound, _ := attribute(n, "data-"+string(e))
		_, disabled := attribute(n, "disabled")
		a := host.Bound(bound)
		if a.Name == name && !disabled && slices.Equal(a.Args[:min(len(args), len(a.Args))], args) {
			a.Value, _ = attribute(n, "value")
			found = append(found, a)
		}
	}
	return found
}

// fire sends the first such action, after fill has added what the user typed.
func (u *gm) fire(e host.Event, fill func(*host.Action), name string, args ...string) {
	u.t.Helper()
	found := u.actions(e, name, args...)
	if len(found) == 0 {
		u.t.Fatalf("no %s %s %q on the screen:\n%s", e, name, args, brief(u.text()))
	}
	fill(&found[0])
	u.do(found[0])
}

// do carries out an action, and checks that a render of parts has left nothing else out of date.
func (u *gm) do(a host.Action) {
	u.t.Helper()
	u.app.Render() // the last callback may have asked for a part alone
	u.app.Render()
	u.app.Do(a)
	for _, p := range u.app.Render() {
		var part strings.Builder
		must(u.t, p.Node.Render(&part))
		if tag, _, _ := strings.Cut(part.String(), ">"); p.ID != "" && !strings.Contains(tag, ` id="`+html.EscapeString(p.ID)+`"`) {
			u.t.Fatalf("the part %s is rendered as %s>", p.ID, tag)
		}
	}
	if stale := u.app.Render(); len(stale) > 0 {
		u.t.Fatalf("%s also changes the part %q, and does not render it", a.Name, stale[0].ID)
	}
	u.host.Settle()
}

func (u *gm) parse(page string) *html.Node {
	root, err := html.Parse(strings.NewReader(page))
	must(u.t, err)
	return root
}

func (u *gm) click(name string, args ...string) {
	u.t.Helper()
	u.fire(host.Click, func(*host.Action) {}, name, args...)
}

// set changes a field, ticks a box or opens a section, as the event says.
func (u *gm) set(e host.Event, value, name string, args ...string) {
	u.t.Helper()
	u.fire(e, func(a *host.Action) { a.Value = value }, name, args...)
}

func (u *gm) submit(form map[string]string, name string, args ...string) {
	u.t.Helper()
	u.fire(host.Submit, func(a *host.Action) { a.Form = form }, name, args...)
}

func wordsIn(n *html.Node) (words string) {
	for kid := range n.Descendants() {
		if kid.Type == html.TextNode {
			words += kid.Data
		}
	}
	return words
}

// element returns the one with this id, or nil.
func (u *gm) element(id string) *html.Node {
	for n := range u.nodes() {
		if has, _ := attribute(n, "id"); has == id {
			return n
		}
	}
	return nil
}

func (u *gm) seeIn(id string, words ...string) {
	u.t.Helper()
	n := u.element(id)
	if n == nil {
		u.t.Fatalf("no %s on the screen", id)
	}
	u.has(wordsIn(n), words...)
}

// press clicks the first button whose label starts so.
func (u *gm) press(label string) {
	u.t.Helper()
	for n := range u.nodes() {
		if bound, has := attribute(n, "data-click"); has && strings.HasPrefix(wordsIn(n), label) {
			a := host.Bound(bound)
			u.click(a.Name, a.Args...)
			return
		}
	}
	u.t.Fatalf("no button %q on the screen:\n%s", label, brief(u.text()))
}

func (u *gm) unfold(id string) {
	u.t.Helper()
	u.set(host.Toggle, "true", "fold", id)
}

func (u *gm) pickFile(action, name string, data []byte) {
	u.t.Helper()
	u.fire(host.Pick, func(a *host.Action) { a.File = &host.File{Name: name, Data: data} }, action)
}
