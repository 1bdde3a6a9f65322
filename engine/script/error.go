package script

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Error is a fault in a script.
type Error struct {
	Code ErrorCode
	// Line counts from 1. It is 0 for text that is no whole script or turn.
	Line int
	// Word is the word at fault, and Nearest the known word most like it, if one is near.
	Word, Nearest string
	// Kind is the kind of value that was wanted, where the code says so.
	Kind rules.ValueKind
	// Detail is as the code says.
	Detail string
}

// ErrorCode is the kind of an Error.
type ErrorCode string

// The kinds of error.
const (
	ErrEncoding   ErrorCode = "encoding"    // the line is not UTF-8 text
	ErrQuote      ErrorCode = "quote"       // a quote is left open, or stands inside a word
	ErrEscape     ErrorCode = "escape"      // Word is no escape
	ErrMark       ErrorCode = "mark"        // a colon or semicolon stands in place of a word
	ErrUnknown    ErrorCode = "unknown"     // nothing of this Kind is called Word
	ErrTooFew     ErrorCode = "too-few"     // Word lacks a value of this Kind
	ErrTooMany    ErrorCode = "too-many"    // Word is one value more than Detail takes
	ErrNumber     ErrorCode = "number"      // Word is not a whole number that fits
	ErrTime       ErrorCode = "time"        // Word is no time of day
	ErrDate       ErrorCode = "date"        // Word is no date
	ErrNoDay      ErrorCode = "no-day"      // a message has a date, and no turn so far has one
	ErrSender     ErrorCode = "sender"      // a message lacks "NICK:"
	ErrNotMove    ErrorCode = "not-move"    // a line of one turn is no message or directive
	ErrEmptyNick  ErrorCode = "empty-nick"  // a nick is empty
	ErrTakenNick  ErrorCode = "taken-nick"  // the nick Word is taken or reserved
	ErrUnique     ErrorCode = "unique"      // the role Word would have a second holder
	ErrNoPlayers  ErrorCode = "no-players"  // the game has no seats
	ErrCrowd      ErrorCode = "crowd"       // it has more than Detail
	ErrNoTurn     ErrorCode = "no-turn"     // a message or directive stands before turn 1
	ErrTooLate    ErrorCode = "too-late"    // the line Word stands after it
	ErrSecondSeed ErrorCode = "second-seed" // the seed is given twice
	ErrTurnOrder  ErrorCode = "turn-order"  // turn Word stands where turn Detail is due
	ErrOption     ErrorCode = "option"      // Word is not one of the list Detail
	ErrValue      ErrorCode = "value"       // the rules do not allow Word here
	ErrOutcome    ErrorCode = "outcome"     // the manual ability Word of the player Detail has no outcome
	ErrState      ErrorCode = "state"       // the game's state contradicts itself
)

// The kinds of word that are no order's value.
const (
	kindLine      rules.ValueKind = "line"
	kindOrder     rules.ValueKind = "order"
	kindDirective rules.ValueKind = "directive"
	kindDraw      rules.ValueKind = "draw"
	kindSetting   rules.ValueKind = "setting"
	kindNumber    rules.ValueKind = "number"
	kindValue     rules.ValueKind = "value"
)

func (e *Error) at(line int) *Error {
	if e != nil {
		e.Line = line
	}
	return e
}

func (e *Error) Error() string { return e.In(lang.EN) }

// In returns the error as a sentence that says where, what, and what to do.
func (e *Error) In(l lang.Lang) string {
	text := sentence(e.Code).Fill(l, "word", shorten(e.Word), "detail", e.Detail, "kind", kindName(e.Kind).In(l))
	if e.Nearest != "" {
		text += " " + textNearest.Fill(l, "word", e.Nearest)
	}
	if e.Line > 0 {
		text = textLine.Fill(l, "line", strconv.Itoa(e.Line), "text", text)
	}
	return text
}

// longestWord is the most of a word that an error quotes or compares.
const longestWord = 60

func shorten(word string) string {
	if utf8.RuneCountInString(word) <= longestWord {
		return word
	}
	return string([]rune(word)[:longestWord]) + "…"
}

// nearest returns the known word that is fewest edits away, if that is no more
// than half of it. One that begins with the word counts as a single edit.
func nearest(word string, known []string) string {
	word = strings.ToLower(shorten(word))
	best, least := "", longestWord
	for _, candidate := range known {
		lower := strings.ToLower(shorten(candidate))
		edits := levenshtein.ComputeDistance(word, lower)
		if len(word) > 2 && strings.HasPrefix(lower, word) {
			edits = min(edits, 1)
		}
		if edits < least && edits <= utf8.RuneCountInString(lower)/2 {
			best, least = candidate, edits
		}
	}
	return best
}

// explain puts an error of the engine at a line.
func explain(fault *play.Error, nicks roster, line int) *Error {
	e := &Error{Code: ErrValue, Line: line, Word: fault.Word}
	if e.Word == "" && fault.Seat != play.Nobody {
		e.Word = nicks.of(fault.Seat)
	}
	switch fault.Code {
	case play.ErrSeats:
		e.Code = ErrNoPlayers
	case play.ErrNoSeat:
		e.Code, e.Kind = ErrUnknown, rules.ValuePlayer
	case play.ErrUnknown:
		e.Code, e.Kind = ErrUnknown, kindValue
	case play.ErrNick:
		e.Code = ErrTakenNick
		if strings.TrimSpace(fault.Word) == "" {
			e.Code = ErrEmptyNick
		}
	case play.ErrUnique:
		e.Code = ErrUnique
	case play.ErrState:
		e.Code = ErrState
	case play.ErrPin:
		options := make([]string, len(fault.Options))
		for i, option := range fault.Options {
			options[i] = nicks.arg(option)
		}
		e.Code, e.Detail = ErrOption, strings.Join(options, ", ")
	case play.ErrValue:
	}
	return e
}
