package textfile

import (
	"strconv"

	"metro2019/engine/lang"
)

// Error says that a file is of the wrong kind, or has a broken character.
type Error struct {
	found, wanted Kind
	line          int
}

func (e *Error) Error() string { return e.In(lang.EN) }

// Binary reports whether the file is no text at all.
func (e *Error) Binary() bool { return e.found == notText }

// In says what the file is, and what is needed.
func (e *Error) In(l lang.Lang) string {
	need := textNeedGame
	switch {
	case e.line > 0:
		return textDamaged.Fill(l, "line", strconv.Itoa(e.line))
	case e.wanted == Moves:
		need = textNeedMoves
	case e.wanted == Ruleset:
		need = textNeedRuleset
	case e.wanted == Theme:
		need = textNeedTheme
	case e.found == Locked:
		need = textNeedUnlocked
	}
	return textIs[e.found].In(l) + " " + need.In(l)
}
