package setup

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/roster"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

var (
	addRole    = edits("setup.add", func(sc *Screen, id string) error { sc.count(id, true); return nil })
	removeRole = edits("setup.remove", func(sc *Screen, id string) error { sc.count(id, false); return nil })
	usualRoles = ui.Cmd(edits("setup.usual", func(sc *Screen, _ ui.Input) error { sc.Setup.OwnOf = ""; return nil }))
)

// roles are those to be dealt among n players. There may be too few or too many.
func (sc *Screen) roles(n int) []string {
	if library, picked := roster.LibraryOf(sc.Ruleset()); picked && sc.ownRoles() {
		return library.Fit(sc.Setup.Own, min(n, play.MaxSeats))
	} else if sc.ownRoles() {
		return slices.Clone(sc.Setup.Own)
	}
	return sc.Ruleset().Roster(min(n, play.MaxSeats))
}

func (sc *Screen) ownRoles() bool {
	r := sc.Ruleset()
	return sc.Setup.OwnOf == r.ID && !slices.ContainsFunc(sc.Setup.Own, func(id string) bool { return r.Role(id) == nil })
}

// count adds one holder of a role, or takes one away.
func (sc *Screen) count(id string, add bool) {
	s := &sc.Setup
	s.Own, s.OwnOf = sc.roles(len(s.SignUp().Players())), sc.Ruleset().ID
	if at := slices.Index(s.Own, id); add {
		s.Own = append(s.Own, id)
	} else if at >= 0 {
		s.Own = slices.Delete(s.Own, at, at+1)
	}
}

func (sc *Screen) rosterCard(players int, whole bool) Node {
	r, roles := sc.Ruleset(), sc.roles(players)
	if library, picked := roster.LibraryOf(r); picked {
		return sc.libraryCard(library, players)
	}
	if players == 0 {
		return nil
	}
	return ui.Card(sc.T(textSetupRoles), ID("roster"), Div(Class("stack tight"),
		P(Class("row"), Map(r.Teams, func(team rules.Team) Node {
			n := len(ofTeam(r, roles, team.ID))
			return If(n > 0, Span(Class("badge"), sc.TeamName(r, &team), Text(": "+ui.Itoa(n))))
		})),
		sc.undealt(r, roles),
		sc.Fold("counts", false, Text(sc.T(textChooseRoles, "n", ui.Itoa(len(roles)), "all", ui.Itoa(players))), func() Node { return sc.roleCounters(roles) }),
		Iff(whole, func() Node { return sc.rosterWarnings(r, roster.Warnings(sc.Lang, r, roles)) }),
	))
}

func (sc *Screen) roleCounters(roles []string) Node {
	r := sc.Ruleset()
	return Group{
		Map(r.Teams, func(team rules.Team) Node {
			return Group{H3(Class("hint"), sc.TeamDot(r, team.ID), Span(Class("initial"), Text(team.Name.In(sc.Lang)))), Div(Class("counters"), Map(r.Roles, func(role rules.Role) Node {
				return Iff(role.Team == team.ID, func() Node { return sc.roleCounter(&role, holders(roles, role.ID), len(roles)) })
			}))}
		}),
		If(sc.ownRoles(), ui.Button("secondary small", sc.T(textUsualRoles), usualRoles.Click())),
	}
}

func (sc *Screen) roleCounter(role *rules.Role, n, all int) Node {
	name := role.Name.In(sc.Lang)
	return Div(ui.Classes("counter", ui.When(n == 0, "none")),
		Span(Class("grow"), Text(name)),
		ui.IconButton("i-minus", sc.T(textFewer, "role", name), removeRole.Click(role.ID), If(n == 0, Disabled())),
		B(Text(ui.Itoa(n))),
		ui.IconButton("i-plus", sc.T(textMore, "role", name), addRole.Click(role.ID), If(n > 0 && role.Unique || all >= play.MaxSeats, Disabled())),
	)
}

func holders(roles []string, id string) int {
	n := 0
	for _, role := range roles {
		if role == id {
			n++
		}
	}
	return n
}

func (sc *Screen) rosterWarnings(r *rules.Ruleset, warnings []string) Node {
	items := Map(warnings, func(words string) Node { return Li(sc.OwnWords(r, words)) })
	return If(len(warnings) > 0, ui.Note("warn", P(Text(sc.T(textRosterWarnings))), Ul(items)))
}
