package desk

import (
	"slices"

	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// doLetter carries out the actions on one letter, whose id is their first argument.
func (d *Desk) doLetter(a host.Action) (bool, error) {
	change := func(what lang.Text, edit func(*inbox.Box, *inbox.Letter) bool) (bool, error) {
		return true, d.changeLetter(d.T(what), a.Arg(0), func(_ *game.Game, box *inbox.Box, l *inbox.Letter) error {
			if !edit(box, l) {
				return d.problem(textMovesGone)
			}
			return nil
		})
	}
	switch a.Name {
	case "moves.answer":
		return true, d.answer(a.Arg(0), a.Int(1), a.Int(2), a.Form[KeepAlias] != "")
	case "moves.join":
		return change(textMovesJoined, func(box *inbox.Box, l *inbox.Letter) bool { return box.Join(l, a.Int(1)) })
	case "moves.piece":
		return change(textMovesReread, func(box *inbox.Box, l *inbox.Letter) bool { return box.PromotePiece(l, a.Int(1)) })
	case "moves.everyone":
		return change(textMovesSettled, func(_ *inbox.Box, l *inbox.Letter) bool { return l.SettleWithAll(a.Int(1)) })
	case "moves.from":
		return true, d.setSender(a.Arg(0), seatOf(a.Value), a.Form[KeepAlias] != "")
	case "moves.time":
		return true, d.setTime(a.Arg(0), a.Form["day"], a.Form["time"])
	case "moves.vouch":
		return change(textMovesVouched, func(_ *inbox.Box, l *inbox.Letter) bool { l.Vouched = true; return true })
	case "moves.timely":
		return change(textMovesTimeSet, func(box *inbox.Box, l *inbox.Letter) bool { return box.MakeTimely(l) })
	case "moves.revise":
		return change(textMovesRevised, func(_ *inbox.Box, l *inbox.Letter) bool { return l.Revise(a.Arg(1) == "new") })
	case "moves.separate":
		return change(textMovesSeparated, (*inbox.Box).Separate)
	case "moves.fresh":
		return change(textMovesPromoted, func(_ *inbox.Box, l *inbox.Letter) bool {
			l.Echo, l.Missed, l.Carried = 0, 0, l.Carried || l.Missed != 0
			return true
		})
	case "moves.dated":
		return change(textMovesTimeSet, func(box *inbox.Box, l *inbox.Letter) bool { return box.Redate(l, a.Arg(1) == DayBefore) })
	case "moves.return":
		return true, d.returnMissed(a.Arg(0))
	case "moves.carry":
		return true, d.carry(a.Arg(0))
	case "moves.move":
		return change(textMovesPicked, func(box *inbox.Box, l *inbox.Letter) bool { box.Pick(l); return true })
	case "moves.dismiss":
		return change(textMovesDismissed, func(box *inbox.Box, l *inbox.Letter) bool { box.Dismiss(l); return true })
	case "moves.accept":
		return true, d.overrule(play.Accept, textMovesAccepted, a.Arg(0), a.Int(1))
	case "moves.void":
		return true, d.overrule(play.Void, textMovesVoided, a.Arg(0), a.Int(1))
	case "moves.restore":
		return true, d.unrule(a.Arg(0), a.Int(1))
	}
	return false, nil
}

// DayBefore is the argument by which the GM says that a page's "today" was yesterday.
const DayBefore = "day-before"

// returnMissed puts a missed letter into its own turn, which is reopened for that.
func (d *Desk) returnMissed(id string) error {
	l := d.Inbox(d.Turn).Find(id)
	if l == nil || l.Missed == 0 {
		return d.problem(textMovesGone)
	}
	err := d.change(d.T(textMovesReturned, "turn", itoa(l.Missed)), func(g *game.Game) error {
		if d.Sealed(l.Missed) {
			if err := d.reopenIn(g, l.Missed); err != nil {
				return err
			}
		}
		return inbox.Return(g, d.Turn, *l)
	})
	if err == nil {
		d.showTurn(d.Game.Turn(), StageMoves)
	}
	return err
}

// CanCarry reports whether a letter was late for a turn, and can still count in the next.
func (d *Desk) CanCarry(turn int, l *inbox.Letter) bool {
	in := d.Inbox(turn)
	refused := slices.ContainsFunc(in.Verdicts[l.ID], func(e *play.Event) bool { return e != nil && e.Why == play.WhyLate })
	return refused && in.Late(l) && !d.Sealed(turn+1) && d.Game.End() == nil && !d.Inbox(turn+1).Carries(l)
}

func (d *Desk) carry(id string) error {
	l := d.Inbox(d.Turn).Find(id)
	if l == nil || !d.CanCarry(d.Turn, l) {
		return d.problem(textMovesGone)
	}
	return d.change(d.T(textMovesCarried, "turn", itoa(d.Turn+1)), func(g *game.Game) error {
		next := inbox.Open(g, d.Turn+1)
		next.Carry(*l)
		return next.Save()
	})
}

// KeepAlias is the name of the tick that keeps an answer as an alias.
const KeepAlias = "alias"

// answer settles a question with one of its candidates. With any other number, its words are no order.
func (d *Desk) answer(id string, question, option int, alias bool) error {
	return d.changeLetter(d.T(textMovesSettled), id, func(g *game.Game, _ *inbox.Box, l *inbox.Letter) error {
		if question < 0 || question >= len(l.Questions) {
			return d.problem(textMovesGone)
		}
		q := l.Questions[question]
		if option < 0 || option >= len(q.Candidates) {
			l.Settle(question)
			return nil
		}
		l.Settle(question, inbox.ItemOf(q.Candidates[option]))
		if alias {
			g.AddAlias(q.Player(q.Candidates[option].Order), q.Word)
		}
		return nil
	})
}

func (d *Desk) setSender(id string, seat play.Seat, alias bool) error {
	if !d.State(d.Turn).Seats().Has(seat) {
		return d.problem(textMovesNoSender)
	}
	return d.changeLetter(d.T(textMovesSenderSet, "nick", d.State(d.Turn).Nick(seat)), id, func(g *game.Game, box *inbox.Box, l *inbox.Letter) error {
		if alias {
			g.AddAlias(seat, l.Author)
		}
		box.Attribute(l, seat)
		return nil
	})
}

// setTime takes the GM's own word for when a letter was sent, in Moscow. An empty clock makes it unknown.
func (d *Desk) setTime(id, date, clock string) error {
	at, err := d.moment(date, clock)
	if err != nil {
		return err
	}
	return d.changeLetter(d.T(textMovesTimeSet), id, func(_ *game.Game, box *inbox.Box, l *inbox.Letter) error {
		box.SetTime(l, at)
		return nil
	})
}

func (d *Desk) moment(date, clock string) (play.Time, error) {
	if clock == "" {
		return play.Time{}, nil
	}
	minutes, ok := rules.Minutes(clock)
	day, err := play.ParseDay(date)
	if !ok || date != "" && err != nil {
		return play.Time{}, d.problem(textMovesBadTime)
	}
	return play.Time{Day: day, Seconds: int32(minutes * 60), Precision: play.ToMinute}, nil
}

// verdict returns the event that judged an order of a letter in the turn on screen.
func (d *Desk) verdict(id string, item int) (*play.Event, error) {
	in := d.Inbox(d.Turn)
	if l := in.Find(id); l != nil && item >= 0 && in.Verdicts.Of(l, item) != nil {
		return in.Verdicts.Of(l, item), nil
	}
	return nil, d.problem(textMovesGone)
}

// overrule accepts a refused order or voids an accepted one. It fails if the engine cannot obey.
func (d *Desk) overrule(kind play.DirectiveKind, what lang.Text, id string, item int) error {
	e, err := d.verdict(id, item)
	if err != nil {
		return err
	}
	w := d.Writer(d.Turn)
	return d.change(d.T(what, "order", w.Order(*e.Order)), func(g *game.Game) error {
		return d.addOverruling(g, decision(play.Directive{Kind: kind, Seat: e.Actor, Order: *e.Order}))
	})
}

// Overruled reports whether the GM has accepted or voided the order that an event judges.
func Overruled(e *play.Event) bool {
	return e.Kind == play.Accepted && e.Yes || e.Kind == play.Refused && e.Why == play.WhyVoided
}

// unrule takes back the GM's decision on an order.
func (d *Desk) unrule(id string, item int) error {
	e, err := d.verdict(id, item)
	if err != nil {
		return err
	}
	p := d.Inbox(d.Turn).Played
	directed := p.Events.At(e.Because)
	if !Overruled(e) || directed == nil {
		return d.problem(textMovesGone)
	}
	return d.change(d.T(textMovesRestored), func(g *game.Game) error { return g.Remove(d.Turn, p.Input.DirectiveIDs[directed.Entry]) })
}
