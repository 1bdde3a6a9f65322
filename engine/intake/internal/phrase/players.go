package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// fillPlayers reads the players that an order names.
func (m *message) fillPlayers(f *fit) {
	wanted := seatsOf(f.values)
	firm, soft := m.namesIn(f)
	if len(firm) > wanted || wanted > 1 && !slices.ContainsFunc(f.values, func(v rules.Value) bool { return v.Same }) {
		firm = m.distinct(f, firm)
	}
	if len(firm) == 2 && wanted == 1 {
		firm = m.oneOfTwo(f, firm[0], firm[1])
	}
	if lacking := wanted - len(firm); lacking > 0 && len(soft) > 0 {
		if len(soft) > lacking {
			soft = m.distinct(f, soft)
		}
		f.guessed = slices.ContainsFunc(soft, func(i int) bool { return m.terms[i].refers == 0 })
		firm = append(firm, soft...)
		slices.Sort(firm)
	}
	if len(firm) == 0 && len(f.values) == 1 && f.order.Effect == rules.EffectGuard && m.isReflexive(f.key) {
		m.terms[f.key].name(m.terms[f.key].actors, nicks.Any)
		m.terms[f.key].soft, firm = true, []int{f.key}
	}
	if len(firm) > wanted {
		firm, f.surplus = firm[:wanted], append(f.surplus, firm[wanted:]...)
	}
	if wanted > 1 && len(firm) == wanted && f.order.Aims() == 1 {
		m.aimFirst(f, firm)
	}
	f.players = firm
	for n, v := range f.values {
		if v.Kind.IsSeat() && len(firm) > 0 {
			var sure bool
			f.options[n], sure = m.seatArgs(f, firm[0])
			f.filled, f.unsure, firm = f.filled+1, f.unsure || !sure, firm[1:]
			if len(f.options[n]) == 0 || f.options[n][0].Seat == play.NoTrial && v.Kind != rules.ValueBallot {
				f.options[n] = nil
				f.filled--
			}
		}
	}
}

// isReflexive reports whether key i, as in "лечусь" or "самолечение", aims the order at the one who gives it.
func (m *message) isReflexive(i int) bool {
	t := &m.terms[i]
	return t.actors.Len() == 1 && !m.inClause(i, 1, (*term).isUnknown) &&
		(t.form == words.I && strings.HasSuffix(t.text, "сь") || strings.HasPrefix(t.text, "само") || strings.HasPrefix(t.text, "селф") || strings.HasPrefix(t.text, "self"))
}

func (m *message) seatArgs(f *fit, i int) ([]play.Arg, bool) {
	if m.terms[i].is(noTrial) {
		return []play.Arg{{Seat: play.NoTrial}}, true
	}
	seats, sure := m.seatsAt(f, i)
	var args []play.Arg
	for seat := range seats.All() {
		args = append(args, play.Arg{Seat: seat})
	}
	return args, sure
}

// namesIn lists the terms that must be the order's players, and those that may be.
func (m *message) namesIn(f *fit) (firm, soft []int) {
	wanted := seatsOf(f.values)
	for i := f.from; i < f.to; i++ {
		t := &m.terms[i]
		switch {
		case t.is(noTrial):
			firm = append(firm, i)
		case t.how(f.order) != unnamed && (len(t.values) > 0 || t.digits || i == f.key), wanted == 0 && t.is(self):
		case f.isWordValue(t) && (!t.isPlayer() || wanted == 0 || m.holders(t) != 0 && !m.marker(i).is(to)):
		case t.isPlayer() || t.digits:
			firm = append(firm, i)
		case len(t.players) == 0:
		case bestFit(t.players) >= nicks.Typo && t.refers == 0 && !t.capital && !m.marker(i).is(prep|colon) && !m.marker(i).isKey():
		case t.is(me) && m.marker(i).is(from) && wanted < 2:
		case t.is(me) && f.order.Kind == rules.KindVote && !m.marker(i).is(to):
		case t.is(filler) && !t.inCase(m.need(i)&^m.unprompted(i)): // ночью is no object
		default:
			soft = append(soft, i)
		}
	}
	return firm, soft
}

// unprompted returns the cases that a name takes only after a preposition, if none stands before it.
func (m *message) unprompted(i int) nicks.Case {
	if m.marker(i).is(prep) {
		return 0
	}
	return nicks.Instrumental | nicks.Prepositional
}

// distinct drops the names that repeat an earlier one.
func (m *message) distinct(f *fit, names []int) []int {
	var seen play.Seats
	return slices.DeleteFunc(names, func(i int) bool {
		seats, _ := m.seatsAt(f, i)
		again := seats.Len() == 1 && seen&seats != 0
		if seats.Len() == 1 {
			seen |= seats
		}
		return again
	})
}

