package game

import (
	"errors"
	"strconv"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// Error says why a game could not be read or changed. Where the engine refused,
// it wraps the *play.Error.
type Error struct {
	Code ErrorCode
	// Turn and Entry, an entry's id, say where the fault is, if it has a place.
	Turn  int
	Entry string

	cause error
	// detail words an error of the engine.
	detail *script.Error
}

// ErrorCode is the kind of an Error.
type ErrorCode string

// The kinds of error.
const (
	ErrNotSave   ErrorCode = "not-save"   // the data is something else
	ErrTooLarge  ErrorCode = "too-large"  // it is over MaxSize
	ErrNewer     ErrorCode = "newer"      // a later release wrote it
	ErrDamaged   ErrorCode = "damaged"    // it is cut short, altered or inconsistent
	ErrTable     ErrorCode = "table"      // a game cannot start with these nicks and roles
	ErrStarted   ErrorCode = "started"    // it is too late to change the table
	ErrRules     ErrorCode = "rules"      // the game cannot go on under these rules
	ErrNoTurn    ErrorCode = "no-turn"    // there is no such turn, or not yet
	ErrSealed    ErrorCode = "sealed"     // Turn must be reopened first
	ErrNoEntry   ErrorCode = "no-entry"   // Entry is not in the journal
	ErrMalformed ErrorCode = "malformed"  // a seat, side or time does not exist
	ErrEntry     ErrorCode = "entry"      // Turn cannot be resolved with Entry
	ErrQuestion  ErrorCode = "question"   // Turn waits for the GM's answer
	ErrEnded     ErrorCode = "ended"      // the end has been declared
	ErrNotEnded  ErrorCode = "not-ended"  // it has not
	ErrPublic    ErrorCode = "public"     // a published file cannot be changed or merged
	ErrOtherGame ErrorCode = "other-game" // the two are not copies of one game
	ErrBackwards ErrorCode = "backwards"  // Turn's deadline is not after the previous one
	ErrNoScript  ErrorCode = "no-script"  // as a script, Turn would have other facts
)

func (e *Error) Error() string { return e.In(lang.EN) }

func (e *Error) Unwrap() error { return e.cause }

// In returns the error as a sentence.
func (e *Error) In(l lang.Lang) string { return e.WithPhases(l, nil) }

// WithPhases is In for a game whose turns have names.
func (e *Error) WithPhases(l lang.Lang, phases lang.Phases) string {
	detail := ""
	if e.detail != nil {
		detail = e.detail.In(l)
	}
	return phases.Fill(*sentence(e.Code), l, "turn", strconv.Itoa(e.Turn), "detail", detail)
}

func engineError(code ErrorCode, turn int, opening *play.State, in *Input, cause error) *Error {
	e := &Error{Code: code, Turn: turn, cause: cause}
	var t script.Turn
	if fault, ok := errors.AsType[*play.Error](cause); ok && in != nil {
		t.Input = in.Input
		if fault.Directive > 0 {
			e.Entry = in.DirectiveIDs[fault.Directive-1]
		} else if fault.Message > 0 {
			e.Entry = in.MessageIDs[fault.Message-1]
		}
	}
	e.detail, _ = errors.AsType[*script.Error](t.Explain(opening, cause))
	return e
}
