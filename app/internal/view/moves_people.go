package view

import (
	"slices"
	"strconv"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func laggards(d *desk.Desk, in *desk.Inbox) Node {
	all := d.Laggards(in.Turn)
	if len(all) == 0 {
		return If(in.Played != nil, P(ID("moves-missing"), Class("i-check done"), Text(d.T(textMovesAllMoved))))
	}
	return dayFold(d, "moves-missing", false, textMovesMissing, "warn", itoa(len(all)), func() Node {
		return Group{threadReminder(d, in), Ul(Class("plain ruled"), Map(all, func(l desk.Laggard) Node { return laggardRow(d, in, l) }))}
	})
}

// threadReminder names nobody unless the game's posts do, and then only players whom everyone knows to be in play.
func threadReminder(d *desk.Desk, in *desk.Inbox) Node {
	due, now := d.Deadline(in.Turn), d.Host.Now()
	if due.Passed(now) {
		return nil
	}
	var named play.Seats
	for _, l := range d.Laggards(in.Turn) {
		if l.NoVote && in.State.Setting(in.Rules, rules.SettingShowMissed) == "yes" {
			named.Add(l.View.Seat)
		}
	}
	left := 0
	if due.Day != 0 {
		left = minutesUntil(due.At, now)
	}
	doc := d.PostWriter(in.Turn).Reminder(left, due.Clock, named&in.State.Listed)
	return Div(Class("card public"), preview(doc),
		labelledCopy(d, desk.Copy{ID: "reminder", Text: doc.Render(d.Dialect()), Link: d.Link(desk.Thread), Public: true}, "secondary small", d.T(textMovesRemindAll)))
}

func laggardRow(d *desk.Desk, in *desk.Inbox, l desk.Laggard) Node {
	seat, due, now := l.View.Seat, d.Deadline(in.Turn), d.Host.Now()
	lacks := textMovesNoMove
	if l.NoVote && l.NoMove {
		lacks = textMovesNeither
	} else if l.NoVote {
		lacks = textMovesNoVote
	}
	// The reminder says "today".
	timely := due.Day == 0 || play.TimeOf(now, play.Exact).Day == due.Day && !due.Passed(now)
	return Li(ID("missing-"+itoa(seat)), Class("person"),
		Div(B(Text(in.State.Nick(seat))), Text(" "), badge("", d.T(lacks)), Text(" "),
			If(l.Passed, badge("", d.T(textMovesPassedMark))), If(l.Asked, badge("warn", d.T(textMovesAskedMark))),
			heardLine(d, in, seat)),
		row(
			Iff(timely, func() Node {
				text := d.PostWriter(in.Turn).Nudge(l.View, due.Clock, !l.NoMove).Render(d.Dialect())
				c := desk.Copy{ID: "nudge/" + itoa(seat), Text: text, Reader: in.State.Nick(seat), Link: d.Link(d.Private(seat))}
				return labelledCopy(d, c, "secondary small", d.T(textMovesRemind))
			}),
			button("quiet small", d.T(textMovesSeen), click("moves.seen", itoa(seat)), Title(d.T(textMovesSeenHint))),
		),
	)
}

func heardLine(d *desk.Desk, in *desk.Inbox, seat play.Seat) Node {
	heard, known := d.LastHeard(in.Turn, seat)
	switch {
	case !known:
		return P(Class("hint"), Text(d.T(textMovesNeverHeard)))
	case !heard.Dated():
		return P(Class("hint"), Text(d.T(textMovesHeardInTurn, "turn", itoa(heard.Turn))))
	}
	now := d.Host.Now()
	return P(Class("hint"), Text(d.T(textMovesHeardAt, "time", movesTime(play.TimeOf(now, play.Exact).Day, heard.Time))+" "),
		If(now.Sub(heard.At()) > 24*time.Hour, badge("bad", d.T(textMovesSilent))))
}

// conversations tells a silent player from a tab that was never opened.
func conversations(d *desk.Desk, in *desk.Inbox) Node {
	tabs, due := d.Tabs(in.Turn), d.Deadline(in.Turn)
	closed := due.Day == 0 || due.Passed(d.Host.Now())
	done := func(tab desk.Tab) bool { return tab.Final || !closed && !tab.Pasted.IsZero() }
	awaited := slices.DeleteFunc(slices.Clone(tabs), func(tab desk.Tab) bool { return tab.Spare })
	waiting := slices.DeleteFunc(slices.Clone(awaited), done)
	state, tone := d.T(textMovesOutOf, "n", itoa(len(awaited)-len(waiting)), "all", itoa(len(awaited))), when(closed, toneOf(len(waiting) == 0))
	words := textMovesTabsBefore
	if closed {
		words = textMovesTabsAfter
	}
	return dayFold(d, "moves-tabs", false, textMovesTabs, tone, state, func() Node {
		links := d.Unfolded("moves-links", false)
		return Group{
			hint(d.T(words)),
			row(chip(d.T(textMovesEditLinks), links, click("fold", "moves-links"), Value(strconv.FormatBool(!links)))),
			If(links, linkField(d, desk.Thread, d.T(textMovesThreadLink))),
			Ul(Class("plain ruled"), Map(tabs, func(tab desk.Tab) Node { return tabRow(d, in, tab, done(tab), links) })),
		}
	})
}

func tabRow(d *desk.Desk, in *desk.Inbox, tab desk.Tab, done, links bool) Node {
	state := d.T(textMovesNotPasted)
	if tab.Spare {
		state = d.T(textMovesInChat)
	} else if !tab.Pasted.IsZero() {
		words := textMovesPastedBefore
		if tab.Final {
			words = textMovesPastedAfter
		}
		state = d.T(words, "time", movesTime(in.Day, play.TimeOf(tab.Pasted, play.ToMinute)))
	}
	return Li(Class("person tab"),
		Div(Class("row spread"),
			Div(Class("grow"),
				Label(Class("tick"), Input(Type("checkbox"), If(done, Checked()), host.On(host.Change, "moves.checked", string(tab.Conversation))),
					B(Class(when(tab.Clan != "", "initial")), Text(tab.Name))),
				P(Class("hint"), Text(state)),
				Iff(tab.Clan == "", func() Node { return heardLine(d, in, tab.Seat) })),
			visitButton(d, tab.Conversation, tab.Name)),
		If(links, linkField(d, tab.Conversation, d.T(textMovesLink))),
	)
}

func visitButton(d *desk.Desk, c desk.Conversation, name string) Node {
	link := d.Link(c)
	return If(link != "", iconButton("i-link", d.T(textMovesOpenTab, "name", name), click("visit", link)))
}
