package forum

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// Range is some bytes of a post's text.
type Range struct{ Start, End int }

// Marks are the stretches of a post's text that its author has made stand out.
type Marks struct{ Bold, Coloured []Range }

// emphasis is how the element being written stands out.
type emphasis struct{ bold, coloured bool }

// within returns the emphasis inside an element. A browser copies the theme's colour onto
// links and blocks, so only the elements that BBCode makes are taken to be coloured.
func (e emphasis) within(n *html.Node) emphasis {
	weight := strings.TrimSpace(style(n, "font-weight"))
	figure, _ := strconv.Atoi(weight)
	_, painted := attribute(n, "color")
	switch n.Data {
	case "b", "strong":
		e.bold = true
	case "span", "font":
		e.bold = e.bold || strings.HasPrefix(weight, "bold") || figure >= 600
		e.coloured = e.coloured || painted || style(n, "color") != ""
	}
	return e
}

// note marks the words that have just been written from an offset on.
func (m *Marks) note(e emphasis, out []byte, from int) {
	if e.bold {
		m.Bold = extended(m.Bold, out, from)
	}
	if e.coloured {
		m.Coloured = extended(m.Coloured, out, from)
	}
}

// extended joins stretches that only a space parts.
func extended(all []Range, out []byte, from int) []Range {
	if n := len(all); n > 0 && (all[n-1].End == from || all[n-1].End == from-1 && out[from-1] == ' ') {
		all[n-1].End = len(out)
		return all
	}
	return append(all, Range{from, len(out)})
}

// shift follows the trimming of a text's start.
func (m *Marks) shift(by int) {
	for _, all := range [][]Range{m.Bold, m.Coloured} {
		for i := range all {
			all[i] = Range{max(0, all[i].Start-by), max(0, all[i].End-by)}
		}
	}
}
