package phrase

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// place is what two orders of one message cannot both take.
type place struct {
	actors play.Seats
	word   string
	first  play.Arg
}

func (d draft) place() place {
	p := place{actors: d.actors, word: d.order.Word}
	switch own := d.abilities(d.actors.First()); {
	case isTeamOrder(d):
		p.actors = 0
	case isPass(d) && len(own) == 1:
		p.word = d.rules.Order(own[0]).Word
	case len(d.values) == 0 || len(d.values[0].options) == 0:
	case d.order.Kind == rules.KindCommand, d.values[0].kind == rules.ValueItem, d.values[0].kind == rules.ValueText:
		p.first = d.values[0].options[0] // one for each puppet, item or text
	}
	return p
}

// reconcile compares the orders of a message: one said twice counts once, a correction gives
// the last, two rivals are asked about, and a firm order replaces what was only mused on.
func (m *message) reconcile() {
	held := map[place]*finding{}
	var previous *finding
	for _, f := range m.findings {
		if !f.isFirm() {
			continue
		}
		d := f.drafts[0]
		switch old := held[d.place()]; {
		case old == nil:
			if held[d.place()] = f; d.corrects && previous != nil && previous.from != f.from {
				previous.ask(Undecided) // it may be that one which is taken back
			}
		case old.drafts[0].saysSame(d):
			f.dropped = true
		case d.corrects:
			old.dropped, held[d.place()] = true, f
		default:
			old.contest(f)
		}
		previous = f
	}
	for _, f := range m.findings {
		if f.cause != "" && !f.dropped && f.cause != Struck {
			m.weigh(f, held)
		}
	}
}

// contest makes one question of two rival findings.
func (f *finding) contest(rival *finding) {
	f.cause, rival.dropped = Rivals, true
	f.from, f.to = min(f.from, rival.from), max(f.to, rival.to)
	if len(f.drafts) < maxChoices {
		f.drafts = append(f.drafts, rival.drafts[0])
	}
}

// weigh sets a question against the firm order that holds its place, if one does.
func (m *message) weigh(f *finding, held map[place]*finding) {
	d := f.drafts[0]
	firm := held[d.place()]
	switch {
	case firm == f, f.cause == Cancelled && (firm == nil || f.from < firm.from):
	case m.isAboutOthers(f):
		f.dropped = true
	case f.guessed && d.key == &edge:
		f.drafts = slices.DeleteFunc(f.drafts, func(d draft) bool { return held[d.place()] != nil })
		f.dropped = len(f.drafts) == 0 || m.isComment(f, held)
	case firm == nil:
		f.dropped = m.isIdleRefusal(f, held)
	case f.cause == Quoted:
		f.dropped = d.saysSame(firm.drafts[0])
	case f.around&(mate|all|we) != 0 && m.clan.Len() > 1 && isVote(d): // it may be a mate's
	case f.yieldsTo(firm):
		f.dropped = true
	default:
		firm.contest(f)
	}
}

// yieldsTo reports whether a firm order replaces a question about the same place.
func (f *finding) yieldsTo(firm *finding) bool {
	d := f.drafts[0]
	isSame, isLater := d.saysSame(firm.drafts[0]), f.from > firm.from
	namesNothing := !d.hasAnyValue()
	switch {
	case isLater && f.around&(cancel|amend) != 0:
		return false
	case isLater && f.around&not != 0:
		return !isSame && (!namesNothing || f.around&unknown != 0)
	case isSame, namesNothing && f.cause != NoPlayer && f.cause != RoleNamed:
		return true
	case isLater:
		return f.around&(otherTime|past|reported|because) != 0 || d.key.is(thirdVerb|pastVerb)
	}
	return f.around != 0 && f.cause != WhichPlayer
}

// isComment reports whether words with no order in them only speak of a player whom the message's orders name.
func (m *message) isComment(f *finding, held map[place]*finding) bool {
	c := f.drafts[0].values
	if len(c) == 0 || len(c[0].options) != 1 || f.around&(firstVerb|toward) != 0 && f.around&thirdVerb == 0 {
		return false
	}
	for _, firm := range held {
		if v := firm.drafts[0].values; len(v) > 0 && slices.Equal(v[0].options, c[0].options) {
			return !c[0].term.is(object) || c[0].term.is(pronoun)
		}
	}
	return false
}

// isIdleRefusal reports whether words only decline an order that nobody waits for, in a message
// that gives others: "ничего не покупаю", or "Приказ не использую" beside another ability.
func (m *message) isIdleRefusal(f *finding, held map[place]*finding) bool {
	d := f.drafts[0]
	isPlainOrder := !f.guessed && d.claim() != byWeakWord
	if isPlainOrder || f.cause != Negated || d.hasSeat() || isVote(d) || isTeamOrder(d) {
		return false
	}
	for _, firm := range held {
		if !isAbility(d) || isAbility(firm.drafts[0]) || isPass(firm.drafts[0]) {
			return true
		}
	}
	return false
}
