package play

import "strconv"

// Error says why a game cannot start, or a turn cannot be resolved.
type Error struct {
	Code ErrorCode
	// Directive and Message are the entry at fault, counted from 1, if one is.
	Directive, Message int
	Seat               Seat
	Word               string
	// Options lists what a draw could have given.
	Options []Arg
}

// ErrorCode is the kind of an Error.
type ErrorCode string

// The kinds of error.
const (
	ErrSeats   ErrorCode = "seats"   // there must be 1 to MaxSeats players, with a role for each
	ErrNoSeat  ErrorCode = "no-seat" // Seat is not in this game
	ErrNick    ErrorCode = "nick"    // the nick Word is empty, taken or reserved
	ErrUnknown ErrorCode = "unknown" // the rules have no Word of the kind needed; Seat holds it, if set
	ErrValue   ErrorCode = "value"   // Word is not a value that the directive can take
	ErrUnique  ErrorCode = "unique"  // Seat would be a second holder of the role Word
	ErrPin     ErrorCode = "pin"     // the pinned Seat or Word is not among the draw's Options
	ErrState   ErrorCode = "state"   // the state contradicts itself
)

func (e *Error) Error() string {
	text := "play: " + string(e.Code) + " " + strconv.Quote(e.Word)
	if e.Seat != Nobody {
		text += " at seat " + strconv.Itoa(int(e.Seat))
	}
	if e.Directive > 0 {
		text += " in directive " + strconv.Itoa(e.Directive)
	}
	return text
}

// Question asks the GM what a manual ability comes to. The answer is an Outcome
// directive, with which the turn is resolved again.
type Question struct {
	User Seat
	// Order has its final targets.
	Order Order
}

// Result is a resolved turn.
type Result struct {
	// State is the turn's closing state. It is nil if there is a Question.
	State *State
	// Events stop at the Question, if there is one. All judging comes before it.
	Events   Log
	Question *Question
}
