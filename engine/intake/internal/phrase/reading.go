package phrase

import (
	"slices"
	"strconv"

	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// An order is offered in no more ways than this. With more, a pick-list serves better.
const maxChoices = 12

func (m *message) reading() Reading {
	r := Reading{Marked: m.isMarked()}
	findings := slices.DeleteFunc(m.findings, func(f *finding) bool { return f.dropped })
	next, end := 0, 0
	for _, s := range m.sentences {
		for ; next < len(findings) && findings[next].from < s.to; next++ {
			f := findings[next]
			if end = max(end, f.to); f.isFirm() {
				r.Orders = append(r.Orders, f.drafts[0].expand(m.span(f.from, f.to))...)
			} else {
				r.Doubts = append(r.Doubts, m.question(f, s))
			}
		}
		if end <= s.from {
			r.Chatter = append(r.Chatter, m.span(s.from, s.to))
		}
	}
	return r
}

// isMarked reports whether a heading such as "Ход:" or "Ход банды:" stands in the message.
func (m *message) isMarked() bool {
	for i := range m.terms {
		if m.terms[i].is(move) && (m.at(i+1).text == ":" || m.at(i+2).text == ":" && !m.at(i+1).is(marks)) {
			return true
		}
	}
	return false
}

// question words a finding for the GM. If other words of its sentence raised the doubt, he is shown them all.
func (m *message) question(f *finding, s sentence) Doubt {
	q := Doubt{Span: m.span(f.from, f.to), Cause: f.cause, Name: f.name, Verb: f.verb}
	if f.around != 0 && !f.guessed {
		q.Span = m.span(min(s.from, f.from), max(s.to, f.to))
	}
	first := f.drafts[0]
	q.Draft = Order{Span: q.Span, By: first.actors.First(), Order: play.Order{Word: first.order.Word, Args: make([]play.Arg, len(first.values))}}
	for i, c := range first.values {
		if c.sure && len(c.options) == 1 {
			q.Draft.Args[i] = c.options[0]
		}
	}
	if c := first.unsure(); f.cause == WhichPlayer && c.term != nil && !c.term.is(pronoun|thing) {
		q.Name = m.written(c.term)
	}
	for _, d := range m.alternatives(f) {
		for _, o := range d.expand(q.Span) {
			if !slices.ContainsFunc(q.Choices, func(c Order) bool { return c.By == o.By && c.Equal(o.Order) }) {
				q.Choices = append(q.Choices, o)
			}
		}
	}
	return q
}

// alternatives adds to a finding's readings those that its cause suggests.
func (m *message) alternatives(f *finding) []draft {
	drafts, d := slices.Clone(f.drafts), f.drafts[0]
	switch pass := firstOf(m.rules, rules.KindPass); {
	case f.cause == Everyone:
		d.actors = m.clan
	case d.key != &edge && d.claim() == notHis && m.owners(d.order) != 0:
		d.actors = m.owners(d.order)
	case !f.guessed && d.claim() <= byTitle:
		return append(drafts, m.ownOrders(d.actors, f.from, f.to)...)
	case f.cause == Negated && pass != nil:
		d.order, d.values = pass, nil
	}
	return append(drafts, d)
}

// expand lists a draft's whole orders: for each actor, each way of picking its values.
func (d draft) expand(span words.Span) []Order {
	actors := slices.Collect(d.actors.All())
	if actors == nil {
		actors = []play.Seat{play.Nobody}
	}
	var orders []Order
	for _, actor := range actors {
		for _, args := range d.argLists(actor) {
			orders = append(orders, Order{span, actor, play.Order{Word: d.order.Word, Args: args}})
		}
	}
	return orders
}

func (d draft) argLists(actor play.Seat) [][]play.Arg {
	if d.order.Word == "" {
		return nil
	}
	lists := [][]play.Arg{nil}
	for _, c := range d.values {
		var longer [][]play.Arg
		for _, option := range d.optionsOf(c, actor) {
			for _, list := range lists {
				if len(c.options) == 1 || !slices.Contains(list, option) {
					longer = append(longer, append(slices.Clip(list), option))
				}
			}
		}
		if lists = longer; len(lists) > maxChoices {
			return nil
		}
	}
	return lists
}

// optionsOf lists what a value may be: what was named, or else every word of its kind.
func (d draft) optionsOf(c choice, actor play.Seat) []play.Arg {
	var ids []string
	switch {
	case c.kind == rules.ValueBorrowed && !c.sure: // only those that need no further values
		return slices.DeleteFunc(slices.Clone(c.options), func(a play.Arg) bool { return len(d.rules.Order(a.Word).Lent()) > 0 })
	case !c.isEmpty() && c.term.is(self):
		return append([]play.Arg{{Seat: actor}}, c.options[1:]...)
	case !c.isEmpty():
		return c.options
	case c.kind == rules.ValueSector:
		for sector := range d.rules.Board.Sectors {
			ids = append(ids, strconv.Itoa(sector+1))
		}
	default:
		ids = d.rules.IDs(c.kind)
	}
	options := make([]play.Arg, len(ids))
	for i, id := range ids {
		options[i].Word = id
	}
	return options
}
