package view

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
)

// gm works the page as a user does: he can act only on what is rendered and enabled.
type gm struct {
	t    testing.TB
	host *hosttest.Fake
	desk *desk.Desk
}

func newGM(t testing.TB) *gm { return sit(t, hosttest.New()) }

func sit(t testing.TB, h *hosttest.Fake) *gm {
	u := &gm{t, h, desk.New(h)}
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
	var out strings.Builder
	if err := Page(u.desk).Render(&out); err != nil {
		u.t.Fatal(err)
	}
	return out.String()
}

// nodes yields the nodes that are not hidden.
func (u *gm) nodes() iter.Seq[*html.Node] {
	u.t.Helper()
	root, err := html.Parse(strings.NewReader(u.html()))
	if err != nil {
		u.t.Fatal(err)
	}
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
		} else if !slices.Contains([]string{"b", "i", "span", "mark"}, n.Data) {
			out.WriteString("\n")
		}
	}
	return out.String()
}

func (u *gm) see(words ...string) {
	u.t.Helper()
	screen := u.text()
	for _, w := range words {
		if !strings.Contains(screen, w) {
			u.t.Fatalf("no %q on the screen:\n%.6000s", w, strings.Join(strings.Fields(screen), " "))
		}
	}
}

func (u *gm) miss(words ...string) {
	u.t.Helper()
	screen := u.text()
	for _, w := range words {
		if strings.Contains(screen, w) {
			u.t.Fatalf("%q is on the screen:\n%.6000s", w, strings.Join(strings.Fields(screen), " "))
		}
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
		u.t.Fatalf("no %s %s %q on the screen:\n%.6000s", e, name, args, strings.Join(strings.Fields(u.text()), " "))
	}
	fill(&found[0])
	u.desk.Do(found[0])
	u.host.Settle()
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
