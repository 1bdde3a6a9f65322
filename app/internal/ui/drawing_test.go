package ui

import (
	"slices"
	"strings"
	"testing"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host/hosttest"
)

func TestOnlyWhatDiffersIsPatched(t *testing.T) {
	pg, title, rows, built := New(hosttest.New()), "one", []string{"a", "b"}, 0
	words := map[string]string{}
	view := func() Node {
		return h.Div(Text(title), pg.Part("list", func() Node {
			return h.Ul(h.ID("list"), Map(rows, func(id string) Node {
				return pg.Part(id, func() Node { built++; return h.Li(h.ID(id), Text(words[id])) })
			}))
		}))
	}
	for _, step := range []struct {
		name   string
		change func()
		want   []string
		built  int
	}{
		{"the first time", func() {}, []string{`: <div>one<ul id="list"><li id="a"></li><li id="b"></li></ul></div>`}, 2},
		{"nothing", func() {}, nil, 2},
		{"a row", func() { words["b"] = "<" }, []string{`b: <li id="b">&lt;</li>`}, 2},
		{"a row alone", func() { words["a"] = "x"; pg.Only("a") }, []string{`a: <li id="a">x</li>`}, 1},
		{"the order", func() { slices.Reverse(rows) }, []string{`list: <ul id="list"><li id="b">&lt;</li><li id="a">x</li></ul>`}, 2},
		{"a part that is not shown", func() { title, rows = "two", nil; pg.Only("c") }, []string{`: <div>two<ul id="list"></ul></div>`}, 0},
	} {
		step.change()
		built = 0
		var got []string
		for _, p := range pg.Changed(view) {
			var out strings.Builder
			if err := p.Node.Render(&out); err != nil {
				t.Fatal(err)
			}
			got = append(got, p.ID+": "+out.String())
		}
		if !slices.Equal(got, step.want) || built != step.built {
			t.Errorf("%s: built %d rows and patched %q, want %d and %q", step.name, built, got, step.built, step.want)
		}
	}
}
