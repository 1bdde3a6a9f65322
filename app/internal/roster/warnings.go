package roster

import (
	"slices"
	"strconv"

	"metro2019/engine"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Warnings says where a card makes no sense among these roles, which the rules must have.
func Warnings(l lang.Lang, r *rules.Ruleset, roles []string) []string {
	c := checker{lang: l, rules: r, players: len(roles)}
	for _, id := range roles {
		c.dealt = append(c.dealt, r.Role(id))
	}
	c.wins(roles)
	for i := range r.Roles {
		if role := &r.Roles[i]; c.has(role.ID) {
			c.abilities(role)
			c.passives(role)
			c.company(role)
		}
	}
	c.clans()
	c.rebirth()
	return c.found
}

type checker struct {
	lang    lang.Lang
	rules   *rules.Ruleset
	players int
	dealt   []*rules.Role
	found   []string
}

func (c *checker) warn(t lang.Text, pairs ...string) {
	if warning := t.Fill(c.lang, pairs...); !slices.Contains(c.found, warning) {
		c.found = append(c.found, warning)
	}
}

func (c *checker) warnCard(t lang.Text, role *rules.Role, card *rules.Card, pairs ...string) {
	c.warn(t, append(pairs, "role", role.Name.In(c.lang), "card", card.Name.In(c.lang))...)
}

func (c *checker) count(match func(*rules.Role) bool) int {
	n := 0
	for _, role := range c.dealt {
		if match(role) {
			n++
		}
	}
	return n
}

func (c *checker) has(id string) bool {
	return c.count(func(role *rules.Role) bool { return role.ID == id }) > 0
}

// lacks reports whether a group that is set holds nobody but the card's own holder.
func (c *checker) lacks(g *rules.Group, holder *rules.Role) bool {
	others := c.count(g.Has)
	if g.Has(holder) {
		others--
	}
	return !g.Empty() && others == 0
}

// usable reports whether anyone can come to use an order that only roles have.
func (c *checker) usable(id string) bool {
	kind := c.rules.Order(id).Kind
	return kind != rules.KindAbility || c.count(func(role *rules.Role) bool { return slices.Contains(role.Abilities, id) }) > 0
}

// wins plays an empty first turn, so that the engine itself says who has already won.
func (c *checker) wins(roles []string) {
	nicks := make([]string, len(roles))
	for i := range nicks {
		nicks[i] = strconv.Itoa(i + 1)
	}
	state, err := engine.Start(c.rules, "0", nicks, roles)
	if err != nil {
		return // starting the game reports it
	}
	result, err := engine.Resolve(c.rules, state, &play.Input{})
	if err != nil {
		return
	}
	for i := range result.Events {
		if e := &result.Events[i]; e.Kind == play.Wins || e.Kind == play.WinEarned {
			c.warn(textWinsAtOnce, "side", c.rules.Side(e.ID).Name.In(c.lang))
		}
	}
}

func (c *checker) abilities(role *rules.Role) {
	for _, id := range role.Abilities {
		switch o := c.rules.Order(id); {
		case o.Effect == rules.EffectTip && !c.has(o.Role):
			c.warnCard(textNeedsRole, role, &o.Card, "other", c.rules.Role(o.Role).Name.In(c.lang))
		case o.Limits.Needs != "" && !c.usable(o.Limits.Needs):
			c.warnCard(textNeedsOrder, role, &o.Card, "other", c.rules.Order(o.Limits.Needs).Name.In(c.lang))
		case len(o.Against) > 0 && !slices.ContainsFunc(o.Against, c.usable):
			c.warnCard(textNoThreat, role, &o.Card)
		case c.lacks(&o.Of, role):
			c.warnCard(textNoTargets, role, &o.Card)
		}
	}
}

func (c *checker) passives(role *rules.Role) {
	for _, p := range role.PassiveRows() {
		switch {
		case c.lacks(&p.Of, role):
			c.warnCard(textNoTargets, role, &p.Card)
		case p.Kind == rules.Resists && !slices.ContainsFunc(p.Orders, c.usable):
			c.warnCard(textNoThreat, role, &p.Card)
		case p.Kind == rules.Respect && p.Amount*3 >= c.players:
			c.warnCard(textTooStrong, role, &p.Card)
		}
	}
}

func (c *checker) company(role *rules.Role) {
	if needsCompany(c.rules, role) && c.count(func(other *rules.Role) bool { return other == role }) == 1 {
		c.warn(textNoCompany, "role", role.Name.In(c.lang))
	}
}

func (c *checker) clans() {
	for i := range c.rules.Teams {
		team := &c.rules.Teams[i]
		if team.Clan && c.count(func(role *rules.Role) bool { return role.Team == team.ID }) == 1 {
			c.warn(textLoneClan, "team", team.Name.In(c.lang))
		}
	}
}

func (c *checker) rebirth() {
	switch b := &c.rules.Rebirth; {
	case !b.On:
	case b.Needs != "" && !c.has(b.Needs):
		c.warn(textNoRebirth, "card", b.Name.In(c.lang), "other", c.rules.Role(b.Needs).Name.In(c.lang))
	case b.Count*4 > c.players:
		c.warn(textBigRebirth, "card", b.Name.In(c.lang), "n", strconv.Itoa(b.Count), "all", strconv.Itoa(c.players))
	}
}
