package wording

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

func (w Writer) Nick(seat play.Seat) string {
	switch {
	case seat == play.NoTrial:
		return w.Quoted(w.Say(textNoTrial))
	case seat < 1:
		return w.Say(textNobody)
	case int(seat) > len(w.Nicks):
		return w.Say(textSeat, "n", strconv.Itoa(int(seat)))
	}
	return prose.User(w.Nicks[seat-1])
}

func (w Writer) NickList(seats play.Seats) string {
	return prose.Commas(prose.Each(slices.Collect(seats.All()), w.Nick))
}

// Roster lists players with their seats' numbers.
func (w Writer) Roster(seats play.Seats) string {
	return prose.Commas(prose.Each(slices.Collect(seats.All()), func(s play.Seat) string { return strconv.Itoa(int(s)) + ". " + w.Nick(s) }))
}

// The tables of a ruleset, as its file names them.
const (
	TableSteps    = "steps"
	TableTeams    = "teams"
	TableStatuses = "statuses"
	TableRoles    = "roles"
	TableOrders   = "orders"
	TablePassives = "passives"
	TableItems    = "items"
	TableSources  = "sources"
	TableDefences = "defences"
	TableThreats  = "threats"
	TableChats    = "chats"
	TableSides    = "sides"
	TableMarks    = "marks"
	TableCounters = "counters"
	TablePhases   = "phases"
	TableBoard    = "board"
	TableRebirth  = "rebirth"
	TableGeneral  = "general"
)

func cardsOf[T any](rows []T, card func(*T) *rules.Card) iter.Seq[*rules.Card] {
	return func(yield func(*rules.Card) bool) {
		for i := 0; i < len(rows) && yield(card(&rows[i])); {
			i++
		}
	}
}

func (w Writer) Cards(table string) iter.Seq[*rules.Card] {
	r := w.Rules
	switch table {
	case TableSteps:
		return cardsOf(r.Steps, func(x *rules.Step) *rules.Card { return &x.Card })
	case TableTeams:
		return cardsOf(r.Teams, func(x *rules.Team) *rules.Card { return &x.Card })
	case TableStatuses:
		return cardsOf(r.Statuses, func(x *rules.Status) *rules.Card { return &x.Card })
	case TableRoles:
		return cardsOf(r.Roles, func(x *rules.Role) *rules.Card { return &x.Card })
	case TableOrders:
		return cardsOf(r.Orders, func(x *rules.Order) *rules.Card { return &x.Card })
	case TablePassives:
		return cardsOf(r.Passives, func(x *rules.Passive) *rules.Card { return &x.Card })
	case TableItems:
		return cardsOf(r.Items, func(x *rules.Item) *rules.Card { return &x.Card })
	case TableSources:
		return cardsOf(r.Sources, func(x *rules.Source) *rules.Card { return &x.Card })
	case TableDefences:
		return cardsOf(r.Defences, func(x *rules.Defence) *rules.Card { return &x.Card })
	case TableThreats:
		return cardsOf(r.Threats, func(x *rules.Threat) *rules.Card { return &x.Card })
	case TableChats:
		return cardsOf(r.Chats, func(x *rules.Chat) *rules.Card { return &x.Card })
	case TableSides:
		return cardsOf(r.Sides, func(x *rules.Side) *rules.Card { return &x.Card })
	case TableMarks:
		return cardsOf(r.Marks, func(x *rules.Mark) *rules.Card { return &x.Card })
	case TableCounters:
		return cardsOf(r.Counters, func(x *rules.Counter) *rules.Card { return &x.Card })
	case TablePhases:
		return cardsOf(r.Phases, func(x *rules.Phase) *rules.Card { return &x.Card })
	case TableGeneral:
		return cardsOf(r.General, func(x *rules.Card) *rules.Card { return x })
	case TableBoard:
		return slices.Values([]*rules.Card{&r.Board.Card})
	case TableRebirth:
		return slices.Values([]*rules.Card{&r.Rebirth.Card})
	}
	return cardsOf[rules.Card](nil, nil)
}

func (w Writer) Card(table, id string) *rules.Card {
	for c := range w.Cards(table) {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Name falls back to the id, for a row that a change of rules has removed.
func (w Writer) Name(table, id string) string {
	if c := w.Card(table, id); c != nil {
		return c.Name.In(w.Lang)
	}
	return id
}

func (w Writer) Names(table string, ids []string) []string {
	return prose.Each(ids, func(id string) string { return w.Name(table, id) })
}

// Row finds an order by its id or its first word.
func (w Writer) Row(id string) *rules.Order {
	if row := w.Rules.Order(id); row != nil {
		return row
	}
	return w.Rules.ByWord(id, "")
}

func (w Writer) OrderName(id string) string {
	if row := w.Row(id); row != nil {
		return row.Name.In(w.Lang)
	}
	return w.actingName(id)
}

// FirstOrder returns the first row that passes a test, or nil.
func (w Writer) FirstOrder(test func(*rules.Order) bool) *rules.Order {
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; test(row) {
			return row
		}
	}
	return nil
}

func (w Writer) OrderOfKind(kind rules.OrderKind) *rules.Order {
	return w.FirstOrder(func(o *rules.Order) bool { return o.Kind == kind })
}

// Title is what everyone calls an order that the post announces.
func (w Writer) Title(row *rules.Order) string {
	if row == nil {
		return ""
	}
	return cmp.Or(row.Title.In(w.Lang), row.Name.In(w.Lang))
}

// Cause names a cause of leaving: an attack's source, the vote, or the GM's act.
func (w Writer) Cause(id string) string {
	switch id {
	case play.CauseVote:
		return w.Say(textCauseVote)
	case play.CauseArrest:
		if row := w.FirstOrder(func(o *rules.Order) bool { return o.Effect == rules.EffectArrest }); row != nil {
			return row.Name.In(w.Lang)
		}
		return w.Say(textCauseArrest)
	case play.CauseModkill:
		return w.Say(textCauseModkill)
	case play.CauseDropped:
		return w.Say(textCauseDropped)
	case play.CauseRemoved:
		return w.Say(textByGM)
	}
	return w.Name(TableSources, id)
}

func (w Writer) Defence(id string) string {
	if id == play.DefenceSpared {
		return w.Say(textByGM)
	}
	if w.Rules.Defence(id) == nil {
		return w.actingName(id)
	}
	return w.Name(TableDefences, id)
}

// Side names a winner, which may be play.SideNobody.
func (w Writer) Side(id string) string {
	if id == play.SideNobody {
		return w.Say(textNobody)
	}
	return w.Name(TableSides, id)
}

// Group lists who is in a group, with last before the last of them.
func (w Writer) Group(last lang.Text, g *rules.Group) string {
	items := slices.Concat(w.Names(TableTeams, g.Teams), w.Names(TableRoles, g.Roles))
	if len(g.Statuses) > 0 {
		items = append(items, w.Say(textWithStatus, "list", w.Series(TextOr, w.Names(TableStatuses, g.Statuses))))
	}
	return w.Series(last, items)
}

func (w Writer) WithRole(seat play.Seat, role string) string {
	return prose.Join(" — ", w.Nick(seat), w.Name(TableRoles, role))
}

// ChatOrClan names a clan's chat, or any other.
func (w Writer) ChatOrClan(id string) string {
	if w.Rules.Team(id) != nil {
		return prose.Capital(w.Name(TableTeams, id))
	}
	return w.Name(TableChats, id)
}
