package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// resolve is the words by which a writer may be giving an order of his own, whatever else he says.
const resolve = firstVerb | wish | cancel | again | self | pronoun | noTrial | performs | condition

// A sentence of one of these shapes is talk, though it has a part of an order.
var (
	// It names an order and no value.
	talkOfOrders = []shape{
		{holds: inquiry, also: query | tale, lacks: resolve | player},               // до скольки принимаются голоса?
		{holds: tale, lacks: resolve | use | player | now | not | remark | because}, // у меня голос сел
		{holds: tale, also: past, lacks: resolve | player | now},                    // вчерашняя кража не прошла
		{holds: otherTime, lacks: cancel | again | player | self | pronoun | now},   // завтра вербуем
	}
	// It names a player and no order.
	talkOfPlayers = []shape{
		{holds: inquiry, also: query, lacks: resolve | key | object},                                                                 // Шаман, где ход?
		{opens: stranger, holds: tale, also: pastVerb | reported, lacks: resolve | subject | now | toward | remark},                  // Кот красиво выкрутился
		{opens: stranger, holds: reported, also: thirdVerb | pastVerb, lacks: firstVerb | wish | cancel | again | now | so | remark}, // Кот орёт, что убьёт Немо
		{opens: stranger, holds: thing, lacks: resolve | key | object | numeral},                                                     // Кот точно нейтрал
	}
	// Its order is a verb with another's name before it.
	talkOfDeeds = shape{opens: stranger, lacks: resolve&^self | now | we | quote} // Кот в теме голоснул против Немо
	// It asks about the game.
	talkOfRules = shape{opens: inquiry, lacks: firstVerb | wish | hedge | cancel | again | now} // сколько стоит ловушка?
	// It is one clause, about another day.
	talkOfYesterday = shape{holds: past, also: pastVerb, lacks: firstVerb | wish | hedge | cancel | again | now} // я вчера аптечку купила
)

// isTalk reports whether a guess is plainly no order, and not worth a question.
func (m *message) isTalk(f *finding, s *sentence) bool {
	d := f.drafts[0]
	switch {
	case slices.ContainsFunc(f.drafts, draft.describesPlayer):
		return false
	case len(s.clauses) == 1 && m.has(talkOfYesterday, s.from, s.to), m.urgesRole(s) && (d.key == &edge || d.claim() == notHis || !m.clanOwns(d.order)):
		return true
	case m.has(talkOfRules, s.from, s.to) && !slices.ContainsFunc(f.drafts, draft.isWholeAbility):
		return true
	case d.key == &edge:
		return m.hasAny(talkOfPlayers, s.from, s.to)
	case len(d.values) > 0 && !d.hasAnyValue():
		return m.hasAny(talkOfOrders, s.from, s.to) && !m.mayNameTarget(d.key, f)
	}
	isTold := d.key.is(thirdVerb|pastVerb) && (isVote(d) || !m.clanOwns(d.order))
	return isTold && m.has(talkOfDeeds, s.from, s.to)
}

func (d draft) isWholeAbility() bool {
	return isAbility(d) && d.isWhole() && d.owns(d.actors.First(), d.order)
}

// describesPlayer reports whether an ability has a player and more, as in "Кот — бандит или мутант".
func (d draft) describesPlayer() bool {
	return len(d.values) > 1 && !d.values[1].isEmpty() && d.owns(d.actors.First(), d.order)
}

// mayNameTarget reports whether an unknown word next to the key may be a name that fits nobody: "голос в рыжего".
func (m *message) mayNameTarget(key *term, f *finding) bool {
	isStrange := func(t *term) bool { return t.is(unknown) && !t.is(tale|inquiry) }
	for i := f.from; i < f.to; i++ {
		if &m.terms[i] == key {
			return isStrange(m.at(m.skip(i+1, filler|preposition|colon))) || isStrange(m.at(m.before(i)))
		}
	}
	return false
}

// isAboutOthers reports whether words only tell what a stranger does: "Марк голосует в Кота".
func (m *message) isAboutOthers(f *finding) bool {
	d, start := f.drafts[0], max(0, f.from-2)
	if m.namesActor(start, f.to) || f.around&(again|subject) != 0 { // "…, я тоже"
		return false
	}
	isStranger := func(t term) bool { return t.is(stranger) && t.Start < d.key.Start }
	return d.key.form == words.Third && slices.ContainsFunc(m.terms[start:f.to], isStranger) && (isVote(d) || !m.clanOwns(d.order))
}

// urgesRole reports whether a sentence tells a role to give an order that the sender's clan does not have: "Доктор, лечи Кота".
func (m *message) urgesRole(s *sentence) bool {
	terms := m.terms[s.from:min(s.to, s.from+reach)]
	role := slices.IndexFunc(terms, func(t term) bool { return t.ids(rules.ValueRole) != nil && !t.is(mate) })
	isUrged := func(t term) bool { return t.is(key) && (t.form == words.Command || t.form == words.Infinitive) }
	return role >= 0 && s.classes&(ownKey|resolve) == 0 && slices.ContainsFunc(terms[role:], isUrged)
}
