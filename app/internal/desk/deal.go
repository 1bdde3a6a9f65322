package desk

import (
	"slices"

	"metro2019/app/internal/desk/roster"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

const keyAgreed = "agreed"

// doDeal carries out what can be done to a game's table before turn 1 is sealed.
func (d *Desk) doDeal(a host.Action) error {
	table := d.Game.Setup()
	switch a.Name {
	case "setup.redeal":
		table.Seed, table.Deal, d.Setup.assigned = d.newSeed(), true, 0
		return d.change(d.T(textRedealt), func(g *game.Game) error { return g.Redeal(table) })
	case "setup.assign":
		return d.assign(table, d.numberedSeat(a.Arg(0)), a.Value)
	case "setup.edit":
		d.Setup = Setup{Rules: d.Game.Rules(1), Draft: roster.Draft{Seated: table.Nicks}, Editing: true}
		if usual := d.Setup.Roles(len(table.Nicks)); !slices.Equal(slices.Sorted(slices.Values(usual)), slices.Sorted(slices.Values(table.Roles))) {
			d.Setup.roles, d.Setup.rolesOf = table.Roles, d.Setup.Rules
		}
		d.show(ScreenSetup)
	case "setup.agree":
		d.jot(0, keyAgreed, "yes")
		d.Host.ScrollTo("")
	default:
		return d.unknown(a)
	}
	return nil
}

// Agreed reports whether the GM has confirmed the settings and the reconstructed rules.
func (d *Desk) Agreed() bool { return d.value(keyAgreed) != "" || !d.CanRedeal() }

// CanRedeal reports whether turn 1 has never been sealed.
func (d *Desk) CanRedeal() bool { return d.Game.Reached() == 0 }

// Confirmation is the tick by which a player has confirmed his role. A new role needs a new one.
func (d *Desk) Confirmation(seat play.Seat) Copy {
	p := d.Game.Opening(1).Player(seat)
	return Copy{Text: p.Role, Tick: TickKey(0, "confirmed/"+p.Nick)}
}

// assign gives a seat a role by exchange, so the roster stays the same. It leaves
// alone those whom the GM has already assigned, if it can.
func (d *Desk) assign(table game.Setup, seat play.Seat, role string) error {
	other := play.Nobody
	for i, held := range table.Roles {
		if holder := play.Seat(i + 1); held == role && (other == play.Nobody || !d.Setup.assigned.Has(holder)) {
			other = holder
		}
	}
	if seat == play.Nobody || other == play.Nobody {
		return d.problem(textNotDealt)
	}
	table.Roles[seat-1], table.Roles[other-1], table.Deal = role, table.Roles[seat-1], false
	d.Setup.assigned.Add(seat)
	what := d.T(textExchanged, "a", table.Nicks[seat-1], "b", table.Nicks[other-1])
	return d.change(what, func(g *game.Game) error { return g.Redeal(table) })
}

// reseat deals to another list of players. Of the journal only the settings can
// stay, because everything else names seats.
func (d *Desk) reseat(table game.Setup) error {
	err := d.change(d.T(textRedealt), func(g *game.Game) error {
		settings := slices.DeleteFunc(g.Entries(1), func(e game.Entry) bool { return e.Directive == nil || e.Directive.Kind != play.Set })
		for _, e := range settings {
			if err := g.Remove(1, e.ID); err != nil {
				return err
			}
		}
		if err := g.Redeal(table); err != nil {
			return err
		}
		_, err := g.Add(1, settings...)
		return err
	})
	if err == nil {
		d.Setup = Setup{}
		d.showTurn(0, StageMoves)
	}
	return err
}
