package post

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Reminder tells the thread how many minutes are left until the deadline at
// HH:MM. missing must be empty unless the setting show-missed is on.
func (w Writer) Reminder(minutesLeft int, clock string, missing play.Seats) markup.Doc {
	deadline := dueAt(0, clock)
	sentences := []string{w.say(either(minutesLeft > 0, textTimeLeft, textDueBy), "left", w.span(minutesLeft), "when", w.moscow(deadline))}
	anon := w.orderOfKind(rules.KindAnon)
	if anonsClosed := anon != nil && minutesLeft <= anon.Limits.Early; minutesLeft > 0 && minutesLeft <= lastWordEarly {
		sentences = append(sentences, w.say(either(anonsClosed, textBothClosed, textLastWordsClosed)))
	}
	if missing != 0 {
		sentences = append(sentences, w.say(textStillMissing, "list", w.nicks(missing)))
	}
	return document(prose(sentences...))
}

// Nudge reminds a player in private, on the day of the deadline at HH:MM, that he
// has sent nothing or, if he has moved, no vote.
func (w Writer) Nudge(v *play.View, clock string, moved bool) markup.Doc {
	pass := ""
	if row := w.orderOfKind(rules.KindPass); row != nil {
		pass = w.say(textOrSkip, "pass", w.quoted(row.Name.In(w.Lang)))
	}
	return document(prose(w.say(either(moved, textNoVoteYet, textNoMoveYet), "reader", w.nick(v.Seat), "n", itoa(v.Turn)),
		w.say(textDueToday, "when", w.moscow(dueAt(0, clock))), pass))
}

// LastWord tells a player who has left whether he has a last word, from his
// LastWord event. The next deadline is on that day, at HH:MM.
func (w Writer) LastWord(turn int, e *play.Event, next play.Day, clock string) markup.Doc {
	return document(bold(w.say(textReaderAndTurn, "reader", w.nick(e.Target), "n", itoa(turn))), w.lastWord(e, dueAt(next, clock)))
}

func (w Writer) lastWord(e *play.Event, deadline due) string {
	at := deadline.early(lastWordEarly)
	return w.say(either(e.Yes, textLastWord, textNoLastWord), "when", prose(w.moscow(at), w.date(at)))
}

// CatchUp gives a substitute all that his seat knows: its role, what it has, and
// what it sent and was told in each of the past turns. now is the state with the
// substitute in the seat.
func (w Writer) CatchUp(past []Turn, now *play.State, seat play.Seat) markup.Doc {
	w = w.seated(now)
	v := engine.View(w.Rules, now, seat)
	var p page
	p.line(bold(w.say(textCatchUp, "reader", w.nick(seat), "n", itoa(v.Turn))))
	p = append(p, w.roleMessage(v, textYourRole)...)
	p.line(w.standing(v))
	for _, t := range past {
		then := w
		if t.Rules != nil {
			then.Rules = t.Rules
		}
		p.spoiler(w.say(textTurn, "n", itoa(t.number())), then.recap(t.number(), t.Result.Events.For(seat), t.Result.State.Listed)...)
	}
	p.line(w.say(textNoReveal))
	return p.doc()
}

// recap is one turn as a seat saw it.
func (w Writer) recap(turn int, told []play.Event, listed play.Seats) []string {
	var lines []string
	if sent := only(told, play.Accepted); len(sent) > 0 {
		lines = append(lines, w.say(textYouSent, "list", prose(each(sent, func(e *play.Event) string { return stop(w.order(e.Order, w.value)) })...)))
	}
	lines = append(lines, w.toldLines(told, listed)...)
	for _, roster := range only(told, play.ClanRoster) {
		lines = append(lines, w.clanReport(turn, roster, told)...)
	}
	return lines
}

// Correction says how a text of a turn that has been sent should have read, by
// the lines that differ. It is empty if none does. Either version may be empty.
func (w Writer) Correction(turn int, was, now markup.Doc) markup.Doc {
	before, after := titledLines(was), titledLines(now)
	wrong, right := without(before, after), without(after, before)
	if len(wrong)+len(right) == 0 {
		return nil
	}
	var p page
	if head := slices.Concat(now, was)[0]; head.Kind == markup.Line {
		// A private text starts with its reader, and so must its correction.
		p = page{head}
		p.line(bold(w.say(textPrivateCorrection)))
		wrong, right = without(wrong, []string{head.Bare()}), without(right, []string{head.Bare()})
	} else {
		p.line(bold(w.say(either(turn > 0, textCorrection, textStartCorrection), "n", itoa(turn))))
	}
	p.lines(each(wrong, func(line string) string { return prose(bold(w.say(textWas)), user(line)) }))
	p.lines(each(right, func(line string) string { return prose(bold(w.say(textIsRight)), user(line)) }))
	switch {
	case len(right) == 0 && len(wrong) > 0:
		p.line(w.say(textStrikeOut), w.say(textMyMistake))
	case len(wrong) == 0 && len(right) > 0:
		p.line(w.say(textWasMissing), w.say(textMyMistake))
	default:
		p.line(w.say(textMyMistake))
	}
	return p.doc()
}

// titledLines puts a spoiler's title before each of its lines, to be read alone.
func titledLines(doc markup.Doc) []string {
	var lines []string
	for _, block := range doc {
		for _, line := range (markup.Doc{block}).Lines() {
			lines = append(lines, join(" — ", block.Text, line))
		}
	}
	return lines
}

// without returns the lines that are not among others, counting repeats.
func without(lines, others []string) []string {
	rest := slices.Clone(lines)
	for _, other := range others {
		if i := slices.Index(rest, other); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
