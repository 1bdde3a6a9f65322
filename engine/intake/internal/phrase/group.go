package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// atom is a run of terms with no divider in it and at most one key.
type atom struct {
	from, to int
	// joint is the dividers before it: none inside a clause.
	joint    class
	class    class
	sentence int
	keyed    bool
	valued   bool
	unknown  int
	query    bool // its clause ends in a question mark
	tied     bool // it may belong to the frame before it or to its own
	absorbed bool // a question about a neighbour covers it
	frame    *frame
}

// frame is the atoms that make one order.
type frame struct {
	*fit
	others      []*fit // readings that are as likely
	first, last int    // atoms
	actors      play.Seats
	ascribed    ascription

	cause    Cause
	dropped  bool   // it is chatter, or something else in the message replaces it
	declines bool   // it says that an order is not given, and names no target
	sharer   *frame // takes its target from this one, and so its doubts
	choices  []Order
	span     words.Span
}

// split cuts the terms into atoms.
func (m *message) split() {
	joint, sentence, start, keyed := newline, 0, 0, false
	cut := func(end int) {
		if end > start {
			m.addAtom(atom{from: start, to: end, joint: joint, sentence: sentence})
			joint = 0
		}
		start, keyed = end, false
	}
	for i := range m.terms {
		switch t := &m.terms[i]; {
		case t.is(divides) && !t.isKey() && !t.isPlayer():
			cut(i)
			for a := len(m.atoms) - 1; t.is(query) && a >= 0 && !m.atoms[a].query; a-- {
				if m.atoms[a].query = true; m.atoms[a].joint&^aside != 0 || m.atoms[a].joint != 0 && m.atoms[a].class&aside != 0 {
					break
				}
			}
			if t.is(ending) && joint&ending == 0 {
				sentence++
			}
			joint, start = joint|t.class&divides, i+1
		case t.is(aside), t.is(condition) && i > start:
			cut(i)
			joint |= aside
		case i > start && t.actors != m.terms[i-1].actors && !t.performs && !m.terms[i-1].performs && keyed:
			cut(i)
			joint, keyed = comma, t.isKey()
		case t.text == ":" && !keyed && m.isPreamble(start, i):
			cut(i)
			joint, start = comma, i+1
		case t.is(colon) && keyed && m.at(i-1).isPlayer() && m.inClause(i+1, 1, has(hedge|reported)) && !m.inClause(i+1, 1, func(t *term) bool { return t.isValue() || t.isKey() || t.is(later|past) }):
			cut(i) // a reason follows: "лечу X - кажется, он мирный"
			joint, start = comma, i+1
		case t.isKey() && keyed:
			cut(m.keyStart(i, start))
			keyed = true
		default:
			keyed = keyed || t.isKey()
		}
	}
	cut(len(m.terms))
}

// isPreamble reports whether the terms before a colon are a remark that says nothing of the order after it.
func (m *message) isPreamble(from, to int) bool {
	terms := m.terms[max(from, to-reach):to]
	return m.inClause(to+1, 1, (*term).isFirmKey) && slices.ContainsFunc(terms, func(t term) bool { return t.isUnknown() }) &&
		!slices.ContainsFunc(terms, func(t term) bool {
			return t.isValue() || t.form > words.We || t.is(reported|past|later|hedge|retract|cancel|condition|all)
		})
}

// keyStart returns where the words that lead up to key i begin: "мой голос", "не лечу".
func (m *message) keyStart(i, floor int) int {
	for ; i-1 > floor; i-- {
		t := &m.terms[i-1]
		if t.isKey() || len(t.players) > 0 || !t.is(filler|prep|not|subject|hedge|amend|quote) {
			break
		}
	}
	return i
}

func (m *message) addAtom(a atom) {
	for i := a.from; i < a.to; i++ {
		t := &m.terms[i]
		a.class |= t.class
		a.keyed = a.keyed || t.isKey()
		a.valued = a.valued || t.isValue() || t.number > 0 || len(t.players) > 0 && !t.is(filler|me)
		if t.isUnknown() && t.number == 0 && len(t.players) == 0 || t.is(opinion|reported|which) && len(t.names)+len(t.values) == 0 {
			a.unknown++
		}
	}
	m.atoms = append(m.atoms, a)
}

