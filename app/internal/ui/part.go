package ui

import (
	"io"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
)

// Part is an element that can be rendered by itself. build must give it this id.
func (pg *Page) Part(id string, build func() Node) Node {
	return NodeFunc(func(w io.Writer) error { // one that a view builds and then leaves out is no part
		pg.parts[id] = build
		return build().Render(w)
	})
}

// Only says that the present action or callback has changed nothing but these parts.
// If one is not on the screen, all is rendered.
func (pg *Page) Only(ids ...string) { pg.only = append(pg.only, ids...) }

// Changed returns what is to be rendered: the parts named to Only and the notices beside them, or else the whole.
func (pg *Page) Changed(whole func() Node) []host.Patch {
	ids := pg.only
	if pg.only = nil; ids == nil || slices.ContainsFunc(ids, func(id string) bool { return pg.parts[id] == nil }) {
		clear(pg.parts)
		return []host.Patch{{Node: whole()}}
	}
	if !slices.Contains(ids, Toasts) {
		ids = append(ids, Toasts)
	}
	var patches []host.Patch
	for _, id := range ids {
		patches = append(patches, host.Patch{ID: id, Node: pg.parts[id]()})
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

var more = Action("more", func(pg *Page, g growth) error { pg.shown[g.List] = g.To; return nil })

// Long builds the first rows of a list. The rest stands under them, and has more built as it comes into view.
func Long[T any](pg *Page, id string, first int, items []T, row func(T) Node) (rows, rest Node) {
	n := min(len(items), max(first, pg.shown[id]))
	button := Button("quiet small more", pg.T(textShowMore), more.Click(growth{id, 3 * max(n, 1)}), host.InView())
	return Map(items[:n], row), If(n < len(items), button)
}
