package post

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Order words an order in the plain form that players are asked for: its name, a
// colon, and its values.
func (w Writer) Order(o play.Order) string { return bare(w.order(&o, w.value)) }

// Value names one value of an order.
func (w Writer) Value(kind rules.ValueKind, arg play.Arg) string { return bare(w.value(kind, arg)) }

// ValueName says what a kind of value is, as an example order does: "nick", "role".
func (w Writer) ValueName(kind rules.ValueKind) string { return lookUp(w, valueNames, kind) }

// Example shows how to write an order, with no real nick in it.
func (w Writer) Example(row *rules.Order) string {
	return labelled(row.Name.In(w.Lang), each(row.Values, func(v rules.Value) string { return w.ValueName(v.Kind) }))
}

func labelled(name string, values []string) string { return join(": ", name, commas(values)) }

func (w Writer) order(o *play.Order, value func(rules.ValueKind, play.Arg) string) string {
	if o == nil {
		return ""
	}
	values := make([]string, len(o.Args))
	for i, kind := range w.kinds(o) {
		values[i] = value(kind, o.Args[i])
	}
	return labelled(w.orderName(o.Word), values)
}

// kinds returns the kind of each of an order's values. One that the rules do not
// expect is taken for a player or a text.
func (w Writer) kinds(o *play.Order) []rules.ValueKind {
	var wanted []rules.Value
	if row := w.row(o.Word); row != nil {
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

func (w Writer) value(kind rules.ValueKind, arg play.Arg) string {
	switch {
	case arg.Seat == play.NoTrial:
		return w.say(textNoTrial)
	case arg.Seat != play.Nobody:
		return w.nick(arg.Seat)
	}
	switch kind {
	case rules.ValueRole:
		return w.name(tableRoles, arg.Word)
	case rules.ValueStatus:
		return w.name(tableStatuses, arg.Word)
	case rules.ValueTeam:
		return w.name(tableTeams, arg.Word)
	case rules.ValueItem:
		return w.name(tableItems, arg.Word)
	case rules.ValueThreat:
		return w.name(tableThreats, arg.Word)
	case rules.ValueAbility, rules.ValueBorrowed:
		return w.orderName(arg.Word)
	case rules.ValueChoice:
		return w.say(either(arg.Word == rules.Halve, textHalve, textDouble))
	case rules.ValueSector:
		return w.say(textSector, "n", arg.Word)
	default:
		return w.quoted(user(arg.Word))
	}
}

// named words an id that an order names, whatever its kind.
func (w Writer) named(o *play.Order, word string) string {
	if o != nil {
		if i := slices.Index(o.Args, argOf(word)); i >= 0 {
			return w.value(w.kinds(o)[i], o.Args[i])
		}
	}
	return w.anyName(word)
}

func (w Writer) anyName(id string) string {
	for _, table := range []string{tableRoles, tableOrders, tableItems, tableStatuses, tableTeams, tableThreats, tableSources} {
		if c := w.card(table, id); c != nil {
			return c.Name.In(w.Lang)
		}
	}
	return id
}

// brief words an order as a receipt does, without a text that it may carry.
func (w Writer) brief(o *play.Order) string {
	if o == nil {
		return ""
	}
	parts := []string{w.orderName(o.Word)}
	for i, kind := range w.kinds(o) {
		value := w.value(kind, o.Args[i])
		switch {
		case kind == rules.ValueText:
			continue
		case i == 0 && o.Args[i].Seat > 0:
			value = w.say(textAim, "target", value)
		}
		parts = append(parts, value)
	}
	return commas(parts)
}

// wordless is value for readers who must not see what players wrote.
func (w Writer) wordless(kind rules.ValueKind, arg play.Arg) string {
	if kind == rules.ValueText {
		return ""
	}
	return w.value(kind, arg)
}

func carriesText(row *rules.Order) bool {
	return row != nil && slices.ContainsFunc(row.Values, func(v rules.Value) bool { return v.Kind == rules.ValueText })
}

func seatsNamed(o *play.Order) (seats play.Seats) {
	if o != nil {
		for _, arg := range o.Args {
			seats.Add(arg.Seat)
		}
	}
	return seats
}

func argOf(word string) play.Arg { return play.Arg{Word: word} }
