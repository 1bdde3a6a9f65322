package phrase

import (
	"slices"
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// put gives the next empty value of the kind its options, or notes term i as one too many.
func (f *fit) put(kind rules.ValueKind, i int, ids []string) {
	options := make([]play.Arg, len(ids))
	for n, id := range ids {
		options[n].Word = id
	}
	for n, v := range f.values {
		switch {
		case v.Kind != kind:
		case slices.Equal(f.options[n], options):
			return
		case f.options[n] == nil:
			f.options[n], f.unsure = options, f.unsure || len(options) > 1
			f.filled++
			return
		}
	}
	f.surplus = append(f.surplus, i)
}

// fillAbilities reads the abilities that an order names as values. Neighbouring
// words narrow each other: "проверка статуса" is one ability.
func (m *message) fillAbilities(f *fit, terms []int) {
	place := slices.IndexFunc(f.values, func(v rules.Value) bool { return v.Kind == rules.ValueAbility || v.Kind == rules.ValueBorrowed })
	if place < 0 {
		return
	}
	value := f.values[place]
	for n := 0; n < len(terms); n++ {
		i := terms[n]
		ids := m.abilityIDs(i, value)
		for ; n+1 < len(terms) && (terms[n+1] <= terms[n]+2 && !m.at(terms[n]+1).is(divides|or) || value.Kind == rules.ValueBorrowed); n++ {
			next, others := &m.terms[terms[n+1]], m.abilityIDs(terms[n+1], value)
			both := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !slices.Contains(others, id) })
			if len(both) == 0 {
				both = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return next.how(m.rules.Order(id)) != companion })
			}
			if len(both) == 0 {
				break
			}
			ids = both
		}
		if next := m.at(i + 1); len(ids) > 1 && len(next.names) > 0 {
			if both := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return next.how(m.rules.Order(id)) == unnamed }); len(both) > 0 {
				ids = both
			}
		}
		if ids != nil {
			f.put(value.Kind, i, ids)
		}
		if value.Kind == rules.ValueBorrowed && len(ids) == 1 && place == len(f.values)-1 {
			more := m.rules.Order(ids[0]).Lent()
			f.values, f.options = slices.Concat(f.values, more), append(f.options, make([][]play.Arg, len(more))...)
			if takes(m.rules.Order(ids[0]), rules.ValueAbility) {
				value = rules.Value{Kind: rules.ValueAbility}
			}
		}
	}
}

// abilityIDs lists the abilities that term i may name, by their own words or by their role's.
func (m *message) abilityIDs(i int, value rules.Value) []string {
	t := &m.terms[i]
	var ids []string
	for how := title; how >= word && ids == nil; how-- {
		for _, n := range t.names {
			if n.how == how && n.order.Kind == rules.KindAbility && !slices.Contains(ids, n.order.ID) {
				ids = append(ids, n.order.ID)
			}
		}
	}
	if roles := t.ids(rules.ValueRole); ids == nil && roles != nil {
		ids = m.rules.Role(roles[0]).Abilities
		if n := m.at(m.skip(i-1, -1, filler)).slot; n > 0 && n <= len(ids) {
			ids = ids[n-1 : n]
		}
	}
	if allowed := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !slices.Contains(value.Only, id) }); len(allowed) > 0 {
		return allowed
	}
	return ids
}

// fillWords reads the values that are neither players nor abilities.
func (m *message) fillWords(f *fit) {
	for n, v := range f.values {
		if v.Kind.IsSeat() || slices.ContainsFunc(f.values[:n], func(earlier rules.Value) bool { return earlier.Kind == v.Kind }) {
			continue
		}
		for i := f.from; i < f.to; i++ {
			t := &m.terms[i]
			if v.Kind == rules.ValueSector && (t.number > 0 || t.digits) {
				f.put(v.Kind, i, []string{strconv.Itoa(t.number)})
			} else if ids := t.ids(v.Kind); ids != nil {
				f.put(v.Kind, i, ids)
			}
		}
	}
}

// isWordValue reports whether the order takes the term for a role, a status or the like.
func (f *fit) isWordValue(t *term) bool {
	return slices.ContainsFunc(f.values, func(v rules.Value) bool {
		return t.ids(v.Kind) != nil || v.Kind == rules.ValueSector && t.digits
	})
}
