package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// ask gives the frame a cause, unless it has one.
func (f *frame) ask(cause Cause) {
	if f.cause == "" {
		f.cause = cause
	}
}

// look is what a frame's own words show.
type look struct {
	class   class
	query   bool
	verb    words.Form // of its keys: Noun if none is a verb
	unknown []int
	forms   [words.Past + 1]bool // of the unknown words
	bygone  bool                 // one of its verbs is in the past tense
	valued  bool
	cause   Cause
}

func (m *message) look(f *frame) look {
	var l look
	unknown := f.unknown
	for _, a := range m.atoms[f.first : f.last+1] {
		l.query = l.query || a.query && !m.isPosed(f, &a)
		for i := a.from; i < a.to; i++ {
			t := &m.terms[i]
			if t.cause != "" {
				l.cause = t.cause
			}
			for len(unknown) > 0 && unknown[0] < i {
				unknown = unknown[1:]
			}
			switch own := t.how(f.order); {
			case len(unknown) > 0 && unknown[0] == i && (a.keyed || a.valued):
				l.unknown, l.forms[t.form] = append(l.unknown, i), true
			case own >= weak && (l.verb == words.Noun || l.verb == words.Infinitive) && t.form != words.Noun:
				l.verb = t.form
			}
			if t.how(f.order) == unnamed || t.is(slot) {
				l.class |= t.class
			}
			l.bygone = l.bygone || t.form == words.Past
			l.valued = l.valued || t.isPlayer() && !t.is(self) || t.digits || t.is(noTrial) || f.isWordValue(t)
		}
	}
	return l
}

// isPosed reports whether the atom is the question that a check puts: "проверь, X бандит или мутант?"
func (m *message) isPosed(f *frame, a *atom) bool {
	yesOrNo := slices.Contains([]rules.Effect{rules.EffectProbe, rules.EffectGuess, rules.EffectSense, rules.EffectTotal}, f.order.Effect)
	key := &m.terms[f.key]
	return yesOrNo && f.complete() && f.owned && (a.from > f.key && a.class&hedge == 0 || m.at(f.key+1).is(colon) && key.form == words.Noun && a.to-f.key > 4)
}

// judge decides by a frame's own words whether it is read, asked about or dropped as chatter.
func (m *message) judge(f *frame) {
	l := m.look(f)
	if m.isPass(f, l) {
		f.declines = l.class&slot == 0
		f.fit = &fit{from: f.from, to: f.to, order: m.row(rules.KindPass), owned: true, how: title, key: f.key}
		f.others, l.class = nil, l.class&^(not|retract)
		if m.inClause(f.from, 1, func(t *term) bool { return t.text == "пока" }) {
			l.class &^= hedge
		}
	}
	if f.complete() && l.class&oops != 0 && l.verb != words.Infinitive && !slices.ContainsFunc(m.terms[f.from:f.to], func(t term) bool { return t.class&(later|oops) == later }) {
		l.class &^= later // "голос забыл: X"
	}
	f.declines = f.declines || l.class&not != 0 && f.filled == 0 && len(f.values) > 0 && !l.valued && l.class&cancel == 0 && l.cause == "" && !m.namesStranger(f, l)
	f.dropped = m.isChatter(f, l)
	for _, rule := range [...]struct {
		holds bool
		cause Cause
	}{
		{l.cause != "", l.cause},
		{l.class&cancel != 0 || l.verb == words.Infinitive && m.at(f.key-1).is(amend) && words.Guess(m.at(f.key-1).text) == words.Past, Cancelled},
		{l.class&condition != 0, Conditional},
		{l.class&not != 0, Negated},
		{l.query || l.class&(hedge|retract) != 0 || m.isEither(f) || l.class&ought != 0 && m.Mates(m.sender).Len() > 1, Undecided},
		{l.verb == words.Past || l.forms[words.Past] && l.verb != words.I || l.class&later != 0 || l.class&past != 0 && l.verb != words.I, OtherTime},
		{m.isEveryone(f, l), Everyone},
		{f.order.Word == "" || !f.owned && (f.how < title || m.isMates(f)), NotHis},
		{len(f.surplus) > 0, Surplus},
		{f.missing() > 0, m.lack(f, l)},
		{len(f.others) > 0, WhichOrder},
		{f.unsure, WhichPlayer},
		{f.ascribed == byGuess || m.hasOtherDoer(f), WhichActor},
		{l.class&vague != 0 || !m.isDirected(f.fit) || !m.isOwnAct(f, l) || !m.isPlain(f, l), Unclear},
	} {
		if rule.holds {
			f.ask(rule.cause)
		}
	}
}

// isPass reads "АС не использую" and "без АС".
func (m *message) isPass(f *frame, l look) bool {
	if l.class&not == 0 || l.valued || len(f.players) > 0 || len(l.unknown) > 0 || m.row(rules.KindPass) == nil || !f.owned {
		return false
	}
	return l.class&slot != 0 && (f.order.Kind == rules.KindAbility || f.order.Kind == rules.KindPass) && l.verb == words.Noun ||
		l.class&use != 0 && f.order.Kind == rules.KindAbility && l.verb == words.Noun
}

// isEither reports whether "или" offers a choice, and does not part the items of a list.
func (m *message) isEither(f *frame) bool {
	lists := false
	for i, v := range f.values {
		lists = lists || i > 0 && f.values[i-1].Kind == v.Kind
	}
	if lists && f.complete() {
		return m.terms[f.from].is(or) || m.terms[f.to-1].is(or)
	}
	for i := f.from; i < f.to; i++ {
		if m.terms[i].is(or) && (m.at(i-1).how(f.order) != companion || m.at(i+1).how(f.order) != companion) {
			return true
		}
	}
	return false
}

// isEveryone reports whether a vote may be the whole clan's.
func (m *message) isEveryone(f *frame, l look) bool {
	if f.order.Kind != rules.KindVote || f.ascribed != bySender {
		return false
	}
	key := &m.terms[f.key]
	plural := l.verb == words.We && !key.is(noTrial) || key.text == "голоса" || key.text == "votes"
	if slices.ContainsFunc(l.unknown, func(i int) bool { return m.terms[i].ids(rules.ValueTeam) != nil && i < f.to-1 }) {
		plural = true
	}
	return l.class&all != 0 && (plural || l.verb != words.I && (l.class&mine == 0 || l.verb != words.Noun)) || plural && m.Mates(m.sender).Len() > 1
}

// isMates reports whether an ability that the sender lacks may be a clan mate's, posted without his name.
func (m *message) isMates(f *frame) bool {
	return f.ascribed == bySender && f.order.Kind == rules.KindAbility && m.clanOwns(f.order)
}

// lack says what an incomplete frame lacks.
func (m *message) lack(f *frame, l look) Cause {
	switch {
	case len(f.players) == seatsOf(f.values) && !slices.ContainsFunc(f.players, func(i int) bool { return len(m.terms[i].players) == 0 }):
	case slices.ContainsFunc(l.unknown, func(i int) bool { return m.terms[i].ids(rules.ValueRole) != nil }):
		return RoleNamed
	case l.class&vague != 0:
		return Undecided
	case m.namesStranger(f, l) || len(f.players) == seatsOf(f.values):
		return NoPlayer
	}
	return Missing
}
