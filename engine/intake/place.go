package intake

import (
	"slices"
	"strings"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Seating is a turn as its orders find it. It tells where a post stands, and which of a clan's posts is the move.
type Seating struct {
	Rules *rules.Ruleset
	State *play.State
	// Day is the deadline's.
	Day play.Day
}

// Place is a clan's chat, or else a player's conversation with the GM. It is zero if it is neither.
type Place struct {
	Clan string
	Seat play.Seat
}

// ClanOf returns the clan in whose chat a seat sits, or "".
func (s Seating) ClanOf(seat play.Seat) string {
	if !s.State.Seats().Has(seat) {
		return ""
	}
	p := s.State.Player(seat)
	for _, id := range []string{p.Role, p.Known} {
		if role := s.Rules.Role(id); role != nil && role.TeamRow().Clan {
			return role.Team
		}
	}
	return ""
}

// PlaceOf tells a conversation by its members: a clan's chat has more of that clan than of all others.
func (s Seating) PlaceOf(title string, members play.Seats) Place {
	counts := map[string]int{}
	for seat := range members.All() {
		counts[s.ClanOf(seat)]++
	}
	for clan, count := range counts {
		if clan != "" && 2*count > members.Len() && (count > 1 || s.names(title, clan)) {
			return Place{Clan: clan}
		}
	}
	if members.Len() == 1 {
		return Place{Seat: members.First()}
	}
	return Place{}
}

// Insiders are those who may read in a place: its player, or all whom its clan has taken for their own.
func (s Seating) Insiders(place Place) (seats play.Seats) {
	for seat := range s.State.Seats().All() {
		known := s.Rules.Role(s.State.Player(seat).Known)
		inClan := s.ClanOf(seat) == place.Clan || known != nil && known.Team == place.Clan
		if seat == place.Seat || place.Clan != "" && inClan {
			seats.Add(seat)
		}
	}
	return seats
}

// Locate says where a message stands, as far as the paste shows: in its sender's clan
// chat, or in private. It may be unable to say either.
func (s Seating) Locate(m *Message) (clan string, private bool) {
	if m.Thread { // there each speaks only for himself
		return "", true
	}
	clan, place := s.ClanOf(m.Sender), s.PlaceOf(m.Title, m.Members)
	forMates := slices.ContainsFunc(m.Orders, func(o Order) bool { return o.Seat != m.Sender })
	if clan != "" && (place.Clan != "" || forMates || s.names(m.Title, clan)) {
		return clan, false
	}
	return "", place.Seat != play.Nobody
}

// names reports whether a conversation's title holds a clan's name.
func (s Seating) names(title, clan string) bool {
	name := s.Rules.Team(clan).Name
	return slices.ContainsFunc([]string{name.RU, name.EN}, func(name string) bool {
		return name != "" && strings.Contains(strings.ToLower(title), strings.ToLower(name))
	})
}
