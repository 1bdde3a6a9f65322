package intake

import (
	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/lang"
	"metro2019/engine/textfile"
)

// The limits of one paste.
const (
	MaxBytes    = 5 << 20
	MaxMessages = forms.MaxPosts
	MaxQuotes   = forms.MaxDepth
)

// Error says why a paste is refused.
type Error struct {
	Code ErrorCode
	Line int
	// Names are some of the unknown senders of another game's paste.
	Names []string

	file  *textfile.Error
	cause lang.Text
}

// ErrorCode is the kind of an Error.
type ErrorCode string

// The kinds of error.
const (
	ErrBinary    ErrorCode = "binary"
	ErrWrongFile ErrorCode = "wrong-file" // a saved game or a ruleset
	ErrTooLarge  ErrorCode = "too-large"
	ErrTooMany   ErrorCode = "too-many"
	ErrTooDeep   ErrorCode = "too-deep"
	ErrJSON      ErrorCode = "json"
	ErrArchive   ErrorCode = "archive" // a broken .mht
	ErrOtherGame ErrorCode = "other-game"
	ErrNoMoves   ErrorCode = "no-moves"
	ErrOldMoves  ErrorCode = "old-moves" // no moves, but messages of earlier turns
	ErrBundle    ErrorCode = "bundle"    // the courier's bundle is broken, outdated, or not for this
)

func (e *Error) Error() string { return e.In(lang.EN) }

func bundleError(cause lang.Text) error { return &Error{Code: ErrBundle, cause: cause} }
