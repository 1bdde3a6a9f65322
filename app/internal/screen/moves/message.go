package moves

import (
	"cmp"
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

type receiptKey struct {
	message string
	seat    play.Seat
}

// messageRow shows a message beside its reading, with whatever is asked about it below.
func (sc *Screen) messageRow(in *session.Inbox, l *inbox.Message, asked ...Node) Node {
	tools := "tools-" + l.ID
	open := sc.Unfolded(tools, false)
	return Div(ID(messageID(l.ID)), Class("message"),
		Div(Class("message-head"),
			B(Text(sc.messageAuthor(in, l))),
			sc.messageMarks(in, l),
			Span(Class("message-tools"),
				Iff(len(asked) == 0, func() Node { return sc.messageReceipts(in, l) }),
				ui.IconButton("i-more", sc.T(textMovesMore), ui.Toggles(tools, open)),
			),
		),
		Div(Class("message-body"),
			If(l.Text != "", markedText(l.Text, &l.Reading)),
			sc.messageOrders(in, l),
		),
		Iff(slices.ContainsFunc(l.Items, func(item inbox.Item) bool { return item.Aside }) && !sc.Sealed(in.Turn), func() Node {
			return ui.Row(ui.Button("secondary small", sc.T(textMovesIsMove), isMove.Click(l.ID)))
		}),
		Iff(sc.CanCarry(in.Turn, l), func() Node {
			return ui.Row(ui.Button("quiet small", sc.T(textMovesCountIn, "turn", ui.Itoa(in.Turn+1)), carry.Click(l.ID)))
		}),
		Group(asked),
		Iff(open, func() Node { return sc.messageTools(in, l) }),
		Iff(sc.FormAt(FormAdd, l.ID, ""), func() Node { return sc.orderForm(in) }),
	)
}

func (sc *Screen) messageAuthor(in *session.Inbox, l *inbox.Message) string {
	return cmp.Or(in.State.Nick(l.From), l.Author, sc.T(textMovesNobody))
}

func (sc *Screen) roleName(in *session.Inbox, seat play.Seat) string {
	return in.Rules.Role(in.State.Player(seat).Role).Name.In(sc.Lang)
}

func (sc *Screen) sentAt(in *session.Inbox, l *inbox.Message) string {
	at := ui.ShortTime(in.Day, l.Time)
	switch {
	case !l.Timed() && len(l.Items) > 0:
		at = sc.T(textMovesUntimedOK)
	case !l.Timed():
		at = sc.T(textMovesUntimed)
	case l.Relative && !l.Vouched:
		at = "≈ " + at
	}
	return at
}

func (sc *Screen) messageMarks(in *session.Inbox, l *inbox.Message) Node {
	marks := Group{Iff(l.From != play.Nobody, func() Node { return Span(Text(sc.roleName(in, l.From))) }), Span(Class("muted"), Text(sc.sentAt(in, l)))}
	if team := in.Rules.Team(l.Clan); team != nil {
		marks = append(marks, ui.Badge("", team.Name.In(sc.Lang)))
	}
	return append(marks,
		If(l.Text == "" && !l.Script, ui.Badge("", sc.T(textMovesEnteredMark))),
		If(l.Edited, ui.Badge("warn", sc.T(textMovesEditedMark))),
		If(in.ClanOf(l.From) != "" && (l.Marked || l.Picked > 0) && slices.ContainsFunc(l.Items, func(item inbox.Item) bool { return !item.Aside }) && l.Clan != "",
			ui.Badge("good", sc.T(textMovesClanMove))),
	)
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

func (sc *Screen) messageOrders(in *session.Inbox, l *inbox.Message) Node {
	if l.Idle() {
		return P(Class("hint"), Text(sc.T(textMovesNoOrders)))
	}
	var orders Group
	for i := range l.Items {
		orders = append(orders, sc.messageOrder(in, l, i))
	}
	return If(len(orders) > 0, Ul(Class("plain orders"), orders))
}

func (sc *Screen) messageOrder(in *session.Inbox, l *inbox.Message, i int) Node {
	item, e, w := l.Items[i], in.Verdicts.Of(l, i), sc.Writer(in.Turn)
	order := part{l.ID, session.ID(item)}
	icon, verdict := "i-check accepted", Span(Class("sr"), Text(sc.T(textMovesAccepted)))
	say := func(t lang.Text, pairs ...string) Node { return Small(Text(sc.T(t, pairs...))) }
	switch {
	case item.Aside:
		icon, verdict = "i-minus aside", say(textMovesAside)
	case e == nil:
		icon, verdict = "i-minus aside", say(textMovesWaits)
	case e.Kind == play.Refused:
		icon, verdict = "i-close refused", say(textMovesRefused, "why", w.Refusal(e))
	case session.Overruled(e):
		verdict = say(textMovesForced)
	}
	return Li(
		Div(Class("order "+icon),
			Span(Class("grow"),
				If(item.Seat != l.From, B(Text(in.State.Nick(item.Seat)+" — "))), Text(w.Order(item.Order)), Text(" "), verdict,
				If(item.Seat != l.From, say(textMovesWrittenBy, "nick", sc.messageAuthor(in, l))),
				If(item.ByHand && l.Text != "", say(textMovesYourReading)),
			),
			Iff(!sc.Sealed(in.Turn), func() Node { return sc.orderButtons(order, e) }),
		),
		Iff(sc.FormAt(FormCorrect, l.ID, order.Part), func() Node { return sc.orderForm(in) }),
	)
}

func (sc *Screen) orderButtons(order part, e *play.Event) Node {
	tap := func(label lang.Text, action ui.Act[part]) Node {
		return ui.Button("quiet small", sc.T(label), action.Click(order))
	}
	var ruling Node
	switch {
	case e == nil:
	case session.Overruled(e):
		ruling = tap(textMovesRestore, restore)
	case session.Overruling(e) == play.Accept:
		ruling = tap(textMovesAccept, accept)
	case session.Overruling(e) == play.Void:
		ruling = tap(textMovesVoid, void)
	}
	return Group{ruling, ui.IconButton("i-pencil", sc.T(textMovesCorrect), openForm.Click(formPlace{Kind: FormCorrect, Message: order.Message, Part: order.Part}))}
}

// messageReceipts offers the poster's own. A mate's goes to the mate, among the
// tools: his refusal may tell of a role that the clan does not know he has.
func (sc *Screen) messageReceipts(in *session.Inbox, l *inbox.Message) Node {
	c, ok := sc.receiptFor(in, l, l.From)
	return If(ok && !sc.Sealed(in.Turn), sc.LabelledCopy(c, "quiet small", sc.T(textMovesReceipt), Title(c.Text)))
}

func (sc *Screen) receiptFor(in *session.Inbox, l *inbox.Message, seat play.Seat) (session.Copy, bool) {
	c := sc.receipts.Get(sc.Notes(), receiptKey{l.ID, seat}, func() session.Copy {
		var judged []play.Event
		for _, e := range in.Verdicts[l.ID] {
			if e != nil {
				judged = append(judged, *e)
			}
		}
		doc := sc.PostWriter(in.Turn).ReceiptFor(in.Turn, seat, judged)
		if doc == nil {
			return session.Copy{}
		}
		return session.Copy{
			ID: "receipt/" + l.ID + "/" + ui.Itoa(seat), Reader: in.State.Nick(seat), Link: sc.Link(sc.Private(seat)),
			Text: doc.Render(sc.Dialect()),
		}
	})
	return c, c.Text != ""
}

func (sc *Screen) messageTools(in *session.Inbox, l *inbox.Message) Node {
	var receipts Group
	for seat := range l.Seats().All() {
		if c, ok := sc.receiptFor(in, l, seat); ok && seat != l.From {
			receipts = append(receipts, sc.LabelledCopy(c, "secondary small", sc.T(textMovesReceiptFor, "nick", c.Reader)))
		}
	}
	facts := slices.DeleteFunc([]string{l.Title, l.ForumID}, func(s string) bool { return s == "" })
	if l.Author != "" {
		facts = append(facts, sc.T(textMovesSignedAs, "nick", l.Author))
	}
	return Div(Class("message-more stack tight"),
		If(len(facts) > 0, ui.Hint(strings.Join(facts, " · "))),
		Map(l.Versions, func(text string) Node {
			return Div(ui.Hint(sc.T(textMovesOtherVersion)), P(Class("message-text"), Text(text)))
		}),
		If(!sc.Sealed(in.Turn), Group{
			sc.ignoredPieces(l),
			If(len(receipts) > 0, ui.Row(receipts)),
			ui.Row(
				If(l.From != play.Nobody, ui.Button("secondary small i-plus", sc.T(textMovesAddOrder), openForm.Click(formPlace{Kind: FormAdd, Message: l.ID}))),
				If(!l.Idle(), ui.Button("secondary small", sc.T(textMovesDismiss), dismiss.Click(l.ID))),
				If(l.Text != "" && !l.Script, ui.SeatSelect(in.State, in.State.Seats(), play.Nobody, sc.T(textMovesOtherSender),
					Aria("label", sc.T(textMovesOtherSender)), setSender.On(host.Change, ui.Named{ID: l.ID}))),
			),
			sc.timeForm(in, l),
		}),
	)
}

func (sc *Screen) ignoredPieces(l *inbox.Message) Node {
	var pieces Group
	for _, piece := range l.Ignored {
		pieces = append(pieces, Div(Class("row spread"),
			P(Class("hint grow"), Text(sc.T(textMovesPiece, "words", shortened(piece.Span.In(l.Text)), "why", piece.Reason.In(sc.Lang)))),
			If(l.From != play.Nobody, ui.Button("secondary small", sc.T(textMovesReadPiece), readPiece.Click(part{l.ID, session.ID(piece)})))))
	}
	return pieces
}

func (sc *Screen) timeForm(in *session.Inbox, l *inbox.Message) Node {
	date, clock := "", ""
	if day := cmp.Or(l.Time.Day, in.Day); day != 0 {
		date = day.String()
	}
	if l.Timed() {
		clock = ui.ShortTime(l.Time.Day, l.Time)
	}
	return Form(Class("row"), setTime.On(host.Submit, ui.Named{ID: l.ID}),
		Input(Type("date"), Name("day"), Value(date), Aria("label", sc.T(textMovesDay))),
		Input(Type("time"), Name("time"), Value(clock), Required(), Aria("label", sc.T(textMovesClock))),
		Button(Type("submit"), Class("secondary small"), Text(sc.T(textMovesSetTime))),
	)
}
