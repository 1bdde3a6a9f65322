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
func (sc *Screen) messageRow(in *session.Inbox, m *inbox.Message, asked ...Node) Node {
	tools := "tools-" + m.ID
	open := sc.Unfolded(tools, false)
	return Div(ID(messageID(m.ID)), Class("message"),
		Div(Class("message-head"),
			B(Text(sc.messageAuthor(in, m))),
			sc.messageMarks(in, m),
			Span(Class("message-tools"),
				Iff(len(asked) == 0, func() Node { return sc.messageReceipts(in, m) }),
				ui.IconButton("i-more", sc.T(textMovesMore), ui.Toggles(tools, open)),
			),
		),
		Div(Class("message-body"),
			If(m.Text != "", markedText(m.Text, &m.Reading)),
			sc.messageOrders(in, m),
		),
		Iff(slices.ContainsFunc(m.Items, func(item inbox.Item) bool { return item.Aside }) && !sc.Sealed(in.Turn), func() Node {
			return ui.Row(ui.Button("secondary small", sc.T(textMovesIsMove), isMove.Click(m.ID)))
		}),
		Iff(sc.CanCarry(in.Turn, m), func() Node {
			return ui.Row(ui.Button("quiet small", sc.T(textMovesCountIn, "turn", ui.Itoa(in.Turn+1)), carry.Click(m.ID)))
		}),
		Group(asked),
		Iff(open, func() Node { return sc.messageTools(in, m) }),
		Iff(sc.FormAt(FormAdd, m.ID, ""), func() Node { return sc.orderForm(in) }),
	)
}

func (sc *Screen) messageAuthor(in *session.Inbox, m *inbox.Message) string {
	return cmp.Or(in.State.Nick(m.From), m.Author, sc.T(textMovesNobody))
}

func (sc *Screen) roleName(in *session.Inbox, seat play.Seat) Node {
	return sc.RoleName(in.Rules, in.Rules.Role(in.State.Player(seat).Role))
}

func (sc *Screen) sentAt(in *session.Inbox, m *inbox.Message) string {
	at := ui.ShortTime(in.Day, m.Time)
	switch {
	case !m.Timed() && len(m.Items) > 0:
		at = sc.T(textMovesUntimedOK)
	case !m.Timed():
		at = sc.T(textMovesUntimed)
	case m.Relative && !m.Vouched:
		at = "≈ " + at
	}
	return at
}

