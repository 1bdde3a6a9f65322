package ui

import (
	"strings"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/engine/post/markup"
)

// Preview shows a message much as the forum will. It loads nothing, and leads nowhere.
func Preview(doc markup.Doc) Node { return h.Div(h.Class("post"), Map(doc, PreviewNode)) }

// previewElements are the kinds that are an element and nothing more.
var previewElements = map[markup.Kind]string{
	markup.Bold: "b", markup.Italic: "i", markup.Underline: "u", markup.Strike: "s", markup.Rule: "hr",
	markup.Line: "p", markup.Item: "li", markup.Row: "tr", markup.Cell: "td", markup.HeadCell: "th",
}

func PreviewNode(n markup.Node) Node {
	kids := Map(n.Kids, PreviewNode)
	if name := previewElements[n.Kind]; name != "" {
		return El(name, kids)
	}
	option, good := n.SafeOption()
	if !good {
		return kids
	}
	switch n.Kind {
	case markup.Code:
		return h.Code(Text(n.Text))
	case markup.Colour:
		return Painted(option, kids)
	case markup.Size:
		return h.Span(h.Class("size-"+option), kids)
	case markup.Accent, markup.Link:
		return h.Span(h.Class("as-"+string(n.Kind)), If(option != "", h.Title(option)), kids)
	case markup.Mention:
		return h.Span(h.Class("as-link"), Text("@"+n.Text))
	case markup.Picture:
		_, address, _ := strings.Cut(option, "://")
		return h.Span(h.Class("as-picture"), Text(address))
	case markup.Heading, markup.Banner:
		return h.P(h.Class(string(n.Kind)), kids)
	case markup.Left, markup.Center, markup.Right, markup.Indent:
		return h.Div(h.Class("as-"+string(n.Kind)), kids)
	case markup.Quote:
		return h.BlockQuote(If(n.Text != "", h.Cite(Text(n.Text))), kids)
	case markup.Spoiler:
		return h.Details(h.Summary(Text(n.Text)), kids)
	case markup.Table:
		return h.Table(h.TBody(kids))
	case markup.List:
		if option != "" {
			return h.Ol(kids)
		}
		return h.Ul(kids)
	default:
		return Group{Text(n.Text), kids}
	}
}

// Painted shows words in a colour, such as a team's, drawn a little towards the ink so that they read
// in both of the desk's themes. It uses an attribute because the page's policy forbids inline styles.
func Painted(colour string, words ...Node) Node {
	return El("font", Attr("color", colour), h.Span(words...))
}
