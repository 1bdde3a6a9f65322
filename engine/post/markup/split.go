package markup

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// Split cuts the message into parts that each render to at most limit
// characters. It cuts between blocks. A block too long for any part is closed
// and opened again: a spoiler between its lines, a line between its words. A
// limit of 0 is none, and one too small for a block's own tags is exceeded.
func (d Doc) Split(dialect Dialect, limit int) []Doc {
	if limit <= 0 {
		return []Doc{d}
	}
	size := func(n Node) int { return utf8.RuneCountInString(dialect.node(n)) }
	parts, used := []Doc{nil}, 0
	for _, block := range d {
		for _, piece := range cut(block, func(n Node) bool { return size(n) <= limit }) {
			if used > 0 && used+size(piece) > limit {
				parts, used = append(parts, nil), 0
			}
			if used == 0 && piece.IsEmptyLine() {
				continue
			}
			parts[len(parts)-1] = append(parts[len(parts)-1], piece)
			used += size(piece) + len("\n")
		}
	}
	if last := len(parts) - 1; last > 0 && len(parts[last]) == 0 {
		return parts[:last]
	}
	return parts
}

// cut returns pieces of a node that fit, each of the node's own kind.
func cut(n Node, fits func(Node) bool) []Node {
	if fits(n) || len(n.Kids) == 0 && n.Text == "" {
		return []Node{n}
	}
	if len(n.Kids) == 0 {
		return cutText(n, fits)
	}
	var pieces, kids []Node
	for _, kid := range n.Kids {
		for _, bit := range cut(kid, func(k Node) bool { return fits(n.with(k)) }) {
			if len(kids) > 0 && !fits(n.with(append(slices.Clip(kids), bit)...)) {
				pieces, kids = append(pieces, n.with(kids...)), nil
			}
			kids = append(kids, bit)
		}
	}
	return append(pieces, n.with(kids...))
}

func cutText(n Node, fits func(Node) bool) []Node {
	textFits := func(text string) bool { return fits(Node{Kind: n.Kind, Text: text}) }
	var pieces []Node
	for rest := []rune(n.Text); len(rest) > 0; {
		most := sort.Search(len(rest), func(i int) bool { return !textFits(string(rest[:i+1])) })
		if most == 0 {
			most = len(rest)
		}
		text := string(rest[:most])
		// A shorter text can render longer, as when it leaves a bracket open.
		words := text[:strings.LastIndexAny(text, " \n")+1]
		if most < len(rest) && len(words) > 1 && textFits(words) {
			text = words
		}
		pieces = append(pieces, Node{Kind: n.Kind, Text: text})
		rest = rest[utf8.RuneCountInString(text):]
	}
	return pieces
}
