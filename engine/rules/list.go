package rules

import (
	"reflect"
	"slices"
)

// List names the rows from which an id can be chosen: a table, as the file spells
// it, or a part of one.
type List string

// The lists.
const (
	ListTeams    List = "teams"
	ListStatuses List = "statuses"
	ListRoles    List = "roles"
	ListOrders   List = "orders"
	ListPassives List = "passives"
	ListItems    List = "items"
	ListSources  List = "sources"
	ListDefences List = "defences"
	ListThreats  List = "threats"
	ListChats    List = "chats"
	ListSides    List = "sides"
	ListMarks    List = "marks"
	ListCounters List = "counters"
	ListPhases   List = "phases"

	ListCommonRoles List = "roles:common"   // those that are not unique
	ListGuards      List = "defences:guard" // those of the kind DefenceGuard
	ListEarnedSides List = "sides:earned"
	ListCauses      List = "sources:cause" // the sources, and "vote"
)

// causeVote stands in ListCauses for being jailed by the vote.
const causeVote = "vote"

// Table returns the whole table that a list is taken from.
func (l List) Table() List {
	if i := slices.Index([]byte(l), ':'); i >= 0 {
		return l[:i]
	}
	return l
}

// Choices returns the ids in a list, in the ruleset's order.
func (r *Ruleset) Choices(list List) []string {
	var all []string
	for _, card := range r.cards(list.Table()) {
		if r.admits(list, card.ID) {
			all = append(all, card.ID)
		}
	}
	if list == ListCauses {
		all = append(all, causeVote)
	}
	return all
}

func (r *Ruleset) admits(list List, id string) bool {
	switch list {
	case ListCommonRoles:
		return !find(r.Roles, id).Unique
	case ListGuards:
		return r.Defence(id).Kind == DefenceGuard
	case ListEarnedSides:
		return r.Side(id).Earned
	default:
		return true
	}
}

// CardOf returns the card of a row in a list's table, or nil.
func (r *Ruleset) CardOf(list List, id string) *Card {
	for _, card := range r.cards(list.Table()) {
		if card.ID == id {
			return card
		}
	}
	return nil
}

func (r *Ruleset) cards(table List) []*Card {
	rows := r.table(table)
	if !rows.IsValid() {
		return nil
	}
	cards := make([]*Card, rows.Len())
	for i := range cards {
		cards[i] = cardIn(rows.Index(i))
	}
	return cards
}

// table returns the field that holds a table's rows, or the zero Value.
func (r *Ruleset) table(name List) reflect.Value {
	return reflect.Indirect(reflect.ValueOf(map[List]any{
		ListTeams: &r.Teams, ListStatuses: &r.Statuses, ListRoles: &r.Roles, ListOrders: &r.Orders, ListPassives: &r.Passives,
		ListItems: &r.Items, ListSources: &r.Sources, ListDefences: &r.Defences, ListThreats: &r.Threats, ListChats: &r.Chats,
		ListSides: &r.Sides, ListMarks: &r.Marks, ListCounters: &r.Counters, ListPhases: &r.Phases,
	}[name]))
}

// cardIn returns the card of a row of a table, which is its first field.
func cardIn(row reflect.Value) *Card {
	card, _ := reflect.TypeAssert[*Card](row.Field(0).Addr())
	return card
}
