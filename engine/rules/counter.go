package rules

// Counter is a named number that each player, or each team, has.
type Counter struct {
	Card
	// Team makes it one number for a whole team.
	Team  bool `json:"team,omitempty"`
	Start int  `json:"start,omitempty"`
	// Income is added at the end of each turn, for those in Of who are in play.
	Income int `json:"income,omitempty"`
	// Of is who starts with it, earns it and sees it in his reports. Empty is everyone.
	Of Group `json:"of,omitzero"`
	// Secret keeps it from the players. No limit can spend such a one, as a refusal would tell.
	Secret bool `json:"secret,omitempty"`
}

// Keeps reports whether a holder of the role starts with the counter, and earns it.
func (c *Counter) Keeps(role *Role) bool { return c.Of.Empty() || c.Of.Has(role) }
