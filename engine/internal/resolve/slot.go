package resolve

import (
	"fmt"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Slot names the slot that judging would give an order, or is empty.
func Slot(r *rules.Ruleset, s *play.State, seat play.Seat, order play.Order) string {
	if !s.Seats().Has(seat) {
		return ""
	}
	d := docket{turn: &turn{table: newTable(r, s)}}
	row := r.ByWord(order.Word, d.team(seat))
	if row == nil || row.Kind == rules.KindAnon || row.Kind == rules.KindPass || !d.legible(row, order.Args) {
		return ""
	}
	return fmt.Sprint(d.slotOf(&sending{order: &order, row: row, from: seat}))
}
