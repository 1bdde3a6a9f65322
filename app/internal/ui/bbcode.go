package ui

import (
	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

var tagButtons = []struct {
	name          *lang.Text
	before, after string
}{
	{&textTagBold, "[B]", "[/B]"},
	{&textTagItalic, "[I]", "[/I]"},
	{&textTagColour, "[COLOR=#d6493f]", "[/COLOR]"},
	{&textTagSize, "[SIZE=5]", "[/SIZE]"},
	{&textTagCenter, "[CENTER]", "[/CENTER]"},
	{&textTagPicture, "[IMG]", "[/IMG]"},
	{&textTagLink, "[URL=https://]", "[/URL]"},
	{&textTagQuote, "[QUOTE]", "[/QUOTE]"},
	{&textTagSpoiler, "[SPOILER]", "[/SPOILER]"},
}

// BBCodeField is a box for BBCode under its label and the buttons of the common tags.
func (pg *Page) BBCodeField(id, label, source string, more ...Node) Node {
	var buttons Group
	for _, tag := range tagButtons {
		buttons = append(buttons, Button("quiet small", pg.T(*tag.name), host.Wraps(id, tag.before, tag.after)))
	}
	return h.Div(h.Class("bbcode"),
		h.Label(h.For(id), Text(label)),
		h.Div(h.Class("tags"), h.Role("toolbar"), h.Aria("label", pg.T(textTags)), buttons),
		h.Textarea(h.ID(id), Group(more), Text(source)),
	)
}

// BBCodeCheck points out what is amiss in some BBCode, and shows it if preview is set and it has tags.
func (pg *Page) BBCodeCheck(source string, preview bool) Node {
	doc, faults := markup.Parse(source)
	hasTags := doc.Render(markup.Plain) != source
	return Group{
		If(len(faults) > 0, Note("warn tag-faults", Map(faults[:min(len(faults), 5)], func(f markup.Fault) Node { return h.P(Text(f.In(pg.Lang))) }))),
		If(preview && hasTags, h.Div(h.Class("sample"), Preview(doc))),
	}
}
