package ruleedit

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

// The lists of Options that are no table.
const (
	Effects      = "effect"
	PassiveKinds = "passive"
)

// Options lists the choices that from names: a table, a table narrowed as
// "table:kind", or a fixed list.
func Options(r *rules.Ruleset, from string, l lang.Lang) []Option {
	table, kind, _ := strings.Cut(from, ":")
	var list []Option
	for i, card := range Cards(r, table) {
		if fits(r, table, i, kind) {
			list = append(list, Option{ID: card.ID, Name: title(r, table, card, l)})
		}
	}
	switch table {
	case "group":
		for _, part := range []string{Teams, Statuses, Roles} {
			for _, o := range Options(r, part, l) {
				list = append(list, Option{part + "/" + o.ID, o.Name, Term(part).In(l)})
			}
		}
	case "shape":
		for _, shape := range strings.Split(kind, ";") {
			list = append(list, Option{ID: shape, Name: shapeName(shape, l)})
		}
	case Effects:
		list = termOptions(effectTerms, table, l)
	case PassiveKinds:
		list = termOptions(passiveTerms, table, l)
	case "turns", "once", "again", "clause":
		list = termOptions(formTerms, table, l)
	}
	return list
}

// termOptions lists the terms keyed "prefix/id". One keyed "#" heads a group.
func termOptions(terms []term, prefix string, l lang.Lang) []Option {
	var list []Option
	group := ""
	for _, t := range terms {
		if id, ok := strings.CutPrefix(t.key, prefix+"/"); ok {
			list = append(list, Option{id, t.text.In(l), group})
		} else if t.key == "#" {
			group = t.text.In(l)
		}
	}
	return list
}

func fits(r *rules.Ruleset, table string, i int, kind string) bool {
	switch {
	case kind == "":
		return true
	case table == Orders:
		return string(r.Orders[i].Kind) == kind || kind == "acting" && r.Orders[i].Effect != "" ||
			kind == "lendable" && r.Orders[i].Lendable()
	case table == Defences:
		return string(r.Defences[i].Kind) == kind
	case table == Counters:
		return !r.Counters[i].Secret
	case table == Roles:
		return !r.Roles[i].Unique
	}
	return false
}

// manualShapes are what a manual ability may ask a player to name.
const manualShapes = "aim;;aim aim;aim player;aim text;text;role;aim role;aim status;team"

// shapes lists, for a field's options, the values that an order could take.
func shapes(o *rules.Order) []string {
	list := strings.Split(manualShapes, ";")
	if spec := o.Effect.Spec(); len(spec.Shapes) > 0 {
		list = shapeNames(spec.Shapes)
	}
	return toggled(list, shapeOf(o.Values), true)
}

func shapeNames(shapes [][]rules.ValueKind) (list []string) {
	for _, kinds := range shapes {
		list = append(list, shapeOf(valuesOf(kinds)))
	}
	return list
}

func valuesOf(kinds []rules.ValueKind) []rules.Value {
	var values []rules.Value
	for _, kind := range kinds {
		values = append(values, rules.Value{Kind: kind})
	}
	return values
}

func shapeOf(values []rules.Value) string {
	var kinds []string
	for i := range values {
		kinds = append(kinds, string(values[i].Kind))
	}
	return strings.Join(kinds, " ")
}

// reshape gives an order other values, and keeps the restrictions of those that stay.
func reshape(o *rules.Order, shape string) {
	old := o.Values
	o.Values = nil
	for _, kind := range strings.Fields(shape) {
		value := rules.Value{Kind: rules.ValueKind(kind)}
		if i := slices.IndexFunc(old, func(v rules.Value) bool { return v.Kind == value.Kind }); i >= 0 {
			value = old[i]
		}
		o.Values = append(o.Values, value)
	}
}

func shapeName(shape string, l lang.Lang) string {
	var names []string
	for _, kind := range strings.Split(shape, " ") {
		names = append(names, Term("value/"+kind).In(l))
	}
	return strings.Join(names, " + ")
}
