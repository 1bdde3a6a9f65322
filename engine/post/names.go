package post

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (w Writer) say(t lang.Text, pairs ...string) string { return t.Fill(w.Lang, pairs...) }

func (w Writer) count(p lang.Plural, n int) string { return p.Count(w.Lang, float64(n)) }

// number has a true minus, since a hyphen after a dash is easily missed.
func (w Writer) number(n float64) string { return strings.Replace(w.Lang.Number(n), "-", "−", 1) }

func (w Writer) quoted(s string) string { return w.say(textQuoted, "text", s) }

func itoa(n int) string { return strconv.Itoa(n) }

// series lists things with a word such as "and" before the last.
func (w Writer) series(last lang.Text, items []string) string {
	if len(items) < 2 {
		return commas(items)
	}
	return w.say(last, "a", commas(items[:len(items)-1]), "b", items[len(items)-1])
}

func (w Writer) orNone(list string) string {
	if list == "" {
		return w.say(textNone)
	}
	return list
}

func (w Writer) nick(seat play.Seat) string {
	switch {
	case seat == play.NoTrial:
		return w.quoted(w.say(textNoTrial))
	case seat < 1:
		return w.say(textNobody)
	case int(seat) > len(w.Nicks):
		return w.say(textSeat, "n", itoa(int(seat)))
	}
	return user(w.Nicks[seat-1])
}

func (w Writer) nicks(seats play.Seats) string {
	return commas(each(slices.Collect(seats.All()), w.nick))
}

// roster lists players with their seats' numbers.
func (w Writer) roster(seats play.Seats) string {
	return commas(each(slices.Collect(seats.All()), func(s play.Seat) string { return itoa(int(s)) + ". " + w.nick(s) }))
}

// Rule points to a row of the ruleset.
type Rule struct {
	// Table is the list's name in the ruleset's file, such as "orders" or "steps".
	// It is empty where no rule applies, as for the GM's own decisions.
	Table  string
	ID     string
	Origin rules.Origin
}

// The tables of a ruleset, as its file names them.
const (
	tableSteps    = "steps"
	tableTeams    = "teams"
	tableStatuses = "statuses"
	tableRoles    = "roles"
	tableOrders   = "orders"
	tablePassives = "passives"
	tableItems    = "items"
	tableSources  = "sources"
	tableDefences = "defences"
	tableThreats  = "threats"
	tableChats    = "chats"
	tableSides    = "sides"
	tableBoard    = "board"
	tableRebirth  = "rebirth"
	tableGeneral  = "general"
)

func cardsOf[T any](rows []T, card func(*T) *rules.Card) iter.Seq[*rules.Card] {
	return func(yield func(*rules.Card) bool) {
		for i := 0; i < len(rows) && yield(card(&rows[i])); {
			i++
		}
	}
}

func (w Writer) cards(table string) iter.Seq[*rules.Card] {
	r := w.Rules
	switch table {
	case tableSteps:
		return cardsOf(r.Steps, func(x *rules.Step) *rules.Card { return &x.Card })
	case tableTeams:
		return cardsOf(r.Teams, func(x *rules.Team) *rules.Card { return &x.Card })
	case tableStatuses:
		return cardsOf(r.Statuses, func(x *rules.Status) *rules.Card { return &x.Card })
	case tableRoles:
		return cardsOf(r.Roles, func(x *rules.Role) *rules.Card { return &x.Card })
	case tableOrders:
		return cardsOf(r.Orders, func(x *rules.Order) *rules.Card { return &x.Card })
	case tablePassives:
		return cardsOf(r.Passives, func(x *rules.Passive) *rules.Card { return &x.Card })
	case tableItems:
		return cardsOf(r.Items, func(x *rules.Item) *rules.Card { return &x.Card })
	case tableSources:
		return cardsOf(r.Sources, func(x *rules.Source) *rules.Card { return &x.Card })
	case tableDefences:
		return cardsOf(r.Defences, func(x *rules.Defence) *rules.Card { return &x.Card })
	case tableThreats:
		return cardsOf(r.Threats, func(x *rules.Threat) *rules.Card { return &x.Card })
	case tableChats:
		return cardsOf(r.Chats, func(x *rules.Chat) *rules.Card { return &x.Card })
	case tableSides:
		return cardsOf(r.Sides, func(x *rules.Side) *rules.Card { return &x.Card })
	case tableGeneral:
		return cardsOf(r.General, func(x *rules.Card) *rules.Card { return x })
	case tableBoard:
		return slices.Values([]*rules.Card{&r.Board.Card})
	case tableRebirth:
		return slices.Values([]*rules.Card{&r.Rebirth.Card})
	}
	return cardsOf[rules.Card](nil, nil)
}

