package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Classes joins the names that are not empty.
func Classes(names ...string) Node {
	return h.Class(strings.Join(strings.Fields(strings.Join(names, " ")), " "))
}

func When(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

// Button never submits a form. With no class it is the screen's main action.
// The classes are secondary, quiet, danger, link, small and an icon's.
func Button(class, label string, more ...Node) Node {
	return h.Button(h.Type("button"), If(class != "", h.Class(class)), Group(more), Text(label))
}

// IconButton shows only its icon, and tells its label to a screen reader.
func IconButton(icon, label string, more ...Node) Node {
	return Button("quiet bare "+icon, "", h.Aria("label", label), h.Title(label), Group(more))
}

// Chip is one of a row of choices or filters.
func Chip(label string, pressed bool, more ...Node) Node {
	return Button("chip", label, h.Aria("pressed", strconv.FormatBool(pressed)), Group(more))
}

// Card is a titled box. Attributes among the children go to the box.
func Card(title string, children ...Node) Node { return box("card", title, nil, children) }

// SecretCard holds what only the GM, or one reader, may see.
func (pg *Page) SecretCard(title string, children ...Node) Node {
	return box("card secret", title, pg.SecretBadge(), children)
}

func (pg *Page) SecretBadge() Node { return Badge("secret i-lock", pg.T(textSecret)) }

// PublicCard holds what goes to the thread.
func (pg *Page) PublicCard(title string, children ...Node) Node {
	return box("card public", title, Badge("public i-public", pg.T(TextPublic)), children)
}

func box(class, title string, mark Node, children []Node) Node {
	return h.Section(h.Class(class), If(title != "", h.Header(h.H2(Text(title)), mark)), Group(children))
}

// Badge and Note take a tone: "", "good", "warn" or "bad".
func Badge(tone, label string) Node { return h.Span(Classes("badge", tone), Text(label)) }

func Note(tone string, children ...Node) Node { return h.Div(Classes("note", tone), Group(children)) }

func Hint(text string) Node { return h.P(h.Class("hint"), Text(text)) }

func Row(children ...Node) Node { return h.Div(h.Class("row"), Group(children)) }

func Stack(children ...Node) Node { return h.Div(h.Class("stack"), Group(children)) }

// Field puts a label above a control.
func Field(label string, control ...Node) Node { return h.Label(Text(label), Group(control)) }

func Checkbox(label string, checked bool, more ...Node) Node {
	return CheckboxOf(Text(label), checked, more...)
}

// CheckboxOf is a Checkbox whose label is more than text.
func CheckboxOf(label Node, checked bool, more ...Node) Node {
	return h.Label(h.Class("tick"), h.Input(h.Type("checkbox"), If(checked, h.Checked()), Group(more)), label)
}

func Option(value, label string, selected bool) Node {
	return h.Option(h.Value(value), If(selected, h.Selected()), Text(label))
}

// SeatSelect is a pick-list of players, whose values are seat numbers. If blank
// is not empty, it names a first choice with the value "0".
func SeatSelect(s *play.State, among play.Seats, chosen play.Seat, blank string, more ...Node) Node {
	options := Group{If(blank != "", Option("0", blank, chosen == play.Nobody))}
	for seat := range (among & s.Seats()).All() {
		options = append(options, Option(Itoa(seat), Itoa(seat)+". "+s.Nick(seat), seat == chosen))
	}
	return h.Select(Group(more), options)
}

// OriginBadge says whether a rule is the author's, our reading, our invention or the GM's.
func (pg *Page) OriginBadge(o rules.Origin) Node {
	switch o {
	case rules.Written:
		return Badge("", pg.T(textWritten))
	case rules.Ruling:
		return Badge("", pg.T(textRuling))
	case rules.Reconstructed:
		return Badge("warn", pg.T(textReconstructed))
	case rules.House:
		return Badge("good", pg.T(textHouse))
	}
	return nil
}

// FilePicker looks like a button, and fires the action once for each file.
func FilePicker(label string, pick Cmd) Node {
	return h.Label(h.Class("picker i-file"), Text(label), h.Input(h.Type("file"), pick.On(host.Pick)))
}

// InGroups hands each run of options with one Group to wrap.
func InGroups(options []ruleedit.Option, one func(ruleedit.Option) Node, wrap func(group string, items Node) Node) Node {
	var out Group
	for len(options) > 0 {
		n := 1
		for n < len(options) && options[n].Group == options[0].Group {
			n++
		}
		out, options = append(out, wrap(options[0].Group, Map(options[:n], one))), options[n:]
	}
	return out
}

func GroupedOptions(options []ruleedit.Option, chosen []string) Node {
	return InGroups(options,
		func(o ruleedit.Option) Node { return Option(o.ID, o.Name, slices.Contains(chosen, o.ID)) },
		func(group string, items Node) Node {
			if group == "" {
				return items
			}
			return h.OptGroup(Attr("label", group), items)
		})
}

func DateValue(day play.Day) string {
	if day == 0 {
		return ""
	}
	return day.String()
}

func Paragraphs(texts []string) Node {
	return Map(texts, func(text string) Node { return h.P(Text(text)) })
}

func ListItem(text string) Node { return h.Li(Text(text)) }

// Narrow follows the player who has been chosen in a SeatFilter.
func (pg *Page) Narrow(in Input) error {
	pg.Seat = session.SeatOf(in.Value)
	pg.Stay(pg.Route)
	return nil
}

func (pg *Page) SeatFilter(s *play.State, narrow Cmd) Node {
	return SeatSelect(s, s.Seats(), pg.Seat, pg.T(textEveryone), h.Aria("label", pg.T(textFilter)), narrow.On(host.Change))
}

func (pg *Page) ManualButton() Node {
	return Button("quiet small i-rules", pg.T(textManual), Manual.Click(""))
}

// LanguageChips names each language in itself, so that it is found from the wrong one.
func (pg *Page) LanguageChips() Node {
	return Map([]lang.Lang{lang.RU, lang.EN}, func(l lang.Lang) Node {
		return Chip(TextOwnName.In(l), pg.Lang == l, h.Lang(string(l)), setLang.Click(l))
	})
}

func (pg *Page) TurnName(turn int) string { return pg.NameTurn(pg.Phases(), turn) }

// NameTurn is TurnName for any game.
func (pg *Page) NameTurn(phases lang.Phases, turn int) string {
	if turn == 0 {
		return pg.T(textStart)
	}
	return phases.Fill(textTurn, pg.Lang, "turn", Itoa(turn))
}

// TurnsNote says something of some turns, if there are any.
func (pg *Page) TurnsNote(tone string, words lang.Text, turns []int) Node {
	var names []string
	for _, turn := range turns {
		names = append(names, strings.ToLower(pg.TurnName(turn)))
	}
	return If(len(turns) > 0, Note(tone, Text(pg.T(words, "turns", strings.Join(names, ", ")))))
}

// Onward is the way to the next stage of a turn that is still open.
func (pg *Page) Onward(label lang.Text, to Stage) Node {
	return If(!pg.Sealed(pg.Turn), h.Div(h.Class("onward"), Button("", pg.T(label), ToStage.Click(to))))
}

// ShortTime writes a time in Moscow, with its date unless that is the deadline's day.
func ShortTime(day play.Day, t play.Time) string {
	at := t.Day.At(int(t.Seconds))
	if t.Day == 0 || t.Day == day {
		return at.Format("15:04")
	}
	return at.Format("02.01 15:04")
}

func (pg *Page) Duration(minutes int) string {
	switch hours := minutes / 60; {
	case hours >= 24:
		return pg.T(textDays, "d", Itoa(hours/24), "h", Itoa(hours%24))
	case hours > 0:
		return pg.T(textHours, "h", Itoa(hours), "m", Itoa(minutes%60))
	}
	return pg.T(textMinutes, "m", Itoa(minutes))
}

func (pg *Page) HeardLine(in *session.Inbox, seat play.Seat) Node {
	heard, known := pg.LastHeard(in.Turn, seat)
	switch {
	case !known:
		return Hint(pg.T(textNeverHeard))
	case !heard.Dated():
		return Hint(pg.T(textHeardInTurn, "turn", Itoa(heard.Turn)))
	}
	now := pg.Host.Now()
	return h.P(h.Class("hint"), Text(pg.T(textHeardAt, "time", ShortTime(play.TimeOf(now, play.Exact).Day, heard.Time))+" "),
		If(now.Sub(heard.At()) > 24*time.Hour, Badge("bad", pg.T(textSilent))))
}

// Shorten cuts a text that has more than most letters, and marks the cut.
func Shorten(text string, most int) string {
	n := 0
	for i := range text {
		if n++; n > most {
			return text[:i] + "…"
		}
	}
	return text
}

// OutOf says "3 of 5".
func (pg *Page) OutOf(n, all int) string { return pg.T(textOutOf, "n", Itoa(n), "all", Itoa(all)) }

// Itoa writes a number, a seat or a turn.
func Itoa[N ~int | ~int8 | ~int32](n N) string { return strconv.Itoa(int(n)) }

// Shape is an SVG element with its attributes, as names and values in turn. more may be nil.
func Shape(name string, more Node, pairs ...string) Node {
	var attributes Group
	for i := 0; i < len(pairs); i += 2 {
		attributes = append(attributes, Attr(pairs[i], pairs[i+1]))
	}
	return El(name, attributes, more)
}
