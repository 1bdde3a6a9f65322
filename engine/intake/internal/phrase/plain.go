package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// isOwnAct reports whether the verb's person lets it be the actor's own order.
func (m *message) isOwnAct(f *frame, l look) bool {
	before := m.at(m.skip(f.from-1, -1, comma))
	switch {
	case l.verb == words.You, l.class&reported != 0 && l.verb != words.I, m.inClause(f.from, -1, has(reported)) && l.verb != words.I:
		return false
	case l.verb == words.Command:
		// "Голосуйте" is as likely said to the other players as to the GM.
		toAll := m.Mates(m.sender) != 0 || strings.Contains(m.terms[f.key].text, words.Fold(f.order.Name.RU))
		return (f.order.Kind != rules.KindVote || !toAll) && m.actorsOf(before)&^m.sender.Set() == 0
	case m.at(f.key-1).text == "за" && l.verb == words.Noun && f.order.Kind != rules.KindVote && f.order.Kind != rules.KindPass:
		return false // "я за килл" backs a plan
	case l.class&let != 0 && len(f.players) == 1 && f.players[0] < f.key && f.order.Kind == rules.KindVote:
		return false
	case f.how == weak && m.terms[f.key].is(filler) && f.order.Kind != rules.KindVote && len(f.players) == 1 && m.marker(f.players[0]).is(to):
		return !m.inClause(f.key, 1, func(t *term) bool { return t.namesKind(rules.KindVote) }) // "меняю голос на X" may be his own
	case l.verb != words.Third || f.ascribed != bySender || len(f.players) > 1:
		return true
	}
	// With no subject of its own, the third person is the sender's only at the start of a sentence.
	return len(l.unknown) == 0 && l.class&me == 0 && (m.atoms[f.first].joint&ending != 0 || words.IsLatin(m.terms[f.key].text)) &&
		!slices.ContainsFunc(f.players, func(i int) bool { return i < f.key })
}

// isPlain reports whether the words that were not understood can do no harm.
func (m *message) isPlain(f *frame, l look) bool {
	if f.order.Kind == rules.KindVote && len(f.players) == 1 && !m.isBallot(f, l) {
		return false
	}
	if slices.ContainsFunc(f.players, m.isOwner) {
		return false
	}
	if f.order.Kind == rules.KindItem && len(f.players) == 1 && m.marker(f.players[0]).is(from) {
		return false // "у X танк"
	}
	if f.order.Kind == rules.KindItem && len(f.values) == 0 && m.at(f.key-1).is(to) && l.class&use != 0 {
		return false // "трачу всё на аптечку" buys it
	}
	if f.order.Kind == rules.KindItem && len(f.values) == 0 && l.class&(use|self) == 0 && l.verb == words.Noun && f.keys == 1 {
		// "Хочу аптечку" is as likely a purchase.
		name := m.terms[f.key].text
		return len(l.unknown) == 0 && l.class&me == 0 && !strings.HasSuffix(name, "у") && !m.inClause(f.key, -1, func(t *term) bool { return t.is(filler) && t.form != words.Noun })
	}
	if len(l.unknown) == 0 {
		return true
	}
	if !f.owned || f.how == weak && f.keys < 2 || f.guessed || len(f.values) == 0 && l.verb != words.I || len(l.unknown) > 4 {
		return false
	}
	acts := l.verb == words.I || l.verb == words.We || l.verb == words.Command || l.verb == words.Third
	first, last := f.to, f.key
	for i := f.from; i < f.to; i++ {
		if t := &m.terms[i]; slices.Contains(f.players, i) || f.isWordValue(t) || t.isKey() {
			first, last = min(first, i), i
		}
	}
	return !slices.ContainsFunc(l.unknown, func(i int) bool { return m.isHarmful(f, i, acts, first, last) })
}

// isOwner reports whether the name at i says whose target is meant: "лечу цель Кота".
func (m *message) isOwner(i int) bool {
	noun, before := m.at(i-1), m.at(i-2)
	return (noun.text == "цель" || noun.text == "жертву") && !m.terms[i].inCase(nicks.Nominative) && (before.isFirmKey() && before.form != words.Noun || before.is(to))
}

// isHarmful reports whether unknown word i may change what the frame means.
func (m *message) isHarmful(f *frame, i int, acts bool, first, last int) bool {
	t := &m.terms[i]
	noun := t.form == words.Noun && !words.Modifies(t.text)
	beforePlayer := len(f.players) > 0 && i < slices.Max(f.players)
	switch {
	case t.is(reported), t.isKey() && t.form == words.Noun:
		return true
	case t.number > 1 && m.at(i+1).ids(rules.ValueItem) != nil, t.is(opinion) && m.at(i+1).text == "за" && i > f.key:
		return true // "две аптечки", "спасибо за аптечку"
	case m.terms[f.key].form == words.Infinitive && t.is(opinion) && i == last+1, m.terms[f.key].form == words.We && t.form == words.Third:
		return true // "сажать жалко", "убьём X - нас вычислят"
	case len(t.values) > 0 || t.is(opinion):
		return beforePlayer && !slices.Contains(f.players, i+1) && m.at(i-1).is(to)
	case m.isCapitalised(i), noun && beforePlayer && (slices.Contains(f.players, i+1) || m.at(i-1).is(to) && i > f.key && (!strings.HasSuffix(t.text, "е") || !m.marker(slices.Max(f.players)).is(to))):
		return true // another name, or "друга Кота"
	case i < f.key && m.terms[f.key].form == words.Infinitive && t.form != words.Noun:
		return true // "отказываюсь лечить"
	case acts:
		return t.form == words.I && beforePlayer && i > f.key // it may be the verb that the name goes with
	case i < first:
		return t.form != words.I && t.form != words.Command && (t.form != words.Infinitive || f.order.Kind == rules.KindVote) && !words.Modifies(t.text) && !m.inClause(i, 1, has(colon))
	case i > last:
		return !m.at(last+1).is(prep|colon) && !words.IsAdjective(t.text) || t.form == words.Third && !m.at(last+1).is(colon)
	}
	return len(f.players) > 0 && f.players[0] < f.key && t.form == words.Third && m.terms[f.players[0]].inCase(nicks.Nominative)
}

// isBallot tells a vote against a player from words about that player's vote.
func (m *message) isBallot(f *frame, l look) bool {
	i := f.players[0]
	t, marker := &m.terms[i], m.marker(i)
	switch {
	case marker.is(from), marker.text == "with", marker.isFirmKey() && m.at(i-2).isKey() && m.at(i-2).is(to): // "против казни X"
		return false
	case t.is(noTrial):
		return marker.text != "против" && (len(l.unknown) == 0 || l.verb == words.I)
	case marker.text == "за" && t.inCase(nicks.Instrumental) && !t.inCase(nicks.Accusative|nicks.Nominative) && l.verb != words.Noun:
		return false // "голосую за Димой" follows him
	case l.verb == words.Noun && len(l.unknown) > 0 && l.unknown[len(l.unknown)-1] > i && m.inClause(i+1, 1, (*term).isFirmKey):
		return false // "против X уже три голоса"
	case marker.is(to|colon) || l.verb != words.Noun:
		return true
	case len(l.unknown) > 0:
		return false
	}
	whose := marker == &m.terms[f.key] && !t.inCase(nicks.Nominative) && t.inCase(nicks.Genitive) && t.refers == 0
	return !whose || !slices.ContainsFunc(marker.names, func(n *meaning) bool { return n.order != f.order && m.owns(f.actors.First(), n.order) })
}