func (w Writer) card(table, id string) *rules.Card {
	for c := range w.cards(table) {
		if c.ID == id {
			return c
		}
	}
	return nil
}

func (w Writer) rule(table, id string) Rule {
	if c := w.card(table, id); c != nil {
		return Rule{Table: table, ID: id, Origin: c.Origin}
	}
	return Rule{}
}

// name falls back to the id, for a row that a change of rules has removed.
func (w Writer) name(table, id string) string {
	if c := w.card(table, id); c != nil {
		return c.Name.In(w.Lang)
	}
	return id
}

func (w Writer) names(table string, ids []string) []string {
	return each(ids, func(id string) string { return w.name(table, id) })
}

// row finds an order by its id or its first word.
func (w Writer) row(id string) *rules.Order {
	if row := w.Rules.Order(id); row != nil {
		return row
	}
	return w.Rules.ByWord(id, "")
}

func (w Writer) orderName(id string) string {
	if row := w.row(id); row != nil {
		return row.Name.In(w.Lang)
	}
	return id
}

// firstOrder returns the first row that passes a test, or nil.
func (w Writer) firstOrder(test func(*rules.Order) bool) *rules.Order {
	for i := range w.Rules.Orders {
		if row := &w.Rules.Orders[i]; test(row) {
			return row
		}
	}
	return nil
}

func (w Writer) orderOfKind(kind rules.OrderKind) *rules.Order {
	return w.firstOrder(func(o *rules.Order) bool { return o.Kind == kind })
}

// title is what everyone calls an order that the post announces.
func (w Writer) title(row *rules.Order) string {
	if row == nil {
		return ""
	}
	return cmp.Or(row.Title.In(w.Lang), row.Name.In(w.Lang))
}

// Cause names a cause of leaving: an attack's source, the vote, or the GM's act.
func (w Writer) Cause(id string) string {
	switch id {
	case play.CauseVote:
		return w.say(textCauseVote)
	case play.CauseArrest:
		if row := w.firstOrder(func(o *rules.Order) bool { return o.Effect == rules.EffectArrest }); row != nil {
			return row.Name.In(w.Lang)
		}
		return w.say(textCauseArrest)
	case play.CauseModkill:
		return w.say(textCauseModkill)
	case play.CauseDropped:
		return w.say(textCauseDropped)
	case play.CauseRemoved:
		return w.say(textByGM)
	}
	return w.name(tableSources, id)
}

func (w Writer) defence(id string) string {
	if id == play.DefenceSpared {
		return w.say(textByGM)
	}
	return w.name(tableDefences, id)
}

// Side names a winner, which may be play.SideNobody.
func (w Writer) Side(id string) string {
	if id == play.SideNobody {
		return w.say(textNobody)
	}
	return w.name(tableSides, id)
}

// group lists who is in a group, with last before the last of them.
func (w Writer) group(last lang.Text, g *rules.Group) string {
	items := slices.Concat(w.names(tableTeams, g.Teams), w.names(tableRoles, g.Roles))
	if len(g.Statuses) > 0 {
		items = append(items, w.say(textWithStatus, "list", w.series(textOr, w.names(tableStatuses, g.Statuses))))
	}
	return w.series(last, items)
}

// tally lists names, and counts those that stand twice running.
func tally(names []string) string {
	var items []string
	for len(names) > 0 {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		item := names[0]
		if n > 1 {
			item += " ×" + itoa(n)
		}
		items, names = append(items, item), names[n:]
	}
	return strings.Join(items, ", ")
}
