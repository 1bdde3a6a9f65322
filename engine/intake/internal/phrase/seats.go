package phrase

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Speaks reports whether a sender may write orders that begin with another
// player's nick: a clan mate's, or a puppet's.
func (g *Game) Speaks(sender, other play.Seat) bool {
	return g.Mates(sender).Has(other) || sender != play.Nobody && len(g.role(sender).Commands) > 0
}

func (g *Game) role(seat play.Seat) *rules.Role { return g.rules.Role(g.state.Player(seat).Role) }

// clanRole is the role by which a clan knows the player, or nil.
func (g *Game) clanRole(seat play.Seat) *rules.Role {
	role := g.rules.Role(g.state.Player(seat).Known)
	if role == nil {
		role = g.role(seat)
	}
	if !role.TeamRow().Clan {
		return nil
	}
	return role
}

// Mates returns the members of the seat's clan as they know each other, himself included.
func (g *Game) Mates(seat play.Seat) play.Seats {
	var mates play.Seats
	if seat == play.Nobody || g.clanRole(seat) == nil {
		return 0
	}
	team := g.clanRole(seat).Team
	for other := range (g.state.InPlay | seat.Set()).All() {
		if role := g.clanRole(other); role != nil && role.Team == team {
			mates.Add(other)
		}
	}
	return mates
}

// abilities lists what the seat's "АС1", "АС2" and so on stand for.
func (g *Game) abilities(seat play.Seat) []string {
	if seat == play.Nobody {
		return nil
	}
	return append(slices.Clip(g.role(seat).Abilities), g.state.Player(seat).Learned...)
}

// owns reports whether the player has the order. Anyone may come by an item within the turn.
func (g *Game) owns(seat play.Seat, o *rules.Order) bool {
	if seat == play.Nobody {
		return true
	}
	role := g.role(seat)
	switch o.Kind {
	case rules.KindAbility:
		return slices.Contains(role.Abilities, o.ID) || slices.Contains(g.state.Player(seat).Learned, o.ID) || g.isPooled(role, o)
	case rules.KindTeam:
		return slices.Contains(g.rules.ByWord(o.Word, role.Team).Teams, role.Team)
	case rules.KindCommand:
		return slices.Contains(role.Commands, o.ID)
	default:
		return true
	}
}

// isPooled reports whether the role's team shares its abilities, and has this one.
func (g *Game) isPooled(role *rules.Role, o *rules.Order) bool {
	return role.TeamRow().Pooled && slices.ContainsFunc(g.rules.Roles, func(r rules.Role) bool {
		return r.Team == role.Team && slices.Contains(r.Abilities, o.ID)
	})
}

// owners returns those of the sender's clan who have the order.
func (m *message) owners(o *rules.Order) play.Seats {
	var owners play.Seats
	for seat := range m.clan.All() {
		if m.owns(seat, o) {
			owners.Add(seat)
		}
	}
	return owners
}

func (m *message) clanOwns(o *rules.Order) bool { return m.sender == play.Nobody || m.owners(o) != 0 }

// holders returns those of the sender's clan whom it knows by the role.
func (m *message) holders(role string) play.Seats {
	var holders play.Seats
	for seat := range m.clan.All() {
		if known := m.clanRole(seat); known != nil && known.ID == role {
			holders.Add(seat)
		}
	}
	return holders
}

// inSlot reports whether the seat's "АС" with that number, or with none, may be the order.
func (g *Game) inSlot(seat play.Seat, number int, o *rules.Order) bool {
	if seat == play.Nobody {
		return o.Kind == rules.KindAbility
	}
	place := 1 + slices.Index(g.abilities(seat), o.ID)
	return place > 0 && (number == place || number == 0 && len(o.Values) > 0)
}
