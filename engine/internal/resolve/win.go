package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// proposeWinners logs every side that meets its condition. Earned wins count only
// beside another, or when one who earns his is the last player in play.
func (t *turn) proposeWinners() {
	over := t.judgeSides(false)
	if !over && !t.stalemate() {
		return
	}
	if !t.judgeSides(true) && !over {
		t.log(play.Event{Kind: play.Wins, ID: play.SideNobody})
		return
	}
	for i := range t.rules.Sides {
		id := t.rules.Sides[i].ID
		if earners := among(t.Seats(), func(s play.Seat) bool { return slices.Contains(t.Player(s).Earned, id) }); earners != 0 {
			t.log(play.Event{Kind: play.Wins, ID: id, Seats: earners})
		}
	}
}

// judgeSides tries the sides that win alongside another, or else the rest. It reports whether the game is won.
func (t *turn) judgeSides(alongside bool) (over bool) {
	for i := range t.rules.Sides {
		side := &t.rules.Sides[i]
		if side.Has(rules.ClauseAlongside) != alongside {
			continue
		}
		switch members := t.members(&side.Members); {
		case !t.meets(side, members):
		case side.Earned:
			t.earn(side.ID, members, 0)
			over = over || alongside || t.InPlay.Len() == 1
		case alongside:
			over = true
			t.log(play.Event{Kind: play.Wins, ID: side.ID, Seats: members})
		default:
			over = true
			all := among(t.Seats(), func(s play.Seat) bool { return side.Members.Has(t.role(s)) })
			t.log(play.Event{Kind: play.Wins, ID: side.ID, Seats: all})
		}
	}
	return over
}

// stalemate reports whether all in play, if there are any, can win only beside someone else.
func (t *turn) stalemate() bool {
	for seat := range t.InPlay.All() {
		if !t.isBystander(t.role(seat)) {
			return false
		}
	}
	return true
}

// isBystander reports whether a role has a win, and none that would end the game.
func (t *table) isBystander(role *rules.Role) (hasWin bool) {
	for i := range t.rules.Sides {
		if side := &t.rules.Sides[i]; side.Members.Has(role) {
			if hasWin = side.Has(rules.ClauseAlongside) || side.Has(rules.ClauseGranted); !hasWin {
				return false
			}
		}
	}
	return hasWin
}

func (t *turn) earn(side string, seats play.Seats, cause play.Ref) {
	for seat := range seats.All() {
		if p := t.Player(seat); !slices.Contains(p.Earned, side) {
			p.Earned = append(p.Earned, side)
			t.log(play.Event{Kind: play.WinEarned, ID: side, Target: seat, Cause: cause})
		}
	}
}

func (t *turn) meets(side *rules.Side, members play.Seats) bool {
	for i := range side.Clauses {
		if members == 0 || !t.holds(&side.Clauses[i], members) {
			return false
		}
	}
	return true
}

func (t *turn) holds(clause *rules.Clause, members play.Seats) bool {
	others := t.InPlay &^ members
	switch clause.Kind {
	case rules.ClauseNone:
		return t.members(&clause.Of) == 0
	case rules.ClauseNoRivals:
		return among(others, func(s play.Seat) bool { return t.role(s).TeamRow().Clan }) == 0
	case rules.ClauseHalf:
		return t.weightOf(members) >= t.weightOf(others)
	case rules.ClauseMajority:
		return t.weightOf(members) > t.weightOf(others)
	case rules.ClauseParity:
		return others.Len() <= members.Len()
	case rules.ClauseFew:
		return t.InPlay.Len() <= clause.N
	case rules.ClauseAlongside, rules.ClauseGranted:
		return clause.Kind == rules.ClauseAlongside
	case rules.ClausePuppets:
		if t.setting(rules.SettingPuppetWin) == "ever" {
			return t.EverPuppets.Len() > t.InPlay.Len()
		}
		held := among(others, func(s play.Seat) bool { return t.puppet(s) != nil && members.Has(t.puppet(s).Master) })
		return held.Len() > (others &^ held).Len()
	default:
		return members.Len() == 1 && t.members(&clause.Of) == members
	}
}

func (t *turn) weightOf(seats play.Seats) int {
	sum := 0
	for seat := range seats.All() {
		sum += t.weight(seat)
	}
	return sum
}
