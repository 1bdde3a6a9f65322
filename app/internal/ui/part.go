package ui

import (
	"io"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
)

// Part is one element that is patched by itself, and only when its HTML has changed. build must give it this id.
func (*Page) Part(id string, build func() Node) Node {
	return NodeFunc(func(w io.Writer) error {
		if d, ok := w.(*drawing); ok {
			d.add(id, build)
			return nil
		}
		return build().Render(w)
	})
}

// Only says that the present action or callback has changed nothing but these parts, so that no other is built.
// If one is not on the screen, all is built.
func (pg *Page) Only(ids ...string) { pg.only = append(pg.only, ids...) }

// Changed builds the parts named to Only and the notices, or else the whole, and returns what differs from the screen.
func (pg *Page) Changed(whole func() Node) (patches []host.Patch) {
	ids := pg.only
	if pg.only = nil; ids == nil || slices.ContainsFunc(ids, func(id string) bool { return pg.drawn.find(id) == nil }) {
		pg.drawn.build = whole
		return pg.drawn.redraw()
	}
	for _, id := range append(ids, Toasts) {
		if part := pg.drawn.find(id); part != nil {
			patches = append(patches, part.redraw()...)
		}
	}
	return patches
}

// Toasts is the id of the part that holds the notices.
const Toasts = "toasts"

// Unfold opens or closes a section.
var Unfold = Action("fold", func(pg *Page, section Named) error {
	pg.SetUnfolded(section.ID, section.Checked())
	pg.Only(section.ID)
	return nil
})

// SetUnfolded opens or closes a section on the GM's behalf.
func (pg *Page) SetUnfolded(id string, open bool) { pg.folds[id] = open }

// Unfolded reports whether a section is open. One that the GM has not touched
// is as byDefault says.
func (pg *Page) Unfolded(id string, byDefault bool) bool {
	if open, touched := pg.folds[id]; touched {
		return open
	}
	return byDefault
}

// Fold is a section whose body is built only while it is open. Its id is unique on the page.
func (pg *Page) Fold(id string, byDefault bool, summary Node, body func() Node, more ...Node) Node {
	return pg.Part(id, func() Node {
		open := pg.Unfolded(id, byDefault)
		return h.Details(h.ID(id), Unfold.On(host.Toggle, Named{ID: id}), If(open, h.Open()), Group(more), h.Summary(summary), Iff(open, body))
	})
}

// Toggles makes a button open and close a section that is no fold of its own.
func Toggles(id string, open bool) Node {
	return Group{Unfold.Click(Named{ID: id}), h.Value(strconv.FormatBool(!open)), h.Aria("expanded", strconv.FormatBool(open))}
}

type growth struct {
	List string
	To   int
}

var more = Action("more", func(pg *Page, g growth) error {
	pg.shown[g.List] = g.To
	pg.Only(g.List)
	return nil
})

// First returns the start of a long list. rest stands under it, and asks for more as it comes into view.
// id is that of the part which holds the list.
func First[T any](pg *Page, id string, first int, items []T) (shown []T, rest Node) {
	n := min(len(items), max(first, pg.shown[id]))
	return items[:n], If(n < len(items), Button("quiet small more", pg.T(textShowMore), more.Click(growth{id, 3 * max(n, 1)}), host.InView()))
}

// Long builds the First rows of a list.
func Long[T any](pg *Page, id string, first int, items []T, row func(T) Node) (rows, rest Node) {
	shown, rest := First(pg, id, first, items)
	return Map(shown, row), rest
}
