package bot

import (
	"math/bits"
	"slices"

	"metro2019/engine/rules"
)

// cast is the roles in the game, which the opening post lists, and what follows
// from them and the rules alone.
type cast struct {
	rules    *rules.Ruleset
	roles    []*rules.Role
	outlooks map[*rules.Role]outlook
}

// cards is a set of the roles in the game, by their places in the cast.
type cards uint64

func (c cards) len() int { return bits.OnesCount64(uint64(c)) }

// outlook is how the holder of one role sees the cards.
type outlook struct {
	role *rules.Role
	// all are the cards dealt; allies win with him, and foes stand in his way.
	all, allies, foes cards
	// reborn is his stance to one who has come back.
	reborn int
}

func newCast(r *rules.Ruleset, roles []string) *cast {
	c := &cast{rules: r, outlooks: map[*rules.Role]outlook{}}
	for _, id := range slices.Sorted(slices.Values(roles)) {
		c.roles = append(c.roles, r.Role(id))
	}
	return c
}

func (c *cast) outlook(role *rules.Role) outlook {
	o, known := c.outlooks[role]
	if known {
		return o
	}
	var side *rules.Side
	if i := slices.IndexFunc(c.rules.Sides, func(s rules.Side) bool { return s.Members.Has(role) }); i >= 0 {
		side = &c.rules.Sides[i]
	}
	o = outlook{
		role: role, all: 1<<len(c.roles) - 1,
		allies: c.cards(func(other *rules.Role) bool { return stance(side, role, other) < 0 }),
		foes:   c.cards(func(other *rules.Role) bool { return stance(side, role, other) > 0 }),
		reborn: stance(side, role, c.rules.Role(c.rules.Rebirth.Role)),
	}
	c.outlooks[role] = o
	return o
}

// stance says whether a holder of other wins with side (below 0) or must leave
// before it can win (above 0).
func stance(side *rules.Side, own, other *rules.Role) int {
	if side == nil || other == nil {
		return 0
	}
	if side.Members.Has(other) {
		return -certain
	}
	for i := range side.Clauses {
		clause := &side.Clauses[i]
		rival := clause.Kind == rules.ClauseNoRivals && other.TeamRow().Clan && other.Team != own.Team
		if rival || clause.Of.Has(other) {
			return certain
		}
	}
	return 0
}

func (c *cast) cards(fits func(*rules.Role) bool) cards {
	var set cards
	for i, role := range c.roles {
		if fits(role) {
			set |= 1 << i
		}
	}
	return set
}
