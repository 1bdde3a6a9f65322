package view

import (
	"cmp"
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

// letterRow shows a message beside its reading, with whatever is asked about it below.
func letterRow(d *desk.Desk, in *desk.Inbox, l *inbox.Letter, asked ...Node) Node {
	tools := "tools-" + l.ID
	open := d.Unfolded(tools, false)
	return Div(ID(desk.LetterID(l.ID)), Class("message"),
		Div(Class("message-head"),
			B(Text(letterAuthor(d, in, l))),
			letterMarks(d, in, l),
			Span(Class("message-tools"),
				Iff(len(asked) == 0, func() Node { return letterReceipts(d, in, l) }),
				iconButton("i-more", d.T(textMovesMore), toggles(tools, open)),
			),
		),
		Div(Class("message-body"),
			If(l.Text != "", markedText(l.Text, &l.Reading)),
			letterOrders(d, in, l),
		),
		Iff(slices.ContainsFunc(l.Items, func(item inbox.Item) bool { return item.Aside }) && !d.Sealed(in.Turn), func() Node {
			return row(button("secondary small", d.T(textMovesIsMove), click("moves.move", l.ID)))
		}),
		Iff(d.CanCarry(in.Turn, l), func() Node {
			return row(button("quiet small", d.T(textMovesCountIn, "turn", itoa(in.Turn+1)), click("moves.carry", l.ID)))
		}),
		Group(asked),
		Iff(open, func() Node { return letterTools(d, in, l) }),
		Iff(d.FormAt(desk.FormAdd, l.ID, 0), func() Node { return orderForm(d, in) }),
	)
}

func letterAuthor(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) string {
	return cmp.Or(in.State.Nick(l.From), l.Author, d.T(textMovesNobody))
}

func letterMarks(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	at := movesTime(in.Day, l.Time)
	switch {
	case !l.Timed() && len(l.Items) > 0:
		at = d.T(textMovesUntimedOK)
	case !l.Timed():
		at = d.T(textMovesUntimed)
	case l.Relative && !l.Vouched:
		at = "≈ " + at
	}
	marks := Group{Span(Class("muted"), Text(at))}
	if team := in.Rules.Team(l.Clan); team != nil {
		marks = append(marks, badge("", team.Name.In(d.Lang)))
	}
	return append(marks,
		If(l.Text == "" && !l.Script, badge("", d.T(textMovesEnteredMark))),
		If(l.Edited, badge("warn", d.T(textMovesEditedMark))),
		If(in.ClanOf(l.From) != "" && (l.Marked || l.Picked > 0) && slices.ContainsFunc(l.Items, func(item inbox.Item) bool { return !item.Aside }) && l.Clan != "",
			badge("good", d.T(textMovesClanMove))),
	)
}

// movesTime writes a time in Moscow, with its date unless that is the deadline's day.
func movesTime(day play.Day, t play.Time) string {
	at := t.Day.At(int(t.Seconds))
	if t.Day == 0 || t.Day == day {
		return at.Format("15:04")
	}
	return at.Format("02.01 15:04")
}

// markedText shows a text as written, with the words of its orders and questions marked.
func markedText(text string, r *inbox.Reading) Node {
	type stretch struct {
		intake.Span
		class string
	}
	var stretches []stretch
	for i := range r.Questions {
		stretches = append(stretches, stretch{r.Questions[i].Span, "asked"})
	}
	for _, item := range r.Items {
		stretches = append(stretches, stretch{item.Span, "read"})
	}
	slices.SortStableFunc(stretches, func(a, b stretch) int { return cmp.Compare(a.Start, b.Start) })
	var parts Group
	done := 0
	for _, s := range stretches {
		if from := max(s.Start, done); from < s.End {
			parts, done = append(parts, Text(text[done:from]), Mark(Class(s.class), Text(text[from:s.End]))), s.End
		}
	}
	return P(Class("message-text"), parts, Text(text[done:]))
}

func letterOrders(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	if l.Idle() {
		return P(Class("hint"), Text(d.T(textMovesNoOrders)))
	}
	var orders Group
	for i := range l.Items {
		orders = append(orders, letterOrder(d, in, l, i))
	}
	return If(len(orders) > 0, Ul(Class("plain orders"), orders))
}

func letterOrder(d *desk.Desk, in *desk.Inbox, l *inbox.Letter, i int) Node {
	item, e, w := l.Items[i], in.Verdicts.Of(l, i), d.Writer(in.Turn)
	icon, verdict := "i-check accepted", Span(Class("sr"), Text(d.T(textMovesAccepted)))
	say := func(t lang.Text, pairs ...string) Node { return Small(Text(d.T(t, pairs...))) }
	switch {
	case item.Aside:
		icon, verdict = "i-minus aside", say(textMovesAside)
	case e == nil:
		icon, verdict = "i-minus aside", say(textMovesWaits)
	case e.Kind == play.Refused:
		icon, verdict = "i-close refused", say(textMovesRefused, "why", w.Refusal(e))
	case desk.Overruled(e):
		verdict = say(textMovesForced)
	}
	return Li(
		Div(Class("order "+icon),
			Span(Class("grow"),
				If(item.Seat != l.From, B(Text(in.State.Nick(item.Seat)+" — "))), Text(w.Order(item.Order)), Text(" "), verdict,
				If(item.Seat != l.From, say(textMovesWrittenBy, "nick", letterAuthor(d, in, l))),
				If(item.ByHand && l.Text != "", say(textMovesYourReading)),
			),
			Iff(!d.Sealed(in.Turn), func() Node { return orderButtons(d, l, i, e) }),
		),
		Iff(d.FormAt(desk.FormCorrect, l.ID, i), func() Node { return orderForm(d, in) }),
	)
}

func orderButtons(d *desk.Desk, l *inbox.Letter, i int, e *play.Event) Node {
	tap := func(label lang.Text, action string) Node {
		return button("quiet small", d.T(label), click(action, l.ID, itoa(i)))
	}
	var ruling Node
	switch {
	case e == nil:
	case desk.Overruled(e):
		ruling = tap(textMovesRestore, "moves.restore")
	case desk.Overruling(e) == play.Accept:
		ruling = tap(textMovesAccept, "moves.accept")
	case desk.Overruling(e) == play.Void:
		ruling = tap(textMovesVoid, "moves.void")
	}
	return Group{ruling, iconButton("i-pencil", d.T(textMovesCorrect), click("moves.form", string(desk.FormCorrect), l.ID, itoa(i)))}
}

// letterReceipts offers the poster's own. A mate's goes to the mate, among the
// tools: his refusal may tell of a role that the clan does not know he has.
func letterReceipts(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	c, ok := receiptFor(d, in, l, l.From)
	return If(ok && !d.Sealed(in.Turn), labelledCopy(d, c, "quiet small", d.T(textMovesReceipt), Title(c.Text)))
}

func receiptFor(d *desk.Desk, in *desk.Inbox, l *inbox.Letter, seat play.Seat) (desk.Copy, bool) {
	c := desk.Memo(d, "receipt/"+l.ID+"/"+itoa(seat), func() desk.Copy {
		var judged []play.Event
		for _, e := range in.Verdicts[l.ID] {
			if e != nil && e.Actor == seat {
				judged = append(judged, *e)
			}
		}
		if len(judged) == 0 {
			return desk.Copy{}
		}
		return desk.Copy{
			ID: "receipt/" + l.ID + "/" + itoa(seat), Reader: in.State.Nick(seat), Link: d.Link(d.Private(seat)),
			Text: d.PostWriter(in.Turn).Receipt(in.Turn, judged).Render(d.Dialect()),
		}
	})
	return c, c.Text != ""
}

func letterTools(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	var receipts Group
	for seat := range l.Seats().All() {
		if c, ok := receiptFor(d, in, l, seat); ok && seat != l.From {
			receipts = append(receipts, labelledCopy(d, c, "secondary small", d.T(textMovesReceiptFor, "nick", c.Reader)))
		}
	}
	facts := slices.DeleteFunc([]string{l.Title, l.ForumID}, func(s string) bool { return s == "" })
	if l.Author != "" {
		facts = append(facts, d.T(textMovesSignedAs, "nick", l.Author))
	}
	return Div(Class("message-more stack tight"),
		If(len(facts) > 0, hint(strings.Join(facts, " · "))),
		Map(l.Versions, func(text string) Node {
			return Div(hint(d.T(textMovesOtherVersion)), P(Class("message-text"), Text(text)))
		}),
		If(!d.Sealed(in.Turn), Group{
			ignoredPieces(d, l),
			If(len(receipts) > 0, row(receipts)),
			row(
				If(l.From != play.Nobody, button("secondary small i-plus", d.T(textMovesAddOrder), click("moves.form", string(desk.FormAdd), l.ID, "0"))),
				If(!l.Idle(), button("secondary small", d.T(textMovesDismiss), click("moves.dismiss", l.ID))),
				If(l.Text != "" && !l.Script, seatSelect(in.State, in.State.Seats(), play.Nobody, d.T(textMovesOtherSender),
					Aria("label", d.T(textMovesOtherSender)), host.On(host.Change, "moves.from", l.ID))),
			),
			timeForm(d, in, l),
		}),
	)
}

func ignoredPieces(d *desk.Desk, l *inbox.Letter) Node {
	var pieces Group
	for i, piece := range l.Ignored {
		pieces = append(pieces, Div(Class("row spread"),
			P(Class("hint grow"), Text(d.T(textMovesPiece, "words", shortened(piece.Span.In(l.Text)), "why", piece.Reason.In(d.Lang)))),
			If(l.From != play.Nobody, button("secondary small", d.T(textMovesReadPiece), click("moves.piece", l.ID, itoa(i))))))
	}
	return pieces
}

func timeForm(d *desk.Desk, in *desk.Inbox, l *inbox.Letter) Node {
	date, clock := "", ""
	if day := cmp.Or(l.Time.Day, in.Day); day != 0 {
		date = day.String()
	}
	if l.Timed() {
		clock = movesTime(l.Time.Day, l.Time)
	}
	return Form(Class("row"), host.On(host.Submit, "moves.time", l.ID),
		Input(Type("date"), Name("day"), Value(date), Aria("label", d.T(textMovesDay))),
		Input(Type("time"), Name("time"), Value(clock), Required(), Aria("label", d.T(textMovesClock))),
		Button(Type("submit"), Class("secondary small"), Text(d.T(textMovesSetTime))),
	)
}
