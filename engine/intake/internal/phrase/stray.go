package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// stray asks about a run of atoms in which no order was found, if it may hold
// one in words that the vocabulary lacks. targets are the players that the message's orders name.
func (m *message) stray(atoms []atom, targets play.Seats) (Doubt, bool) {
	from, to := atoms[0].from, atoms[len(atoms)-1].to
	d := Doubt{Span: m.spanOf(from, to), Cause: NoOrder}
	var classes class
	unknown := 0
	for _, a := range atoms {
		classes |= a.class
		unknown += a.unknown
		if a.frame != nil {
			unknown++
		}
	}
	if classes&cancel != 0 && unknown < 3 || classes&retract != 0 && classes&counted != 0 && unknown < 2 && len(m.frames) == 0 {
		d.Cause = Cancelled
		return d, true
	}
	recalls := func(t term) bool { return t.form == words.Past }
	isTarget := func(t term) bool { seats, _ := t.seats(nicks.Any); return t.isPlayer() && seats&targets != 0 }
	if slices.ContainsFunc(m.terms[from:to], recalls) && slices.ContainsFunc(m.terms[from:to], isTarget) {
		return d, false // how he came to choose
	}
	if slices.ContainsFunc(atoms, func(a atom) bool { return m.isUnnamedAct(a) || m.isRepeat(a) || m.isHinted(a) }) {
		d.Choices = m.guesses(m.terms[from].actors, from, to, d.Span)
		return d, true
	}
	if unknown > 0 && (m.hasMoved || len(m.frames) > 0 && classes&not != 0) {
		return d, false
	}
	for n := range atoms {
		a := &atoms[n]
		for i := a.from; i < a.to && a.frame == nil; i++ {
			t := &m.terms[i]
			if unknown == 0 && classes&greeting != 0 && t.inCase(nicks.Nominative) && !m.marker(i).is(prep|colon) && len(m.frames) > 0 {
				continue // he is greeted
			}
			bare := unknown == 0 && classes&(past|aside) == 0
			if !bare && m.isSoleValue(a, i) {
				d.Choices = m.guesses(t.actors, from, to, d.Span)
				return d, true
			}
			if !t.isPlayer() && (!bare || len(t.players) == 0 && t.values == nil && !t.digits || t.is(filler|me|pronoun) && to-from > 1) {
				continue
			}
			seats, _ := t.seats(m.need(i))
			if seats&targets != 0 && !bare && !m.isTerse(a, i) || m.signs(t) && to-from > 1 || !bare && !m.isAimedAt(a, i) && !m.isLastWord(atoms, n, classes) || bare && !m.mayBeValue(t, atoms, targets) {
				continue
			}
			d.Choices = m.guesses(t.actors, from, to, d.Span)
			return d, true
		}
	}
	return d, false
}

// isUnnamedAct reports whether the atom points at a target or a sector without a nick: "я туда же", "прогуляюсь в седьмой".
func (m *message) isUnnamedAct(a atom) bool {
	terms := m.terms[a.from:a.to]
	if a.query || a.class&(past|later|not|opinion|aside|greeting) != 0 || a.unknown > 2 {
		return false
	}
	acts := slices.ContainsFunc(terms, func(t term) bool { return t.form == words.I })
	for i := a.from; i < a.to; i++ {
		switch t := &m.terms[i]; {
		case t.is(pronoun) && strings.Contains(m.text[t.Start:t.End], " же") && (acts || a.unknown == 0 || a.unknown == 1 && i == a.to-1):
			return true
		case isLikewise(t) && len(m.atoms) == 1 && a.unknown == 0 && m.Mates(m.sender).Len() > 1:
			return true
		case t.digits && len(t.players) > 0 && i == a.to-1 && a.unknown == 1 && len(terms) <= 3 && terms[0].isUnknown() && terms[0].form <= words.I:
			return true
		case acts && t.number > 0 && t.number <= m.rules.Board.Sectors && !t.digits && m.at(i-1).is(to) && i == a.to-1:
			return true
		}
	}
	return false
}

// isRepeat reports whether the atom asks for an earlier move again, and the message gives none.
func (m *message) isRepeat(a atom) bool {
	return a.class&again != 0 && a.unknown == 0 && !a.query && (len(m.frames) == 0 || a.class&counted != 0 && m.count(rules.KindAbility) == 0)
}

// isHinted reports whether the atom has no key, but the lesser words and the values
// of an order of the actor's: "человек ли X", "опубликуй: ...".
func (m *message) isHinted(a atom) bool {
	terms := m.terms[a.from:min(a.to, a.from+reach)]
	if a.frame != nil || a.class&(past|reported|later|not) != 0 {
		return false
	}
	for i := range terms {
		for _, n := range terms[i].names {
			if !m.owns(terms[i].actors.First(), n.order) || terms[i].form == words.Past || terms[i].form == words.Third || m.gives(n.order) {
				continue
			}
			hints := 0
			for j := range terms {
				if terms[j].how(n.order) != unnamed {
					hints++
				}
			}
			if takes(n.order, rules.ValueText) && terms[i].form != words.Noun && a.class&(quote|colon) != 0 ||
				n.order.Kind == rules.KindAbility && hints > 1 && a.unknown < 2 && slices.ContainsFunc(terms, func(t term) bool { return t.isPlayer() }) {
				return true
			}
		}
	}
	return false
}