// oneOfTwo picks the target where the other name is the vote's old target, or who carries out a team's order.
func (m *message) oneOfTwo(f *fit, a, b int) []int {
	if f.order.Kind == rules.KindVote && m.marker(a).text == "с" && m.marker(b).is(to) {
		return []int{b}
	}
	if seats, sure := m.seatsAt(f, a); f.order.Kind == rules.KindVote && sure && seats&m.Mates(m.sender) != 0 && m.isVoter(f, a, b) {
		f.performs = seats.First()
		return []int{b}
	}
	for _, pair := range [...][2]int{{a, b}, {b, a}} {
		i, other := pair[0], pair[1]
		seats, sure := m.seatsAt(f, i)
		if f.order.Kind == rules.KindTeam && sure && seats&m.Mates(m.sender) != 0 && m.isAgent(f, i, other) {
			f.performs = seats.First()
			return []int{other}
		}
	}
	return []int{a, b}
}

// isAgent reports whether the name at i stands as the one who carries out a team's order against the other.
func (m *message) isAgent(f *fit, i, other int) bool {
	t, marker := &m.terms[i], m.marker(i)
	only := func(c nicks.Case) bool { return bestFit(t.players) == nicks.Close && t.players[0].Cases&^c == 0 }
	if marker.text == "от" || marker.text == "через" || marker.is(bracket) || only(nicks.Instrumental) {
		return true
	}
	if seats, _ := m.seatsAt(f, other); seats&m.Mates(m.sender) != 0 {
		return false
	}
	return marker.text == "на" && only(nicks.Dative|nicks.Prepositional) || // килл на Диме
		i == f.key-1 && other > f.key && m.terms[f.key].form == words.Infinitive && m.at(i-1).form != words.Noun || // посылаю Диму убить X
		i > f.key && m.at(i-1).form == words.Third && m.at(i-1).is(filler) && t.inCase(nicks.Nominative) && other > i // килл устраивает Дима, цель X
}

// isVoter reports whether name a says whose vote goes against b: "голос Вора - в X", "за Вора: голос в X".
func (m *message) isVoter(f *fit, a, b int) bool {
	if a < f.key {
		return (m.at(a-1).text == "за" || m.at(a-1).text == "от") && m.at(a+1).is(colon) && b > f.key
	}
	sways := func(n *meaning) bool {
		return n.order != f.order && seatsOf(n.order.Values) > 1 && m.owns(m.sender, n.order)
	}
	return a == f.key+1 && b == m.skip(a+1, 1, colon|to) && b > a+1 && m.terms[f.key].form == words.Noun && m.terms[a].inCase(nicks.Genitive) &&
		!slices.ContainsFunc(m.terms[f.key].names, sways)
}

// aimFirst puts first the player who is acted on, where a destination was named before him.
func (m *message) aimFirst(f *fit, names []int) {
	if len(names) != 2 || !m.marker(names[0]).is(to) {
		return
	}
	second := m.marker(names[1])
	if second.is(from) || !second.is(prep) && (second.isKey() || second.how(f.order) != unnamed) && second.form != words.Third {
		names[0], names[1] = names[1], names[0]
	}
}

// isDirected reports whether it is clear who is acted on and who is the
// destination, in an order that takes one of each.
func (m *message) isDirected(f *fit) bool {
	if len(f.players) != 2 || f.order.Aims() != 1 {
		return true
	}
	x, y := f.players[0], f.players[1]
	marker := m.marker(y)
	switch {
	case m.terms[y].is(noTrial):
		return !m.marker(x).is(to) || f.how > weak
	case marker.is(from), m.at(y - 1).is(and | or), m.at(y-2).is(and|or) && marker.is(prep):
		return false
	case f.how == weak:
		return marker.is(to) && !m.marker(x).is(to)
	}
	// "Бабушку убивает Пётр" names the victim first.
	return !m.isThird(f) || marker.is(prep) || m.terms[x].inCase(nicks.Nominative) && !m.terms[y].inCase(nicks.Nominative) ||
		m.terms[x].inCase(nicks.Nominative) && m.terms[y].inCase(nicks.Accusative) || m.terms[x].refers > 0
}

// seatsAt returns whom the name at i means in this order, and whether that is sure.
func (m *message) seatsAt(f *fit, i int) (play.Seats, bool) {
	t := &m.terms[i]
	if t.refers > 0 {
		return m.terms[t.refers-1].seats(m.need(t.refers - 1))
	}
	need, key := m.need(i), &m.terms[f.key]
	switch marker := m.marker(i); {
	case marker.is(prep|colon|divides) && (!marker.is(divides) || i > f.key || key.form == words.Noun), i < f.key && m.isThird(f):
	case takes(f.order, rules.ValueItem) || takes(f.order, rules.ValueText):
		need = nicks.Dative
	case takes(f.order, rules.ValueStatus):
		need = nicks.Dative | nicks.Accusative
	case key.form != words.Noun || f.order.Kind != rules.KindVote && i > f.key:
		need = nicks.Accusative | nicks.Genitive
	}
	return t.seats(need)
}

func (m *message) isThird(f *fit) bool {
	return slices.ContainsFunc(m.terms[f.from:f.to], func(t term) bool { return t.form == words.Third && t.how(f.order) >= weak })
}
