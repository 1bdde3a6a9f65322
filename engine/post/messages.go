package post

import (
	"cmp"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/private"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
)

// Result writes a turn's result post from its public events, as Published gives them. next is the day of
// the next deadline, or zero.
func (w Writer) Result(turn int, public []play.Event, next play.Day) markup.Doc {
	return w.public().Result(turn, audience.PublicOf(public), next)
}

// Anon writes the nth anonymous message of a turn, for the thread.
func (w Writer) Anon(turn, n int, text string) markup.Doc { return w.public().Anon(turn, n, text) }

// Reminder tells the thread how many minutes are left until the deadline at
// HH:MM. missing must be empty unless the setting show-missed is on.
func (w Writer) Reminder(minutesLeft int, clock string, missing play.Seats) markup.Doc {
	return w.public().Reminder(w.turn, minutesLeft, clock, missing)
}

// RoleMessage tells a player his role, from his view alone.
func (w Writer) RoleMessage(v *play.View) markup.Doc {
	return w.private().FramedFor(v, theme.Role, w.private().RoleMessage(v), wording.Due{})
}

// Receipt answers a player's message. judged are the events of judging its orders;
// any others among them are left out, so it never varies with what he cannot know.
// They must all be his own: ReceiptFor sees to that.
func (w Writer) Receipt(turn int, judged []play.Event) markup.Doc {
	return w.notice(w.private().Receipt(turn, audience.Unchecked(judged)))
}

// ReceiptFor is the receipt that a seat may read, or nil if there is none. A post in
// a clan's chat may hold several players' orders, and each hears only of his own:
// a mate's refusal may tell of a role that the clan does not know he has.
func (w Writer) ReceiptFor(turn int, seat play.Seat, judged []play.Event) markup.Doc {
	return w.notice(w.private().Receipt(turn, audience.ToldTo(seat, judged)))
}

// Nudge reminds a player in private, on the day of the deadline at HH:MM, that he
// has sent nothing or, if he has moved, no vote.
func (w Writer) Nudge(v *play.View, clock string, moved bool) markup.Doc {
	return w.notice(w.private().Nudge(v, clock, moved))
}

// LastWord tells a player who has left whether he has a last word, from his
// LastWord event. The next deadline is on that day, at HH:MM.
func (w Writer) LastWord(turn int, e *play.Event, next play.Day, clock string) markup.Doc {
	return w.notice(w.private().LastWord(turn, e.Target, e.Yes, wording.DueAt(next, clock)))
}

// Duty reminds the reborn, in their own chat, that one of them must vote in a turn.
func (w Writer) Duty(turn int) markup.Doc { return w.notice(w.private().DutyReminder(turn)) }

// CatchUp gives a substitute all that his seat knows: its role, what it has, and
// what it sent and was told in each of the past turns. now is the state with the
// substitute in the seat.
func (w Writer) CatchUp(past []Turn, now *play.State, seat play.Seat) markup.Doc {
	return w.CatchUpMidTurn(past, now, seat, nil)
}

// CatchUpMidTurn is CatchUp for a seat that has already moved in the turn. judged are
// the events of judging those orders; any of other seats or kinds are left out.
func (w Writer) CatchUpMidTurn(past []Turn, now *play.State, seat play.Seat, judged []play.Event) markup.Doc {
	seen := prose.Each(past, func(t Turn) private.Past {
		r := cmp.Or(t.Rules, w.Rules)
		return private.Past{
			Rules: r, Before: engine.View(r, t.Before, seat), After: engine.View(r, t.Result.State, seat),
			Told: audience.ToldTo(seat, t.Result.Events),
		}
	})
	return w.notice(w.withState(now).private().CatchUp(engine.View(w.Rules, now, seat), seen, audience.ToldTo(seat, judged)))
}