func (m *message) gives(o *rules.Order) bool {
	return slices.ContainsFunc(m.frames[:min(len(m.frames), reach)], func(f *frame) bool { return !f.dropped && f.order == o })
}

// isTerse reports whether the atom is one unknown word and then the name at i, as the shortest order is.
func (m *message) isTerse(a *atom, i int) bool {
	t := &m.terms[a.from]
	return a.unknown == 1 && i == a.to-1 && m.skip(a.from+1, 1, to|colon) == i && t.isUnknown() && t.form <= words.We && !words.Modifies(t.text) && !a.query
}

// isSoleValue reports whether term i is all that an ability of the actor's needs, such as a team to report on.
func (m *message) isSoleValue(a *atom, i int) bool {
	t := &m.terms[i]
	if t.values == nil || a.query || a.class&(past|aside|reported) != 0 || a.unknown > 4 || !m.marker(i).is(prep) && (i != a.to-1 || i == a.from || t.is(opinion)) || m.at(i-1).isPlayer() {
		return false
	}
	return len(m.frames) < 3 && m.count(rules.KindAbility) == 0 && slices.ContainsFunc(m.abilities(t.actors.First()), func(id string) bool {
		values := m.rules.Order(id).Values
		return len(values) == 1 && t.ids(values[0].Kind) != nil
	})
}

// isLastWord reports whether atom n is a bare name that ends the only thing that a message says.
func (m *message) isLastWord(atoms []atom, n int, classes class) bool {
	a := &atoms[n]
	return len(m.frames) == 0 && n == len(atoms)-1 && a.unknown == 0 && !a.query && a.joint&and == 0 && classes&(past|opinion|reported|greeting) == 0 &&
		m.actorsOf(&m.terms[a.from]) == 0
}

// mayBeValue reports whether a term with only grammar around it could be all that is left of an order.
func (m *message) mayBeValue(t *term, atoms []atom, targets play.Seats) bool {
	if len(t.players) > 0 && !t.digits {
		seats, _ := t.seats(nicks.Any)
		calls := m.actorsOf(t) != 0 && len(atoms) > 1
		describes := slices.ContainsFunc(atoms, func(a atom) bool {
			return slices.ContainsFunc(m.terms[a.from:a.to], func(t term) bool { return t.values != nil && !t.isPlayer() && !m.takesAny(&t) })
		})
		return !calls && (!describes || !t.inCase(nicks.Nominative)) && (seats&targets == 0 || atoms[0].class&prep != 0 || atoms[0].joint&newline != 0)
	}
	return len(m.frames) == 0 && len(atoms) == 1 && !atoms[0].query && (t.digits && atoms[0].class&prep != 0 || m.takesAny(t))
}

// takesAny reports whether one of the actor's abilities takes the term as a value.
func (m *message) takesAny(t *term) bool {
	return slices.ContainsFunc(m.abilities(t.actors.First()), func(id string) bool {
		return slices.ContainsFunc(t.values, func(v *meaning) bool { return takes(m.rules.Order(id), v.kind) })
	})
}

// isAimedAt reports whether the name at i is the object of something that the sender does or asks for.
func (m *message) isAimedAt(a *atom, i int) bool {
	var forms [words.Past + 1]bool
	for j := max(a.from, i-reach); j < min(a.to, i+reach); j++ {
		if t := &m.terms[j]; !t.isPlayer() && t.values == nil {
			forms[t.form] = true
		}
	}
	t, marker := &m.terms[i], m.marker(i)
	oblique := !t.inCase(nicks.Nominative) || marker.is(prep)
	switch {
	case a.class&(past|aside|opinion|reported) != 0 && !forms[words.I], a.class&opinion != 0 && a.unknown == 1:
		return false
	case a.class&let != 0, a.class&mine != 0 && a.class&prep != 0 && a.unknown == 1 && !a.query && !forms[words.Past] && !forms[words.Third]:
		return true
	case forms[words.I] || forms[words.We]:
		return oblique || t.inCase(nicks.Accusative)
	case forms[words.Past] || forms[words.You] || a.query:
		return false
	case forms[words.Third]:
		return a.unknown < 4 && (marker.is(to) || i == a.to-1 && !marker.is(prep))
	}
	return oblique && a.unknown < 5 || i > a.from && (m.skip(i+1, 1, filler) >= a.to || marker.is(colon)) && a.unknown < 4 ||
		a.unknown < 3 && (m.at(i+1).is(to) || m.at(m.skip(i+1, 1, colon)).names != nil && i == a.from && a.unknown < 2 || m.at(i+1).is(colon) && m.at(i+2).is(to) || t.inCase(nicks.Accusative) && forms[words.Infinitive])
}

// guesses lists the actor's orders that the values among the terms would complete.
func (m *message) guesses(actors play.Seats, from, to int, span words.Span) []Order {
	var orders []Order
	for i := range m.rules.Orders {
		o := &m.rules.Orders[i]
		usual := o.Kind == rules.KindAbility || o.Kind == rules.KindVote || o.Kind == rules.KindTeam
		if !usual || actors == 0 || len(o.Values) == 0 || o != m.rules.ByWord(o.Word, "") || !m.owns(actors.First(), o) {
			continue
		}
		f := &fit{from: from, to: min(to, from+reach), key: from, order: o, values: o.Values, options: make([][]play.Arg, len(o.Values))}
		m.fillWords(f)
		if m.fillPlayers(f); f.missing() == 0 {
			orders = append(orders, m.expand(f, actors, span)...)
		}
	}
	return orders
}
