package setup

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/roster"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

// dealByRules names the deal that it replaces.
var dealByRules = ui.Action("setup.follow-rules", func(sc *Screen, deal string) error {
	if sc.Game == nil || deal != sc.Game.Commitment() {
		return sc.Gone()
	}
	table := sc.Game.Setup()
	table.Seed, table.Deal, table.Roles = sc.newSeed(), true, sc.Game.Rules(1).Roster(len(table.Nicks))
	if len(table.Roles) != len(table.Nicks) {
		return sc.Problem(textRolesDiffer, "players", ui.Itoa(len(table.Nicks)), "roles", ui.Itoa(len(table.Roles)))
	}
	return sc.proposeRedeal(table)
})

// beyond names the roles of which there are more in one list than in another.
func (sc *Screen) beyond(r *rules.Ruleset, roles, other []string) string {
	var names []string
	for i := range r.Roles {
		role := &r.Roles[i]
		switch has, n := holders(other, role.ID), holders(roles, role.ID); {
		case n > has && has > 0:
			names = append(names, sc.T(textSomeHolders, "role", sc.T(role.Name), "n", ui.Itoa(n-has), "all", ui.Itoa(n)))
		case n > has:
			names = append(names, sc.T(role.Name))
		}
	}
	return strings.Join(names, ", ")
}

// undealt says which of the rules' roles have no seat at this table.
func (sc *Screen) undealt(r *rules.Ruleset, roles []string) Node {
	names := sc.beyond(r, r.Standard(), roles)
	_, picked := roster.LibraryOf(r) // then most have none, by design
	return If(names != "" && !picked, P(ID("undealt"), Class("hint"), sc.OwnWords(r, sc.T(textUndealt, "roles", names))))
}

// rulesAhead warns of edits that the deal does not follow yet.
func (sc *Screen) rulesAhead() Node {
	r, dealt := sc.Game.Rules(1), sc.Game.Setup().Roles
	return Group{
		If(sc.Rulesets.Draft(false).Changed(), ui.Note("warn", ID("draft-waits"), P(Text(sc.T(textDraftWaits))),
			ui.Button("link", sc.T(textToDraft), ui.ToScreen.Click(ui.ScreenRules)))),
		Iff(sc.DealIsBehind(), func() Node {
			usual := r.Roster(len(dealt))
			more, fewer := sc.beyond(r, usual, dealt), sc.beyond(r, dealt, usual)
			return ui.Note("warn", ID("deal-behind"),
				P(sc.OwnWords(r, strings.Join(slices.DeleteFunc([]string{
					sc.T(textDealBehind), ui.When(more != "", sc.T(textDealLacks, "roles", more)), ui.When(fewer != "", sc.T(textDealExceeds, "roles", fewer)),
				}, func(s string) bool { return s == "" }), " "))),
				ui.Button("secondary small", sc.T(textDealByRules), dealByRules.Click(sc.Game.Commitment())))
		}),
	}
}
