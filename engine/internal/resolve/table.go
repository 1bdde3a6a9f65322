// Package resolve judges a turn's orders and carries them out, step by step.
//
// turn.go names the stages of a turn. judge.go and limits.go decide every order
// from its row, pipeline.go takes each accepted one through lapse, stop, touch and
// fail, and the effect_*.go files hold what is left for a card to do. compose.go does a
// composed rule's actions, and trigger.go sets passives off. A Survey shows
// the state to its seats, and a Match plays many turns in place.
package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// table answers questions about a game as it stands.
type table struct {
	rules *rules.Ruleset
	*play.State
	// now is the turn being played.
	now int
	// vote and roles cache the vote's row and each seat's, which many rules ask for.
	vote  *rules.Order
	roles [play.MaxSeats + 1]*rules.Role
}

func newTable(r *rules.Ruleset, s *play.State) table {
	return table{rules: r, State: s, now: s.Turn + 1}
}

func (t *table) role(seat play.Seat) *rules.Role {
	if t.roles[seat] == nil {
		t.roles[seat] = t.rules.Role(t.Player(seat).Role)
	}
	return t.roles[seat]
}

func (t *table) team(seat play.Seat) string { return t.role(seat).Team }

func (t *table) setting(id string) string { return t.Setting(t.rules, id) }

// passive returns a seat's passive of this kind if it works in this turn.
func (t *table) passive(seat play.Seat, kind rules.PassiveKind) *rules.Passive {
	return t.passiveOf(t.role(seat), kind)
}

func (t *table) passiveOf(role *rules.Role, kind rules.PassiveKind) *rules.Passive {
	for _, p := range role.PassiveRows() {
		if t.works(p, kind) {
			return p
		}
	}
	return nil
}

func (t *table) works(p *rules.Passive, kind rules.PassiveKind) bool {
	return p.Kind == kind && (p.Until == 0 || t.now <= p.Until) && (!p.UntilRebirth || t.Rebirth == 0)
}

// among returns those of seats for whom test holds.
func among(seats play.Seats, test func(play.Seat) bool) play.Seats {
	var found play.Seats
	for seat := range seats.All() {
		if test(seat) {
			found.Add(seat)
		}
	}
	return found
}

// members returns the players in play who are in a group.
func (t *table) members(g *rules.Group) play.Seats {
	return among(t.InPlay, func(s play.Seat) bool { return g.Has(t.role(s)) })
}

// holders returns the players in play who have a role.
func (t *table) holders(role string) play.Seats {
	return among(t.InPlay, func(s play.Seat) bool { return t.Player(s).Role == role })
}

// hasAbility counts a role's abilities and learned ones, zeroed or not.
func (t *table) hasAbility(seat play.Seat, id string) bool {
	return slices.Contains(t.role(seat).Abilities, id) || slices.Contains(t.Player(seat).Learned, id)
}

// mayOrder reports whether a holder of role can send the ability: his own, or
// one of another role's in a pooled team.
func (t *table) mayOrder(role *rules.Role, id string) bool {
	if !role.TeamRow().Pooled {
		return slices.Contains(role.Abilities, id)
	}
	return t.ownedBy(&rules.Group{Teams: []string{role.Team}}, id)
}

// ownedBy reports whether any role in the group has the ability.
func (t *table) ownedBy(g *rules.Group, id string) bool {
	for i := range t.rules.Roles {
		if role := &t.rules.Roles[i]; slices.Contains(role.Abilities, id) && g.Has(role) {
			return true
		}
	}
	return false
}

// puppet returns a seat's record as a puppet, or nil.
func (t *table) puppet(seat play.Seat) *play.Puppet {
	for i := range t.Puppets {
		if t.Puppets[i].Seat == seat {
			return &t.Puppets[i]
		}
	}
	return nil
}

// puppetOf is like puppet, but only if master holds him.
func (t *table) puppetOf(master, seat play.Seat) *play.Puppet {
	if p := t.puppet(seat); p != nil && p.Master == master {
		return p
	}
	return nil
}

// puppetsOf returns a copy of a master's puppets, longest held first.
func (t *table) puppetsOf(master play.Seat) []play.Puppet {
	var held []play.Puppet
	for _, p := range t.Puppets {
		if p.Master == master {
			held = append(held, p)
		}
	}
	return held
}

// clue returns what an earlier turn's order told a seat about another, or nil.
func (t *table) clue(seat play.Seat, order string, about play.Seat) *play.Clue {
	clues := t.Player(seat).Clues
	for i := range clues {
		if clues[i].About == about && clues[i].Order == order {
			return &clues[i]
		}
	}
	return nil
}

// weight is what a seat's ballot weighs when it is cast.
func (t *table) weight(seat play.Seat) int { return 1 + t.Player(seat).Weight }

// voteHeld reports whether there is a vote in a turn.
func (t *table) voteHeld(turn int) bool {
	for i := 0; t.vote == nil && i < len(t.rules.Orders); i++ {
		if row := &t.rules.Orders[i]; row.Kind == rules.KindVote {
			t.vote = row
		}
	}
	return t.vote != nil && turn >= t.vote.Limits.FromTurn && t.rules.InPhase(t.vote, turn)
}

func (t *table) noTrialOpen(turn int) bool { return t.NoTrialWon == 0 || t.NoTrialWon != turn-1 }

// nameable returns whom an order may name. Once players have come back in secret
// it is everyone, since a refusal would show who they are.
func (t *table) nameable() play.Seats {
	if t.Rebirth > 0 && t.setting(rules.SettingRebornFrom) == "out" {
		return t.Seats()
	}
	return t.InPlay
}
