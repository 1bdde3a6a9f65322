package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// doubtsOn returns what is asked about one letter alone.
func doubtsOn(in *desk.Inbox, l *inbox.Letter) []inbox.Doubt {
	var own []inbox.Doubt
	for _, doubt := range in.Doubts {
		if doubt.Letter == l && doubt.Kind != inbox.Rivals {
			own = append(own, doubt)
		}
	}
	return own
}

func movesDoubts(d *desk.Desk, in *desk.Inbox) Node {
	if len(in.Doubts) == 0 {
		return If(len(in.Letters) > 0, note("good", ID("moves-calm"), Span(Class("i-check"), Text(d.T(textMovesNoDoubts)))))
	}
	var rows Group
	for _, l := range in.Letters {
		var asked []Node
		for _, doubt := range doubtsOn(in, l) {
			asked = append(asked, doubtBox(d, in, doubt))
		}
		if asked != nil {
			rows = append(rows, letterRow(d, in, l, asked...))
		}
	}
	for _, doubt := range in.Doubts {
		if doubt.Kind == inbox.Rivals {
			rows = append(rows, rivalsRow(d, in, doubt))
		}
	}
	return secretCard(d, d.T(textMovesDoubts, "n", itoa(len(in.Doubts))), ID("moves-doubts"), Div(Class("ruled"), rows))
}

func doubtBox(d *desk.Desk, in *desk.Inbox, doubt inbox.Doubt) Node {
	l := doubt.Letter
	tap := func(label lang.Text, action string, args ...string) Node {
		return button("secondary small", d.T(label), click(action, append([]string{l.ID}, args...)...))
	}
	switch doubt.Kind {
	case inbox.NoSender:
		return senderBox(d, in, l)
	case inbox.Revised:
		return asking(d.T(textMovesWasEdited), markedText(l.Revision.Text, &l.Revision.Reading),
			If(len(l.Revision.Items) > 0, hint(itemWords(d, in, l, l.Revision.Items...))),
			row(tap(textMovesKeepFirst, "moves.revise", "old"), tap(textMovesTakeNew, "moves.revise", "new"),
				If(l.Revision.Time.Precision != play.Unknown, tap(textMovesIsOther, "moves.separate"))))
	case inbox.Missed:
		return missedBox(d, in, l)
	case inbox.Ahead:
		return asking((&intake.Question{Cause: intake.CauseAhead}).In(d.Lang),
			row(tap(textMovesDayBefore, "moves.dated", desk.DayBefore), tap(textMovesTimeRight, "moves.dated")), timeForm(d, in, l))
	case inbox.NearClosing:
		return asking(d.T(textMovesNearClosing, "time", movesTime(in.Day, l.Time), "turn", itoa(in.Turn-1), "until", untilWords(d, in, in.Turn-1)),
			row(tap(textMovesIsAfter, "moves.vouch"), tap(textMovesIsBefore, "moves.dismiss")), timeForm(d, in, l))
	case inbox.Echoed:
		return asking(d.T(textMovesEchoed, "turn", itoa(l.Echo)), row(tap(textMovesIsNew, "moves.fresh"), tap(textMovesIsOld, "moves.dismiss")))
	case inbox.NearCutOff:
		late := l.Time.Since(in.Day) >= doubt.CutOff+60
		return asking(d.T(textMovesNear, "time", movesTime(in.Day, l.Time), "cutoff", in.Day.At(int(doubt.CutOff)).Format("15:04")),
			row(tap(textMovesOnTime, "moves.timely"), If(late, tap(textMovesIsLate, "moves.vouch"))), timeForm(d, in, l))
	case inbox.UntimedRival:
		return asking(d.T(textMovesUntimedRival), timeForm(d, in, l), row(tap(textMovesAsPasted, "moves.vouch")))
	case inbox.UntimedVote:
		return asking(d.T(textMovesUntimedVote), timeForm(d, in, l), row(tap(textMovesAsPasted, "moves.vouch")))
	default:
		return questionBox(d, in, l, doubt.Question)
	}
}

func untilWords(d *desk.Desk, in *desk.Inbox, turn int) string {
	return movesTime(in.Day, play.TimeOf(d.Game.Until(turn), play.ToMinute))
}

// missedBox tells the GM of an order that a closed turn should have had, or that came late for it.
func missedBox(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	words, own := textMovesWasMissed, textMovesReopenFor
	if d.Deadline(l.Missed).Passed(l.Time.Day.At(int(l.Time.Seconds))) {
		words = textMovesWasLate
	}
	if !d.Sealed(l.Missed) {
		own = textMovesPutIn
	}
	tap := func(label lang.Text, turn int, action string) Node {
		return button("secondary small", d.T(label, "turn", itoa(turn)), click(action, l.ID))
	}
	return asking(d.T(words, "turn", itoa(l.Missed), "until", untilWords(d, in, l.Missed)),
		row(tap(textMovesLeaveOut, 0, "moves.dismiss"), tap(own, l.Missed, "moves.return"), tap(textMovesCountIn, in.Turn, "moves.fresh")))
}

