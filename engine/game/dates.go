package game

// CheckDates returns ErrBackwards for the last turn whose deadline is not after that of the
// turn before. Such a game can still be played, but a message's time no longer gives its turn.
func (g *Game) CheckDates() error {
	for turn := g.Last() + 1; turn > 1; turn-- {
		day, before := g.Day(turn), g.Day(turn-1)
		if before == 0 || day > before {
			continue
		}
		if day < before || !g.Deadline(turn).After(g.Deadline(turn-1)) {
			return &Error{Code: ErrBackwards, Turn: turn}
		}
	}
	return nil
}
