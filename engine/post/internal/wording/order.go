package wording

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// ValueName says what a kind of value is, as an example order does: "nick", "role".
func (w Writer) ValueName(kind rules.ValueKind) string { return LookUp(w, valueNames, kind) }

// Example shows how to write an order, with no real nick in it.
func (w Writer) Example(row *rules.Order) string {
	if values := exampleValues.Find(shape{row.Effect, len(row.Values)}); values.RU != "" {
		return labelled(row.Name.In(w.Lang), []string{w.Say(values)})
	}
	return labelled(row.Name.In(w.Lang), prose.Each(row.Values, func(v rules.Value) string { return w.ValueName(v.Kind) }))
}

func labelled(name string, values []string) string {
	return prose.Join(": ", name, prose.Commas(values))
}

func (w Writer) Order(o *play.Order, value func(rules.ValueKind, play.Arg) string) string {
	if o == nil {
		return ""
	}
	values := make([]string, len(o.Args))
	for i, kind := range w.kinds(o) {
		values[i] = value(kind, o.Args[i])
	}
	return labelled(w.OrderName(o.Word), w.guessesApart(o, values))
}

// guessesApart tells the players whom a forecast names from its target. values end with them.
func (w Writer) guessesApart(o *play.Order, values []string) []string {
	const guesses = 3
	row, args := w.Row(o.Word), o.Args
	if row != nil && row.Effect == rules.EffectBorrow && len(args) > 1 {
		row, args = w.Rules.Order(args[1].Word), args[1:]
	}
	if row == nil || row.Effect != rules.EffectForecast || len(args) != 1+guesses {
		return values
	}
	at := len(values) - guesses
	values[at-1] = w.Say(textGuesses, "target", values[at-1], "seats", prose.Commas(values[at:]))
	return values[:at]
}

// kinds returns the kind of each of an order's values. One that the rules do not
// expect is taken for a player or a text.
func (w Writer) kinds(o *play.Order) []rules.ValueKind {
	var wanted []rules.Value
	if row := w.Row(o.Word); row != nil {
		wanted = row.Values
	}
	kinds := make([]rules.ValueKind, len(o.Args))
	for i, arg := range o.Args {
		kinds[i] = rules.ValueText
		if len(wanted) > 0 {
			kinds[i], wanted = wanted[0].Kind, wanted[1:]
		}
		if lent := w.Rules.Order(arg.Word); kinds[i] == rules.ValueBorrowed && lent != nil {
			wanted = lent.Lent()
		}
		if arg.Seat != play.Nobody && !kinds[i].IsSeat() {
			kinds[i] = rules.ValuePlayer
		}
	}
	return kinds
}

func (w Writer) Value(kind rules.ValueKind, arg play.Arg) string {
	switch {
	case arg.Seat == play.NoTrial:
		return w.Say(textNoTrial)
	case arg.Seat != play.Nobody:
		return w.Nick(arg.Seat)
	}
	switch kind {
	case rules.ValueRole:
		return w.Name(TableRoles, arg.Word)
	case rules.ValueStatus:
		return w.Name(TableStatuses, arg.Word)
	case rules.ValueTeam:
		return w.Name(TableTeams, arg.Word)
	case rules.ValueItem:
		return w.Name(TableItems, arg.Word)
	case rules.ValueThreat:
		return w.Name(TableThreats, arg.Word)
	case rules.ValueAbility, rules.ValueBorrowed:
		return w.OrderName(arg.Word)
	case rules.ValueChoice:
		return w.Say(prose.Either(arg.Word == rules.Halve, textHalve, textDouble))
	case rules.ValueSector:
		return w.Say(textSector, "n", w.Sector(arg.Word))
	default:
		return w.Quoted(prose.User(arg.Word))
	}
}

// named words an id that an order names, whatever its kind.
func (w Writer) named(o *play.Order, word string) string {
	if o != nil {
		if i := slices.Index(o.Args, ArgOf(word)); i >= 0 {
			return w.Value(w.kinds(o)[i], o.Args[i])
		}
	}
	return w.anyName(word)
}

func (w Writer) anyName(id string) string {
	for _, table := range []string{TableRoles, TableOrders, TableItems, TableStatuses, TableTeams, TableThreats, TableSources} {
		if c := w.Card(table, id); c != nil {
			return c.Name.In(w.Lang)
		}
	}
	return id
}

// Brief words an order as a receipt does, without a text that it may carry.
func (w Writer) Brief(o *play.Order) string {
	if o == nil {
		return ""
	}
	parts := []string{w.OrderName(o.Word)}
	for i, kind := range w.kinds(o) {
		value := w.Value(kind, o.Args[i])
		switch {
		case kind == rules.ValueText:
			continue
		case i == 0 && o.Args[i].Seat > 0:
			value = w.Say(textAim, "target", value)
		}
		parts = append(parts, value)
	}
	return prose.Commas(w.guessesApart(o, parts))
}

// Wordless is value for readers who must not see what players wrote.
func (w Writer) Wordless(kind rules.ValueKind, arg play.Arg) string {
	if kind == rules.ValueText {
		return ""
	}
	return w.Value(kind, arg)
}

func CarriesText(row *rules.Order) bool {
	return row != nil && slices.ContainsFunc(row.Values, func(v rules.Value) bool { return v.Kind == rules.ValueText })
}

func SeatsNamed(o *play.Order) (seats play.Seats) {
	if o != nil {
		for _, arg := range o.Args {
			seats.Add(arg.Seat)
		}
	}
	return seats
}

func ArgOf(word string) play.Arg { return play.Arg{Word: word} }

// Playable is false for an order that has no meaning while the board is off.
func (w Writer) Playable(row *rules.Order) bool {
	return w.Rules.Board.On || row.Kind != rules.KindBoard && row.Kind != rules.KindItem && row.Effect != rules.EffectSabotage
}
