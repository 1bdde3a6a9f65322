package audience

import (
	"cmp"
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Poll is an open vote as anyone could count it from the thread and the published rules. It is never
// made from what the engine decided, so it cannot show a weight, a silence or any other secret refusal.
type Poll struct {
	players  play.Seats
	casts    []Cast
	decisive bool
}

// PollOf keeps those of a turn's casts, given in the order sent, that the published rules allow.
// Of the state it reads only who is listed in play, and the settings.
func PollOf(r *rules.Ruleset, s *play.State, deadline play.Day, casts []Cast) Poll {
	minutes, _ := rules.Minutes(s.Setting(r, rules.SettingDeadline))
	changes, err := strconv.Atoi(s.Setting(r, rules.SettingVoteChanges))
	if err != nil { // any number
		changes = len(casts)
	}
	p := Poll{players: s.Listed & s.InPlay, decisive: s.Setting(r, rules.SettingMajority) == "yes"}
	votes, settled := map[play.Seat]int{}, play.Seats(0)
	for _, c := range casts {
		late := c.Time.Precision != play.Unknown && c.Time.Since(deadline) >= int64(minutes+1)*60
		switch {
		case late && !c.Excused, !p.players.Has(c.Voter), settled.Has(c.Voter):
		case c.Against > play.Nobody && !p.players.Has(c.Against):
		case c.Accepted:
			p.casts = append(p.casts, c)
			settled.Add(c.Voter)
		case c.Against == play.Nobody:
			if changes > 0 && votes[c.Voter] > 0 {
				p.casts = append(p.casts, c)
			}
		case votes[c.Voter] <= changes:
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
