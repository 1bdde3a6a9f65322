package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// proposeWinners logs every side that meets its condition. Earned wins count only
// beside another, or when one who earns his is the last player in play.
func (t *turn) proposeWinners() {
	if t.InPlay == 0 {
		t.log(play.Event{Kind: play.Wins, ID: play.SideNobody})
		return
	}
	over := false
	for i := range t.rules.Sides {
		side := &t.rules.Sides[i]
		members := t.members(&side.Members)
		switch {
		case !t.meets(side, members):
		case side.Earned:
			t.earn(side, members)
			over = over || t.InPlay.Len() == 1
		default:
			over = true
			all := among(t.Seats(), func(s play.Seat) bool { return side.Members.Has(t.role(s)) })
			t.log(play.Event{Kind: play.Wins, ID: side.ID, Seats: all})
		}
	}
	for i := 0; over && i < len(t.rules.Sides); i++ {
		id := t.rules.Sides[i].ID
		if earners := among(t.Seats(), func(s play.Seat) bool { return slices.Contains(t.Player(s).Earned, id) }); earners != 0 {
			t.log(play.Event{Kind: play.Wins, ID: id, Seats: earners})
		}
	}
}

func (t *turn) earn(side *rules.Side, members play.Seats) {
	for seat := range members.All() {
		if p := t.Player(seat); !slices.Contains(p.Earned, side.ID) {
			p.Earned = append(p.Earned, side.ID)
			t.log(play.Event{Kind: play.WinEarned, ID: side.ID, Target: seat})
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
