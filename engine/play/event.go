package play

// Event is one thing that happened in a turn. Its Kind says which fields are set.
// The GM sees every event; a player, those whose Audience holds his seat; and
// everyone, the public ones.
type Event struct {
	Kind  Kind
	Why   Why
	Phase Phase
	// Step is an index in the ruleset's Steps, in PhaseSteps.
	Step uint8
	// Actor does something, Target has it done to him, Other is a third party.
	Actor, Target, Other Seat
	// Yes is the answer of a check, or as the kind says.
	Yes bool
	// Cause is the event that this one follows from; for all that an order comes
	// to, it leads back to the order's Accepted. Because is a second cause: the
	// block that stopped it, the guard that saved him.
	Cause, Because Ref
	Audience       Seats
	Seats          Seats
	N              float64
	// ID and Word are ids of rows, or a text, as the kind says.
	ID, Word string
	// Order is the order as sent. It points into the Input.
	Order *Order
	// Deeds is set on a team's report.
	Deeds *Deeds
	// Entry is an index in Input.Messages or Input.Directives, as the kind says.
	Entry int32
}

// Ref is an event's place in its turn's log, counted from 1. Zero is none.
type Ref int32

// Deeds is what a team did in a turn. Each list is in alphabetical order.
type Deeds struct {
	// Used holds orders' words; the others hold items.
	Used, Bought, Found []string
}

// Phase is the part of a turn in which an event happens.
type Phase uint8

// The phases, in order.
const (
	PhaseDirectives Phase = iota
	PhaseJudging
	PhaseSteps
	PhaseEnd
	// PhasePublic holds the public events, and only them. They stand in the order
	// of their kinds and then of seats, and have no causes.
	PhasePublic
)

// Public reports whether everyone may see the event.
func (e *Event) Public() bool { return e.Phase == PhasePublic }

// The causes of leaving that are no attack's source.
const (
	CauseVote    = "vote"
	CauseArrest  = "arrest"
	CauseModkill = "modkill"
	CauseDropped = "dropped"
	CauseRemoved = "removed"
)

// ExitKind returns the public event that tells of leaving by a cause: PublicJailed, PublicRemoved or PublicDied.
func ExitKind(cause string) Kind {
	switch cause {
	case CauseVote, CauseArrest:
		return PublicJailed
	case CauseModkill, CauseDropped, CauseRemoved:
		return PublicRemoved
	}
	return PublicDied
}

// DefenceSpared stands for a defence's id where the GM has spared a player.
const DefenceSpared = "spared"

// SideNobody is the winner of a game with nobody left in play.
const SideNobody = "nobody"

// Log is a turn's events, in the order in which they happened.
type Log []Event

// At returns the event that ref points to, or nil.
func (l Log) At(ref Ref) *Event {
	if ref < 1 || int(ref) > len(l) {
		return nil
	}
	return &l[ref-1]
}

// Public returns what everyone may know of the turn.
func (l Log) Public() []Event {
	first := len(l)
	for first > 0 && l[first-1].Public() {
		first--
	}
	return l[first:len(l):len(l)]
}

// For returns what a seat is told in private. The copies have no causes, steps or
// fellow readers, which would show what happened out of his sight.
func (l Log) For(seat Seat) []Event {
	var told []Event
	for i := range l {
		if l[i].Audience.Has(seat) {
			e := l[i]
			e.Cause, e.Because, e.Step, e.Entry, e.Audience = 0, 0, 0, 0, seat.Set()
			told = append(told, e)
		}
	}
	return told
}
