package audience

import (
	"cmp"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
)

// Public is what everyone may know of a turn.
type Public struct{ events }

// PublicOf keeps the events of the public kinds.
func PublicOf(log []play.Event) Public {
	return Public{events{where(log, func(e *play.Event) bool { return e.Kind.Public() })}}
}

// Vote is what the post shows of the ballots against one candidate.
type Vote struct {
	Against play.Seat
	Voters  play.Seats
	Count   int
	// Turned ballots count for him. Only show-signs tells them from the rest.
	Turned bool
}

// Votes lists the candidates by their number of ballots and then by seat,
// with "no trial" and then the turned ballots last.
func (p Public) Votes() []Vote {
	var votes []Vote
	for _, e := range p.Only(play.PublicBallot, play.PublicCount) {
		at := slices.IndexFunc(votes, func(v Vote) bool { return v.Against == e.Target && v.Turned == e.Yes })
		if at < 0 {
			at, votes = len(votes), append(votes, Vote{Against: e.Target, Turned: e.Yes})
		}
		votes[at].Voters.Add(e.Actor)
		votes[at].Count = max(votes[at].Voters.Len(), votes[at].Count, int(e.N))
	}
	slices.SortFunc(votes, func(a, b Vote) int {
		return cmp.Or(a.group()-b.group(), b.Count-a.Count, int(a.Against-b.Against))
	})
	return votes
}

func (v Vote) group() int {
	switch {
	case v.Turned:
		return 2
	case v.Against == play.NoTrial:
		return 1
	}
	return 0
}

// Deal is what everyone may know of the deal.
type Deal struct {
	Seats play.Seats
	// Roles are sorted, so that they tell nothing of the seats.
	Roles      []string
	Commitment string
	// Announced are the players whose roles have them named at the start.
	Announced []play.Ally
}

// DealOf names only the holders of the roles that are to be announced.
func DealOf(s *play.State, isAnnounced func(role string) bool) Deal {
	var announced []play.Ally
	roles := make([]string, len(s.Players))
	for i := range s.Players {
		roles[i] = s.Players[i].Dealt
		if isAnnounced(roles[i]) {
			announced = append(announced, play.Ally{Seat: play.Seat(i + 1), Role: roles[i]})
		}
	}
	return Deal{Seats: s.Seats(), Roles: RolesDealt(s), Commitment: engine.Commitment(s.Seed, roles), Announced: announced}
}

// RolesDealt lists the roles that were dealt, in an order that says nothing of who has them.
func RolesDealt(s *play.State) []string {
	roles := make([]string, len(s.Players))
	for i := range s.Players {
		roles[i] = s.Players[i].Dealt
	}
	slices.Sort(roles)
	return roles
}
