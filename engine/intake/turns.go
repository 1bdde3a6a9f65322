package intake

import (
	"math"
	"slices"
	"time"

	"metro2019/engine"
	"metro2019/engine/game"
	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// ContextOf returns a game's turn, with all but Now, Zone and From filled in. A paste
// that is read with it has each dated message read for the turn that its time gives.
func ContextOf(g *game.Game, turn int) Context {
	table := g
	if turn > g.Turn() { // it starts from the reopened turns as they stand
		table = g.Clone()
		_, _ = table.Replay(nil) // if that stops short, the last state reached will do
	}
	c := Context{
		Rules: g.Rules(turn), State: table.Prepared(turn), Aliases: g.Aliases(), GMs: g.GMs(),
		Previous: g.Until(turn - 1), whole: g, turn: turn,
	}
	if g.Day(turn) != 0 {
		c.Deadline = g.Deadline(turn)
	}
	for word, order := range g.Values(0, "word/") {
		c.taught = append(c.taught, taughtWord{word, order})
	}
	c.addOldNicks()
	return c
}

// addOldNicks makes a renamed player's old nick an alias, and lists all of a replaced one's as former.
func (c *Context) addOldNicks() {
	held := map[play.Seat][]script.Alias{}
	nicks := c.whole.Setup().Nicks
	for turn := 1; turn <= c.turn; turn++ {
		for _, d := range c.whole.Input(turn).Directives {
			if !d.Kind.Renames() || d.Seat == play.Nobody {
				continue
			}
			held[d.Seat] = append(held[d.Seat], script.Alias{Seat: d.Seat, Name: nicks[d.Seat-1]})
			if nicks[d.Seat-1] = d.Text; d.Kind == play.Replace {
				c.Former, held[d.Seat] = append(c.Former, held[d.Seat]...), nil
			}
		}
	}
	for seat := range c.State.Seats().All() {
		c.Aliases = append(c.Aliases, held[seat]...)
	}
	inUse := func(old script.Alias) bool { return slices.Contains(nicks, old.Name) }
	c.Former = slices.DeleteFunc(c.Former, inUse)
}

// turnOf returns the turn that a post's date gives, or 0 if it gives none. A day alone
// may span two turns, and then it gives the one nearer to the reader's own.
func (r *reader) turnOf(p *forms.Post) int {
	if r.whole == nil || p.Sent.Precision == stamp.Unknown || p.Sent.Bare {
		return 0
	}
	first, last := r.whole.TurnAt(p.Sent.At), r.whole.TurnAt(end(p.Sent).Add(-time.Second))
	if r.isAhead(p) && last >= r.turn {
		return 0
	}
	return max(first, min(r.turn, last))
}

// readerFor returns the reader of another turn of the game. Nicks and roles may differ there.
func (r *reader) readerFor(turn int) *reader {
	if turn == 0 || turn == r.turn {
		return r
	}
	if r.others[turn] == nil {
		c := ContextOf(r.whole, turn)
		c.Now, c.Zone, c.From = r.Now, r.Zone, r.From
		r.others[turn] = newReader(c)
	}
	r.others[turn].stale = r.stale
	return r.others[turn]
}

// fastClock is how far a forum's clock may be ahead of the GM's.
const fastClock = 10 * time.Minute

// isAhead reports whether a post's time lies ahead of the clock, or is counted from a
// "today" that another post shows to be a past day.
func (r *reader) isAhead(p *forms.Post) bool {
	if r.Now.IsZero() || p.Sent.Precision == stamp.Unknown {
		return false
	}
	return p.Sent.At.After(r.Now.Add(fastClock)) || r.stale && (p.Sent.Floating || p.Sent.Relative)
}

// isMissed reports whether a message of a turn that has been closed holds an order, or
// what may be one, of which that turn has no record.
func (r *reader) isMissed(m *Message) bool {
	if r.turn > r.whole.Reached() {
		return false
	}
	in, closed := r.whole.Input(r.turn), r.whole.Closed(r.turn)
	if !closed.IsZero() && m.Time.Day.At(int(m.Time.Seconds)).After(closed) {
		in = game.Input{} // it was closed early, and whatever it holds is not this
	}
	recorded := func(seat play.Seat, same func(play.Order) bool) bool {
		return slices.ContainsFunc(in.Messages, func(sent play.Message) bool { return sent.From == seat && slices.ContainsFunc(sent.Orders, same) }) ||
			slices.ContainsFunc(in.Directives, func(d play.Directive) bool { return d.Kind == play.Accept && d.Seat == seat && same(d.Order) })
	}
	return slices.ContainsFunc(m.Orders, func(o Order) bool { return !recorded(o.Seat, o.Order.Equal) || r.hadGivenWay(o, m.Time, in.Messages) }) ||
		slices.ContainsFunc(m.Questions, func(q Question) bool {
			word := q.Draft.Order.Word
			return q.Cause == CauseSpoiler || len(q.Senders) > 0 || word != "" && !recorded(q.Draft.Seat, func(o play.Order) bool { return o.Word == word })
		})
}

// hadGivenWay reports whether a rival had taken an order's place by the time that it was sent again.
func (r *reader) hadGivenWay(o Order, at play.Time, record []play.Message) bool {
	if !(Seating{Rules: r.Rules, State: r.State}).mayChange(o) {
		return false
	}
	day := r.whole.Day(r.turn)
	own, rival := int64(math.MinInt64), int64(math.MinInt64)
	for _, sent := range record {
		when := sent.Time.Since(day)
		if sent.Time.Precision == play.Unknown || when > at.Since(day) {
			continue
		}
		for _, order := range sent.Orders {
			if sent.From == o.Seat && order.Equal(o.Order) {
				own = max(own, when)
			} else if engine.Rivals(r.Rules, r.State, sent.From, order, o.Seat, o.Order) {
				rival = max(rival, when)
			}
		}
	}
	return rival > own
}
