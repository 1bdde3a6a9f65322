package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/nicks"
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
		{f.ascribed == byGuess, WhichActor},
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

// isChatter reports whether the frame plainly speaks of an order and gives none.
func (m *message) isChatter(f *frame, l look) bool {
	told := l.verb == words.Third || l.verb == words.Past || l.verb == words.You
	wordy := len(l.unknown) > 0
	switch {
	case l.cause != "" && f.owned && f.how > weak, l.class&cancel != 0:
		return false
	case l.class&past != 0 && l.bygone && l.verb != words.I:
		return true
	case told && f.ascribed == bySender && (f.order.Kind != rules.KindCommand || !f.owned) && (m.isReported(f) || (!f.owned && l.class&colon == 0 || f.how == weak && len(f.players) > 0 && f.players[0] < f.key && m.actorsOf(&m.terms[f.players[0]]) != 0) && wordy):
		return true
	case f.how == weak && (l.class&opinion != 0 || f.filled == 0 && m.at(f.to+1).is(reported)):
		return !m.namesStranger(f, l) && (f.filled == 0 || l.verb == words.I && f.order.Kind != rules.KindVote)
	case l.query && len(f.values) == 0 && f.last+1 < len(m.atoms) && m.atoms[f.last+1].joint == 0:
		return true
	case !l.valued && !f.owned && f.how < title && (l.verb == words.Third || l.verb == words.Infinitive && wordy) && !m.namesStranger(f, l):
		return true // "его будут убивать"
	case !l.valued && l.verb != words.I && !m.namesStranger(f, l) && (l.class&which != 0 && f.missing() > 0 || f.how == weak && f.missing() > 0 && wordy):
		return true // "кого валим"
	case l.class&aside != 0 && l.verb == words.Infinitive && !l.valued:
		return true // "чтобы его спасти"
	case f.how == weak && l.verb == words.Third && len(f.surplus) > 0 && len(f.players) > 0 && f.players[0] < f.key && f.order.Kind == rules.KindVote && m.actorsOf(&m.terms[f.players[0]]) == 0:
		return true // "X обвиняет Y"
	case l.valued:
		return f.how == weak && !f.complete() && wordy && l.verb != words.I && f.filled == 0
	case !f.owned && l.verb != words.I && f.filled == 0 && !m.namesStranger(f, l), f.order.Kind == rules.KindPass && len(l.unknown) > 2:
		heads := m.terms[f.to-1].is(colon) && f.last+1 < len(m.atoms) && m.atoms[f.last+1].keyed
		return wordy || len(f.values) > 0 && (f.how < title || l.query || heads || l.class&^(filler|colon|quote|slot) != 0)
	case l.query:
		return l.class&hedge == 0 && (wordy || f.missing() > 0) && !m.namesStranger(f, l) || wordy && l.verb != words.I && !m.namesStranger(f, l)
	case f.how == weak && f.filled == 0:
		return !m.namesStranger(f, l) && (len(l.unknown) > 0 || m.terms[f.key].is(filler|prep) || l.verb != words.I)
	}
	speaksOf := l.class&later != 0 || m.inClause(f.key, -1, has(opinion)) || told && f.ascribed == bySender && wordy ||
		l.verb != words.I && (l.bygone || l.forms[words.Third] && (f.guessed || len(l.unknown) != 2))
	return speaksOf && !m.namesStranger(f, l) && (f.filled == 0 || f.guessed)
}

// namesStranger reports whether an unknown word stands where a player's name would.
func (m *message) namesStranger(f *frame, l look) bool { return m.stranger(f, l.unknown) >= 0 }

// stranger returns the unknown word that is most like a name, or -1.
func (m *message) stranger(f *frame, unknown []int) int {
	for _, i := range unknown {
		t := &m.terms[i]
		last := i == f.to-1 && i > f.key && i-f.key <= 2 && len(unknown) == 1 && t.form == words.Noun && !words.Modifies(t.text) &&
			(!m.at(f.to).is(query) || m.at(i-1).is(prep) || m.at(i-1).isKey())
		if t.class == 0 && (m.isCapitalised(i) || last && (f.how > weak || f.order.Kind == rules.KindVote)) {
			return i
		}
	}
	return -1
}

// isCapitalised reports whether the word has a capital letter that no rule of spelling gives it.
func (m *message) isCapitalised(i int) bool {
	t := &m.terms[i]
	raw := m.text[t.Start:t.End]
	return t.capital && !m.at(i-1).is(ending) && slices.ContainsFunc([]rune(raw), func(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'а' && r <= 'я' })
}

// isReported reports whether the frame follows "пишет, что".
func (m *message) isReported(f *frame) bool {
	for i := f.key; i > f.key-reach && !m.at(i).is(ending); i-- {
		if m.at(i).is(reported | aside) {
			return true
		}
	}
	return false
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
