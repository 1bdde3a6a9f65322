package engine

import (
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Rivals reports whether two seats' orders need one slot in the turn after s, so
// that only the first of them to be accepted stands.
func Rivals(r *rules.Ruleset, s *play.State, seatA play.Seat, a play.Order, seatB play.Seat, b play.Order) bool {
	return resolve.Rivals(r, s, seatA, a, seatB, b)
}
