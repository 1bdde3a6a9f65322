// Package ruleedit changes a ruleset for a GM who is no programmer. It describes
// each card as form fields, applies edits to a draft that is always playable,
// and makes the ids that the GM never sees.
package ruleedit

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// The tables of a ruleset, as its file spells them. Parts holds the ruleset's own
// name, the board and the Rebirth.
const (
	Steps    = "steps"
	Teams    = "teams"
	Statuses = "statuses"
	Roles    = "roles"
	Orders   = "orders"
	Passives = "passives"
	Items    = "items"
	Sources  = "sources"
	Defences = "defences"
	Threats  = "threats"
	Chats    = "chats"
	Sides    = "sides"
	Marks    = "marks"
	Counters = "counters"
	Phases   = "phases"
	General  = "general"
	Parts    = "parts"
)

var tables = []string{Roles, Orders, Passives, Teams, Statuses, Items, Sources, Defences, Threats, Chats, Sides, Marks, Counters, Phases, General, Parts, Steps}

// Place names one card.
type Place struct{ Table, ID string }

// Own reports whether the card was made in the editor.
func (p Place) Own() bool { return strings.HasPrefix(p.ID, rules.OwnPrefix) }

// Cards lists a table's cards. Unlike the ruleset's own lookups it needs no
// index, so it stays true in the middle of an edit.
func Cards(r *rules.Ruleset, table string) []*rules.Card {
	var list []*rules.Card
	add := func(in string, n int, at func(i int) *rules.Card) {
		for i := 0; in == table && i < n; i++ {
			list = append(list, at(i))
		}
	}
	add(Steps, len(r.Steps), func(i int) *rules.Card { return &r.Steps[i].Card })
	add(Teams, len(r.Teams), func(i int) *rules.Card { return &r.Teams[i].Card })
	add(Statuses, len(r.Statuses), func(i int) *rules.Card { return &r.Statuses[i].Card })
	add(Roles, len(r.Roles), func(i int) *rules.Card { return &r.Roles[i].Card })
	add(Orders, len(r.Orders), func(i int) *rules.Card { return &r.Orders[i].Card })
	add(Passives, len(r.Passives), func(i int) *rules.Card { return &r.Passives[i].Card })
	add(Items, len(r.Items), func(i int) *rules.Card { return &r.Items[i].Card })
	add(Sources, len(r.Sources), func(i int) *rules.Card { return &r.Sources[i].Card })
	add(Defences, len(r.Defences), func(i int) *rules.Card { return &r.Defences[i].Card })
	add(Threats, len(r.Threats), func(i int) *rules.Card { return &r.Threats[i].Card })
	add(Chats, len(r.Chats), func(i int) *rules.Card { return &r.Chats[i].Card })
	add(Sides, len(r.Sides), func(i int) *rules.Card { return &r.Sides[i].Card })
	add(Marks, len(r.Marks), func(i int) *rules.Card { return &r.Marks[i].Card })
	add(Counters, len(r.Counters), func(i int) *rules.Card { return &r.Counters[i].Card })
	add(Phases, len(r.Phases), func(i int) *rules.Card { return &r.Phases[i].Card })
	add(General, len(r.General), func(i int) *rules.Card { return &r.General[i] })
	for _, part := range []*rules.Card{&r.Board.Card, &r.Rebirth.Card} {
		if table == Parts && part.ID != "" {
			list = append(list, part)
		}
	}
	return list
}

// find returns the card and its index in its table, or nil.
func (p Place) find(r *rules.Ruleset) (*rules.Card, int) {
	for i, card := range Cards(r, p.Table) {
		if card.ID == p.ID {
			return card, i
		}
	}
	return nil, -1
}

// Card returns the card at this place, or nil.
func (p Place) Card(r *rules.Ruleset) *rules.Card {
	card, _ := p.find(r)
	return card
}

// orderOf finds an order even in the middle of an edit, or returns nil.
func orderOf(r *rules.Ruleset, id string) *rules.Order {
	if card, i := (Place{Orders, id}).find(r); card != nil {
		return &r.Orders[i]
	}
	return nil
}

// Name returns the card's name. A step gets its number, and a team order the
// team that tells it from its namesakes.
func (p Place) Name(r *rules.Ruleset, l lang.Lang) string {
	card := p.Card(r)
	if card == nil {
		return ""
	}
	return title(r, p.Table, card, l)
}

func title(r *rules.Ruleset, table string, card *rules.Card, l lang.Lang) string {
	name := card.Name.In(l)
	if table == Steps {
		return card.ID + ". " + name
	}
	if o := r.Order(card.ID); table == Orders && o != nil && o.Word != o.ID && len(o.Teams) == 1 {
		name += " (" + Place{Teams, o.Teams[0]}.Name(r, l) + ")"
	}
	return name
}

// holders lists the roles and items that have the order or passive at this place.
func (p Place) holders(r *rules.Ruleset) []Place {
	var holders []Place
	for i := range r.Roles {
		role := &r.Roles[i]
		if p.Table == Orders && (slices.Contains(role.Abilities, p.ID) || slices.Contains(role.Commands, p.ID)) ||
			p.Table == Passives && slices.Contains(role.Passives, p.ID) {
			holders = append(holders, Place{Roles, role.ID})
		}
	}
	for i := range r.Items {
		if p.Table == Passives && slices.Contains(r.Items[i].Passives, p.ID) {
			holders = append(holders, Place{Items, r.Items[i].ID})
		}
	}
	return holders
}

// Kin lists the cards that a reader of this one will want next.
func (p Place) Kin(r *rules.Ruleset) []Place {
	kin := p.holders(r)
	add := func(table string, ids ...string) {
		for _, id := range ids {
			if k := (Place{table, id}); k.Card(r) != nil && !slices.Contains(kin, k) {
				kin = append(kin, k)
			}
		}
	}
	card, i := p.find(r)
	if card == nil {
		return nil
	}
	switch p.Table {
	case Steps:
		add(Orders, r.Steps[i].Do...)
	case Roles:
		role := &r.Roles[i]
		add(Orders, slices.Concat(role.Abilities, role.Commands)...)
		add(Passives, role.Passives...)
		add(Teams, role.Team)
		for j := range r.Sides {
			if r.Sides[j].Members.Has(role) {
				add(Sides, r.Sides[j].ID)
			}
		}
	case Teams:
		for j := range r.Roles {
			if r.Roles[j].Team == p.ID {
				add(Roles, r.Roles[j].ID)
			}
		}
		for j := range r.Orders {
			if slices.Contains(r.Orders[j].Teams, p.ID) {
				add(Orders, r.Orders[j].ID)
			}
		}
		add(Statuses, p.ID)
		add(Sides, p.ID)
	case Orders:
		add(Steps, stepOf(r, p.ID))
		add(Items, p.ID)
		add(Defences, r.Orders[i].Defence)
		add(Sources, cmp.Or(r.Orders[i].Source, p.ID))
	case Items:
		add(Orders, p.ID)
		add(Defences, p.ID)
	case Marks, Counters:
		kin = p.users(r)
	}
	if p.Table != Roles {
		for _, part := range slices.DeleteFunc(p.named(r), func(part Place) bool { return part == p || part.Table == Passives }) {
			add(part.Table, part.ID)
		}
	}
	return kin
}
