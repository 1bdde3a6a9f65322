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
	vouch    = onMessage("moves.vouch", &textMovesVouched, func(_ *inbox.Box, m *inbox.Message) bool { m.Vouched = true; return true })
	isMove   = onMessage("moves.move", &textMovesPicked, func(b *inbox.Box, m *inbox.Message) bool { b.Pick(m); return true })
	dismiss  = onMessage("moves.dismiss", &textMovesDismissed, func(b *inbox.Box, m *inbox.Message) bool { b.Dismiss(m); return true })
	release  = onMessage("moves.fresh", &textMovesPromoted, (*inbox.Box).Release)

	revise = ui.Action("moves.revise", func(sc *Screen, a decided) error {
		return sc.edit(textMovesRevised, a.Message, func(_ *inbox.Box, m *inbox.Message) bool { return m.Revise(a.Yes) })
	})
	dayBefore = ui.Action("moves.dated", func(sc *Screen, a decided) error {
		return sc.edit(textMovesTimeSet, a.Message, func(b *inbox.Box, m *inbox.Message) bool { return b.Redate(m, a.Yes) })
	})
	everyone = ui.Action("moves.everyone", func(sc *Screen, p part) error {
		return sc.edit(textMovesSettled, p.Message, func(_ *inbox.Box, m *inbox.Message) bool { return m.SettleWithAll(session.Find(m.Questions, p.Part)) })
	})
	readPiece = ui.Action("moves.piece", func(sc *Screen, p part) error {
		return sc.edit(textMovesReread, p.Message, func(b *inbox.Box, m *inbox.Message) bool { return b.PromotePiece(m, session.Find(m.Ignored, p.Part)) })
	})
	join = ui.Action("moves.join", func(sc *Screen, p part) error {
		return sc.edit(textMovesJoined, p.Message, func(b *inbox.Box, m *inbox.Message) bool { return b.Join(m, session.Find(b.Halves(), p.Part)) })
	})
)

func onMessage(name string, what *lang.Text, do func(*inbox.Box, *inbox.Message) bool) ui.Act[string] {
	return ui.Action(name, func(sc *Screen, id string) error { return sc.edit(*what, id, do) })
}

// edit changes a message, unless do reports that there was nothing to change.
func (sc *Screen) edit(what lang.Text, id string, do func(*inbox.Box, *inbox.Message) bool) error {
	return sc.changeMessage(sc.T(what), id, func(_ *game.Game, box *inbox.Box, m *inbox.Message) error {
		if !do(box, m) {
			return sc.Gone()
		}
		return nil
	})
}

// returnMissed puts a missed message into its own turn, which is reopened for that.
func (sc *Screen) returnMissed(id string) error {
	m := sc.Inbox(sc.Turn).Find(id)
	if m == nil || m.Missed == 0 {
		return sc.Gone()
	}
	err := sc.Change(sc.T(textMovesReturned, "turn", ui.Itoa(m.Missed)), func(g *game.Game) error {
		if sc.Sealed(m.Missed) {
			if err := g.Reopen(m.Missed); err != nil {
				return err
			}
		}
		return inbox.Return(g, sc.Turn, *m)
	})
	if err == nil {
		sc.ShowTurn(sc.Game.Turn(), ui.StageMoves)
	}
	return err
}

// CanCarry reports whether a message was late for a turn, and can still count in the next.
func (sc *Screen) CanCarry(turn int, m *inbox.Message) bool {
	in := sc.Inbox(turn)
	refused := slices.ContainsFunc(in.Verdicts[m.ID], func(e *play.Event) bool { return e != nil && e.Why == play.WhyLate })
	return refused && in.Late(m) && !sc.Sealed(turn+1) && sc.Game.End() == nil && !sc.Inbox(turn+1).Carries(m)
}

func (sc *Screen) carry(id string) error {
	m := sc.Inbox(sc.Turn).Find(id)
	if m == nil || !sc.CanCarry(sc.Turn, m) {
		return sc.Gone()
	}
	return sc.Change(sc.T(textMovesCarried, "turn", ui.Itoa(sc.Turn+1)), func(g *game.Game) error {
		next := inbox.Open(g, sc.Turn+1)
		next.Carry(*m)
		return next.Save()
	})
}

// KeepAlias is the name of the tick that keeps an answer as an alias.
const KeepAlias = "alias"

func (sc *Screen) answer(a answerArgs) error {
	var chosen []inbox.Item
	if m := sc.Inbox(sc.Turn).Find(a.Message); m != nil {
		if i := session.Find(m.Questions, a.Question); i >= 0 {
			if n := session.Find(m.Questions[i].Candidates, a.Choice); n >= 0 {
				chosen = append(chosen, inbox.ItemOf(m.Questions[i].Candidates[n]))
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
	err := sc.changeMessage(what, question.Message, func(g *game.Game, _ *inbox.Box, m *inbox.Message) error {
		i := session.Find(m.Questions, question.Part)
		if i < 0 {
			return sc.Gone()
		}
		if q := m.Questions[i]; len(with) > 0 && form[KeepAlias] != "" {
			g.AddAlias(q.Player(with[0].Order), q.Word)
		}
		if verb := m.Questions[i].Verb; len(with) > 0 && form[TeachWord] != "" && verb != "" {
			g.SetValue(0, session.KeyWord+strings.ToLower(verb), sc.Inbox(sc.Turn).Row(with[0]).ID)
		}
		m.Settle(i, with...)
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
	return sc.changeMessage(sc.T(textMovesSenderSet, "nick", sc.State(sc.Turn).Nick(seat)), a.ID, func(g *game.Game, box *inbox.Box, m *inbox.Message) error {
		if a.Form[KeepAlias] != "" {
			g.AddAlias(seat, m.Author)
		}
		box.Assign(m, seat)
		return nil
	})
}

// setTime takes the GM's own word for when a message was sent, in Moscow. An empty clock makes it unknown.
func (sc *Screen) setTime(a ui.Named) error {
	at, err := sc.moment(a.Form["day"], a.Form["time"])
	if err != nil {
		return err
	}
	return sc.edit(textMovesTimeSet, a.ID, func(box *inbox.Box, m *inbox.Message) bool { box.SetTime(m, at); return true })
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
	if m := in.Find(order.Message); m != nil {
		return in.Verdicts.Of(m, session.Find(m.Items, order.Part))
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
