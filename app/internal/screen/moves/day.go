package moves

import (
	"errors"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

var (
	moveDeadline = ui.Entry("moves.deadline", func(sc *Screen, in ui.Input) error { return sc.moveDeadline(in.Form["day"], in.Form["time"]) })
	postpone     = ui.Action("moves.postpone", func(sc *Screen, to play.Day) error { return sc.moveDeadline(to.String(), sc.Deadline(sc.Turn).Clock) })
)

func (sc *Screen) moveDeadline(date, clock string) error {
	at, err := sc.moment(date, clock)
	if err != nil || at.Day == 0 {
		return sc.Problem(textMovesBadTime)
	}
	turn := sc.Turn
	before, wanted := sc.Deadline(turn-1), at.Day.At(int(at.Seconds))
	afterClosing := wanted.After(sc.Game.Until(turn - 1)) // a majority may have ended that turn before its deadline
	if turn > 1 && before.Day != 0 && !wanted.After(before.At) && !afterClosing {
		return sc.Problem(textMovesTooEarly, "when", sc.Writer(turn).Deadline(before.Day, before.Clock))
	}
	return sc.Change(sc.T(textMovesDeadlineSet, "when", sc.Writer(turn).Deadline(at.Day, clock)), func(g *game.Game) error {
		// A message with a bare time was sent on the old day, and stays there.
		box := inbox.Open(g, turn)
		box.PinDays()
		if err := errors.Join(box.Save(), g.SetDay(turn, at.Day)); err != nil {
			return err
		}
		if clock != sc.Deadline(turn).Clock {
			if err := session.SetSetting(g, rules.SettingDeadline, clock); err != nil {
				return err
			}
		}
		return inbox.Open(g, turn).Save() // a clan's marked post may no longer be late
	})
}

// movesDay is the day's checklist. Each line says how things stand, and opens to what can be done.
func (sc *Screen) movesDay(in *session.Inbox) Node {
	title := textMovesDuringDay
	if len(in.Rules.Phases) > 0 {
		title = textCollecting
	}
	return sc.SecretCard(sc.T(title), ID("moves-day"), TabIndex("-1"), Div(Class("ruled"),
		sc.anonQueue(in), sc.lastWords(in), sc.rebornDuty(in), sc.laggards(in), sc.killLines(in),
		sc.conversations(in), sc.livePreview(in), sc.taughtWords(in), sc.spectators(in), sc.deadlineForm(),
	))
}

func (sc *Screen) dayFold(id string, open bool, title lang.Text, tone, state string, body func() Node) Node {
	return sc.Fold(id, open, Group{Text(sc.T(title) + " "), If(state != "", ui.Badge(tone, state))},
		func() Node { return Div(Class("stack tight"), body()) })
}

func toneOf(settled bool) string {
	if settled {
		return "good"
	}
	return "warn"
}

func (sc *Screen) cutOffWords(early int) string {
	cutOff := sc.Deadline(sc.Turn).Early(early)
	if cutOff.Passed(sc.Host.Now()) {
		return sc.T(textMovesClosedAt, "time", cutOff.Clock)
	}
	return sc.T(textMovesOpenUntil, "time", cutOff.Clock)
}

func anonRow(r *rules.Ruleset) *rules.Order {
	if i := slices.IndexFunc(r.Orders, func(o rules.Order) bool { return o.Kind == rules.KindAnon }); i >= 0 {
		return &r.Orders[i]
	}
	return nil
}

func (sc *Screen) anonQueue(in *session.Inbox) Node {
	row := anonRow(in.Rules)
	if row == nil {
		return nil
	}
	queue, due := sc.Anons(in.Turn), sc.AnonsDue(in.Turn)
	count := ui.Itoa(len(queue))
	if row.Limits.PerTurn > 0 {
		count += "/" + ui.Itoa(row.Limits.PerTurn)
	}
	if due > 0 {
		count = sc.T(textMovesAnonsDue, "count", count, "n", ui.Itoa(due))
	}
	return sc.dayFold("moves-anons", due > 0, textMovesAnons, ui.When(due > 0, "warn"), count, func() Node {
		return Group{ui.Hint(sc.cutOffWords(row.Limits.Early)), Map(queue, func(a session.Anon) Node {
			return Div(Class("card public"), ui.Preview(a.Doc), sc.SendRow(a.Copy, a.Doc))
		})}
	})
}

func (sc *Screen) lastWords(in *session.Inbox) Node {
	seats := slices.Collect(sc.LastWords(in.Turn).All())
	if len(seats) == 0 {
		return nil
	}
	tick := func(seat play.Seat) session.Copy {
		return session.Copy{Tick: session.TickKey(in.Turn, "last-word/"+ui.Itoa(seat))}
	}
	waiting := len(slices.DeleteFunc(slices.Clone(seats), func(seat play.Seat) bool { return sc.Ticked(tick(seat)) }))
	open := !sc.Deadline(in.Turn).Early(rules.LastWordsEarly).Passed(sc.Host.Now())
	state := sc.OutOf(len(seats)-waiting, len(seats))
	return sc.dayFold("moves-last-words", false, textMovesLastWords, ui.When(waiting == 0 || open, toneOf(waiting == 0)), state, func() Node {
		return Group{ui.Hint(sc.cutOffWords(rules.LastWordsEarly)), Map(seats, func(seat play.Seat) Node {
			return Div(Class("row spread"), B(Text(in.State.Nick(seat))), sc.visitButton(sc.Private(seat), in.State.Nick(seat)),
				sc.SentTick(tick(seat), sc.T(textMovesSaid)))
		})}
	})
}

// rebornDuty shows while the reborn are in play. It warns once the turn, as it stands, would end with their duty missed.
func (sc *Screen) rebornDuty(in *session.Inbox) Node {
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
	name := role.TeamRow().Name.In(sc.Lang)
	return sc.Fold("moves-duty", missed, Group{Text(sc.T(textMovesDuty, "team", name) + " "), ui.Badge(toneOf(!missed), sc.T(state))}, func() Node {
		return Div(Class("stack tight"), ui.Hint(sc.T(words, "list", sc.Nicks(in.Turn, reborn))),
			If(missed, sc.SendRow(session.Copy{ID: "duty", Reader: name, Link: sc.Link(sc.ClanChat(role.Team))}, sc.PostWriter(in.Turn).Duty(in.Turn))))
	})
}

func (sc *Screen) livePreview(in *session.Inbox) Node {
	return If(in.Played != nil, sc.dayFold("moves-preview", false, textMovesPreview, "", "", func() Node {
		return traces.Lines(sc.Page.Trace(in.Turn).Outcome, traces.Words(sc.Page, in.Rules))
	}))
}

func (sc *Screen) deadlineForm() Node {
	due := sc.Deadline(sc.Turn)
	return sc.dayFold("moves-deadline", due.Day == 0, textMovesMoveDeadline, "", "", func() Node {
		zone, _ := sc.Zone()
		return Group{
			Form(Class("stack tight"), moveDeadline.On(host.Submit),
				Div(Class("pair"),
					ui.Field(sc.T(textMovesDay), Input(ID("deadline-day"), Type("date"), Name("day"), Value(ui.DateValue(due.Day)), Required())),
					ui.Field(sc.T(textMovesClock), Input(ID("deadline-time"), Type("time"), Name("time"), Value(due.Clock), Required()))),
				ui.Row(Button(Type("submit"), Class("secondary small"), Text(sc.T(textMovesMove))),
					If(due.Day != 0, ui.Button("secondary small", sc.T(textMovesDayLater), postpone.Click(due.Day+1))))),
			ui.Hint(sc.T(textMovesMoveHint)),
			Form(setZone.On(host.Change), ui.Field(sc.T(textMovesZone), sc.zoneSelect(zone))),
		}
	})
}

// uncheckedTabs names the conversations that have not been pasted since the deadline. The count speaks for the thread.
func (sc *Screen) uncheckedTabs() (names []string) {
	for _, tab := range sc.Tabs(sc.Turn) {
		if !tab.Final && !tab.Spare && tab.Conversation != session.Thread {
			names = append(names, tab.Name)
		}
	}
	return names
}

// Warnings says before sealing what may be missing, such as conversations not pasted since the deadline.
func (sc *Screen) Warnings() Node {
	end, stale := sc.TurnEnd(sc.Turn), sc.uncheckedTabs()
	early := end.Day != 0 && !end.Over
	return Group{
		count.Warnings(sc.Page, sc.Inbox(sc.Turn)),
		If(early, ui.Note("warn", Text(sc.T(textMovesWarnEarly, "span", sc.Duration(end.MinutesLeft))))),
		If(!early && len(stale) > 0, ui.Note("warn", Text(sc.T(textMovesWarnStale, "n", ui.Itoa(len(stale)), "list", strings.Join(stale, ", "))))),
		If(sc.AnonsDue(sc.Turn) > 0, ui.Note("warn", Text(sc.T(textMovesWarnAnons, "n", ui.Itoa(sc.AnonsDue(sc.Turn)))))),
		If(sc.Draft(ui.PasteBox) != "" || sc.AsksZone(), ui.Note("warn", Text(sc.T(textMovesWarnDraft)))),
	}
}
