package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

const (
	minute = 60
	noon   = 12 * 60 * minute
)

// sentOrder is one order as it was sent.
type sentOrder struct {
	order *play.Order
	// row is nil if the rules have no such order.
	row *rules.Order
	// earlier is the sender's order that took a slot before this one, if this one holds one.
	earlier *sentOrder
	at      int64
	message int32
	// voided and forced are the GM's directives on it, if any, and ref its acceptance.
	voided, forced, ref    play.Ref
	from                   play.Seat
	timed, holds, accepted bool
}

// after reports whether it was sent after the minute that starts at a time.
func (s *sentOrder) after(limit int64) bool { return s.timed && s.at >= limit+minute }

// gather lists the turn's orders in t.sent.
func (t *turn) gather() {
	at := int64(noon)
	for i := range t.in.Messages {
		m := &t.in.Messages[i]
		if !t.Seats().Has(m.From) {
			t.err = &play.Error{Code: play.ErrNoSeat, Message: i + 1, Seat: m.From}
			return
		}
		timed := m.Time.Precision != play.Unknown
		if timed {
			at = m.Time.Since(t.in.Day)
		}
		for j := range m.Orders {
			order := &m.Orders[j]
			row := t.rules.ByWord(order.Word, t.team(m.From))
			t.sent = append(t.sent, sentOrder{order: order, row: row, at: at, message: int32(i), from: m.From, timed: timed})
		}
	}
	slices.SortStableFunc(t.sent, func(a, b sentOrder) int { return cmp.Compare(a.at, b.at) })
}

// countSteps returns how many of the orders a step could carry out.
func countSteps(sent []sentOrder) int {
	n := 0
	for i := range sent {
		if row := sent[i].row; row != nil && row.Position() > 0 {
			n++
		}
	}
	return n
}
