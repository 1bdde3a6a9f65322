package view

import (
	"slices"
	"strings"
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// lastWordsEarly is how many minutes before the deadline last words close.
const lastWordsEarly = 60

// deadlineLine stands under the turn's title on every stage.
func deadlineLine(d *desk.Desk) Node {
	due, now := d.Deadline(d.Turn), d.Host.Now()
	parts := []string{d.T(textMovesDeadline, "when", d.Writer(d.Turn).Deadline(due.Day, due.Clock))}
	if local := d.Host.Local(due.At); due.Day != 0 && local.Format("15:04") != due.At.Format("15:04") {
		layout := "15:04"
		if local.Day() != due.At.Day() {
			layout = "02.01 15:04"
		}
		parts = append(parts, d.T(textMovesLocal, "time", local.Format(layout)))
	}
	switch {
	case due.Day == 0 || d.Sealed(d.Turn):
	case due.Passed(now):
		parts = append(parts, d.T(textMovesPassed))
	default:
		parts = append(parts, d.T(textMovesLeft, "span", movesSpan(d, minutesUntil(due.At, now))))
	}
	return P(ID("deadline"), Class("hint deadline"), Text(strings.Join(parts, " · ")))
}

func minutesUntil(at, now time.Time) int { return int(at.Sub(now.Truncate(time.Minute)) / time.Minute) }

func movesSpan(d *desk.Desk, minutes int) string {
	switch hours := minutes / 60; {
	case hours >= 24:
		return d.T(textMovesDays, "d", itoa(hours/24), "h", itoa(hours%24))
	case hours > 0:
		return d.T(textMovesHours, "h", itoa(hours), "m", itoa(minutes%60))
	}
	return d.T(textMovesMinutes, "m", itoa(minutes))
}

// movesDay is the day's checklist. Each line says how things stand, and opens to what can be done.
func movesDay(d *desk.Desk, in *desk.Inbox) Node {
	return secretCard(d, d.T(textMovesDuringDay), ID("moves-day"), Div(Class("ruled"),
		anonQueue(d, in), lastWords(d, in), rebornDuty(d, in), laggards(d, in), conversations(d, in), livePreview(d, in), deadlineForm(d),
	))
}

func dayFold(d *desk.Desk, id string, open bool, title lang.Text, tone, state string, body func() Node) Node {
	return fold(d, id, open, Group{Text(d.T(title) + " "), If(state != "", badge(tone, state))},
		func() Node { return Div(Class("stack tight"), body()) })
}

func toneOf(settled bool) string {
	if settled {
		return "good"
	}
	return "warn"
}

func cutOffWords(d *desk.Desk, early int) string {
	cutOff := d.Deadline(d.Turn).Early(early)
	if cutOff.Passed(d.Host.Now()) {
		return d.T(textMovesClosedAt, "time", cutOff.Clock)
	}
	return d.T(textMovesOpenUntil, "time", cutOff.Clock)
}

func anonRow(r *rules.Ruleset) *rules.Order {
	if i := slices.IndexFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindAnon }); i >= 0 {
		return &r.Orders[i]
	}
	return nil
}

func anonQueue(d *desk.Desk, in *desk.Inbox) Node {
	row := anonRow(in.Rules)
	if row == nil {
		return nil
	}
	queue, due := d.Anons(in.Turn), d.AnonsDue(in.Turn)
	count := itoa(len(queue))
	if row.Limits.PerTurn > 0 {
		count += "/" + itoa(row.Limits.PerTurn)
	}
	if due > 0 {
		count = d.T(textMovesAnonsDue, "count", count, "n", itoa(due))
	}
	return dayFold(d, "moves-anons", due > 0, textMovesAnons, when(due > 0, "warn"), count, func() Node {
		return Group{hint(cutOffWords(d, row.Limits.Early)), Map(queue, func(a desk.Anon) Node {
			return Div(Class("card public"), preview(a.Doc), sendRow(d, a.Copy, a.Doc))
		})}
	})
}

func lastWords(d *desk.Desk, in *desk.Inbox) Node {
	seats := slices.Collect(d.LastWords(in.Turn).All())
	if len(seats) == 0 {
		return nil
	}
	tick := func(seat play.Seat) desk.Copy { return desk.Copy{Tick: desk.TickKey(in.Turn, "last-word/"+itoa(seat))} }
	waiting := len(slices.DeleteFunc(slices.Clone(seats), func(seat play.Seat) bool { return d.Ticked(tick(seat)) }))
	open := !d.Deadline(in.Turn).Early(lastWordsEarly).Passed(d.Host.Now())
	state := d.T(textMovesOutOf, "n", itoa(len(seats)-waiting), "all", itoa(len(seats)))
	return dayFold(d, "moves-last-words", false, textMovesLastWords, when(waiting == 0 || open, toneOf(waiting == 0)), state, func() Node {
		return Group{hint(cutOffWords(d, lastWordsEarly)), Map(seats, func(seat play.Seat) Node {
			return Div(Class("row spread"), B(Text(in.State.Nick(seat))), visitButton(d, d.Private(seat), in.State.Nick(seat)),
				sentTick(d, tick(seat), d.T(textMovesSaid)))
		})}
	})
}

