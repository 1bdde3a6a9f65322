package rulebook

import (
	"slices"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// Warnings say what the rules allow, but their GM can hardly have meant.
func (w Writer) Warnings() []string {
	var winless, namesakes []string
	canEnd := false
	for _, role := range w.cast() {
		wins := false
		for i := range w.Rules.Sides {
			if side := &w.Rules.Sides[i]; side.Members.Has(role) {
				wins, canEnd = true, canEnd || !side.Earned && !side.Has(rules.ClauseAlongside)
			}
		}
		if !wins {
			winless = append(winless, role.Name.In(w.Lang))
		}
	}
	for _, role := range w.Rules.Namesakes() {
		namesakes = append(namesakes, role.Name.In(w.Lang))
	}
	win := w.listed(textWinless, winless...)
	if !canEnd {
		win = w.Say(textNoWayToWin)
	}
	warnings := append([]string{win, w.listed(textNamesakes, namesakes...), w.neverOpen()}, w.formerNamesInUse()...)
	return slices.DeleteFunc(warnings, func(s string) bool { return s == "" })
}

// neverOpen names the orders whose odd or even turns all fall in a phase that is closed to them.
func (w Writer) neverOpen() string {
	var names []string
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; w.Rules.OpensFrom(row, 1) == 0 {
			names = append(names, row.Name.In(w.Lang))
		}
	}
	return w.listed(textNeverOpen, names...)
}

// formerNamesInUse finds what only the GM can reword: other cards' names, and his own texts.
func (w Writer) formerNamesInUse() []string {
	d := w.departures()
	var warnings []string
	for i, former := range d.formerNames {
		var cards []string
		for _, s := range d.now {
			if former.table == wording.TableRoles && speaksOf(s.card.Name.In(w.Lang)+" "+w.CardText(s.card), d.formerNames[i:i+1], w.Lang) {
				cards = append(cards, s.title)
			}
		}
		if len(cards) > 0 {
			warnings = append(warnings, w.Say(textFormerNameInUse, "name", former.name, "list", prose.Join("; ", cards...)))
		}
	}
	return warnings
}

// cast lists the roles that a player can have: those that are dealt, and those that they lead to.
func (w Writer) cast() []*rules.Role {
	r := w.Rules
	ids := slices.Concat(r.Standard(), w.Dealt)
	if w.Dealt == nil {
		ids = append(ids, r.Deck...)
	}
	if r.Rebirth.On && (r.Rebirth.Needs == "" || slices.Contains(ids, r.Rebirth.Needs)) {
		ids = append(ids, r.Rebirth.Role)
	}
	for _, a := range w.everyAction() {
		if a.Do == rules.DoBecome {
			ids = append(ids, a.ID)
		}
	}
	var roles []*rules.Role
	for ; len(ids) > 0; ids = ids[1:] {
		role := r.Role(ids[0])
		if role == nil || slices.Contains(roles, role) {
			continue
		}
		roles = append(roles, role)
		for i := range r.Orders {
			if row := &r.Orders[i]; (row.Effect == rules.EffectRecruit || row.Effect == rules.EffectElect) && maySend(role, row) {
				ids = append(ids, row.Role, row.From)
			}
		}
	}
	return roles
}

func maySend(role *rules.Role, row *rules.Order) bool {
	switch row.Kind {
	case rules.KindAbility, rules.KindCommand:
		return slices.Contains(role.Abilities, row.ID) || slices.Contains(role.Commands, row.ID)
	case rules.KindTeam:
		return slices.Contains(row.Teams, role.Team)
	default:
		return true
	}
}