// No order takes more atoms.
const maxAtoms = 12

// group makes frames of the atoms, from the left, each as long as it can be.
func (m *message) group() {
	for i := 0; i < len(m.atoms); i++ {
		fits, last := m.grow(i)
		if fits == nil {
			continue
		}
		t := &m.terms[fits[0].key]
		f := &frame{fit: fits[0], others: fits[1:], first: i, last: last, actors: t.actors, ascribed: t.ascribed}
		if f.performs != play.Nobody {
			f.actors, f.ascribed = f.performs.Set(), byName
		}
		f.span = m.spanOf(f.from, f.to)
		for ; i <= last; i++ {
			m.atoms[i].frame = f
		}
		i--
		m.frames = append(m.frames, f)
	}
	for i := range m.atoms { // outside an order, its lesser words are ordinary ones
		if a := &m.atoms[i]; a.frame == nil && slices.ContainsFunc(m.terms[a.from:a.to], func(t term) bool { return t.class == 0 && t.names != nil && !t.isValue() }) {
			a.unknown++
		}
	}
}

// spanOf returns the text of the terms, less the marks at its ends.
func (m *message) spanOf(from, to int) words.Span {
	for to-from > 1 && m.terms[to-1].is(colon) {
		to--
	}
	for to-from > 1 && m.terms[from].is(colon) {
		from++
	}
	return words.Span{Start: m.terms[from].Start, End: m.terms[to-1].End}
}

// grow returns the best reading that starts at atom i, and its last atom.
func (m *message) grow(i int) (best []*fit, last int) {
	start := &m.atoms[i]
	if !start.keyed && (!start.valued || start.unknown > 0) {
		return nil, i
	}
	best, last = m.best(start.from, start.to), i
	if best == nil && start.keyed {
		best = m.slotOnly(start)
	}
	now := best
	for k := i + 1; k < min(len(m.atoms), i+maxAtoms); k++ {
		a := &m.atoms[k]
		if !a.keyed && !a.valued && a.joint&ending == 0 && a.unknown < 3 && a.class&(aside|condition) == 0 && !m.hasPerformer(a) {
			continue
		}
		joined := m.best(start.from, a.to)
		if !m.joins(start, first(now), a, first(joined)) {
			break
		}
		if now = joined; now != nil && (now[0].complete() || !first(best).complete() && (best == nil || a.joint == 0 || now[0].filled > best[0].filled)) {
			best, last = now, k
		}
	}
	if !start.keyed && !first(best).complete() {
		return nil, i
	}
	return best, last
}

func (m *message) hasPerformer(a *atom) bool {
	return slices.ContainsFunc(m.terms[a.from:a.to], func(t term) bool { return t.performs })
}

// slotOnly stands for a slot that the sender does not have, or for keys that suit no one order.
func (m *message) slotOnly(a *atom) []*fit {
	key := a.from + slices.IndexFunc(m.terms[a.from:a.to], func(t term) bool { return t.isKey() })
	f := &fit{from: a.from, to: a.to, order: &rules.Order{Kind: rules.KindAbility}, key: key, how: word, owned: true}
	f.values, f.options = []rules.Value{{Kind: rules.ValueAim}}, make([][]play.Arg, 1)
	return []*fit{f}
}

func first(fits []*fit) *fit {
	if fits == nil {
		return nil
	}
	return fits[0]
}

// stands reports whether a reading is an order by itself. An item's bare name is as likely a value.
func (m *message) stands(f *fit) bool {
	if !f.complete() || !f.owned {
		return false
	}
	if len(f.players) == 1 && f.players[0] < f.key && m.terms[f.key].form == words.Third && m.terms[f.players[0]].inCase(nicks.Nominative) {
		return false // he is its subject
	}
	return f.order.Kind != rules.KindItem || len(f.values) > 0 || f.keys > 1 || m.terms[f.key].values == nil ||
		slices.ContainsFunc(m.terms[f.from:f.to], func(t term) bool { return t.is(use) })
}

