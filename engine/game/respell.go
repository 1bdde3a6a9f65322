package game

import (
	"slices"

	"metro2019/engine"
)

// keyNick, followed by a seat, is a key of Game.meta. It tells a merge whose spelling is the later.
const keyNick = "nick/"

// Respell corrects the nicks at the table, until turn 1 has been sealed. Every seat
// keeps its role and its entries, and the commitment stays the same.
func (g *Game) Respell(nicks []string) error {
	before := g.Setup().Nicks
	if g.Reached() > 0 {
		return &Error{Code: ErrStarted}
	}
	if err := g.restartAs(nicks); err != nil {
		return err
	}
	for i, nick := range nicks {
		if nick != before[i] {
			g.set(turnKey(keyNick, i+1), nick)
		}
	}
	return nil
}

func (g *Game) restartAs(nicks []string) error {
	setup := g.Setup()
	start, err := engine.Start(g.Rules(1), setup.Seed, nicks, setup.Roles)
	if err != nil {
		return engineError(ErrTable, 0, g.Opening(1), nil, err)
	}
	g.turns[0].outcome = partOf(outcome{State: start})
	return nil
}

// joinSpellings gives each seat of a merged game the nick of the copy whose spelling has won.
func (g *Game) joinSpellings(mine, theirs *Game) error {
	nicks, others := mine.Setup().Nicks, theirs.Setup().Nicks
	for i := range min(len(nicks), len(others)) {
		if key := turnKey(keyNick, i+1); g.get(key) != mine.get(key) {
			nicks[i] = others[i]
		}
	}
	if slices.Equal(nicks, g.Setup().Nicks) {
		return nil
	}
	return g.restartAs(nicks)
}
