package moves

import (
	"slices"
	"strings"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// part names an order, a question or an ignored piece of a message by its session.ID.
type part struct{ Message, Part string }

// answerArgs settle a question with one of its candidates. With none, its words are no order.
type answerArgs struct {
	Message, Question, Choice string
	// Teach does what the tick TeachWord does.
	Teach bool
	ui.Input
}

// decided is a yes or a no about a message.
type decided struct {
	Message string
	Yes     bool
}

// The actions on one message.
var (
	answer    = ui.Action("moves.answer", (*Screen).answer)
	setSender = ui.Action("moves.from", (*Screen).setSender)
	setTime   = ui.Action("moves.time", (*Screen).setTime)
	giveBack  = ui.Action("moves.return", (*Screen).returnMissed)
	carry     = ui.Action("moves.carry", (*Screen).carry)
	accept    = ui.Action("moves.accept", func(sc *Screen, p part) error { return sc.overrule(play.Accept, textMovesAcceptedByGM, p) })
	void      = ui.Action("moves.void", func(sc *Screen, p part) error { return sc.overrule(play.Void, textMovesVoided, p) })
	restore   = ui.Action("moves.restore", (*Screen).unrule)

	timely   = onMessage("moves.timely", &textMovesTimeSet, (*inbox.Box).MakeTimely)
	separate = onMessage("moves.separate", &textMovesSeparated, (*inbox.Box).Separate)
	vouch    = onMessage("moves.vouch", &textMovesVouched, func(_ *inbox.Box, l *inbox.Message) bool { l.Vouched = true; return true })
	isMove   = onMessage("moves.move", &textMovesPicked, func(b *inbox.Box, l *inbox.Message) bool { b.Pick(l); return true })
	dismiss  = onMessage("moves.dismiss", &textMovesDismissed, func(b *inbox.Box, l *inbox.Message) bool { b.Dismiss(l); return true })
	release  = onMessage("moves.fresh", &textMovesPromoted, (*inbox.Box).Release)

	revise = ui.Action("moves.revise", func(sc *Screen, a decided) error {
		return sc.edit(textMovesRevised, a.Message, func(_ *inbox.Box, l *inbox.Message) bool { return l.Revise(a.Yes) })
	})
	dayBefore = ui.Action("moves.dated", func(sc *Screen, a decided) error {
		return sc.edit(textMovesTimeSet, a.Message, func(b *inbox.Box, l *inbox.Message) bool { return b.Redate(l, a.Yes) })
	})
	everyone = ui.Action("moves.everyone", func(sc *Screen, p part) error {
		return sc.edit(textMovesSettled, p.Message, func(_ *inbox.Box, l *inbox.Message) bool { return l.SettleWithAll(session.Find(l.Questions, p.Part)) })
	})
	readPiece = ui.Action("moves.piece", func(sc *Screen, p part) error {
		return sc.edit(textMovesReread, p.Message, func(b *inbox.Box, l *inbox.Message) bool { return b.PromotePiece(l, session.Find(l.Ignored, p.Part)) })
	})
	join = ui.Action("moves.join", func(sc *Screen, p part) error {
		return sc.edit(textMovesJoined, p.Message, func(b *inbox.Box, l *inbox.Message) bool { return b.Join(l, session.Find(b.Halves(), p.Part)) })
	})
)

func onMessage(name string, what *lang.Text, do func(*inbox.Box, *inbox.Message) bool) ui.Act[string] {
	return ui.Action(name, func(sc *Screen, id string) error { return sc.edit(*what, id, do) })
}

// edit changes a message, unless do reports that there was nothing to change.
func (sc *Screen) edit(what lang.Text, id string, do func(*inbox.Box, *inbox.Message) bool) error {
	return sc.changeMessage(sc.T(what), id, func(_ *game.Game, box *inbox.Box, l *inbox.Message) error {
		if !do(box, l) {
			return sc.Gone()
		}
		return nil
	})
}

// returnMissed puts a missed letter into its own turn, which is reopened for that.
func (sc *Screen) returnMissed(id string) error {
	l := sc.Inbox(sc.Turn).Find(id)
	if l == nil || l.Missed == 0 {
		return sc.Gone()
	}
	err := sc.Change(sc.T(textMovesReturned, "turn", ui.Itoa(l.Missed)), func(g *game.Game) error {
		if sc.Sealed(l.Missed) {
			if err := sc.Reopen(g, l.Missed); err != nil {
				return err
			}
		}
		return inbox.Return(g, sc.Turn, *l)
	})
	if err == nil {
		sc.ShowTurn(sc.Game.Turn(), ui.StageMoves)
	}
	return err
}

// CanCarry reports whether a letter was late for a turn, and can still count in the next.
func (sc *Screen) CanCarry(turn int, l *inbox.Message) bool {
	in := sc.Inbox(turn)
	refused := slices.ContainsFunc(in.Verdicts[l.ID], func(e *play.Event) bool { return e != nil && e.Why == play.WhyLate })
	return refused && in.Late(l) && !sc.Sealed(turn+1) && sc.Game.End() == nil && !sc.Inbox(turn+1).Carries(l)
}

func (sc *Screen) carry(id string) error {
	l := sc.Inbox(sc.Turn).Find(id)
	if l == nil || !sc.CanCarry(sc.Turn, l) {
		return sc.Gone()
	}
	return sc.Change(sc.T(textMovesCarried, "turn", ui.Itoa(sc.Turn+1)), func(g *game.Game) error {
		next := inbox.Open(g, sc.Turn+1)
		next.Carry(*l)
		return next.Save()
	})
}

// KeepAlias is the name of the tick that keeps an answer as an alias.
const KeepAlias = "alias"

func (sc *Screen) answer(a answerArgs) error {
	var chosen []inbox.Item
	if l := sc.Inbox(sc.Turn).Find(a.Message); l != nil {
		if i := session.Find(l.Questions, a.Question); i >= 0 {
			if n := session.Find(l.Questions[i].Candidates, a.Choice); n >= 0 {
				chosen = append(chosen, inbox.ItemOf(l.Questions[i].Candidates[n]))
			}
		}
	}
	if a.Choice != "" && chosen == nil {
		return sc.Gone()
	}
	if a.Teach {
		a.Form = map[string]string{TeachWord: "on"}
	}
	return sc.settle(sc.T(textMovesSettled), part{a.Message, a.Question}, a.Form, chosen...)
}

// settle answers a question with an order, or none, and remembers what the form asks it to.
func (sc *Screen) settle(what string, question part, form map[string]string, with ...inbox.Item) error {
	err := sc.changeMessage(what, question.Message, func(g *game.Game, _ *inbox.Box, l *inbox.Message) error {
		i := session.Find(l.Questions, question.Part)
		if i < 0 {
			return sc.Gone()
		}
		if q := l.Questions[i]; len(with) > 0 && form[KeepAlias] != "" {
			g.AddAlias(q.Player(with[0].Order), q.Word)
		}
		if verb := l.Questions[i].Verb; len(with) > 0 && form[TeachWord] != "" && verb != "" {
			g.SetValue(0, session.KeyWord+strings.ToLower(verb), sc.Inbox(sc.Turn).RowOf(with[0]).ID)
		}
		l.Settle(i, with...)
		return nil
	})
	if err == nil {
		sc.Host.Focus(sc.firstQuestion())
	}
	return err
}

func (sc *Screen) setSender(a ui.Named) error {
	seat := session.SeatOf(a.Value)
	if !sc.State(sc.Turn).Seats().Has(seat) {
		return sc.Problem(textMovesNoSender)
	}
	return sc.changeMessage(sc.T(textMovesSenderSet, "nick", sc.State(sc.Turn).Nick(seat)), a.ID, func(g *game.Game, box *inbox.Box, l *inbox.Message) error {
		if a.Form[KeepAlias] != "" {
			g.AddAlias(seat, l.Author)
		}
		box.Attribute(l, seat)
		return nil
	})
}

// setTime takes the GM's own word for when a message was sent, in Moscow. An empty clock makes it unknown.
func (sc *Screen) setTime(a ui.Named) error {
	at, err := sc.moment(a.Form["day"], a.Form["time"])
	if err != nil {
		return err
	}
	return sc.edit(textMovesTimeSet, a.ID, func(box *inbox.Box, l *inbox.Message) bool { box.SetTime(l, at); return true })
}

func (sc *Screen) moment(date, clock string) (play.Time, error) {
	if clock == "" {
		return play.Time{}, nil
	}
	minutes, ok := rules.Minutes(clock)
	day, err := play.ParseDay(date)
	if !ok || date != "" && err != nil {
		return play.Time{}, sc.Problem(textMovesBadTime)
	}
	return play.Time{Day: day, Seconds: int32(minutes * 60), Precision: play.ToMinute}, nil
}

// verdict returns the event that judged an order of a message in the turn on screen, or nil.
func (sc *Screen) verdict(order part) *play.Event {
	in := sc.Inbox(sc.Turn)
	if l := in.Find(order.Message); l != nil {
		return in.Verdicts.Of(l, session.Find(l.Items, order.Part))
	}
	return nil
}

// overrule accepts a refused order or voids an accepted one. It fails if the engine cannot obey.
func (sc *Screen) overrule(kind play.DirectiveKind, what lang.Text, order part) error {
	e := sc.verdict(order)
	if e == nil || session.Overruling(e) != kind {
		return sc.Gone()
	}
	return sc.Change(sc.T(what, "order", sc.Writer(sc.Turn).Order(*e.Order)), func(g *game.Game) error {
		return sc.AddOverruling(g, session.Decided(session.Reversal(e)))
	})
}

// unrule takes back the GM's decision on an order.
func (sc *Screen) unrule(order part) error {
	e, p := sc.verdict(order), sc.Inbox(sc.Turn).Played
	if e == nil || !session.Overruled(e) || p.Events.At(e.Because) == nil {
		return sc.Gone()
	}
	directive := p.Input.DirectiveIDs[p.Events.At(e.Because).Entry]
	return sc.Change(sc.T(textMovesRestored), func(g *game.Game) error { return g.Remove(sc.Turn, directive) })
}