func senderBox(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	var likely Group
	for i := range l.Questions {
		for _, seat := range l.Questions[i].Senders {
			likely = append(likely, button("secondary small", in.State.Nick(seat), click("moves.from", l.ID), Value(itoa(seat))))
		}
	}
	words, replaced := d.T(textMovesWhoWrote), in.IsReplaced(l.Author)
	if replaced {
		words = d.T(textMovesFromReplaced, "nick", l.Author)
	}
	return asking(words, Form(
		If(l.Author != "" && !replaced, aliasTick(d, l.Author)),
		row(likely,
			seatSelect(in.State, in.State.Seats(), play.Nobody, d.T(textPickNone), Aria("label", d.T(textMovesWhoWrote)), host.On(host.Change, "moves.from", l.ID)),
			button("quiet small", d.T(textMovesDismiss), click("moves.dismiss", l.ID)))))
}

func asking(question string, answers ...Node) Node {
	return note("warn asking", P(Text(question)), Group(answers))
}

func aliasTick(d *desk.Desk, word string) Node {
	return checkbox(d.T(textMovesKeepAlias, "word", word), false, Name(desk.KeepAlias))
}

func questionBox(d *desk.Desk, in *desk.Inbox, l *inbox.Letter, n int) Node {
	q := &l.Questions[n]
	words := d.T(textMovesQuestion, "words", shortened(q.Span.In(l.Text)), "cause", q.In(d.Lang))
	if d.FormAt(desk.FormAnswer, l.ID, n) {
		return asking(words, orderForm(d, in, If(q.Word != "", aliasTick(d, q.Word))))
	}
	var answers Group
	var joined []play.Order
	for i, h := range in.Pairs {
		if in.Letters[h.Message] == l && h.Question == n {
			joined = append(joined, h.Order.Order)
			answers = append(answers, button("small", d.T(textMovesJoin, "order", itemWords(d, in, l, inbox.ItemOf(h.Order))), click("moves.join", l.ID, itoa(i))))
		}
	}
	for i, o := range q.Candidates {
		if !slices.ContainsFunc(joined, o.Order.Equal) && in.State.Seats().Has(o.Seat) {
			answers = append(answers, button("secondary small", itemWords(d, in, l, inbox.ItemOf(o)), click("moves.answer", l.ID, itoa(n), itoa(i))))
		}
	}
	if q.Cause == intake.CauseEveryone && len(q.Candidates) > 1 {
		answers = append(answers, button("secondary small", d.T(textMovesEveryone), click("moves.everyone", l.ID, itoa(n))))
	}
	other := textMovesOtherOrder
	if len(answers) == 0 {
		other = textMovesPickOrder
	}
	return asking(words, Form(ID("question-"+l.ID+"-"+itoa(q.Span.Start)),
		If(slices.ContainsFunc(q.Candidates, func(o intake.Order) bool { return q.Player(o.Order) != play.Nobody }), aliasTick(d, q.Word)),
		row(answers,
			button("quiet small", d.T(other), click("moves.form", string(desk.FormAnswer), l.ID, itoa(n))),
			button("quiet small", d.T(textMovesNoOrder), click("moves.answer", l.ID, itoa(n), "none")))))
}

// itemWords words orders on one line, with the nick of any player but the poster.
func itemWords(d *desk.Desk, in *desk.Inbox, l *inbox.Letter, items ...inbox.Item) string {
	words := make([]string, len(items))
	for i, item := range items {
		if words[i] = shortened(d.Writer(in.Turn).Order(item.Order)); item.Seat != l.From {
			words[i] = in.State.Nick(item.Seat) + " — " + words[i]
		}
	}
	return strings.Join(words, "; ")
}

func rivalsRow(d *desk.Desk, in *desk.Inbox, doubt inbox.Doubt) Node {
	var posts Group
	for _, l := range in.ByTime() {
		var rivals []inbox.Item
		for _, claim := range doubt.Contest {
			if claim.Letter == l {
				rivals = append(rivals, claim.Item())
			}
		}
		if rivals != nil {
			posts = append(posts, Div(Class("message"),
				Div(Class("message-head"), B(Text(letterAuthor(d, in, l))), letterMarks(d, in, l)),
				Div(Class("message-body"),
					If(l.Text != "", markedText(l.Text, &inbox.Reading{Items: rivals})),
					Div(P(Text(itemWords(d, in, l, rivals...))), button("secondary small", d.T(textMovesIsMove), click("moves.move", l.ID))))))
		}
	}
	clan := in.Rules.Team(in.ClanOf(doubt.Letter.From)).Name.In(d.Lang)
	return Div(Class("rivals"), asking(d.T(textMovesRivals, "clan", clan)), posts)
}