func (sc *Screen) messageMarks(in *session.Inbox, m *inbox.Message) Node {
	marks := Group{Iff(m.From != play.Nobody, func() Node { return sc.roleName(in, m.From) }), Span(Class("muted"), Text(sc.sentAt(in, m)))}
	if team := in.Rules.Team(m.Clan); team != nil {
		marks = append(marks, Span(Class("badge"), sc.TeamName(in.Rules, team)))
	}
	return append(marks,
		If(m.Text == "" && !m.Script, ui.Badge("", sc.T(textMovesEnteredMark))),
		If(in.IsSpectators(m), ui.Badge("", sc.T(textSpectatorMark))),
		If(m.Edited, ui.Badge("warn", sc.T(textMovesEditedMark))),
		If(in.ClanOf(m.From) != "" && (m.Marked || m.Picked > 0) && slices.ContainsFunc(m.Items, func(item inbox.Item) bool { return !item.Aside }) && m.Clan != "",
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

func (sc *Screen) messageOrders(in *session.Inbox, m *inbox.Message) Node {
	if m.Idle() {
		return P(Class("hint"), Text(sc.T(textMovesNoOrders)))
	}
	var orders Group
	for i := range m.Items {
		orders = append(orders, sc.messageOrder(in, m, i))
	}
	return If(len(orders) > 0, Ul(Class("plain orders"), orders))
}

func (sc *Screen) messageOrder(in *session.Inbox, m *inbox.Message, i int) Node {
	item, e, w := m.Items[i], in.Verdicts.Of(m, i), sc.Writer(in.Turn)
	order := part{m.ID, session.ID(item)}
	icon, verdict := "i-check accepted", Span(Class("sr"), Text(sc.T(textMovesAccepted)))
	say := func(t lang.Text, pairs ...string) Node { return Small(Text(sc.T(t, pairs...))) }
	switch {
	case item.Aside:
		icon, verdict = "i-minus aside", say(textMovesAside)
	case e == nil:
		icon, verdict = "i-minus aside", say(textMovesWaits)
	case e.Kind == play.Refused:
		icon, verdict = "i-close refused", say(textMovesRefused, "why", w.Refusal(e))
	case e.Kind == play.Replaced:
		icon, verdict = "i-undo aside", Small(Text(sc.replacement(in, e)))
	case session.Overruled(e):
		verdict = say(textMovesForced)
	}
	return Li(
		Div(Class("order "+icon),
			Span(Class("grow"),
				If(item.Seat != m.From, B(Text(in.State.Nick(item.Seat)+" — "))), sc.Sentence(in.Rules, w.Order(item.Order)), Text(" "), verdict,
				If(item.Seat != m.From, say(textMovesWrittenBy, "nick", sc.messageAuthor(in, m))),
				If(item.ByHand && m.Text != "", say(textMovesYourReading)),
			),
			Iff(!sc.Sealed(in.Turn), func() Node { return sc.orderButtons(m, order, e) }),
		),
		Iff(sc.FormAt(FormCorrect, m.ID, order.Part), func() Node { return sc.orderForm(in) }),
	)
}

func (sc *Screen) orderButtons(m *inbox.Message, order part, e *play.Event) Node {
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
	case session.Overruling(e) == play.Void && m.Thread: // a void would hold for the same vote in any later post too
		ruling = tap(textMovesStrike, strike)
	case session.Overruling(e) == play.Void:
		ruling = tap(textMovesVoid, void)
	}
	return Group{ruling, ui.IconButton("i-pencil", sc.T(textMovesCorrect), openForm.Click(formPlace{Kind: FormCorrect, Message: order.Message, Part: order.Part}))}
}

// messageReceipts offers the poster's own. A mate's goes to the mate, among the
// tools: his refusal may tell of a role that the clan does not know he has.
func (sc *Screen) messageReceipts(in *session.Inbox, m *inbox.Message) Node {
	c, ok := sc.receiptFor(in, m, m.From)
	return If(ok && !sc.Sealed(in.Turn), sc.LabelledCopy(c, "quiet small", sc.T(textMovesReceipt), Title(c.Text)))
}

func (sc *Screen) receiptFor(in *session.Inbox, m *inbox.Message, seat play.Seat) (session.Copy, bool) {
	c := sc.receipts.Get(sc.Notes(), receiptKey{m.ID, seat}, func() session.Copy {
		var judged []play.Event
		for _, e := range in.Verdicts[m.ID] {
			if e != nil {
				judged = append(append(judged, *e), in.ReplacedBy(e)...)
			}
		}
		doc := sc.PostWriter(in.Turn).ReceiptFor(in.Turn, seat, judged)
		if doc == nil {
			return session.Copy{}
		}
		return session.Copy{
			ID: "receipt/" + m.ID + "/" + ui.Itoa(seat), Reader: in.State.Nick(seat), Link: sc.Link(sc.Private(seat)),
			Text: doc.Render(sc.Dialect()),
		}
	})
	return c, c.Text != ""
}

func (sc *Screen) messageTools(in *session.Inbox, m *inbox.Message) Node {
	var receipts Group
	for seat := range m.Seats().All() {
		if c, ok := sc.receiptFor(in, m, seat); ok && seat != m.From {
			receipts = append(receipts, sc.LabelledCopy(c, "secondary small", sc.T(textMovesReceiptFor, "nick", c.Reader)))
		}
	}
	facts := slices.DeleteFunc([]string{m.Title, m.ForumID}, func(s string) bool { return s == "" })
	if m.Author != "" {
		facts = append(facts, sc.T(textMovesSignedAs, "nick", m.Author))
	}
	return Div(Class("message-more stack tight"),
		If(len(facts) > 0, ui.Hint(strings.Join(facts, " · "))),
		Map(m.Versions, func(text string) Node {
			return Div(ui.Hint(sc.T(textMovesOtherVersion)), P(Class("message-text"), Text(text)))
		}),
		If(!sc.Sealed(in.Turn), Group{
			sc.ignoredPieces(m),
			If(len(receipts) > 0, ui.Row(receipts)),
			ui.Row(
				If(m.From != play.Nobody, ui.Button("secondary small i-plus", sc.T(textMovesAddOrder), openForm.Click(formPlace{Kind: FormAdd, Message: m.ID}))),
				If(!m.Idle(), ui.Button("secondary small", sc.T(textMovesDismiss), dismiss.Click(m.ID))),
				If(m.Text != "" && !m.Script, ui.SeatSelect(in.State, in.State.Seats(), play.Nobody, sc.T(textMovesOtherSender),
					Aria("label", sc.T(textMovesOtherSender)), setSender.On(host.Change, ui.Named{ID: m.ID}))),
			),
			sc.timeForm(in, m),
		}),
	)
}

func (sc *Screen) ignoredPieces(m *inbox.Message) Node {
	var pieces Group
	for _, piece := range m.Ignored {
		pieces = append(pieces, Div(Class("row spread"),
			P(Class("hint grow"), Text(sc.T(textMovesPiece, "words", shortened(piece.Span.In(m.Text)), "why", piece.Reason.In(sc.Lang)))),
			If(m.From != play.Nobody, ui.Button("secondary small", sc.T(textMovesReadPiece), readPiece.Click(part{m.ID, session.ID(piece)})))))
	}
	return pieces
}

func (sc *Screen) timeForm(in *session.Inbox, m *inbox.Message) Node {
	date, clock := ui.DateValue(cmp.Or(m.Time.Day, in.Day)), ""
	if m.Timed() {
		clock = ui.ShortTime(m.Time.Day, m.Time)
	}
	return Form(Class("row"), setTime.On(host.Submit, ui.Named{ID: m.ID}),
		Input(Type("date"), Name("day"), Value(date), Aria("label", sc.T(textMovesDay))),
		Input(Type("time"), Name("time"), Value(clock), Required(), Aria("label", sc.T(textMovesClock))),
		Button(Type("submit"), Class("secondary small"), Text(sc.T(textMovesSetTime))),
	)
}
