package moves

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

const doubtsID = "moves-doubts"

// isOffSheet reports whether a doubt is about a whole message, and not about words that may be an order.
func isOffSheet(doubt inbox.Doubt) bool { return doubt.Kind != inbox.Unclear }

// doubtsOn returns what is asked about one message as a whole.
func doubtsOn(in *session.Inbox, m *inbox.Message) []inbox.Doubt {
	var own []inbox.Doubt
	for _, doubt := range in.Doubts {
		if doubt.Message == m && doubt.Kind != inbox.Rivals && isOffSheet(doubt) {
			own = append(own, doubt)
		}
	}
	return own
}

// movesDoubts asks about one message at a time, so that the sheet stays near.
func (sc *Screen) movesDoubts(in *session.Inbox) Node {
	var rows Group
	for _, m := range in.Messages {
		var asked []Node
		for _, doubt := range doubtsOn(in, m) {
			asked = append(asked, sc.doubtBox(in, doubt))
		}
		if asked != nil {
			rows = append(rows, sc.messageRow(in, m, asked...))
		}
	}
	for _, doubt := range in.Doubts {
		if doubt.Kind == inbox.Rivals {
			rows = append(rows, sc.rivalsRow(in, doubt))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return sc.SecretCard(sc.T(textMovesFirst), ID(doubtsID), TabIndex("-1"), Div(Class("ruled"), rows[0],
		If(len(rows) > 1, Details(ID(doubtsID+"-rest"), Summary(countedTitle(sc.T(textMovesThenThese), "warn", len(rows)-1)), Div(Class("ruled"), rows[1:])))))
}

func (sc *Screen) doubtBox(in *session.Inbox, doubt inbox.Doubt) Node {
	m := doubt.Message
	tap := func(label lang.Text, action Node) Node { return ui.Button("secondary small", sc.T(label), action) }
	exact := Details(Class("aside-fold"), Summary(Text(sc.T(textMovesExactTime))), sc.timeForm(in, m))
	switch doubt.Kind {
	case inbox.NoSender:
		return sc.senderBox(in, m)
	case inbox.Revised:
		return asking(sc.T(textMovesWasEdited), markedText(m.Revision.Text, &m.Revision.Reading),
			If(len(m.Revision.Items) > 0, ui.Hint(sc.itemWords(in, m, m.Revision.Items...))),
			ui.Row(tap(textMovesKeepFirst, revise.Click(decided{m.ID, false})), tap(textMovesTakeNew, revise.Click(decided{m.ID, true})),
				If(m.Revision.Time.Precision != play.Unknown, tap(textMovesIsOther, separate.Click(m.ID)))))
	case inbox.Missed:
		return sc.missedBox(in, m)
	case inbox.Ahead:
		return asking((&intake.Question{Cause: intake.CauseAhead}).In(sc.Lang),
			ui.Row(tap(textMovesDayBefore, dayBefore.Click(decided{m.ID, true})), tap(textMovesTimeRight, dayBefore.Click(decided{m.ID, false}))), exact)
	case inbox.NearClosing:
		return asking(sc.T(textMovesNearClosing, "time", ui.ShortTime(in.Day, m.Time), "turn", ui.Itoa(in.Turn-1), "until", sc.untilWords(in, in.Turn-1)),
			ui.Row(tap(textMovesIsAfter, vouch.Click(m.ID)), tap(textMovesIsBefore, dismiss.Click(m.ID))), exact)
	case inbox.Echoed:
		return asking(sc.T(textMovesEchoed, "turn", ui.Itoa(m.Echo)), ui.Row(tap(textMovesIsNew, release.Click(m.ID)), tap(textMovesIsOld, dismiss.Click(m.ID))))
	case inbox.NearCutOff:
		late := m.Time.Since(in.Day) >= doubt.CutOff+60
		return asking(sc.T(textMovesNear, "time", ui.ShortTime(in.Day, m.Time), "cutoff", in.Day.At(int(doubt.CutOff)).Format("15:04")),
			ui.Row(tap(textMovesOnTime, timely.Click(m.ID)), If(late, tap(textMovesIsLate, vouch.Click(m.ID)))), exact)
	case inbox.UntimedRival:
		return asking(sc.T(textMovesUntimedRival), sc.timeForm(in, m), ui.Row(tap(textMovesAsPasted, vouch.Click(m.ID))))
	default:
		return asking(sc.T(textMovesUntimedVote), sc.timeForm(in, m), ui.Row(tap(textMovesAsPasted, vouch.Click(m.ID))))
	}
}

func (sc *Screen) untilWords(in *session.Inbox, turn int) string {
	return ui.ShortTime(in.Day, play.TimeOf(sc.Game.Until(turn), play.ToMinute))
}

// missedBox tells the GM of an order that a closed turn should have had, or that came late for it.
func (sc *Screen) missedBox(in *session.Inbox, m *inbox.Message) Node {
	words, own := textMovesWasMissed, textMovesReopenFor
	if sc.Deadline(m.Missed).Passed(m.Time.Day.At(int(m.Time.Seconds))) {
		words = textMovesWasLate
	}
	if !sc.Sealed(m.Missed) {
		own = textMovesPutIn
	}
	tap := func(label lang.Text, turn int, action Node) Node {
		return ui.Button("secondary small", sc.T(label, "turn", ui.Itoa(turn)), action)
	}
	return asking(sc.T(words, "turn", ui.Itoa(m.Missed), "until", sc.untilWords(in, m.Missed)),
		ui.Row(tap(textMovesLeaveOut, 0, dismiss.Click(m.ID)), tap(own, m.Missed, giveBack.Click(m.ID)), tap(textMovesCountIn, in.Turn, release.Click(m.ID))))
}

func (sc *Screen) senderBox(in *session.Inbox, m *inbox.Message) Node {
	var likely Group
	for i := range m.Questions {
		for _, seat := range m.Questions[i].Senders {
			likely = append(likely, ui.Button("secondary small", in.State.Nick(seat), setSender.Click(ui.Named{ID: m.ID}), Value(ui.Itoa(seat))))
		}
	}
	words, replaced := sc.T(textMovesWhoWrote), in.IsReplaced(m.Author)
	nobodys := ui.Button("quiet small", sc.T(textMovesDismiss), dismiss.Click(m.ID))
	if in.IsStrangers(m) {
		words, nobodys = sc.T(textWhoIsStranger, "nick", m.Author), ui.Button("secondary small", sc.T(textIsSpectator), isSpectator.Click(m.ID))
	}
	if replaced {
		words = sc.T(textMovesFromReplaced, "nick", m.Author)
	}
	return asking(words, Form(
		If(m.Author != "" && !replaced, sc.aliasTick(m.Author, in.IsStrangers(m))),
		ui.Row(likely,
			ui.SeatSelect(in.State, in.State.Seats(), play.Nobody, sc.T(ui.TextPickNone), Aria("label", sc.T(textMovesWhoWrote)), setSender.On(host.Change, ui.Named{ID: m.ID})),
			nobodys)))
}

func asking(question string, answers ...Node) Node {
	return ui.Note("warn asking", P(Text(question)), Group(answers))
}

func (sc *Screen) aliasTick(word string, ticked bool) Node {
	return ui.Checkbox(sc.T(textMovesKeepAlias, "word", word), ticked, Name(KeepAlias))
}

func (sc *Screen) questionBox(in *session.Inbox, m *inbox.Message, q *intake.Question) Node {
	id := session.ID(q)
	words := sc.T(textMovesQuestion, "words", shortened(q.Span.In(m.Text)), "cause", q.In(sc.Lang))
	if sc.FormAt(FormAnswer, m.ID, id) {
		return asking(words, sc.orderForm(in, If(q.Word != "", sc.aliasTick(q.Word, false)), sc.teachTick(q.Verb)))
	}
	var answers Group
	var joined []play.Order
	for _, h := range pairsFor(in, q) {
		joined = append(joined, h.Order.Order)
		answers = append(answers, ui.Button("small", sc.T(textMovesJoin, "order", sc.itemWords(in, m, inbox.ItemOf(h.Order))), join.Click(part{m.ID, session.ID(h)})))
	}
	for _, o := range q.Candidates {
		if !slices.ContainsFunc(joined, o.Order.Equal) && in.State.Seats().Has(o.Seat) {
			answers = append(answers, ui.Button("secondary small", "", sc.Sentence(in.Rules, sc.itemWords(in, m, inbox.ItemOf(o))), answer.Click(answerArgs{Message: m.ID, Question: id, Choice: session.ID(o)})))
		}
	}
	if q.Cause == intake.CauseEveryone && len(q.Candidates) > 1 {
		answers = append(answers, ui.Button("secondary small", sc.T(textMovesEveryone), everyone.Click(part{m.ID, id})))
	}
	other := textMovesOtherOrder
	if len(answers) == 0 {
		other = textMovesPickOrder
	}
	return asking(words, Form(ID("question-"+m.ID+"-"+ui.Itoa(q.Span.Start)),
		If(slices.ContainsFunc(q.Candidates, func(o intake.Order) bool { return q.Player(o.Order) != play.Nobody }), sc.aliasTick(q.Word, false)),
		sc.teachTick(q.Verb),
		ui.Row(answers,
			ui.Button("quiet small", sc.T(other), openForm.Click(formPlace{Kind: FormAnswer, Message: m.ID, Part: id})),
			ui.Button("quiet small", sc.T(textMovesNoOrder), answer.Click(answerArgs{Message: m.ID, Question: id})))))
}

// itemWords words orders on one line, with the nick of any player but the poster.
func (sc *Screen) itemWords(in *session.Inbox, m *inbox.Message, items ...inbox.Item) string {
	words := make([]string, len(items))
	for i, item := range items {
		if words[i] = shortened(sc.Writer(in.Turn).Order(item.Order)); item.Seat != m.From {
			words[i] = in.State.Nick(item.Seat) + " — " + words[i]
		}
	}
	return strings.Join(words, "; ")
}

func (sc *Screen) rivalsRow(in *session.Inbox, doubt inbox.Doubt) Node {
	var posts Group
	for _, m := range in.ByTime() {
		var rivals []inbox.Item
		for _, claim := range doubt.Contest {
			if claim.Message == m {
				rivals = append(rivals, claim.Item())
			}
		}
		if rivals != nil {
			posts = append(posts, Div(Class("message"),
				Div(Class("message-head"), B(Text(sc.messageAuthor(in, m))), sc.messageMarks(in, m)),
				Div(Class("message-body"),
					If(m.Text != "", markedText(m.Text, &inbox.Reading{Items: rivals})),
					Div(P(Text(sc.itemWords(in, m, rivals...))), ui.Button("secondary small", sc.T(textMovesIsMove), isMove.Click(m.ID))))))
		}
	}
	clan := in.Rules.Team(in.ClanOf(doubt.Message.From)).Name.In(sc.Lang)
	return Div(Class("rivals"), asking(sc.T(textMovesRivals, "clan", clan)), posts)
}
