package game

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
)

// Verified is what comes of playing a game again from its seed.
type Verified struct {
	// Commitment is worked out from the seed and the roles. It must equal the one in
	// the opening post.
	Commitment string
	// Dealt reports whether the seed deals just these roles. It does not if the GM chose them.
	Dealt bool
	// Draws lists every draw that was made, each worked out anew unless pinned.
	Draws []Draw
	// Differs lists the turns that do not come out as they were sealed, and 0 if the
	// game did not start as its rules say.
	Differs []int
	// OtherWinners says that the declared winners are not those that Proposed lists.
	OtherWinners bool
}

// Draw is one draw of a turn: its event is of the kind play.Drawn.
type Draw struct {
	Turn int
	play.Event
}

// Verify plays the sealed turns again, and checks the deal and the draws.
func (g *Game) Verify() Verified {
	setup, r := g.Setup(), g.Rules(1)
	v := Verified{Commitment: g.Commitment()}
	start, err := engine.Start(r, setup.Seed, setup.Nicks, setup.Roles)
	v.Dealt = err == nil && slices.Equal(engine.Deal(r, setup.Seed, setup.Roles), setup.Roles)
	if err != nil || !sameJSON(start, g.Opening(1)) {
		v.Differs = append(v.Differs, 0)
	}
	for n := 1; n <= g.sealed; n++ {
		p, err := g.Play(n)
		if err != nil || g.Drifted(n) || !g.closesAsSealed(p) {
			v.Differs = append(v.Differs, n)
		}
		if err != nil {
			continue
		}
		for _, e := range p.Events {
			if e.Kind == play.Drawn {
				v.Draws = append(v.Draws, Draw{Turn: n, Event: e})
			}
		}
	}
	v.OtherWinners = g.End() != nil && !g.wonByTheRules(g.End().Winners)
	return v
}

// wonByTheRules also allows a side that earned its win earlier in the game.
func (g *Game) wonByTheRules(winners []string) bool {
	proposed, players := g.Proposed(), g.Opening(g.Turn()).Players
	omitted := func(side string) bool { return side != play.SideNobody && !slices.Contains(winners, side) }
	unearned := func(side string) bool {
		earned := slices.ContainsFunc(players, func(p play.Player) bool { return slices.Contains(p.Earned, side) })
		return !earned && !slices.Contains(proposed, side)
	}
	return !slices.ContainsFunc(proposed, omitted) && !slices.ContainsFunc(winners, unearned)
}

// closesAsSealed guards against a state that was altered between two turns.
func (g *Game) closesAsSealed(p *Played) bool {
	if p.State == nil {
		return false
	}
	got, want := withHindsight(p.State, play.Hindsight{}), withHindsight(g.Opening(p.Turn+1), play.Hindsight{})
	if !g.Public() {
		return sameJSON(got, want)
	}
	c := censor{played: p}
	got, want = c.state(got, g.RevealsAuthors()), want.Clone()
	if g.Withheld(p.Turn) {
		// A withheld letter was a touch and a visit, which leave these marks.
		for _, s := range []*play.State{got, want} {
			for i := range s.Players {
				s.Players[i].Touched, s.Players[i].Counts, s.Players[i].Clues = nil, nil, nil
			}
		}
	}
	return sameJSON(got, want)
}
