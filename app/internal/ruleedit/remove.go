package ruleedit

import (
	"reflect"
	"slices"
	"strings"

	"metro2019/engine/rules"
)

// Removable reports whether the card is a phase, or was made in the editor.
func (p Place) Removable() bool { return p.Own() || p.Table == Phases }

// Remove deletes a card. The card that the GM asked for takes with it all that was made
// for it, and leaves every list. Removal is refused while another card cannot do without it.
func (d *Draft) Remove(p Place) error {
	if !p.Removable() || p.Card(d.Rules()) == nil {
		return RefusalError{goneText}
	}
	made := []string{Teams, Items, Orders, Passives, Roles, Statuses, Sides, p.Table}
	first := slices.IndexFunc(made, func(table string) bool { return Place{table, p.ID}.Card(d.Rules()) != nil })
	gone := []Place{p}
	for _, table := range tables {
		if twin := (Place{table, p.ID}); p.Own() && made[first] == p.Table && twin != p && twin.Card(d.Rules()) != nil {
			gone = append(gone, twin)
		}
	}
	return d.edit(func(r *rules.Ruleset) {
		drop(r, gone...)
		r.Sides = slices.DeleteFunc(r.Sides, func(s rules.Side) bool { return s.Members.Empty() })
		for i := range r.Sides {
			r.Sides[i].Clauses = slices.DeleteFunc(r.Sides[i].Clauses, func(c rules.Clause) bool { return c.Kind == rules.ClauseNone && c.Of.Empty() })
		}
		d.rewordPassives(r)
		d.tidySteps(r)
		r.Steps = slices.DeleteFunc(r.Steps, func(s rules.Step) bool { return s.Do == nil && s.Origin == rules.House })
	})
}

// drop deletes cards, and then the GM's own parts that only they needed.
func drop(r *rules.Ruleset, gone ...Place) {
	var parts []Place
	for _, p := range gone {
		parts = append(parts, p.named(r)...)
	}
	for _, p := range gone {
		dropRow(r, p)
	}
	eachCard(r, func(other Place) {
		for _, f := range other.mechanics(r) {
			if f.Kind != Many {
				continue
			}
			kept := slices.DeleteFunc(slices.Clone(f.Values), func(v string) bool { return slices.Contains(gone, f.place(v)) })
			if len(kept) < len(f.Values) {
				f.set(append([]string(nil), kept...))
			}
		}
	})
	sweep(r, parts, func(p Place) bool {
		return p.isCompanion() || p.Own() && slices.Contains([]string{Orders, Passives, Sources, Defences, Marks, Chats}, p.Table)
	})
}

func dropRow(r *rules.Ruleset, p Place) {
	card, i := p.find(r)
	if card == nil {
		return
	}
	table := fieldNamed(r, p.Table)
	if table.Set(reflect.AppendSlice(table.Slice(0, i), table.Slice(i+1, table.Len()))); table.Len() == 0 {
		table.SetZero()
	}
	delete(r.Words, p.wordsKey())
	switch p.Table {
	case Orders:
		schedule(r, p.ID, "")
	case Roles:
		r.Deck = slices.DeleteFunc(r.Deck, func(id string) bool { return id == p.ID })
		for i := len(r.Chats) - 1; i >= 0; i-- {
			if reflect.DeepEqual(r.Chats[i].Members, rules.Group{Roles: []string{p.ID}}) {
				dropRow(r, Place{Chats, r.Chats[i].ID})
			}
		}
	case Passives:
		for i := range r.Items {
			r.Items[i].Passives = toggled(r.Items[i].Passives, p.ID, false)
		}
	}
}

// sweep drops those of the parts that may go, and that no card names any more.
func sweep(r *rules.Ruleset, parts []Place, mayGo func(Place) bool) {
	parts = slices.DeleteFunc(parts, func(p Place) bool { return !mayGo(p) || p.Card(r) == nil })
	eachCard(r, func(user Place) {
		if len(parts) > 0 {
			named := user.named(r)
			parts = slices.DeleteFunc(parts, func(p Place) bool { return p != user && slices.Contains(named, p) })
		}
	})
	if len(parts) > 0 {
		drop(r, parts...)
	}
}

func eachCard(r *rules.Ruleset, do func(Place)) {
	for _, table := range tables {
		for _, card := range Cards(r, table) {
			do(Place{table, card.ID})
		}
	}
}

// place returns the card that one of a field's values names.
func (f *Field) place(value string) Place {
	table, _, _ := strings.Cut(strings.TrimPrefix(f.from, "?"), ":")
	if table == "group" {
		table, value, _ = strings.Cut(value, "/")
	}
	return Place{table, value}
}

// named lists the cards that this one holds, or cannot work without.
func (p Place) named(r *rules.Ruleset) (list []Place) {
	for _, f := range p.mechanics(r) {
		for _, value := range f.Values {
			held := f.Kind == One || f.Kind == Many && p.Table == Roles
			if other := f.place(value); held && other.Card(r) != nil && !slices.Contains(list, other) {
				list = append(list, other)
			}
		}
	}
	if item := r.Item(p.ID); p.Table == Items && item != nil {
		for _, id := range item.Passives {
			list = append(list, Place{Passives, id})
		}
	}
	return list
}

// users lists the cards that name this one.
func (p Place) users(r *rules.Ruleset) (list []Place) {
	eachCard(r, func(other Place) {
		if other != p && slices.Contains(other.named(r), p) {
			list = append(list, other)
		}
	})
	return list
}

// tidySteps gives the steps the stages that composed rules need, and takes away those
// that this draft has added and no longer needs.
func (d *Draft) tidySteps(r *rules.Ruleset) {
	needed := map[string]bool{rules.StageMarks: slices.ContainsFunc(r.Marks, func(m rules.Mark) bool { return m.Actions != nil })}
	for i := range r.Passives {
		if spec := r.Passives[i].When.Spec(); spec != nil {
			needed[spec.Stage] = true
		}
	}
	for _, stage := range []string{rules.StagePassives, rules.StageVisited, rules.StageMarks} {
		switch {
		case !needed[stage] && stepOf(d.Base(), stage) == "":
			schedule(r, stage, "")
		case !needed[stage], stepOf(r, stage) != "":
		case stage == rules.StagePassives:
			r.Steps[0].Do = slices.Insert(r.Steps[0].Do, 0, stage)
		default:
			last := &r.Steps[len(r.Steps)-1]
			last.Do = append(last.Do, stage)
		}
	}
}
