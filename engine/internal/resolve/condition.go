package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// allHold tests conditions in their order, so that no draw is made after one that
// fails. Those that name nobody are about subject.
func (t *turn) allHold(s *scene, conditions []rules.Condition, subject play.Seat) bool {
	for i := range conditions {
		c, seat := &conditions[i], subject
		if c.Who != "" {
			seat = s.party(c.Who)
		}
		if (seat != play.Nobody && t.test(s, c, seat)) == c.Not {
			return false
		}
	}
	return true
}

func (t *turn) test(s *scene, c *rules.Condition, seat play.Seat) bool {
	switch c.Test {
	case rules.IfRole:
		return t.role(seat).ID == c.ID
	case rules.IfTeam:
		return t.team(seat) == c.ID
	case rules.IfStatus:
		return t.role(seat).Status == c.ID
	case rules.IfItem:
		return slices.Contains(t.Player(seat).Items, c.ID)
	case rules.IfMark, rules.IfMyMark:
		return slices.ContainsFunc(t.Marks, func(m play.Mark) bool {
			return m.On == seat && m.ID == c.ID && (c.Test == rules.IfMark || m.By == s.user)
		})
	case rules.IfCounter:
		return t.Counter(t.rules, t.rules.Counter(c.ID), seat) >= c.N
	case rules.IfPresent:
		return t.holders(c.ID) != 0
	case rules.IfLeft:
		return among(t.leftNow(), func(gone play.Seat) bool { return t.role(gone).ID == c.ID }) != 0
	case rules.IfCause:
		return s.cause == c.ID
	case rules.IfTurn:
		return t.now >= c.N
	case rules.IfPhase:
		phase, _ := t.rules.PhaseOf(t.now)
		return phase.ID == c.ID
	default:
		return t.chance(c.N, s.ref)
	}
}

// chance draws from a hundred entries, of which the first few are a yes.
func (t *turn) chance(percent int, cause play.Ref) bool {
	yes, no := []play.Arg{{Word: "yes"}}, []play.Arg{{Word: "no"}}
	drawn, _ := t.draw(play.DrawChance, append(slices.Repeat(yes, percent), slices.Repeat(no, 100-percent)...), cause)
	return drawn == yes[0]
}
