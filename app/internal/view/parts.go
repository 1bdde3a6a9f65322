package view

import (
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func click(name string, args ...string) Node { return host.On(host.Click, name, args...) }

// classes joins the names that are not empty.
func classes(names ...string) Node {
	return Class(strings.Join(strings.Fields(strings.Join(names, " ")), " "))
}

func when(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

// button never submits a form. With no class it is the screen's main action.
// The classes are secondary, quiet, danger, link, small and an icon's.
func button(class, label string, more ...Node) Node {
	return Button(Type("button"), If(class != "", Class(class)), Group(more), Text(label))
}

// iconButton shows only its icon, and tells its label to a screen reader.
func iconButton(icon, label string, more ...Node) Node {
	return button("quiet bare "+icon, "", Aria("label", label), Title(label), Group(more))
}

// chip is one of a row of choices or filters.
func chip(label string, pressed bool, more ...Node) Node {
	return button("chip", label, Aria("pressed", strconv.FormatBool(pressed)), Group(more))
}

// card is a titled box. Attributes among the children go to the box.
func card(title string, children ...Node) Node { return box("card", title, nil, children) }

// secretCard holds what only the GM, or one reader, may see.
func secretCard(d *desk.Desk, title string, children ...Node) Node {
	return box("card secret", title, badge("secret i-lock", d.T(textSecret)), children)
}

// publicCard holds what goes to the thread.
func publicCard(d *desk.Desk, title string, children ...Node) Node {
	return box("card public", title, badge("public i-public", d.T(textPublic)), children)
}

func box(class, title string, mark Node, children []Node) Node {
	return Section(Class(class), If(title != "", Header(H2(Text(title)), mark)), Group(children))
}

// badge and note take a tone: "", "good", "warn" or "bad".
func badge(tone, label string) Node { return Span(classes("badge", tone), Text(label)) }

func note(tone string, children ...Node) Node { return Div(classes("note", tone), Group(children)) }

func hint(text string) Node { return P(Class("hint"), Text(text)) }

func row(children ...Node) Node { return Div(Class("row"), Group(children)) }

func stack(children ...Node) Node { return Div(Class("stack"), Group(children)) }

// fold is a section whose body is built only while it is open. Its id is unique on the page.
func fold(d *desk.Desk, id string, byDefault bool, summary Node, body func() Node, more ...Node) Node {
	open := d.Unfolded(id, byDefault)
	return Details(ID(id), host.On(host.Toggle, "fold", id), If(open, Open()), Group(more), Summary(summary), Iff(open, body))
}

// field puts a label above a control.
func field(label string, control ...Node) Node { return Label(Text(label), Group(control)) }

// draftArea is a text box whose content is d.Drafts[id], and outlives a reload.
func draftArea(d *desk.Desk, id string, more ...Node) Node {
	return Textarea(ID(id), Name(id), host.On(host.Input, "draft", id), Group(more), Text(d.Drafts[id]))
}

func checkbox(label string, checked bool, more ...Node) Node {
	return Label(Class("tick"), Input(Type("checkbox"), If(checked, Checked()), Group(more)), Text(label))
}

func option(value, label string, selected bool) Node {
	return Option(Value(value), If(selected, Selected()), Text(label))
}

// filePicker looks like a button, and fires the action once for each file.
func filePicker(label, name string) Node {
	return Label(Class("picker i-file"), Text(label), Input(Type("file"), host.On(host.Pick, name)))
}

// seatSelect is a pick-list of players, whose values are seat numbers. If blank
// is not empty, it names a first choice with the value "0".
func seatSelect(s *play.State, among play.Seats, chosen play.Seat, blank string, more ...Node) Node {
	options := Group{If(blank != "", option("0", blank, chosen == play.Nobody))}
	for seat := range (among & s.Seats()).All() {
		options = append(options, option(itoa(seat), itoa(seat)+". "+s.Nick(seat), seat == chosen))
	}
	return Select(Group(more), options)
}

// originBadge says whether a rule is the author's, our reading, our invention or the GM's.
func originBadge(d *desk.Desk, o rules.Origin) Node {
	switch o {
	case rules.Written:
		return badge("", d.T(textWritten))
	case rules.Ruling:
		return badge("", d.T(textRuling))
	case rules.Reconstructed:
		return badge("warn", d.T(textReconstructed))
	case rules.House:
		return badge("good", d.T(textHouse))
	}
	return nil
}

// toggles makes a button open and close a section that is no fold of its own.
func toggles(id string, open bool) Node {
	return Group{click("fold", id), Value(strconv.FormatBool(!open)), Aria("expanded", strconv.FormatBool(open))}
}
