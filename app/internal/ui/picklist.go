package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	. "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"metro2019/app/internal/ruleedit"
	"metro2019/engine/rules"
)

// PickList is a select. An option can hold no colour, so the roles among them stand under
// their teams, and the chosen one's colour is shown in the box.
func (pg *Page) PickList(r *rules.Ruleset, options []ruleedit.Option, chosen string, more ...Node) Node {
	var listed []ruleedit.Option
	byTeam := make([][]ruleedit.Option, len(r.Teams))
	var dot Node
	for _, o := range options {
		role := r.Role(o.ID)
		if role == nil || !strings.HasPrefix(o.Name, role.Name.In(pg.Lang)) { // a team or a status may have a role's id
			listed = append(listed, o)
			continue
		}
		team := slices.IndexFunc(r.Teams, func(team rules.Team) bool { return team.ID == role.Team })
		o.Group = Capitalized(r.Teams[team].Name.In(pg.Lang))
		byTeam[team] = append(byTeam[team], o)
		if o.ID == chosen {
			dot = pg.TeamDot(r, role.Team)
		}
	}
	list := h.Select(Group(more), GroupedOptions(append(listed, slices.Concat(byTeam...)...), []string{chosen}))
	if len(listed) == len(options) {
		return list
	}
	return h.Span(h.Class("role-pick"), list, dot)
}

func Capitalized(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}
