package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// fit is a run of terms read as one order.
type fit struct {
	from, to int
	order    *rules.Order
	owned    bool
	how      strength
	key      int // the term that best names it
	keys     int // how many terms belong to it

	values []rules.Value
	// options holds what each value may be: nothing if it is missing.
	options  [][]play.Arg
	unsure   bool
	filled   int
	players  []int // the terms taken for its players, in the order of its values
	surplus  []int
	unknown  []int
	guessed  bool // a soft name was taken
	performs play.Seat
}

func (f *fit) missing() int { return len(f.values) - f.filled }

func (f *fit) complete() bool { return f != nil && f.missing() == 0 && len(f.surplus) == 0 }

// rank orders the readings of the same terms: the greater is the likelier.
func (f *fit) rank() []int {
	is := func(b bool) int {
		if b {
			return 1
		}
		return 0
	}
	return []int{
		is(f.owned && f.complete() || f.how == title && f.complete()), is(f.owned), is(f.complete()), f.keys, f.filled - len(f.surplus), -len(f.unknown),
		is(f.how >= word), is(f.order.Kind != rules.KindItem),
	}
}

// best returns the likeliest readings of the terms, or nil if no order suits all their keys.
func (m *message) best(from, to int) []*fit {
	var tried []*rules.Order
	var best []*fit
	try := func(o *rules.Order) {
		if o == nil || slices.Contains(tried, o) {
			return
		}
		tried = append(tried, o)
		f := m.fit(o, from, to)
		switch {
		case f == nil:
		case best == nil || slices.Compare(f.rank(), best[0].rank()) > 0:
			best = []*fit{f}
		case slices.Equal(f.rank(), best[0].rank()):
			best = append(best, f)
		}
	}
	for i := from; i < to; i++ {
		t := &m.terms[i]
		for _, n := range t.names {
			if n.how >= weak {
				try(n.order)
			}
		}
		if t.is(slot) {
			for _, id := range m.abilities(t.actors.First()) {
				try(m.rules.Order(id))
			}
		}
	}
	return best
}

func lends(n *meaning) bool { return n.how == title && takes(n.order, rules.ValueBorrowed) }

func takesAbility(o *rules.Order) bool {
	return takes(o, rules.ValueAbility) || takes(o, rules.ValueBorrowed)
}

// fit reads the terms as one order. It returns nil if one of them names another.
func (m *message) fit(o *rules.Order, from, to int) *fit {
	actor := m.terms[to-1].actors.First()
	f := &fit{from: from, to: to, order: o, owned: m.owns(actor, o), values: o.Values}
	var abilities []int
	for i := from; i < to; i++ {
		t := &m.terms[i]
		how := m.names(t, o)
		switch {
		case takesAbility(o) && how < title && f.how < word && t.strongest() == title && slices.ContainsFunc(t.names, lends):
			return nil // of two such titles, the first is the order
		case takesAbility(o) && (how < word || how == title && f.how == title) && (t.strongest() >= word && t.namesKind(rules.KindAbility) || t.ids(rules.ValueRole) != nil):
			abilities = append(abilities, i)
		case how != unnamed && (!t.namesKind(rules.KindVote) || o.Kind == rules.KindVote || !m.at(i-1).is(mine)):
			if !t.is(prep) {
				f.keys++
			}
			if how > f.how {
				f.how, f.key = how, i
			}
		case t.isFirmKey() && !m.tolerates(f, t, abilities):
			return nil
		}
	}
	if f.how < weak {
		return nil
	}
	f.options = make([][]play.Arg, len(f.values))
	m.fillAbilities(f, abilities)
	m.fillWords(f)
	m.fillPlayers(f)
	for i := from; i < to; i++ {
		if t := &m.terms[i]; !slices.Contains(f.players, i) && !slices.Contains(abilities, i) && m.isForeign(f, t) {
			f.unknown = append(f.unknown, i)
		}
	}
	return f
}

// names returns how firmly a term names the order, by its own words or as a slot.
func (m *message) names(t *term, o *rules.Order) strength {
	how := t.how(o)
	if !t.is(slot) {
		return how
	}
	own := m.abilities(t.actors.First())
	place := slices.Index(own, o.ID) + 1
	switch {
	case place > 0 && (t.slot == 0 || t.slot == place):
		return word
	case o.Kind == rules.KindPass, o.Kind == rules.KindAbility && t.slot == 0:
		return max(how, companion)
	}
	return how
}

// tolerates reports whether another order's key can stand in this one, as a value or a part of one.
func (m *message) tolerates(f *fit, t *term, abilities []int) bool {
	o := f.order
	switch {
	case slices.ContainsFunc(t.values, func(v *meaning) bool { return takes(o, v.kind) }), t.is(noTrial) && takes(o, rules.ValueBallot):
		return true
	case o.Kind == rules.KindPass:
		return slices.ContainsFunc(t.names, func(n *meaning) bool {
			return n.order.Kind == rules.KindAbility && n.how >= word && t.form == words.Noun && m.owns(t.actors.First(), n.order)
		})
	case takesAbility(o):
		return t.is(slot) || slices.ContainsFunc(abilities, func(i int) bool {
			return slices.ContainsFunc(m.terms[i].names, func(n *meaning) bool { return n.how >= word && t.how(n.order) != unnamed })
		}) && m.at(abilities[len(abilities)-1]+1) == t
	}
	return false
}

// isForeign reports whether a term has no part in the order and is no word of grammar.
func (m *message) isForeign(f *fit, t *term) bool {
	switch {
	case t.class != 0:
		return t.class&^(reported|opinion|performer|seatMark|which) == 0 && t.how(f.order) == unnamed
	case t.isPlayer() || t.digits || t.isFirmKey() || t.how(f.order) != unnamed:
		return false
	case t.number > 0:
		return !takes(f.order, rules.ValueSector)
	case len(t.names) > 0 && takesAbility(f.order):
		return false
	}
	return !slices.ContainsFunc(t.values, func(v *meaning) bool {
		return slices.ContainsFunc(f.values, func(wanted rules.Value) bool { return wanted.Kind == v.kind })
	})
}
