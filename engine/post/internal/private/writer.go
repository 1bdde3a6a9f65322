// Package private writes to players and their chats. It is handed only a seat's view
// and what the reader was told, never a log or a state.
package private

import (
	"strconv"

	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/styled"
)

// Writer writes for one player, or for one chat.
type Writer struct{ styled.Writer }

// head starts a text with its reader and the turn, so that a wrong paste is seen.
func (w Writer) head(reader string, turn int) string {
	return prose.Bold(w.Say(textReaderAndTurn, "reader", reader, "n", strconv.Itoa(turn)))
}
