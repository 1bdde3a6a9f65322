package intake

import (
	"metro2019/engine/intake/internal/nicks"
	"metro2019/engine/intake/internal/words"
	"metro2019/engine/play"
)

// Named returns the players whom a text surely names, by a nick or an alias in any case.
func Named(c Context, text string) play.Seats {
	var named play.Seats
	roster := newReader(c).roster
	for tokens := words.Split(text); len(tokens) > 0; {
		matches, length := roster.Find(tokens)
		if players, sure := nicks.Choose(matches, nicks.Any); sure {
			named.Add(play.Seat(players[0] + 1))
		}
		tokens = tokens[max(1, length):]
	}
	return named
}
