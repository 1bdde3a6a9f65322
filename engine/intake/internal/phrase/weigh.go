package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// weighNames settles what depends on who acts: whether a role's name is a
// player's, and which loose words can name an order at all.
func (m *message) weighNames() {
	var bought *rules.Order
	voted := false
	for i := range m.terms {
		t := &m.terms[i]
		if items := t.ids(rules.ValueItem); items != nil {
			if !slices.Contains(m.items, items[0]) {
				m.items = append(m.items, items[0])
			}
			bought = m.rules.Order(items[0])
		}
		if t.is(use) && bought != nil && !m.inClause(i, 1, (*term).isFirmKey) && !m.inClause(i, -1, (*term).isFirmKey) && m.at(m.skip(i-1, -1, filler|pronoun)).is(and|comma) {
			t.names, t.class = []*meaning{{order: bought, how: word}}, 0 // покупаю аптечку и сразу использую
		}
		for j, n := range t.names {
			if n.how == weak && !m.owns(t.actors.First(), n.order) {
				t.names[j] = &meaning{order: n.order, how: companion}
			}
		}
		if m.isBorrowedVerb(i) {
			t.names = nil
		}
		if m.lacksItem(i) {
			t.class |= filler
		}
		ellipsis := voted && t.is(mine) && (m.at(m.skip(i+1, 1, colon)).is(to|pronoun) || m.at(i+1).text == "тоже") && !m.inClause(i, -1, (*term).isKey) // краду голос у X, свой в Y
		if (t.is(noTrial) || ellipsis) && m.row(rules.KindVote) != nil {
			t.names = append(t.names, &meaning{order: m.row(rules.KindVote), how: title})
		}
		if ellipsis && m.at(i+1).text == "тоже" && m.at(i+2).is(divides) {
			m.at(i + 1).class = pronoun
		}
		voted = voted || t.namesKind(rules.KindVote)
		m.weighPlayer(i)
	}
}

// isBorrowedVerb reports whether term i is another role's verb that only leads up
// to the title of the actor's own order: "заступаю в патруль".
func (m *message) isBorrowedVerb(i int) bool {
	t := &m.terms[i]
	if t.form == words.Noun || t.strongest() != word || t.values != nil {
		return false
	}
	owned := func(n *meaning) bool { return n.how >= weak && m.owns(t.actors.First(), n.order) }
	return !slices.ContainsFunc(t.names, owned) && slices.ContainsFunc(m.at(m.skip(i+1, 1, prep|filler)).names, func(n *meaning) bool {
		return n.how == title && n.order.Kind == rules.KindAbility && owned(n) && !takesAbility(n.order) &&
			!slices.ContainsFunc(t.names, func(own *meaning) bool { return m.at(i+1).how(own.order) != unnamed })
	})
}

// lacksItem reports whether term i is a verb such as "отдаю" that here goes with another key, and no item.
func (m *message) lacksItem(i int) bool {
	t := &m.terms[i]
	other := func(o *term) bool { return o != t && o.isFirmKey() }
	item := func(o *term) bool { return o.ids(rules.ValueItem) != nil }
	return t.form != words.Noun && slices.ContainsFunc(t.names, func(n *meaning) bool { return n.order.Effect == rules.EffectGive }) &&
		(m.inClause(i, 1, other) || m.inClause(i, -1, other)) && !m.inClause(i, 1, item) && !m.inClause(i, -1, item)
}

// row returns the ruleset's vote or pass, or nil.
func (m *message) row(kind rules.OrderKind) *rules.Order {
	for i := range m.rules.Orders {
		if o := &m.rules.Orders[i]; o.Kind == kind {
			return o
		}
	}
	return nil
}

func (m *message) weighPlayer(i int) {
	t := &m.terms[i]
	exact := bestFit(t.players) == nicks.Exact
	switch holders := m.holders(t); {
	case t.is(self) && t.actors.Len() == 1:
		t.name(t.actors, nicks.Any&^nicks.Nominative)
		t.soft = t.text == "себе"
	case t.is(me):
		t.name(m.sender.Set(), nicks.Any&^nicks.Nominative)
		t.soft = true
	case m.isListedWriter(i):
		t.name(m.sender.Set(), nicks.Any)
		t.soft = true
	case holders != 0 && !exact:
		t.name(holders, m.roleCase(t))
		t.soft = false
	case len(t.players) == 0 || t.digits:
	case !exact && slices.ContainsFunc(t.values, func(v *meaning) bool { return v.kind == rules.ValueRole && v.how == title }):
		t.players = []nicks.Match{{Player: t.players[0].Player, Fit: nicks.Faint}}
	case t.soft && bestFit(t.players) <= nicks.Close && m.isWrittenAsName(i):
		*t = term{Span: t.Span, text: t.text, capital: true, cause: t.cause, players: t.players, values: t.values, actors: t.actors, ascribed: t.ascribed}
	}
}

// isListedWriter reports whether term i is the writer, in the pair of names that an order takes: "подмена: я и Кот".
func (m *message) isListedWriter(i int) bool {
	takesTwo := func(t *term) bool {
		return slices.ContainsFunc(t.names, func(n *meaning) bool { return n.how >= weak && n.order.Aims() == 2 })
	}
	isPair := func(first int) bool {
		return m.at(first-1).is(colon) && m.at(first+1).is(and) && m.at(first+3).is(divides) && m.inClause(first-1, -1, takesTwo)
	}
	return m.at(i).is(subject) && (m.at(i+2).isPlayer() && isPair(i) || m.at(i-2).isPlayer() && isPair(i-2))
}

// isWrittenAsName reports whether a word that is both a nick and a common word is the nick here.
func (m *message) isWrittenAsName(i int) bool {
	t, before := &m.terms[i], m.at(i-1)
	if len(t.names) > 0 {
		return (before.is(to|from|colon) && m.at(i-2).isKey() || before.isKey()) && m.at(i+1).is(divides) &&
			!m.inClause(i-1, -1, takesWord)
	}
	return t.capital && !before.is(ending) && words.Fold(m.text[t.End-min(2, t.End):t.End]) == m.text[t.End-min(2, t.End):t.End] && t.class&^(filler|counted) == 0
}

// takesWord reports whether the key names an order that takes an item or an ability.
func takesWord(key *term) bool {
	return slices.ContainsFunc(key.names, func(n *meaning) bool {
		return n.how >= word && (takes(n.order, rules.ValueItem) || takesAbility(n.order))
	})
}
