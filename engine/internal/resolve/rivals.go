package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Rivals reports whether judging would give two orders one slot.
func Rivals(r *rules.Ruleset, s *play.State, seatA play.Seat, a play.Order, seatB play.Seat, b play.Order) bool {
	if seatA != seatB && a.Word != b.Word {
		return false
	}
	t := newTable(r, s)
	pair := [...]sentOrder{{from: seatA, order: &a}, {from: seatB, order: &b}}
	for i := range pair {
		sent := &pair[i]
		if !s.Seats().Has(sent.from) {
			return false
		}
		sent.row = r.ByWord(sent.order.Word, t.team(sent.from))
		if sent.row == nil || sent.row.Kind == rules.KindPass || !t.readable(sent.row, sent.order.Args) {
			return false
		}
	}
	return (seatA == seatB || pair[0].row.Kind == rules.KindTeam) && t.rivals(&pair[0], &pair[1])
}
