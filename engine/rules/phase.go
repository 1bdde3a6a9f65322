package rules

import (
	"slices"

	"metro2019/engine/lang"
)

// Phase is one kind of turn, such as a day or a night. Turns go through the
// ruleset's phases in their order, again and again.
type Phase struct {
	Card
	// Hours is its length, from the previous deadline to its own.
	Hours int `json:"hours"`
	// Allows lists the kinds of order that are open in it. Limits.Phase overrides that.
	Allows []OrderKind `json:"allows,omitempty"`
}

// ClosableKinds lists the values of a phase's Allows and of a mark's Closes.
func ClosableKinds() []OrderKind {
	return []OrderKind{KindVote, KindAbility, KindTeam, KindCommand, KindItem, KindBoard, KindAnon}
}

// Among reports whether a list of ClosableKinds holds the kind. A vote's withdrawal goes with the vote.
func (k OrderKind) Among(kinds []OrderKind) bool {
	return slices.Contains(kinds, k) || k == KindUnvote && slices.Contains(kinds, KindVote)
}

// PhaseOf returns a turn's phase and its number: turn 3 may be night 2. It returns
// nil and the turn for rules that have no phases.
func (r *Ruleset) PhaseOf(turn int) (*Phase, int) {
	n := len(r.Phases)
	if n == 0 || turn < 1 {
		return nil, turn
	}
	return &r.Phases[(turn-1)%n], (turn-1)/n + 1
}

// PhaseNames gives the turns their names. It is empty for rules that have no phases, and for no rules.
func (r *Ruleset) PhaseNames() (names lang.Phases) {
	for i := 0; r != nil && i < len(r.Phases); i++ {
		names = append(names, r.Phases[i].Name)
	}
	return names
}

// Hours returns how long a turn lasts: a day, unless its phase says otherwise.
func (r *Ruleset) Hours(turn int) int {
	if phase, _ := r.PhaseOf(turn); phase != nil {
		return phase.Hours
	}
	return 24
}

// ClockBefore is given the time of a turn's deadline, in minutes after midnight, and returns that of the one before.
func (r *Ruleset) ClockBefore(turn, minutes int) int {
	const day = 24 * 60
	return (minutes + day - 60*r.Hours(turn)%day) % day
}

// StartingWith returns the rules with a phase as that of turn 1, and the rest in the same rotation.
func (r *Ruleset) StartingWith(phase string) *Ruleset {
	at := slices.Index(ids(r.Phases), phase)
	if at <= 0 {
		return r
	}
	turned, _ := r.Edit(func(r *Ruleset) { r.Phases = slices.Concat(r.Phases[at:], r.Phases[:at]) }) // no check minds their order
	return turned
}

// Allows reports whether the phase of a turn lets an order of any of these kinds be sent.
func (r *Ruleset) Allows(turn int, kinds ...OrderKind) bool {
	for i := range r.Orders {
		if row := &r.Orders[i]; slices.Contains(kinds, row.Kind) && r.InPhase(row, turn) {
			return true
		}
	}
	return false
}

// InPhase reports whether the phase of a turn lets an order be sent.
func (r *Ruleset) InPhase(o *Order, turn int) bool {
	return len(r.Phases) == 0 || r.phaseAllows(o, turn)
}

func (r *Ruleset) phaseAllows(o *Order, turn int) bool {
	phase, _ := r.PhaseOf(turn)
	switch {
	case phase == nil, o.Kind == KindPass:
		return true
	case o.Limits.Phase != "":
		return o.Limits.Phase == phase.ID
	}
	return o.Kind.Among(phase.Allows)
}

// OpensFrom returns the first turn, from this one on, of the parity and the phase that an
// order needs. It returns 0 if the two never meet.
func (r *Ruleset) OpensFrom(o *Order, turn int) int {
	for both := turn + 2*max(1, len(r.Phases)); turn < both; turn++ {
		if parity := o.Limits.Turns; (parity == "" || (turn%2 == 1) == (parity == "odd")) && r.InPhase(o, turn) {
			return turn
		}
	}
	return 0
}

// TurnBefore returns the last turn before this one whose phase lets an order be sent, or 0.
func (r *Ruleset) TurnBefore(o *Order, turn int) int {
	turn--
	for !r.InPhase(o, turn) {
		turn--
	}
	return turn
}

// LastTurn returns the last turn of a mark that is put in a turn, or 0 if it has none.
func (r *Ruleset) LastTurn(m *Mark, turn int) int {
	if m.Forever {
		return 0
	}
	for left := m.Turns; left > 0; {
		turn++
		if phase, _ := r.PhaseOf(turn); m.Phase == "" || phase.ID == m.Phase {
			left--
		}
	}
	return turn
}
