package rulesets

import (
	"slices"
	"strconv"

	"metro2019/engine/game"
	"metro2019/engine/rules"
)

// Apply makes the edits of the open game's draft in g, from a turn on. A change that is
// planned for a later turn stays in its turn, and gets the edits too.
func (sh *Shelf) Apply(g *game.Game, from int) error {
	draft, before := sh.Draft(false), g.Clone()
	later := slices.DeleteFunc(before.RuleChanges(), func(turn int) bool { return turn <= from })
	for _, turn := range append([]int{from}, later...) {
		r, err := rebase(draft.Base(), draft.Rules(), before.Rules(turn))
		if err != nil {
			return sh.Problem(textRulesNeedPlanned, "from", strconv.Itoa(from), "n", strconv.Itoa(lastChange(before)))
		}
		if err := g.SetRules(turn, r); err != nil {
			return err
		}
	}
	if sh.applied == nil || sh.appliedIn != g.ID() {
		sh.applied, sh.appliedIn = map[*rules.Ruleset]*rules.Ruleset{}, g.ID()
	}
	sh.applied[draft.Base()] = draft.Rules()
	delete(sh.applied, g.Rules(lastChange(g))) // it is no undo that leads back to these
	return nil
}

func lastChange(g *game.Game) int { return slices.Max(append(g.RuleChanges(), 1)) }
