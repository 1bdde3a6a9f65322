package rules

import "slices"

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
