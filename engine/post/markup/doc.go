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
	Words Kind = ""      // our own words or the ruleset's; a web address in them is a link
	User  Kind = "user"  // a nick, or what a person wrote; it may hold line breaks, and never a link
	Code  Kind = "code"  // a key or a fingerprint
	Blank Kind = "blank" // words like ours, as a whole line of a form for the reader to copy

	// Spans hold leaves and other spans.
	Bold   Kind = "bold"
	Italic Kind = "italic"
	Accent Kind = "accent" // the warning colour

	// Blocks of one line hold leaves and spans.
	Line    Kind = "line"
	Heading Kind = "heading"
	Banner  Kind = "banner" // a larger heading
	Quote   Kind = "quote"

	// Spoiler is a block that holds Lines. Its Text is its title, never a nick.
	Spoiler Kind = "spoiler"
)

// Node is a block, a span or a leaf.
type Node struct {
	Kind Kind   `json:"kind,omitempty"`
	Text string `json:"text,omitempty"`
	Kids []Node `json:"kids,omitempty"`
}

// Doc is a message: a list of blocks.
type Doc []Node

// Lines returns each line of the message with no markup, those in spoilers too.
func (d Doc) Lines() []string {
	var lines []string
	for _, block := range d {
		if block.Kind == Spoiler {
			lines = append(lines, Doc(block.Kids).Lines()...)
		} else {
			lines = append(lines, block.Bare())
		}
	}
	return lines
}

// WithoutBlank returns the message less its form to copy. That only repeats the
// rest, so two messages that differ in nothing else say the same.
func (d Doc) WithoutBlank() Doc {
	return slices.DeleteFunc(slices.Clone(d), func(block Node) bool { return len(block.Kids) > 0 && block.Kids[0].Kind == Blank })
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
