package audience

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
)

// Cast is a vote, or its withdrawal, as everyone saw it in the thread.
type Cast struct {
	// Against is Nobody for a withdrawal.
	Voter, Against play.Seat
	Time           play.Time
	// Post names the message that holds it. Number and Link are its post's, as far as they are known.
	Post   string
	Number int
	Link   string
}

// Poll is an open vote as anyone could count it from the thread and the published rules. It is never
// made from what the engine decided, so it cannot show a weight, a silence or any other secret refusal.
type Poll struct {
	players  play.Seats
	casts    []Cast
	decisive bool
}

// Terms are the published rules of a vote.
type Terms struct {
	Players play.Seats
	// Closes is the first second that is late, from the start of the deadline's Day.
	Day    play.Day
	Closes int64
	// Changes is how often a vote may be replaced, and Decisive says that a majority ends the vote.
	Changes  int
	Decisive bool
}

// PollOf keeps those of a turn's casts, given in the order sent, that the terms allow.
func PollOf(terms Terms, casts []Cast) Poll {
	p, changes := Poll{players: terms.Players, decisive: terms.Decisive}, terms.Changes
	votes := map[play.Seat]int{}
	for _, c := range casts {
		late := c.Time.Precision != play.Unknown && c.Time.Since(terms.Day) >= terms.Closes
		switch {
		case late, !p.players.Has(c.Voter):
		case c.Against == play.Nobody:
			if changes > 0 && votes[c.Voter] > 0 {
				p.casts = append(p.casts, c)
			}
		case votes[c.Voter] <= changes && (c.Against == play.NoTrial || p.players.Has(c.Against)):
			p.casts = append(p.casts, c)
			votes[c.Voter]++
		}
	}
	return p
}

// Casts are the poll's history.
func (p Poll) Casts() []Cast { return slices.Clone(p.casts) }

// First returns the poll as it stood after n casts.
func (p Poll) First(n int) Poll {
	p.casts = p.casts[:max(0, min(n, len(p.casts)))]
	return p
}

// Players are all who may vote.
func (p Poll) Players() play.Seats { return p.players }

// Majority is the least number of heads that is more than half.
func (p Poll) Majority() int { return p.players.Len()/2 + 1 }

// Decisive reports whether a majority ends the vote.
func (p Poll) Decisive() bool { return p.decisive }

// Wagon is the standing votes against one candidate, in the order cast.
type Wagon struct {
	Against play.Seat
	Votes   []Cast
}

// Count lists the candidates by their heads and then by seat, with "no trial" last, and those who have no vote standing.
func (p Poll) Count() (wagons []Wagon, missing play.Seats) {
	last := map[play.Seat]int{}
	for i, c := range p.casts {
		last[c.Voter] = i
	}
	missing = p.players
	for i, c := range p.casts {
		if last[c.Voter] != i || c.Against == play.Nobody {
			continue
		}
		at := slices.IndexFunc(wagons, func(w Wagon) bool { return w.Against == c.Against })
		if at < 0 {
			at, wagons = len(wagons), append(wagons, Wagon{Against: c.Against})
		}
		wagons[at].Votes = append(wagons[at].Votes, c)
		missing.Remove(c.Voter)
	}
	slices.SortFunc(wagons, func(a, b Wagon) int {
		return cmp.Or(Vote{Against: a.Against}.group()-Vote{Against: b.Against}.group(), len(b.Votes)-len(a.Votes), int(a.Against-b.Against))
	})
	return wagons, missing
}
