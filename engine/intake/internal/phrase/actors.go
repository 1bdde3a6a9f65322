package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func (m *message) clanOwns(o *rules.Order) bool {
	for mate := range m.Mates(m.sender).All() {
		if m.owns(mate, o) {
			return true
		}
	}
	return m.owns(m.sender, o)
}

// holders returns the sender's clan mates who hold the role that the term names.
func (m *message) holders(t *term) play.Seats {
	var seats play.Seats
	if roles := t.ids(rules.ValueRole); roles != nil {
		for mate := range m.Mates(m.sender).All() {
			if slices.Contains(roles, m.clanRole(mate).ID) {
				seats.Add(mate)
			}
		}
	}
	return seats
}

// roleCase tells a role's name in the nominative from its other forms.
func (m *message) roleCase(t *term) nicks.Case {
	for _, id := range t.ids(rules.ValueRole) {
		name := m.rules.Role(id).Name
		for _, plain := range append(listed(m.rules, "role/"+id), id, name.RU, name.EN) {
			if words.Fold(plain) == words.Fold(m.text[t.Start:t.End]) {
				return nicks.Nominative
			}
		}
	}
	return nicks.Any &^ nicks.Nominative
}

// actorsOf returns whom the term names as one who acts: the sender or a clan mate.
// It is several seats only if it is not clear which.
func (m *message) actorsOf(t *term) play.Seats {
	ours := m.Mates(m.sender) | m.sender.Set()
	switch roles := t.ids(rules.ValueRole); {
	case t.is(subject):
		return m.sender.Set()
	case len(t.players) > 0 && t.inCase(nicks.Nominative) && !t.digits && !t.is(filler) && bestFit(t.players) < nicks.Faint:
		if seats, _ := t.seats(nicks.Nominative); seats&ours != 0 {
			return seats & ours
		}
	case roles == nil || m.sender == play.Nobody || m.roleCase(t) != nicks.Nominative:
	case m.holders(t) != 0:
		return m.holders(t)
	case slices.Contains(roles, m.role(m.sender).ID):
		return m.sender.Set()
	}
	return 0
}

// scope is whose orders the terms being read are.
type scope struct {
	actors play.Seats
	how    ascription
	heads  bool // a colon or dash follows the name: it holds for the line
	block  bool // the name has a line to itself: it holds for the paragraph
	keys   int
}

// findActors gives each term its actors, and mutes the names of those who act.
func (m *message) findActors() {
	own := scope{actors: m.sender.Set()}
	now, heading := own, -1
	for i := range m.terms {
		t, before := &m.terms[i], m.at(i-1)
		if before.is(divides|colon) || before.is(filler) && m.at(m.skip(i-1, -1, filler)).is(divides|colon) {
			if next, ok := m.subjects(i, &heading); ok {
				now = next
			}
		}
		switch {
		case t.is(newline) && (!now.block || before.is(newline)), t.is(ending) && !now.heads:
			now = own
		case !now.heads && (t.form == words.I && t.isKey() || t.is(subject)):
			now = own
		case !now.heads && now.how == byName && now.keys > 0 && t.isFirmKey() && before.is(divides) && t.form != words.Third && now.actors != own.actors:
			now.actors, now.how = now.actors|own.actors, byGuess
		case t.isKey():
			now.keys++
		}
		if i != heading && (t.namesKind(rules.KindVote) || t.namesKind(rules.KindTeam)) {
			if heading = -1; m.at(i+1).is(colon) || t.namesKind(rules.KindVote) && now.how == byName {
				heading = i
			}
		}
		t.actors, t.ascribed = now.actors, now.how
	}
}

// subjects reads a list of those who act, from term i. Under a heading such as
// "Голоса:" the names may be followed by the target alone.
func (m *message) subjects(i int, heading *int) (scope, bool) {
	s, end := scope{how: byName}, i
	for j := i; j < i+reach; {
		seats := m.actorsOf(m.at(j))
		if seats == 0 || m.isListedWriter(j) {
			break
		}
		end = j + 1
		if again := m.actorsOf(m.at(j + 2)); m.at(j+1).is(bracket) && again&seats != 0 && m.at(j+3).is(bracket) {
			seats, end = seats&again, j+4 // Вор (Dima)
		} else if again := m.actorsOf(m.at(j + 1)); again&seats != 0 {
			seats, end = seats&again, j+2
		}
		if s.actors |= seats; seats.Len() > 1 {
			s.how = byGuess
		}
		if !m.at(end).is(comma | and) {
			break
		}
		j = end + 1
	}
	if s.actors == 0 {
		return s, false
	}
	s.heads = m.at(end).is(colon)
	s.block = m.at(end).text == ":" && m.at(end+1).is(newline) && m.at(i-1).is(newline)
	keyed := m.inClause(end, 1, func(t *term) bool { return t.isFirmKey() || t.is(noTrial) })
	headed := *heading >= 0 && i-*heading < 8*reach && !keyed && m.inClause(end, 1, (*term).isPlayer) &&
		(m.terms[*heading].text == "" || m.at(*heading+1).is(colon) && m.terms[*heading].ascribed == bySender || m.inClause(end, 1, isAgainst))
	if !headed && !s.block && !m.acts(i, end, s) {
		return s, false
	}
	for j := i; j < end; j++ {
		m.terms[j].mute()
	}
	if headed {
		m.repeatHeading(heading, i)
	}
	return s, true
}

func isAgainst(t *term) bool {
	return t.text == "в" || t.text == "против" || t.text == "against"
}

// acts reports whether the names from i to end are followed by something that they do.
func (m *message) acts(i, end int, s scope) bool {
	if s.actors == m.sender.Set() && m.terms[i].is(subject) {
		return true
	}
	if m.at(i-1).is(colon) && m.inClause(i-2, -1, (*term).isKey) {
		return false // they are an order's values
	}
	next := m.at(m.skip(end, 1, colon|not))
	if !s.heads && next.form != words.Third && (next.form != words.Noun && !next.is(filler) || next.isUnknown()) {
		return false
	}
	isVerb := func(t *term) bool { return t.isKey() && t.form == words.I }
	if !s.heads && m.inClause(end, 1, isVerb) {
		return false
	}
	if m.terms[i].isKey() && !m.inClause(end, 1, (*term).isFirmKey) {
		return false
	}
	his := func(n *meaning) bool { return n.how == weak && m.owns(s.actors.First(), n.order) }
	return m.inClause(end, 1, func(t *term) bool { return t.isFirmKey() || t.is(noTrial) || slices.ContainsFunc(t.names, his) })
}

// repeatHeading puts the heading's order in the place of term i, where it serves the next line too.
func (m *message) repeatHeading(heading *int, i int) {
	key, t := &m.terms[*heading], &m.terms[i]
	t.names, t.class = key.names, 0
	if key.text != "" && !slices.ContainsFunc(m.terms[*heading:i], func(t term) bool { return t.isPlayer() }) {
		key.mute()
	}
	*heading = i
	m.at(i - 1).class |= comma
}
