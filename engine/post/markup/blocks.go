package markup

import (
	"slices"
	"strings"
)

// lineBreak is a kind of node that lives only between the parser and Blocks.
const lineBreak Kind = "break"

// Blocks lays out any mixture of nodes as a message. Leaves and spans are gathered into
// lines, and a span around several lines becomes a span in each.
func Blocks(nodes []Node) Doc {
	var doc Doc
	var run []Node
	afterBlock := false
	for _, n := range append(lift(nodes), Node{Kind: lineBreak}) {
		if n.Kind != lineBreak && !n.isBlock() {
			if afterBlock && len(run) == 0 && n.Kind == Words {
				n.Text = strings.TrimLeft(n.Text, " ")
			}
			run = append(run, n)
			continue
		}
		switch {
		case slices.ContainsFunc(run, isSeen):
			doc = append(doc, Node{Kind: Line, Kids: run})
		case n.Kind == lineBreak && !afterBlock:
			doc = append(doc, Node{Kind: Line})
		}
		if run, afterBlock = nil, n.isBlock(); afterBlock {
			doc = append(doc, n)
		}
	}
	for len(doc) > 0 && doc[0].IsEmptyLine() {
		doc = doc[1:]
	}
	for len(doc) > 0 && doc[len(doc)-1].IsEmptyLine() {
		doc = doc[:len(doc)-1]
	}
	return doc
}

// IsEmptyLine reports whether the node only parts two paragraphs.
func (n Node) IsEmptyLine() bool { return n.Kind == Line && len(n.Kids) == 0 }

func isSeen(n Node) bool {
	if n.Kind == Words {
		return strings.TrimSpace(n.Text) != ""
	}
	return n.Kind != lineBreak && (len(n.Kids) == 0 || slices.ContainsFunc(n.Kids, isSeen))
}

// lift brings line breaks and blocks out of the spans around them.
func lift(nodes []Node) []Node {
	var flat []Node
	for _, n := range nodes {
		if n.isBlock() || len(n.Kids) == 0 {
			flat = append(flat, n)
			continue
		}
		open := false
		for _, kid := range lift(n.Kids) {
			if kid.Kind == lineBreak || kid.isBlock() {
				flat, open = append(flat, spanned(kid, n)), false
				continue
			}
			if !open {
				flat, open = append(flat, n.with()), true
			}
			span := &flat[len(flat)-1]
			span.Kids = append(span.Kids, kid)
		}
	}
	return flat
}

// spanned puts a span around the contents of each of a block's lines.
func spanned(block, span Node) Node {
	if block.HoldsBlocks() {
		block.Kids = slices.Clone(block.Kids)
		for i, kid := range block.Kids {
			block.Kids[i] = spanned(kid, span)
		}
	} else if len(block.Kids) > 0 {
		block.Kids = []Node{span.with(block.Kids...)}
	}
	return block
}
