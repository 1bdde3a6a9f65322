package setup

import (
	"maps"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/roster"
	"metro2019/app/internal/session"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// dealChange is any change of who holds which role.
type dealChange struct {
	table game.Setup
	// warning says what it would do, and done what it has done.
	warning, done string
	// assigned are the seats whose roles are then the GM's own choice.
	assigned play.Seats

	// asOf and tab are the state of the game and the place in which the GM was asked about it.
	asOf session.Version
	tab  string
}

type seatArgs struct {
	Seat play.Seat
	ui.Input
}

var (
	// redeal names the deal that it replaces.
	redeal = ui.Action("setup.redeal", func(sc *Screen, deal string) error {
		if sc.Game == nil || deal != sc.Game.Commitment() {
			return sc.Gone()
		}
		table := sc.Game.Setup()
		table.Seed, table.Deal = sc.newSeed(), true
		return sc.proposeRedeal(table)
	})
	assign     = ui.Action("setup.assign", func(sc *Screen, a seatArgs) error { return sc.assign(sc.Game.Setup(), a.Seat, a.Value) })
	keepDeal   = ui.Command("setup.keep-deal", func(sc *Screen) error { sc.proposed = nil; return nil })
	changeDeal = ui.Command("setup.change-deal", func(sc *Screen) error {
		if !sc.asking() {
			return sc.Gone()
		}
		sc.Library.Keep(sc.OpenID(), sc.Game.Turn(), store.Redealt, sc.Game.Save())
		return sc.carryOut(sc.proposed)
	})
)

// assign gives a seat a role by exchange, so the roster stays the same. It leaves
// alone those whom the GM has already assigned, if it can.
func (sc *Screen) assign(table game.Setup, seat play.Seat, role string) error {
	other := play.Nobody
	for i, held := range table.Roles {
		if holder := play.Seat(i + 1); held == role && (other == play.Nobody || !sc.assigned.Has(holder)) {
			other = holder
		}
	}
	if seat == play.Nobody || other == play.Nobody {
		return sc.Problem(textNotDealt)
	}
	table.Roles[seat-1], table.Roles[other-1], table.Deal = role, table.Roles[seat-1], false
	say := func(words lang.Text) string { return sc.T(words, "a", table.Nicks[seat-1], "b", table.Nicks[other-1]) }
	return sc.propose(&dealChange{table: table, warning: say(textWillExchange), done: say(textExchanged), assigned: sc.assigned | seat.Set()})
}

func (sc *Screen) proposeRedeal(table game.Setup) error {
	return sc.propose(&dealChange{table: table, warning: sc.T(textWillRedeal), done: sc.T(textRedealt)})
}

// propose makes a change at once, or asks first if the deal is out.
func (sc *Screen) propose(c *dealChange) error {
	if !sc.DealIsOut() {
		return sc.carryOut(c)
	}
	if err := reseat(sc.Game.Clone(), c.table); err != nil {
		return err // there is nothing to ask about
	}
	c.asOf, c.tab, sc.proposed = sc.Journal(), sc.Tab, c
	sc.Host.Focus(keepDealID)
	return nil
}

func (sc *Screen) asking() bool {
	return sc.proposed != nil && sc.proposed.asOf == sc.Journal() && sc.proposed.tab == sc.Tab
}

func (sc *Screen) carryOut(c *dealChange) error {
	err := sc.Change(c.done, func(g *game.Game) error {
		if err := reseat(g, c.table); err != nil {
			return err
		}
		sc.ForgetChangedClans(g)
		return nil
	})
	if err != nil {
		return err
	}
	sc.assigned = c.assigned
	sc.leaveForm()
	return nil
}

// reseat replaces the table. If it has other players, only the settings of the
// journal can stay, because everything else names seats.
func reseat(g *game.Game, table game.Setup) error {
	if slices.Equal(g.Setup().Nicks, table.Nicks) {
		return g.Redeal(table)
	}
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
}

const keepDealID = "keep-deal"

func (sc *Screen) dealQuestion() Node {
	if !sc.asking() {
		return nil
	}
	box := sc.Outbox(0)
	return ui.Note("warn", ID("deal-question"), Role("alert"),
		P(B(Text(sc.T(textDealIsOut, "n", ui.Itoa(box.Sent), "all", ui.Itoa(box.All))))),
		P(Text(sc.proposed.warning+" "+sc.T(textOldDealKept))),
		If(sc.editing(), P(Text(sc.T(textHowToKeepDeal)))),
		ui.Row(
			ui.Button("secondary", sc.T(textKeepDeal), ID(keepDealID), keepDeal.Click()),
			ui.Button("danger", sc.T(textChangeDeal), changeDeal.Click()),
		),
	)
}

// keepsDeal reports whether the form has the open game's seats and roles, however it spells the nicks.
func (sc *Screen) keepsDeal(players roster.SignUp) bool {
	return sc.editing() && sc.Setup.Draft.SameSeats(players) && session.SameRoles(sc.roles(len(players)), sc.Game.Setup().Roles)
}

func (sc *Screen) respell(nicks []string) error {
	var changes []string
	respelled := map[string]string{}
	for i, old := range sc.Game.Setup().Nicks {
		if nicks[i] != old {
			changes = append(changes, old+" → "+nicks[i])
			respelled[old] = nicks[i]
		}
	}
	if changes == nil {
		sc.leaveForm()
		return nil
	}
	// A nick that is quite another is another person, who has a conversation of his own.
	maps.DeleteFunc(respelled, func(old, nick string) bool { return !roster.Misspelled(old, nick) })
	err := sc.Change(sc.T(textRespelled, "nicks", strings.Join(changes, ", ")), func(g *game.Game) error {
		for old, nick := range respelled {
			moveValues(g, old, nick)
		}
		return g.Respell(nicks)
	})
	if err == nil {
		sc.leaveForm()
	}
	return err
}

// moveValues passes on what is kept under a player's nick: his link, and that he has confirmed his role.
func moveValues(g *game.Game, from, to string) {
	for _, prefix := range []string{session.KeyLink + string(session.PrivateWith("")), session.KeySent + "confirmed/"} {
		if value := g.Value(0, prefix+from); value != "" {
			g.SetValue(0, prefix+from, "")
			g.SetValue(0, prefix+to, value)
		}
	}
}

// leaveForm goes back to the checklist, if the GM is changing the roster.
func (sc *Screen) leaveForm() {
	if sc.proposed = nil; sc.editing() {
		sc.forgetTable()
		sc.ShowTurn(0, ui.StageMoves)
	}
}
