package library

import "metro2019/engine/lang"

// phases name the turns of the game that the screen speaks of, which need not be the open one.
func (sc *Screen) phases() lang.Phases {
	switch {
	case sc.Incoming != nil:
		return sc.Incoming.Mine.Rules(sc.Incoming.Mine.Turn()).PhaseNames()
	case sc.History != nil:
		c, _ := sc.Library.Card(sc.History.ID)
		return c.Phases
	}
	return nil
}

func (sc *Screen) T(t lang.Text, pairs ...string) string {
	return sc.phases().Fill(t, sc.Lang, pairs...)
}

func (sc *Screen) TurnName(turn int) string { return sc.NameTurn(sc.phases(), turn) }
