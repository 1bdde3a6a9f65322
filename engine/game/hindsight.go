package game

import (
	"metro2019/engine"
	"metro2019/engine/play"
)

// resolve plays a turn from its sealed opening state. Release b60f630 sealed no
// Hindsight, so a stored one is never relied on: under a setting that reads it, it is
// worked out again from the earlier turns.
func (g *Game) resolve(turn int, in *play.Input) (*play.Result, error) {
	r, opening := g.Rules(turn), g.Opening(turn)
	if !g.Prepared(turn).NeedsHindsight(r) {
		return engine.Resolve(r, opening, in)
	}
	var past play.Hindsight
	for n := 1; n < turn; n++ {
		input := g.Input(n)
		earlier, err := engine.Resolve(g.Rules(n), withHindsight(g.Opening(n), past), &input.Input)
		if err != nil || earlier.State == nil {
			past = g.Opening(n + 1).Hindsight // the turn has drifted, and its seal is all there is
			continue
		}
		past = earlier.State.Hindsight
	}
	return engine.Resolve(r, withHindsight(opening, past), in)
}

func withHindsight(s *play.State, past play.Hindsight) *play.State {
	c := *s
	c.Hindsight = past
	return &c
}
