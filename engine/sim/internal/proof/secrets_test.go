package proof

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// kin reports whether a holder of own knows who holds other: they share a clan or
// a standing chat. It is worked out from the rules, not asked of the engine.
func (g *game) kin(own, other *rules.Role) bool {
	if own == nil || other == nil {
		return false
	}
	return own.TeamRow().Clan && own.Team == other.Team || own.Acquainted && own == other ||
		slices.ContainsFunc(g.rules.Chats, func(c rules.Chat) bool { return c.Members.Has(own) && c.Members.Has(other) })
}

// knownRoles are a player's role and those that others still take him for. Some may be nil.
func (g *game) knownRoles(p *play.Player) []*rules.Role {
	roles := []*rules.Role{g.rules.Role(p.Role), g.rules.Role(p.Known)}
	if p.Former != "" {
		roles = append(roles, g.rules.Role(g.rules.Rebirth.Role))
	}
	return roles
}

// scramble returns a state in which all that reader cannot know is different. A
// reader who is Nobody knows only what is public.
func (g *game) scramble(s *play.State, reader play.Seat) *play.State {
	c := s.Clone()
	c.Seed, c.Finds, c.Traps, c.Repeats, c.Bereaved, c.Undrawn = "other", nil, nil, nil, nil, 0
	c.Hindsight = play.Hindsight{}
	c.Puppets = slices.DeleteFunc(c.Puppets, func(p play.Puppet) bool { return p.Master != reader })
	c.Marks = slices.DeleteFunc(c.Marks, func(m play.Mark) bool { return m.On != reader || !g.rules.Mark(m.ID).Told })
	for i := range c.Marks {
		c.Marks[i].By = reader
	}
	c.Counters = nil
	for i := range g.rules.Counters {
		if counter := &g.rules.Counters[i]; reader != play.Nobody && !counter.Secret {
			c.SetCounter(g.rules, counter, reader, s.Counter(g.rules, counter, reader))
		}
	}
	var own *rules.Role
	var mine []*rules.Role
	if reader != play.Nobody {
		me := c.Player(reader)
		own, mine = g.rules.Role(me.Role), g.knownRoles(me)
		me.Zeroed, me.HasSaved, me.Touched = !me.Zeroed, !me.HasSaved, nil
	}
	if own == nil || !own.TeamRow().Clan {
		c.TeamUses = nil
	}
	knows := func(role *rules.Role) bool {
		return slices.ContainsFunc(mine, func(guise *rules.Role) bool { return g.kin(guise, role) })
	}
	var strangers []*rules.Role
	for i := range g.rules.Roles {
		if role := &g.rules.Roles[i]; !role.Unique && !knows(role) {
			strangers = append(strangers, role)
		}
	}
	for seat := range (c.Seats() &^ reader.Set()).All() {
		p := c.Player(seat)
		p.Items, p.Touched, p.Earned, p.BannedUntil, p.Cartridges = nil, nil, nil, 0, g.IntN(20)
		p.Career = play.Career{Zeroed: g.oneIn(2), Weight: g.IntN(3), Points: g.IntN(10)}
		if slices.ContainsFunc(g.knownRoles(p), knows) {
			continue
		}
		g.recast(c, seat, oneOf(g.dice, strangers))
	}
	return c
}

// recast gives a seat another role and, after the Rebirth, perhaps another fate.
func (g *game) recast(s *play.State, seat play.Seat, role *rules.Role) {
	// A reader knows that his own puppet is in play, and can be held.
	held := slices.ContainsFunc(s.Puppets, func(p play.Puppet) bool { return p.Seat == seat })
	if held && role.TeamRow().Free {
		return
	}
	p := s.Player(seat)
	p.Role, p.Dealt, p.Known, p.Former = role.ID, role.ID, "", ""
	if role.TeamRow().Clan {
		p.Known = role.ID
	}
	// Where the reborn are drawn from the living, all know that those who left are gone.
	if s.Rebirth > 0 && s.Setting(g.rules, rules.SettingRebornFrom) == "out" && !s.Listed.Has(seat) && !held && g.oneIn(2) {
		s.InPlay ^= seat.Set()
	}
}

// share is the part of a log that a reader gets.
func share(log play.Log, reader play.Seat) play.Log {
	return append(log.For(reader), log.Public()...)
}
