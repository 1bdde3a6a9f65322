package phrase

import (
	"slices"
	"strings"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/rules"
)

// The smallest patterns: each takes one term into a draft.
var (
	orderKey = word(takeKey)
	marker   = word(func(d draft, t *term) (draft, bool) {
		free := d.marker == nil
		d.marker = t
		return d, free && t.is(preposition)
	})
)

// takeKey takes a word that names the order. It may give a value too ("удваиваю"), or mark one ("против").
func takeKey(d draft, t *term) (draft, bool) {
	names := t.how(d.order) >= weak || t.is(slot) && d.fitsSlot(t)
	if !names || t.is(pastVerb) || t.form == words.You {
		return d, false
	}
	d.key = t
	switch {
	case t.is(preposition): // but in "голосовал против" it is only a preposition
		d.marker = t
		return d, !d.at(d.next - 2).is(key)
	case t.is(noTrial), t.ids(rules.ValueChoice) != nil:
		return takeValue(d, t)
	}
	return d, true
}

func addSender(d draft) draft {
	d.actors.Add(d.sender)
	return d
}

// takeOwnVote takes "свой" just after words about another's vote.
func takeOwnVote(d draft, t *term) (draft, bool) {
	if t.text != "свой" && t.text != "мой" {
		return d, false
	}
	isVoteWord := func(t term) bool { return t.how(d.order) == title }
	return d.keyedBy(t), slices.ContainsFunc(d.terms[max(0, d.from-lookBack):d.from], isVoteWord)
}

func markCorrection(d draft) draft {
	d.corrects = true
	return d
}

func markLabel(d draft) draft {
	d.labelled = true
	return d
}

func impliedKey(d draft) draft {
	d.implied, d.key = true, &edge
	return d
}

// takeReflexive takes a key that aims at the sender by its form: "лечусь", "селфхил".
func takeReflexive(d draft, t *term) (draft, bool) {
	isReflexive := strings.HasSuffix(t.text, "сь") || strings.HasPrefix(t.text, "само") || strings.HasPrefix(t.text, "селф")
	if !isReflexive || !d.order.Self || t.how(d.order) < verb || t.is(pastVerb) {
		return d, false
	}
	d.key = t
	return takeValue(d, &term{Span: t.Span, class: self})
}

// takeSharedValue takes "и", and borrows the player of the order after it.
func takeSharedValue(d draft, t *term) (draft, bool) {
	next := d.at(d.next)
	if t.text != "и" && t.text != "+" && t.text != "and" || !next.is(ownKey) || next.how(d.order) != unnamed {
		return d, false
	}
	return takeValue(d, d.at(d.skip(d.next+1, colon|toward)))
}

// takeItemJustNamed takes a verb whose item is the one that was named just before: "куплю аптечку и передам Коту".
func takeItemJustNamed(d draft, t *term) (draft, bool) {
	joint := d.before(d.from)
	item := d.at(joint - 1)
	isJoined := d.at(joint).is(and) || d.at(joint).is(comma) && t.is(use)
	if !isJoined || !t.is(firstVerb) && t.how(d.order) < verb {
		return d, false
	}
	if isItem(d) {
		d.key = item
		return d, item.how(d.order) == title && (t.is(use) || t.how(d.order) >= weak)
	}
	if d, ok := takeKey(d, t); ok {
		return takeValue(d, item)
	}
	return d, false
}

// takeUnusedSlot takes, for a pass, "АС" or the name of the sender's only ability.
func takeUnusedSlot(d draft, t *term) (draft, bool) {
	own := d.abilities(d.sender)
	isOnlyOne := len(own) == 1 && t.titled() != nil && t.titled().ID == own[0]
	if isOnlyOne || t.is(slot) {
		return d.keyedBy(t), true
	}
	return d, false
}

// keyedBy lets a term that does not name the order stand as its key.
func (d draft) keyedBy(t *term) draft {
	d.key = &term{Span: t.Span, orders: []*meaning{{order: d.order, how: verb}}}
	return d
}

func takeAmend(d draft, t *term) (draft, bool) {
	next := d.at(d.next) // "нет голоса" and "передумал лечить" correct nothing
	return d, t.is(amend) && (next.is(marks|amend) || !t.is(not) && next.form != words.Infinitive)
}

func takeMove(d draft, t *term) (draft, bool) { return d, t.is(move) && t.is(unit) }

func takeLabel(d draft, t *term) (draft, bool) {
	d.labelled = true
	return d, t.is(colon)
}

// takePerforms takes a word that says who acts: "исполняет", or the order's own verb.
func takePerforms(d draft, t *term) (draft, bool) {
	return d, (t.is(performs) || t.is(firstVerb|thirdVerb) && t.how(d.order) >= verb) && !t.is(pastVerb)
}

func takeMyself(d draft, t *term) (draft, bool) {
	d.actors = d.sender.Set()
	return d, t.is(performs) && t.is(subject)
}
