package session

import (
	"slices"
	"unicode/utf8"

	"metro2019/engine/post/markup"
)

func length(doc markup.Doc) (n int) {
	for _, block := range doc {
		n += utf8.RuneCountInString(block.Bare())
	}
	return n
}

// stretch returns the characters of a text from one place up to another, in their markup.
func stretch(doc markup.Doc, from, to int) markup.Doc {
	if from <= 0 && to == toEnd {
		return doc
	}
	var kept markup.Doc
	for _, node := range doc {
		size := utf8.RuneCountInString(node.Bare())
		switch {
		case to <= 0 || from >= max(size, 1):
		case len(node.Kids) > 0:
			node.Kids = stretch(node.Kids, from, to)
			kept = append(kept, node)
		default:
			node.Text = string([]rune(node.Text)[max(from, 0):min(max(to, from), size)])
			kept = append(kept, node)
		}
		from, to = from-size, to-size
	}
	return kept
}

// startsAlike reports whether two texts are the same up to a place, and both have or lack a line's end there.
func startsAlike(a, b markup.Doc, upTo int) bool {
	lines := func(doc markup.Doc, to int) []string { return stretch(doc, 0, to).Lines() }
	return upTo != toEnd && slices.Equal(lines(a, upTo), lines(b, upTo)) && len(lines(a, upTo+1)) == len(lines(b, upTo+1))
}
