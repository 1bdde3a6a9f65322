package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// applyAmendments mutes the values that the message itself replaces.
func (m *message) applyAmendments() {
	for i := range m.terms {
		m.markPerformer(i)
	}
	for i := range m.terms {
		if t := &m.terms[i]; t.is(not) && m.at(i+2).text == "ли" {
			t.mute() // "не мутант ли" asks, and denies nothing
		} else if t.is(instead) || t.is(not) && !t.is(oops) {
			m.deny(i)
		}
	}
	for i := range m.terms {
		if m.terms[i].isValue() || m.isMiscalled(i) {
			m.replace(i)
		}
	}
}

// deny reads "не X, а Y", "Y, а не X" and "вместо X", from the word at i.
func (m *message) deny(i int) {
	x := m.skip(i+1, 1, prep)
	if !m.at(x).isValue() || m.at(x).is(noTrial) {
		return
	}
	first, last := i, x
	joint := m.skip(x+1, 1, comma)
	y := m.skip(joint+1, 1, prep|filler)
	switch earlier := m.skip(i-1, -1, comma|and|bracket); {
	case m.at(joint).is(and|but) && m.at(joint).text != "и" && sameKind(m.at(x), m.at(y)):
		last = joint
	case m.terms[i].is(instead):
	case earlier < i-1 && sameKind(m.at(earlier), m.at(x)) && m.at(x+1).is(divides):
		first = earlier + 1
	default:
		return
	}
	players := m.at(x).players
	for j := first; j <= last; j++ {
		m.terms[j].mute()
	}
	m.terms[x].denied, m.terms[x].was = true, players
}

func sameKind(a, b *term) bool {
	return (a.isPlayer() || a.is(noTrial)) && (b.isPlayer() || b.is(noTrial)) || a.digits && b.digits ||
		slices.ContainsFunc(a.values, func(v *meaning) bool { return b.ids(v.kind) != nil })
}

// isMiscalled reports whether term i is written as an order's target, and is no player's name.
func (m *message) isMiscalled(i int) bool {
	return m.terms[i].isUnknown() && m.isCapitalised(i) && m.at(m.skip(i-1, -1, prep|colon)).isFirmKey()
}

// replace reads "X, то есть Y" and "X, Y то есть", from the value at i.
func (m *message) replace(i int) {
	said, j := false, i+1
	for ; j < min(len(m.terms), i+reach) && !m.terms[j].isValue(); j++ {
		t := &m.terms[j]
		if t.denied && slices.ContainsFunc(t.was, func(p nicks.Match) bool { return m.terms[i].mayName(p.Player) }) {
			said, t.denied = true, false // "на X. Не на X, а на Y"
			continue
		}
		if t.denied || t.isFirmKey() || t.is(query) || !t.is(amend|oops|filler|marks|prep|and) || t.is(not) && !m.at(j+1).is(marks|amend) {
			return
		}
		said = said || t.is(amend|oops)
	}
	rest := func(t *term) bool { return !t.is(filler | marks) }
	end := j + 1
	if after := m.at(end); after.is(amend) && slices.Contains([]string{"то", "вернее", "точнее", "в"}, after.text) && m.at(i+1).is(marks) {
		if next := m.at(m.skip(end+1, 1, comma|colon|prep)); next.is(ending|bracket) || next.isFirmKey() {
			said, end = true, end+1
		}
	}
	alike := sameKind(&m.terms[i], m.at(j)) || !m.terms[i].isValue() && m.at(j).isPlayer()
	if !said || !alike || m.inClause(end, 1, rest) || m.terms[i].is(noTrial) || m.at(end).is(query) {
		return
	}
	if end > j+1 {
		m.terms[j+1].mute()
	}
	for k := i; k < j; k++ {
		if !m.terms[k].is(prep) {
			m.terms[k].mute()
		}
	}
}

// linkPronouns points each "его" and "туда же" at the player last named.
func (m *message) linkPronouns() {
	last := 0
	for i := range m.terms {
		t, before := &m.terms[i], m.at(i-1)
		aimed := before.is(to|colon) && m.at(i-2).isKey() || before.isKey()
		switch {
		case t.is(pronoun) && last > 0:
			t.refers, t.players, t.soft = last, m.terms[last-1].players, true
		case t.isPlayer(), len(t.players) > 0 && aimed:
			last = i + 1
		case t.isUnknown() && t.form == words.Noun && (t.capital || aimed), t.ids(rules.ValueRole) != nil && aimed:
			last = 0 // it may be a name that fits nobody
		}
	}
}

// need returns the cases in which the name at i may stand, by the word that introduces it.
func (m *message) need(i int) nicks.Case {
	if !m.marker(i).is(prep) {
		return nicks.Any
	}
	switch m.marker(i).text {
	case "в", "во", "про", "через":
		return nicks.Accusative
	case "на":
		return nicks.Accusative | nicks.Prepositional
	case "за", "под", "над":
		return nicks.Accusative | nicks.Instrumental
	case "против", "у", "от", "из", "для":
		return nicks.Genitive
	case "с", "со", "между":
		return nicks.Genitive | nicks.Instrumental
	case "к", "ко", "по":
		return nicks.Dative
	}
	return nicks.Any
}
