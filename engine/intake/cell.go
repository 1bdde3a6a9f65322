package intake

import (
	"slices"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/play"
)

// standIn takes the place of a cell's text while its order is read, so that the text is never searched.
const standIn = "…x…"

// readCell reads a table's cell that is a text to pass on, or stands under a heading that is not understood.
func (r *reader) readCell(m *Message, p forms.Part) {
	span := Span(p.Span)
	cell, _ := forms.CellOf(span.In(m.Text))
	read := r.readAlone(cell, m.Sender)
	for i := range read.Orders {
		placeInCell(&read.Orders[i], span, cell.Value)
	}
	if p.Kind == forms.Verbatim && len(read.Orders) == 1 && len(read.Questions) == 0 {
		m.Orders = append(m.Orders, read.Orders...)
		return
	}
	q := Question{Cause: CauseColumn}
	if len(read.Questions) > 0 {
		q = read.Questions[0]
	} else if len(read.Orders) > 0 {
		q.Draft = read.Orders[0]
	}
	if p.Kind == forms.Unsure {
		q.Cause = CauseColumn
	}
	q.Span, q.Candidates = span, append(read.Orders, q.Candidates...)
	for i := range q.Candidates {
		placeInCell(&q.Candidates[i], span, cell.Value)
	}
	placeInCell(&q.Draft, span, cell.Value)
	m.Questions = append(m.Questions, q)
}

// readAlone reads a cell as a message of its own, under the order that its heading names, if any.
func (r *reader) readAlone(cell forms.Cell, sender play.Seat) Message {
	text := cell.Value
	if cell.Verbatim {
		text = cell.Label + ": «" + standIn + "»"
	} else if keys := r.game.Keys(cell.Label); len(keys) > 0 {
		text = keys[0].Label + ": " + cell.Value
	}
	var read Message
	read.take(r.game.Read(text, sender, nil))
	return read
}

func placeInCell(o *Order, cell Span, text string) {
	o.Span, o.Order.Args = cell, slices.Clone(o.Order.Args)
	if i := slices.Index(o.Order.Args, play.Arg{Word: standIn}); i >= 0 {
		o.Order.Args[i].Word = text
	}
}
