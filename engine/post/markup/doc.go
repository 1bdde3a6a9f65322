// Package markup is a forum message as a small tree, and that tree as BBCode or
// plain text. Tags come only from the tree, so they always balance, and no text
// that a user wrote can open or close one.
package markup

import (
	"slices"
	"strings"
)

// Kind is the type of a Node.
type Kind string

// The kinds of node.
const (
	// Leaves hold Text.
	Words   Kind = ""        // our own words, the GM's or the ruleset's; a web address in them is a link
	User    Kind = "user"    // a nick, or what a person wrote; it may hold line breaks, and never a link
	Code    Kind = "code"    // a key or a fingerprint
	Blank   Kind = "blank"   // words like ours, as a whole line of a form for the reader to copy
	Sign    Kind = "sign"    // a smiley or the like that the GM typed, which the forum may act on
	Mention Kind = "mention" // a nick whose owner is notified, where the forum can do that safely
	Picture Kind = "picture" // it has no Text, and its Option is its address

	// Spans hold leaves and other spans.
	Bold      Kind = "bold"
	Italic    Kind = "italic"
	Underline Kind = "underline"
	Strike    Kind = "strike"
	Accent    Kind = "accent" // the warning colour
	Colour    Kind = "colour" // its Option is like "#b8312f" or "red"
	Size      Kind = "size"   // its Option is from 1 to 7, and 4 is the usual size
	Font      Kind = "font"   // its Option is the font's name
	Link      Kind = "link"   // its Option is the address
	// These two have no tags.
	Flavour   Kind = "flavour"   // it only adorns the message or repeats an earlier one, and is never corrected
	Addressee Kind = "addressee" // the words that name the reader of a private text

	// Blocks of one line hold leaves and spans. A Line with none is an empty line.
	Line    Kind = "line"
	Heading Kind = "heading"
	Banner  Kind = "banner" // a larger heading
	Rule    Kind = "rule"   // a line across the page, which holds nothing

	// These blocks hold other blocks.
	Spoiler  Kind = "spoiler" // its Text is its title
	Quote    Kind = "quote"   // its Text is its author; it may also be a block of one line
	Left     Kind = "left"
	Center   Kind = "center"
	Right    Kind = "right"
	Indent   Kind = "indent"
	List     Kind = "list" // of Items, which are numbered if it has an Option
	Item     Kind = "item"
	Table    Kind = "table" // of Rows, which hold Cells and HeadCells
	Row      Kind = "row"
	Cell     Kind = "cell"
	HeadCell Kind = "head-cell"
)

// Node is a block, a span or a leaf.
type Node struct {
	Kind Kind   `json:"kind,omitempty"`
	Text string `json:"text,omitempty"`
	// Option is checked each time it is written out. A tag with a bad one is left out.
	Option string `json:"option,omitempty"`
	Kids   []Node `json:"kids,omitempty"`
}

// isBlock reports whether the node takes whole lines.
func (n Node) isBlock() bool {
	switch n.Kind {
	case Line, Heading, Banner, Rule, Spoiler, Quote, Left, Center, Right, Indent, List, Item, Table, Row, Cell, HeadCell:
		return true
	default:
		return false
	}
}

// HoldsBlocks reports whether the node's kids are blocks.
func (n Node) HoldsBlocks() bool { return len(n.Kids) > 0 && n.Kids[0].isBlock() }

func (n Node) with(kids ...Node) Node {
	n.Kids = kids
	return n
}

// Doc is a message: a list of blocks.
type Doc []Node

// cellGap parts the cells of a row where there is no table.
const cellGap = " — "

// Lines returns each line of the message that has words, with no markup, those in
// spoilers too. A table's row is one line.
func (d Doc) Lines() []string {
	var lines []string
	for _, block := range d {
		switch {
		case block.Kind == Row:
			lines = append(lines, strings.Join(Doc(block.Kids).Lines(), cellGap))
		case block.HoldsBlocks():
			lines = append(lines, Doc(block.Kids).Lines()...)
		case block.Bare() != "":
			lines = append(lines, block.Bare())
		}
	}
	return lines
}

// WithoutBlank returns the message less its form to copy. That only repeats the
// rest, so two messages that differ in nothing else say the same.
func (d Doc) WithoutBlank() Doc { return d.Without(Blank) }

// Without returns the message less the nodes of a kind, and less those that held nothing else.
func (d Doc) Without(kind Kind) Doc {
	kept := slices.Grow(Doc(nil), len(d))
	for _, n := range d {
		rest := n.with(Doc(n.Kids).Without(kind)...)
		if emptied := len(rest.Kids) == 0 && len(n.Kids) > 0; n.Kind != kind && !emptied {
			kept = append(kept, rest)
		}
	}
	return kept
}

// Bare returns the text under a node, with no markup.
func (n Node) Bare() string {
	if len(n.Kids) == 0 {
		return n.Text
	}
	var out strings.Builder
	for _, kid := range n.Kids {
		out.WriteString(kid.Bare())
	}
	return out.String()
}
