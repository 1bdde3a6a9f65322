package ui

import (
	"bytes"
	"io"
	"slices"

	. "maragu.dev/gomponents"

	"metro2019/app/internal/host"
)

// drawing is a part, or the whole page, as it was last rendered.
type drawing struct {
	id    string
	build func() Node
	// Buffer is its own HTML. Each of its parts belongs at an offset in that.
	bytes.Buffer
	parts  []*drawing
	offset int
}

func (d *drawing) draw() {
	d.Buffer, d.parts = bytes.Buffer{}, nil
	_ = d.build().Render(d) // a buffer never fails
}

func (d *drawing) add(id string, build func() Node) {
	part := &drawing{id: id, build: build, offset: d.Len()}
	part.draw()
	d.parts = append(d.parts, part)
}

// Render writes it with its parts in their places.
func (d *drawing) Render(w io.Writer) error {
	var pieces Group
	own, from := d.String(), 0
	for _, part := range d.parts {
		pieces, from = append(pieces, Raw(own[from:part.offset]), part), part.offset
	}
	return append(pieces, Raw(own[from:])).Render(w)
}

func (d *drawing) find(id string) *drawing {
	if d.id == id {
		return d
	}
	for _, part := range d.parts {
		if found := part.find(id); found != nil {
			return found
		}
	}
	return nil
}

// redraw builds it again, and returns what has changed.
func (d *drawing) redraw() []host.Patch {
	old := *d
	d.draw()
	return d.since(&old)
}

// since returns the innermost parts that hold all its differences from an older drawing.
func (d *drawing) since(old *drawing) (patches []host.Patch) {
	samePlace := func(a, b *drawing) bool { return a.id == b.id && a.offset == b.offset }
	if !bytes.Equal(d.Bytes(), old.Bytes()) || !slices.EqualFunc(d.parts, old.parts, samePlace) {
		return []host.Patch{{ID: d.id, Node: d}}
	}
	for i, part := range d.parts {
		patches = append(patches, part.since(old.parts[i])...)
	}
	return patches
}
