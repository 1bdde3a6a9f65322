package moves

import (
	"cmp"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// OrderForm is the open pick-lists. There is one at a time, and it is kept as a draft.
type OrderForm struct {
	Turn int
	At   formPlace
	Pick ui.Pick
	// Start is what the form opened with. Its later values are offered again once the earlier ones are filled in.
	Start play.Order
}

// formPlace is what a form is for. Part is the id of the message's order or question, as Kind says.
type formPlace struct {
	Kind          FormKind
	Message, Part string
	// Row is the row of the sheet under which it stands, if it was opened there. A new order's Part is then its word.
	Row play.Seat
}

// FormKind says what an OrderForm is for.
type FormKind string

// The kinds of form.
const (
	FormNew     FormKind = "new"     // an order that came in no message
	FormAdd     FormKind = "add"     // one more order of a message
	FormCorrect FormKind = "correct" // in place of one of its orders
	FormAnswer  FormKind = "answer"  // the answer to one of its questions
)

// OrderFormID is the id of the form's element.
const OrderFormID = "order-form"

var (
	openForm   = ui.Action("moves.form", (*Screen).openForm)
	repick     = ui.Entry("moves.pick", (*Screen).repick)
	saveForm   = ui.Entry("moves.save", (*Screen).saveForm)
	cancelForm = ui.Command("moves.cancel", func(sc *Screen) error { return sc.setForm(OrderForm{}) })
	strike     = ui.Action("moves.strike", func(sc *Screen, p part) error { return sc.changeOrder(sc.T(textMovesStruck), p) })
)

// FormAt reports whether the form is open for this in the turn on screen.
func (sc *Screen) FormAt(kind FormKind, message, part string) bool {
	return sc.Form.Turn == sc.Turn && sc.Form.At == formPlace{Kind: kind, Message: message, Part: part} && !sc.Sealed(sc.Turn)
}

func (sc *Screen) setForm(f OrderForm) error {
	if row := sc.Form.At.Row; f.Turn == 0 && row != play.Nobody {
		sc.Host.Focus(rowID(row) + "-cells")
	}
	if sc.Form = f; f.Turn == 0 {
		sc.KeepDraft(OrderFormID, nil)
	} else {
		sc.KeepDraft(OrderFormID, f)
	}
	return nil
}

func (sc *Screen) openForm(at formPlace) error {
	from := inbox.Item{Seat: at.Row, Order: play.Order{Word: at.Part}}
	if at.Kind != FormNew {
		m := sc.Inbox(sc.Turn).Find(at.Message)
		if m == nil {
			return sc.Gone()
		}
		from = inbox.Item{}
		if i := session.Find(m.Items, at.Part); i >= 0 {
			from = m.Items[i]
		} else if i := session.Find(m.Questions, at.Part); i >= 0 {
			from = inbox.ItemOf(m.Questions[i].Draft)
		}
		from.Seat = cmp.Or(from.Seat, m.From)
	}
	sc.Host.Focus(OrderFormID)
	return sc.setForm(OrderForm{sc.Turn, at, ui.Pick{Seat: from.Seat, Order: from.Order}, from.Order})
}

func (sc *Screen) repick(in ui.Input) error {
	f := sc.Form
	f.Pick = ui.ReadPick(sc.Game.Rules(sc.Turn), sc.State(sc.Turn), in.Form)
	n := len(f.Pick.Order.Args)
	if _, shown := in.Form[ui.PickValue+ui.Itoa(n)]; !shown && f.Pick.Order.Word == f.Start.Word && n < len(f.Start.Args) {
		f.Pick.Order.Args = append(f.Pick.Order.Args, f.Start.Args[n:]...)
	}
	sc.Only(OrderFormID)
	return sc.setForm(f)
}

func (sc *Screen) saveForm(in ui.Input) error {
	at, r, s := sc.Form.At, sc.Game.Rules(sc.Turn), sc.State(sc.Turn)
	pick := ui.ReadPick(r, s, in.Form)
	if !pick.Whole(r, s) {
		return sc.Problem(textMovesUnfinished)
	}
	item := inbox.Item{Seat: pick.Seat, Order: pick.Order, ByHand: true}
	what := sc.T(textMovesEntered, "nick", s.Nick(pick.Seat), "order", sc.Writer(sc.Turn).Order(pick.Order))
	var err error
	switch at.Kind {
	case FormNew:
		err = sc.enterOrder(what, item, in.Form["time"])
	case FormCorrect:
		return sc.changeOrder(what, part{at.Message, at.Part}, item)
	case FormAnswer:
		err = sc.settle(what, part{at.Message, at.Part}, in.Form, item)
	default:
		err = sc.changeMessage(what, at.Message, func(_ *game.Game, _ *inbox.Box, m *inbox.Message) error { m.Put(item); return nil })
	}
	if err != nil {
		return err
	}
	return sc.setForm(OrderForm{})
}

func (sc *Screen) enterOrder(what string, item inbox.Item, clock string) error {
	at, err := sc.moment("", clock)
	if err != nil {
		return err
	}
	m := &inbox.Message{From: item.Seat, Time: at}
	m.Put(item)
	err = sc.changeInbox(what, func(_ *game.Game, box *inbox.Box) error {
		box.Add(m)
		return nil
	})
	if err == nil {
		sc.Last = LastPaste{Turn: sc.Turn, Fresh: []string{m.ID}}
	}
	return err
}

// changeOrder puts another order in place of one of a message's, or none.
func (sc *Screen) changeOrder(what string, p part, with ...inbox.Item) error {
	err := sc.changeMessage(what, p.Message, func(_ *game.Game, box *inbox.Box, m *inbox.Message) error {
		index := session.Find(m.Items, p.Part)
		if index < 0 {
			return sc.Gone()
		}
		for i := range with {
			with[i].Span = m.Items[index].Span
		}
		if m.Items = slices.Replace(m.Items, index, index+1, with...); m.Text == "" && len(m.Items) == 0 {
			box.Drop(m)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return sc.setForm(OrderForm{})
}

// orderForm is the open pick-lists, with any more fields.
func (sc *Screen) orderForm(in *session.Inbox, more ...Node) Node {
	return sc.Part(OrderFormID, func() Node {
		f := &sc.Form
		return Form(ID(OrderFormID), Class("order-form"), TabIndex("-1"), Aria("label", sc.T(textMovesByHand)), saveForm.On(host.Submit),
			Div(repick.On(host.Change), sc.OrderPicker("order", in.Rules, in.State, in.State.InPlay|f.Pick.Seat.Set(), f.Pick)),
			Div(Class("fields"), Group(more)),
			ui.Row(
				Button(Type("submit"), Class("small"), Text(sc.T(textMovesSave))),
				ui.Button("quiet small", sc.T(ui.TextCancel), cancelForm.Click()),
				If(f.At.Kind == FormCorrect, ui.Button("danger small", sc.T(textMovesStrike), strike.Click(part{f.At.Message, f.At.Part}))),
			),
		)
	})
}
