// Package engine resolves turns of forum Mafia under a ruleset.
//
// It is pure: it does no I/O, reads no clock, and changes none of its arguments.
// The same rules, state and input always give the same result.
package engine

import (
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Deal shuffles roles by the seed, and returns one for each seat. The order in
// which they are given does not matter.
func Deal(r *rules.Ruleset, seed string, roles []string) []string {
	return resolve.Deal(r, seed, roles)
}

// Commitment returns the fingerprint of a seed and the roles dealt, in seat
// order. The GM publishes it first, so that the deal can be checked afterwards.
func Commitment(seed string, roles []string) string { return resolve.Commitment(seed, roles) }

// Start returns the state before turn 1. Its error is a *play.Error.
func Start(r *rules.Ruleset, seed string, nicks, roles []string) (*play.State, error) {
	return resolve.Start(r, seed, nicks, roles)
}

// Check reports whether a game can go on from a state under these rules: a state
// read from a file, or one that was reached under other rules. Its error is a
// *play.Error.
func Check(r *rules.Ruleset, s *play.State) error { return resolve.Check(r, s) }

// Resolve plays the turn after s, which must pass Check. Its error is a
// *play.Error, and always the fault of a directive or of a message's sender: an
// illegal order is refused in the events instead.
func Resolve(r *rules.Ruleset, s *play.State, in *play.Input) (*play.Result, error) {
	return resolve.Turn(r, s, in)
}

// Prepare returns s with only the next turn's directives applied: the game as
// that turn's orders find it. Its Turn is still that of s.
func Prepare(r *rules.Ruleset, s *play.State, directives []play.Directive) (*play.State, error) {
	return resolve.Prepare(r, s, directives)
}

// Immunities lists the sources that a seat's unused immunities stop, with repeats.
func Immunities(r *rules.Ruleset, s *play.State, seat play.Seat) []string {
	return resolve.Immunities(r, s, seat)
}

// View returns what a seat knows before the turn after s.
func View(r *rules.Ruleset, s *play.State, seat play.Seat) *play.View {
	return resolve.NewSurvey(r, s).View(seat)
}

// Choices lists the values that a seat may name next in an unfinished order, and
// the kind of that value. The kind is empty once the order is whole. A text has
// no list. It uses only what the seat knows, and takes no account of other orders
// in the same turn.
func Choices(r *rules.Ruleset, s *play.State, seat play.Seat, sofar play.Order) (rules.ValueKind, []play.Arg) {
	return resolve.NewSurvey(r, s).Choices(seat, sofar)
}
