package ui

import (
	"slices"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/engine/rules"
)

// teamColours stand out on both themes of the desk.
var teamColours = []string{"#2e8b57", "#b0731a", "#d6493f", "#a15fd1", "#3b82d0", "#1f8c96", "#d1508f", "#77852a", "#7479d6", "#c4622d"}

// TeamColour is a team's one colour on every screen, such as "#2e8b57".
func (pg *Page) TeamColour(r *rules.Ruleset, team string) string {
	at := slices.IndexFunc(r.Teams, func(row rules.Team) bool { return row.ID == team })
	return teamColours[max(at, 0)%len(teamColours)]
}

// TeamDot stands before the name of a team, or of one of its roles or players. It is an SVG
// because the page's CSP forbids a style, and only there can an attribute give a colour.
func (pg *Page) TeamDot(r *rules.Ruleset, team string) Node {
	return h.SVG(h.Class("dot"), Attr("color", pg.TeamColour(r, team)), h.Aria("hidden", "true"))
}

func (pg *Page) TeamName(r *rules.Ruleset, team *rules.Team) Node {
	return Group{pg.TeamDot(r, team.ID), Text(team.Name.In(pg.Lang))}
}

// RoleName has its team's colour, and that team's name as a tip.
func (pg *Page) RoleName(r *rules.Ruleset, role *rules.Role) Node {
	return h.Span(h.Title(role.TeamRow().Name.In(pg.Lang)), pg.TeamDot(r, role.Team), Text(role.Name.In(pg.Lang)))
}
