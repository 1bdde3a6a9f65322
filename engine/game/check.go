package game

import (
	"errors"
	"fmt"
	"slices"

	"metro2019/engine"
)

// checkOpen tests the game's shape, and the parts that every screen reads.
func (g *Game) checkOpen() error {
	if err := g.meta.check(); err != nil {
		return err
	}
	if g.sealed < 0 || g.sealed >= len(g.turns) || len(g.turns) > maxTurn+1 || g.rulesKey(1) == "" {
		return errLayout
	}
	for _, key := range g.meta.get().under(keyRules) {
		if g.rulesets[key] == nil {
			return errLayout
		}
	}
	for n, t := range g.turns {
		if sealed := n <= g.sealed; sealed != (t.outcome != nil) || sealed && n > 0 && t.texts == nil {
			return errLayout
		}
	}
	if end := g.End(); g.get(keyEnd) != "" && (end == nil || end.Turn != g.sealed) {
		return errors.New("the declared end does not match the turns")
	}
	if g.turns[0].outcome.get().State == nil {
		return errors.New("there is no table")
	}
	_, err := g.rulesets[g.rulesKey(g.Turn())].load()
	return errors.Join(err, g.checkOutcome(g.sealed), g.checkJournal(g.Turn()))
}

// check tests every part.
func (g *Game) check() error {
	for _, r := range g.rulesets {
		if _, err := r.load(); err != nil {
			return err
		}
	}
	for n, t := range g.turns {
		if err := errors.Join(t.values.check(), g.checkTexts(n), g.checkJournal(n), g.checkOutcome(n)); err != nil {
			return fmt.Errorf("turn %d: %w", n, err)
		}
	}
	return nil
}

func (g *Game) checkTexts(n int) error {
	stranger := func(t *Text) bool { return t != nil && t.Readers&^g.Opening(1).Seats() != 0 }
	wrong := func(c Change) bool {
		return c.Turn != n || c.Was == nil && c.Now == nil || stranger(c.Was) || stranger(c.Now)
	}
	if slices.ContainsFunc(g.Corrections(n), wrong) || slices.ContainsFunc(g.Texts(n), func(t Text) bool { return stranger(&t) }) {
		return errors.New("a text or a correction is malformed")
	}
	return g.at(n).texts.check()
}

func (g *Game) checkOutcome(n int) error {
	if n > g.sealed {
		return nil
	}
	if err := g.turns[n].outcome.check(); err != nil {
		return err
	}
	state, start := g.turns[n].outcome.get().State, g.Opening(1)
	if state == nil || state.Turn != n || state.Seed != start.Seed || len(state.Players) != len(start.Players) {
		return errors.New("a state belongs to another turn or table")
	}
	r, err := g.rulesets[g.rulesKey(n)].load()
	if err != nil {
		return err
	}
	return engine.Check(r, state)
}

func (g *Game) checkJournal(n int) error {
	records := g.records(n)
	seen := make(map[string]bool, len(records))
	for i := range records {
		r := &records[i]
		if r.ID == "" || seen[r.ID] || !r.fits(g.Opening(1)) {
			return fmt.Errorf("entry %d is malformed", i+1)
		}
		seen[r.ID] = true
	}
	return g.at(n).journal.check()
}
