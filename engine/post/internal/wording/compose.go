package wording

import (
	"cmp"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Named is the name of a row in a list, or its id if a change of rules has removed it.
func (w Writer) Named(list rules.List, id string) string {
	if list == rules.ListCauses {
		return w.Cause(id)
	}
	return w.Name(string(list.Table()), id)
}

// actingName names a passive or a mark that acts as an order does.
func (w Writer) actingName(id string) string {
	if c := cmp.Or(w.Card(TablePassives, id), w.Card(TableMarks, id)); c != nil {
		return c.Name.In(w.Lang)
	}
	return id
}

// Shown is what a public event shows of one who leaves: a role, a team or nothing.
func (w Writer) Shown(e *play.Event) string {
	switch e.Why {
	case play.WhyTeamShown:
		return w.Say(textTeamShown, "team", w.Name(TableTeams, e.Word))
	case play.WhyRoleHidden:
		return w.Say(textRoleHidden)
	default:
		return w.Name(TableRoles, e.Word)
	}
}

// Sector gives a sector's number and, if it has one, its name.
func (w Writer) Sector(number string) string {
	n, _ := strconv.Atoi(number)
	if names := w.Rules.Board.SectorNames; n >= 1 && n <= len(names) && names[n-1].In(w.Lang) != "" {
		return number + " " + w.Quoted(names[n-1].In(w.Lang))
	}
	return number
}

// MarkLasts says until when a mark lasts, from its last turn or 0.
func (w Writer) MarkLasts(until int) string {
	switch phase, n := w.Rules.PhaseOf(until); {
	case until == 0:
		return w.Say(textForGood)
	case phase != nil:
		return w.Say(textThroughPhase, "phase", phase.Name.In(w.Lang), "n", strconv.Itoa(n))
	}
	return w.Say(textThroughTurn, "n", strconv.Itoa(until))
}
