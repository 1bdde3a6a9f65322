package proof

import (
	"slices"

	saved "metro2019/engine/game"
	"metro2019/engine/play"
)

// saveOdds keeps the soak short: a save holds a whole ruleset, which costs more to
// load than a game does to play.
const saveOdds = 10

// aSaveChangesNothing keeps the game in a journal, and goes on from a loaded copy
// in the middle of one turn.
func aSaveChangesNothing(g *game) error {
	if !g.oneIn(saveOdds) {
		return nil
	}
	kept, err := saved.New(g.rules, "", saved.Setup{Seed: g.seed, Nicks: g.nicks, Roles: g.roles})
	if err == nil {
		err = kept.SetDay(1, firstDay)
	}
	if err != nil {
		return err
	}
	probe := g.anyTurn()
	load := oneOf(g.dice, []func([]byte) (*saved.Game, error){saved.Load, saved.Resume})
	for _, t := range g.turns {
		entries := saved.EntriesOf(t.input)
		if t == probe {
			// The directives go in together, since one may need another.
			early := len(t.input.Directives) + g.IntN(len(t.input.Messages)+1)
			if slices.ContainsFunc(t.input.Directives, func(d play.Directive) bool { return d.Kind == play.Draw }) {
				early = len(entries) // and a pinned draw needs the orders that give it its choices
			}
			if _, err := kept.Add(kept.Turn(), entries[:early]...); err != nil {
				return t.blame(err)
			}
			if kept, err = load(kept.Save()); err != nil {
				return t.blame(err)
			}
			entries = entries[early:]
		}
		if err := finish(kept, entries, t); err != nil {
			return t.blame(err)
		}
	}
	return sameState(g.turns[len(g.turns)-1].State, kept.Opening(kept.Turn()))
}

// finish adds entries to the open turn and seals it. It must have the events of t.
func finish(kept *saved.Game, entries []saved.Entry, t turn) error {
	if _, err := kept.Add(kept.Turn(), entries...); err != nil {
		return err
	}
	played, err := kept.Play(kept.Turn())
	if err != nil {
		return err
	}
	if err := sameEvents(t.Events, played.Events); err != nil {
		return err
	}
	return kept.Seal(nil)
}
