package inbox

import (
	"time"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Turnout says who has done what in a turn so far.
type Turnout struct {
	// Moved have an accepted order that is no vote or anonymous message. Passed have said "nothing".
	Moved, Voted, Passed play.Seats
}

// Standing counts the orders that stand in a turn.
func Standing(p *game.Played) Turnout {
	var t Turnout
	replaced := p.Events.Replaced()
	for i := range p.Events {
		e := &p.Events[i]
		if e.Kind == play.Passed {
			t.Passed.Add(e.Actor)
		}
		if e.Kind != play.Accepted || replaced[e.Order] {
			continue
		}
		switch p.Rules.Order(e.ID).Kind {
		case rules.KindVote:
			t.Voted.Add(e.Actor)
		case rules.KindAnon, rules.KindUnvote:
		default:
			t.Moved.Add(e.Actor)
		}
	}
	return t
}

// lookBack is how many earlier turns LastHeard opens.
const lookBack = 3

// Heard is a player's latest message. Its time may be unknown.
type Heard struct {
	Turn int
	Time play.Time
}

// LastHeard returns each player's latest message up to a turn. An order that a clan
// mate posted for him is no word from him.
func LastHeard(g *game.Game, turn int) map[play.Seat]Heard {
	heard := map[play.Seat]Heard{}
	awaited := g.Opening(turn).InPlay
	for n := turn; n > 0 && n >= turn-lookBack && awaited != 0; n-- {
		day := g.Day(n)
		for _, e := range g.Entries(n) {
			if e.Directive != nil || isSequel(e.ID) {
				continue
			}
			seat, at := e.Message.From, e.Message.Time
			if at.Day == 0 {
				at.Day = day
			}
			old, known := heard[seat]
			if !known || old.Turn == n && at.Precision != play.Unknown && (old.Time.Precision == play.Unknown || at.Since(day) > old.Time.Since(day)) {
				heard[seat] = Heard{n, at}
			}
			awaited.Remove(seat)
		}
	}
	return heard
}

// Dated reports whether its day and time are known.
func (h Heard) Dated() bool { return h.Time.Precision != play.Unknown && h.Time.Day != 0 }

// At is the moment of a dated one.
func (h Heard) At() time.Time { return h.Time.Day.At(int(h.Time.Seconds)) }