// joins decides whether atom a goes on with the reading so far.
func (m *message) joins(start *atom, sofar *fit, a *atom, joined *fit) bool {
	switch {
	case a.joint&aside != 0, !a.keyed && !a.valued, joined == nil && (a.keyed || sofar != nil):
		return false
	case m.terms[a.to-1].actors != m.terms[start.to-1].actors && !m.hasPerformer(a) && !m.hasPerformer(start):
		return false
	case a.joint&ending != 0 && (sofar == nil || sofar.complete() || a.unknown > 1 || a.unknown > 0 && !a.keyed && a.class&colon == 0):
		return false
	case !a.keyed && a.class&past != 0 && sofar.complete():
		return false
	case !a.keyed:
		return a.unknown == 0 && !m.hasLooseVerb(a, joined) || !sofar.complete() && (a.class&(prep|colon) != 0 || !slices.ContainsFunc(m.terms[a.from:a.to], func(t term) bool { return t.isPlayer() }))
	}
	alone := first(m.best(a.from, a.to))
	if sofar == nil {
		return !m.stands(alone)
	}
	whole := m.stands(sofar) && (sofar.how > weak || m.stands(alone))
	switch {
	case a.joint == 0 && alone != nil && m.terms[alone.key].is(prep) && joined.complete():
		return true
	case m.stands(alone) && (whole || !joined.owned && sofar.how == title && sofar.filled == 0 && alone.order.Kind != rules.KindVote):
		return false
	case a.joint&ending != 0 && alone != nil && alone.how > weak && alone.order == joined.order && sofar.order != joined.order && sofar.how == weak:
		return false // a loose word of another sentence is no part of it
	case a.joint == 0:
		return !whole || a.unknown == 0 || joined.order != sofar.order && joined.complete()
	case whole:
		a.tied = a.joint&ending == 0 && alone != nil && alone.owned && joined.order == alone.order && joined.order != sofar.order && joined.filled > alone.filled && len(joined.surplus) == 0
		return false
	case m.stands(alone):
		form := m.terms[alone.key].form
		if form == words.Third || form == words.Infinitive && sofar.filled > 0 || alone.order == joined.order && alone.order.Kind != rules.KindVote || alone.how == weak && alone.order.Kind != rules.KindVote {
			return true
		}
		a.tied = a.joint&ending == 0 && sofar.filled > 0 && joined.complete() && joined.order != alone.order
		return false
	}
	return true
}

// hasLooseVerb reports whether the atom has a verb of its own, one that goes with another order.
func (m *message) hasLooseVerb(a *atom, f *fit) bool {
	return f != nil && slices.ContainsFunc(f.unknown, func(i int) bool { return i >= a.from && m.terms[i].form != words.Noun })
}

// shareValues reads "чек и голос в X", and "покупаю аптечку и передаю X".
func (m *message) shareValues() {
	for n := 1; n < len(m.frames); n++ {
		a, b := m.frames[n-1], m.frames[n]
		if a.last+1 != b.first || a.actors != b.actors {
			continue
		}
		joint := m.atoms[b.first].joint
		if a.filled == 0 && len(a.values) == 1 && len(a.unknown) == 0 && joint&^and == 0 && joint != 0 && b.complete() && m.at(m.atoms[b.first].from-1).text != "а" {
			if a.values[0].Kind.IsSeat() && len(b.players) == 1 && !m.terms[b.players[0]].is(noTrial) {
				a.options[0], a.unsure = m.seatArgs(b.fit, b.players[0])
				a.filled, a.unsure = 1, !a.unsure
				b.sharer = a
			} else if a.values[0].Kind == rules.ValueItem && b.order.Kind == rules.KindItem {
				a.put(rules.ValueItem, b.key, []string{b.order.ID})
			}
		}
		if a.complete() && a.order.Effect == rules.EffectBuy && joint&ending == 0 && takes(b.order, rules.ValueItem) && b.missing() == 1 && b.filled > 0 && b.options[0] == nil {
			b.put(rules.ValueItem, a.key, []string{a.options[0][0].Word})
		}
	}
}
