package phrase

import (
	"slices"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// isChatter reports whether the frame plainly speaks of an order and gives none.
func (m *message) isChatter(f *frame, l look) bool {
	told := l.verb == words.Third || l.verb == words.Past || l.verb == words.You
	wordy := len(l.unknown) > 0
	switch {
	case l.cause != "" && f.owned && f.how > weak, l.class&cancel != 0:
		return false
	case m.explainsPass(f, l):
		return true
	case l.class&past != 0 && l.bygone && l.verb != words.I:
		return true
	case told && m.isAnothersAct(f, l):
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

// isAnothersAct reports whether a verb that is not in the first person tells what someone else does.
func (m *message) isAnothersAct(f *frame, l look) bool {
	if f.ascribed != bySender || f.order.Kind == rules.KindCommand && f.owned {
		return false
	}
	matesOrder := m.isMates(f) && f.complete() && len(l.unknown) <= 1 && l.verb == words.Third
	notHis := !f.owned && l.class&colon == 0 && !matesOrder
	hasSubject := f.how == weak && len(f.players) > 0 && f.players[0] < f.key && m.actorsOf(&m.terms[f.players[0]]) != 0
	return m.isReported(f) || (notHis || hasSubject) && len(l.unknown) > 0
}

// explainsPass reports whether the frame is a bare verb of another role's, said right after a pass: "пас, поберегу".
func (m *message) explainsPass(f *frame, l look) bool {
	if f.owned || f.first == 0 || f.to-f.from > 1 || len(f.values) == 0 || l.verb != words.I {
		return false
	}
	before := m.atoms[f.first-1]
	return before.frame != nil && before.frame.order.Kind == rules.KindPass || before.class&(not|slot) == not|slot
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
