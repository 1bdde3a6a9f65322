package desk

import (
	"slices"

	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// OrderForm is the open pick-lists. There is one at a time.
type OrderForm struct {
	Turn int
	Kind FormKind
	// Letter is an id, and Index is that of its order or question, as Kind says.
	Letter string
	Index  int
	Pick   Pick

	// start is what the form opened with. Its later values are offered again once the earlier ones are filled in.
	start play.Order
}

// FormKind says what an OrderForm is for.
type FormKind string

// The kinds of form.
const (
	FormNew     FormKind = "new"     // an order that came in no letter
	FormAdd     FormKind = "add"     // one more order of a letter
	FormCorrect FormKind = "correct" // in place of one of its orders
	FormAnswer  FormKind = "answer"  // the answer to one of its questions
)

// OrderFormID is the id of the form's element.
const OrderFormID = "order-form"

// FormAt reports whether the form is open for this in the turn on screen.
func (d *Desk) FormAt(kind FormKind, letter string, index int) bool {
	f := &d.Moves.Form
	return f.Turn == d.Turn && f.Kind == kind && f.Letter == letter && f.Index == index && !d.Sealed(d.Turn)
}

func (d *Desk) doOrderForm(a host.Action) (bool, error) {
	switch a.Name {
	case "moves.form":
		return true, d.openForm(FormKind(a.Arg(0)), a.Arg(1), a.Int(2))
	case "moves.pick":
		d.repick(a.Form)
	case "moves.save":
		return true, d.saveForm(a.Form)
	case "moves.strike":
		return true, d.changeOrder(d.T(textMovesStruck), a.Arg(0), a.Int(1))
	case "moves.cancel":
		d.Moves.Form = OrderForm{}
	default:
		return false, nil
	}
	return true, nil
}

// openForm takes a seat in place of an index for FormNew.
func (d *Desk) openForm(kind FormKind, id string, index int) error {
	f := OrderForm{Turn: d.Turn, Kind: kind, Letter: id}
	l := d.Inbox(d.Turn).Find(id)
	var from inbox.Item
	switch {
	case kind == FormNew:
		from.Seat = play.Seat(max(0, index))
	case l == nil || index < 0:
		return d.problem(textMovesGone)
	case kind == FormCorrect && index < len(l.Items):
		from, f.Index = l.Items[index], index
	case kind == FormAnswer && index < len(l.Questions):
		from, f.Index = inbox.ItemOf(l.Questions[index].Draft), index
	case kind != FormAdd:
		return d.problem(textMovesGone)
	}
	if from.Seat == play.Nobody && l != nil {
		from.Seat = l.From
	}
	f.Pick, f.start = Pick{from.Seat, from.Order}, from.Order
	d.Moves.Form = f
	d.Host.Focus(OrderFormID)
	return nil
}

func (d *Desk) repick(form map[string]string) {
	f := &d.Moves.Form
	f.Pick = ReadPick(d.Game.Rules(d.Turn), d.State(d.Turn), form)
	n := len(f.Pick.Order.Args)
	if _, shown := form[PickValue+itoa(n)]; !shown && f.Pick.Order.Word == f.start.Word && n < len(f.start.Args) {
		f.Pick.Order.Args = append(f.Pick.Order.Args, f.start.Args[n:]...)
	}
}

func (d *Desk) saveForm(form map[string]string) error {
	f, r, s := d.Moves.Form, d.Game.Rules(d.Turn), d.State(d.Turn)
	pick := ReadPick(r, s, form)
	if !pick.Whole(r, s) {
		return d.problem(textMovesUnfinished)
	}
	item := inbox.Item{Seat: pick.Seat, Order: pick.Order, ByHand: true}
	what := d.T(textMovesEntered, "nick", s.Nick(pick.Seat), "order", d.Writer(d.Turn).Order(pick.Order))
	var err error
	switch f.Kind {
	case FormNew:
		err = d.enterOrder(what, item, form["time"])
	case FormCorrect:
		err = d.changeOrder(what, f.Letter, f.Index, item)
	default:
		err = d.changeLetter(what, f.Letter, func(g *game.Game, _ *inbox.Box, l *inbox.Letter) error {
			if f.Kind == FormAdd {
				l.Put(item)
				return nil
			}
			if f.Index >= len(l.Questions) || !l.Questions[f.Index].Draft.Order.Equal(f.start) {
				return d.problem(textMovesGone)
			}
			if q := l.Questions[f.Index]; form[KeepAlias] != "" {
				g.AddAlias(q.Player(item.Order), q.Word)
			}
			l.Settle(f.Index, item)
			return nil
		})
	}
	if err == nil {
		d.Moves.Form = OrderForm{}
	}
	return err
}

func (d *Desk) enterOrder(what string, item inbox.Item, clock string) error {
	at, err := d.moment("", clock)
	if err != nil {
		return err
	}
	l := &inbox.Letter{From: item.Seat, Time: at}
	l.Put(item)
	err = d.changeInbox(what, func(_ *game.Game, box *inbox.Box) error {
		box.Add(l)
		return nil
	})
	if err == nil {
		d.Moves.Last = LastPaste{Turn: d.Turn, Fresh: []string{l.ID}}
	}
	return err
}

// changeOrder puts another order in place of the one that the form was opened for, or none.
func (d *Desk) changeOrder(what, id string, index int, with ...inbox.Item) error {
	err := d.changeLetter(what, id, func(_ *game.Game, box *inbox.Box, l *inbox.Letter) error {
		if index < 0 || index >= len(l.Items) || !l.Items[index].Order.Equal(d.Moves.Form.start) {
			return d.problem(textMovesGone)
		}
		for i := range with {
			with[i].Span = l.Items[index].Span
		}
		if l.Items = slices.Replace(l.Items, index, index+1, with...); l.Text == "" && len(l.Items) == 0 {
			box.Drop(l)
		}
		return nil
	})
	if err == nil {
		d.Moves.Form = OrderForm{}
	}
	return err
}
