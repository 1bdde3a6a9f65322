package view

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/post/markup"
)

// copyButton names its reader. Where the browser refuses to copy, the text
// appears selected beside it.
func copyButton(d *desk.Desk, c desk.Copy, more ...Node) Node {
	label := d.T(textCopy)
	if c.Reader != "" {
		label = d.T(textCopyFor, "reader", c.Reader)
	}
	return labelledCopy(d, c, "secondary small", label, more...)
}

func labelledCopy(d *desk.Desk, c desk.Copy, class, label string, more ...Node) Node {
	class = strings.TrimSpace(class + " i-copy")
	if held := d.Clip.Held; held.ID == c.ID && held.Text == c.Text {
		class, label = "small copied i-check", d.T(textCopied)
		if c.Reader != "" {
			label = d.T(textCopiedFor, "reader", c.Reader)
		}
	}
	refused := d.Clip.Refused.ID == c.ID && d.Clip.Refused.Text == c.Text
	return Group{
		button(class, label, click("copy", c.Args()...), Value(c.Text), Group(more)),
		Iff(refused, func() Node { return byHand(d, c) }),
	}
}

func byHand(d *desk.Desk, c desk.Copy) Node {
	return Div(Class("by-hand"),
		Label(Class("hint"), Text(d.T(textCopyByHand)),
			Textarea(ID(desk.ByHand), Class("source"), ReadOnly(), Rows("5"), Text(c.Text))),
		If(c.Link != "", button("secondary small i-link", d.T(textOpenLink), click("visit", c.Link))),
	)
}

// sentTick is the tick of a text whose Copy.Tick is set. It is kept with the game.
func sentTick(d *desk.Desk, c desk.Copy, label string) Node {
	return checkbox(label, d.Ticked(c), host.On(host.Change, "tick", c.Tick, c.Version()))
}

// sendRow is a message's copy button, one for each part if it is too long for
// the forum, each with its tick if c.Tick is set. It fills in c.Text.
func sendRow(d *desk.Desk, c desk.Copy, doc markup.Doc) Node {
	return partRows(d, d.Parts(c, doc))
}

func partRows(d *desk.Desk, parts []desk.Part) Node {
	return Map(parts, func(part desk.Part) Node {
		return Div(Class("row send"),
			partBadge(d, part, len(parts)),
			copyButton(d, part.Copy),
			Iff(part.Tick != "", func() Node { return Group{sentTick(d, part.Copy, d.T(textSent)), outdatedBadge(d, part.Copy)} }),
		)
	})
}

func partBadge(d *desk.Desk, part desk.Part, parts int) Node {
	return If(parts > 1, badge("", d.T(textPart, "n", itoa(part.N), "all", itoa(parts))))
}

func outdatedBadge(d *desk.Desk, c desk.Copy) Node {
	return If(d.Outdated(c), badge("bad i-warn", d.T(textOutdated)))
}

// linkField keeps a conversation's address on the forum.
func linkField(d *desk.Desk, c desk.Conversation, label string) Node {
	return field(label, Input(Type("url"), Value(d.Link(c)), Placeholder("https://…"), host.On(host.Change, "link", string(c))))
}

// preview shows a message much as the forum will.
func preview(doc markup.Doc) Node { return Div(Class("post"), Map(doc, previewNode)) }

func previewNode(n markup.Node) Node {
	kids := Map(n.Kids, previewNode)
	switch n.Kind {
	case markup.Code:
		return Code(Text(n.Text))
	case markup.Bold:
		return B(kids)
	case markup.Italic:
		return I(kids)
	case markup.Accent:
		return Span(Class("accent"), kids)
	case markup.Line:
		return P(kids)
	case markup.Heading, markup.Banner:
		return P(Class(string(n.Kind)), kids)
	case markup.Quote:
		return BlockQuote(kids)
	case markup.Spoiler:
		return Details(Summary(Text(n.Text)), kids)
	default:
		return Text(n.Text)
	}
}
