package session

import (
	"slices"

	"metro2019/engine/game"
	"metro2019/engine/rules"
)

// keyDealBehind is set once the rules give other roles than they did at the deal.
const keyDealBehind = "deal-behind"

// DealIsOut reports whether players may know their roles. A text can be sent without its tick.
func (s *Session) DealIsOut() bool {
	return s.GameValue(KeyAgreed) != "" || !s.CanRedeal() || len(s.Game.Input(1).Messages) > 0
}

// SameRoles reports whether two lists hold the same roles, in any order.
func SameRoles(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// FollowHolders deals g anew if its first rules give other roles than old did. A deal that players
// may know, or that the GM has had a hand in, stays, and DealIsBehind.
func (s *Session) FollowHolders(g *game.Game, old *rules.Ruleset) error {
	table := g.Setup()
	was, now := old.Roster(len(table.Nicks)), g.Rules(1).Roster(len(table.Nicks))
	if SameRoles(was, now) {
		return nil
	}
	untouched := table.Deal && SameRoles(was, table.Roles)
	if s.DealIsOut() || !untouched || len(now) != len(table.Nicks) {
		g.SetValue(0, keyDealBehind, "yes")
		return nil
	}
	table.Roles = now
	return g.Redeal(table)
}

// DealIsBehind reports whether an edit of the holders has not reached the deal.
func (s *Session) DealIsBehind() bool {
	table := s.Game.Setup()
	return s.GameValue(keyDealBehind) != "" && !SameRoles(table.Roles, s.Game.Rules(1).Roster(len(table.Nicks)))
}

// ForgetChangedClans drops the link of each clan's chat that a new deal gives other members,
// or the clan's first message would be pasted to those who used to be in it.
func (s *Session) ForgetChangedClans(next *game.Game) {
	members := func(g *game.Game, team string) (nicks []string) {
		table := g.Setup()
		for i, role := range table.Roles {
			if g.Rules(1).Role(role).Team == team {
				nicks = append(nicks, table.Nicks[i])
			}
		}
		return slices.Sorted(slices.Values(nicks))
	}
	for i := range s.Rules().Teams {
		if team := s.Rules().Teams[i].ID; !slices.Equal(members(s.Game, team), members(next, team)) {
			next.SetValue(0, KeyLink+string(s.ClanChat(team)), "")
		}
	}
}