// rebornDuty shows while the reborn are in play. It warns once the turn, as it stands, would end with their duty missed.
func rebornDuty(d *desk.Desk, in *desk.Inbox) Node {
	birth, s := &in.Rules.Rebirth, in.State
	var reborn play.Seats
	for seat := range s.InPlay.All() {
		if s.Rebirth > 0 && s.Player(seat).Role == birth.Role {
			reborn.Add(seat)
		}
	}
	if reborn == 0 || birth.Duty == 0 || in.Played == nil {
		return nil
	}
	missed := slices.ContainsFunc(in.Played.Events, func(e play.Event) bool { return e.Kind == play.DutyMissed })
	state, words := textMovesDutyLater, textMovesDutyLaterHint
	if missed {
		state, words = textMovesDutyDue, textMovesDutyDueHint
	} else if inbox.Standing(in.Played).Voted&reborn != 0 {
		state, words = textMovesDutyDone, textMovesDutyDoneHint
	}
	role := in.Rules.Role(birth.Role)
	name := role.TeamRow().Name.In(d.Lang)
	return fold(d, "moves-duty", missed, Group{Text(d.T(textMovesDuty, "team", name) + " "), badge(toneOf(!missed), d.T(state))}, func() Node {
		return Div(Class("stack tight"), hint(d.T(words, "list", d.Nicks(in.Turn, reborn))),
			If(missed, sendRow(d, desk.Copy{ID: "duty", Reader: name, Link: d.Link(d.ClanChat(role.Team))}, d.PostWriter(in.Turn).Duty(in.Turn))))
	})
}

func livePreview(d *desk.Desk, in *desk.Inbox) Node {
	return If(in.Played != nil, dayFold(d, "moves-preview", false, textMovesPreview, "", "", func() Node {
		return traceLines(d.Trace(in.Turn).Outcome, lineWords)
	}))
}

func deadlineForm(d *desk.Desk) Node {
	due := d.Deadline(d.Turn)
	return dayFold(d, "moves-deadline", due.Day == 0, textMovesMoveDeadline, "", "", func() Node {
		zone, _ := d.Zone()
		date := ""
		if due.Day != 0 {
			date = due.Day.String()
		}
		return Group{
			Form(Class("stack tight"), host.On(host.Submit, "moves.deadline"),
				Div(Class("pair"),
					field(d.T(textMovesDay), Input(ID("deadline-day"), Type("date"), Name("day"), Value(date), Required())),
					field(d.T(textMovesClock), Input(ID("deadline-time"), Type("time"), Name("time"), Value(due.Clock), Required()))),
				row(Button(Type("submit"), Class("secondary small"), Text(d.T(textMovesMove))),
					If(due.Day != 0, button("secondary small", d.T(textMovesDayLater), click("moves.postpone"))))),
			hint(d.T(textMovesMoveHint)),
			Form(host.On(host.Change, "moves.zone"), field(d.T(textMovesZone), zoneSelect(d, zone))),
		}
	})
}

// movesWarnings says before sealing what may be missing, such as conversations not pasted since the deadline.
func movesWarnings(d *desk.Desk) Node {
	due := d.Deadline(d.Turn)
	var stale []string
	for _, tab := range d.Tabs(d.Turn) {
		if !tab.Final && !tab.Spare {
			stale = append(stale, tab.Name)
		}
	}
	early := due.Day != 0 && !due.Passed(d.Host.Now())
	return Group{
		If(early, note("warn", Text(d.T(textMovesWarnEarly, "span", movesSpan(d, minutesUntil(due.At, d.Host.Now())))))),
		If(!early && len(stale) > 0, note("warn", Text(d.T(textMovesWarnStale, "n", itoa(len(stale)), "list", strings.Join(stale, ", "))))),
		If(d.AnonsDue(d.Turn) > 0, note("warn", Text(d.T(textMovesWarnAnons, "n", itoa(d.AnonsDue(d.Turn)))))),
		If(d.Drafts[desk.PasteBox] != "" || d.AsksZone(), note("warn", Text(d.T(textMovesWarnDraft)))),
	}
}
