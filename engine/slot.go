package engine

import (
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Slot names the place that a seat's order would take in the turn after s. Of the
// orders with one slot, only the first is accepted. It is empty for an order that
// takes none. The name is only for comparing.
func Slot(r *rules.Ruleset, s *play.State, seat play.Seat, order play.Order) string {
	return resolve.Slot(r, s, seat, order)
}
