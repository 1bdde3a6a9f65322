package game

import (
	"slices"
	"strconv"

	"metro2019/engine"
	"metro2019/engine/rules"
)

// ruleset is a line of the save that holds rules. Like a part, it is read only when needed.
type ruleset struct {
	encoded
	value *rules.Ruleset
	err   error
}

func (r *ruleset) load() (*rules.Ruleset, error) {
	if r.value == nil && r.err == nil {
		r.value, r.err = rules.Load(r.line)
	}
	return r.value, r.err
}

func (g *Game) adopt(from int, r *rules.Ruleset) {
	line := marshal(r)
	key := digest(line)
	if g.rulesets == nil {
		g.rulesets = map[string]*ruleset{}
	}
	g.rulesets[key] = &ruleset{encoded: lineOf(line), value: r}
	if from > 1 && g.rulesKey(from-1) == key {
		key = "" // nothing changes in this turn after all
	}
	g.set(turnKey(keyRules, from), key)
}

func (g *Game) rulesKey(turn int) string {
	for n := min(max(turn, 1), maxTurn); n > 0; n-- {
		if key := g.get(turnKey(keyRules, n)); key != "" {
			return key
		}
	}
	return ""
}

// Rules returns the ruleset under which a turn is played.
func (g *Game) Rules(turn int) *rules.Ruleset {
	r, err := g.rulesets[g.rulesKey(turn)].load()
	if err != nil {
		// Only a forged file, read by Resume, has such rules. Play refuses it.
		return rules.Metro()
	}
	return r
}

// RuleChanges lists the turns after the first in which other rules take effect.
func (g *Game) RuleChanges() []int {
	var turns []int
	for number := range g.meta.get().under(keyRules) {
		if n, err := strconv.Atoi(number); err == nil && n > 1 {
			turns = append(turns, n)
		}
	}
	slices.Sort(turns)
	return turns
}

// SetRules plays an unsealed turn and all later ones under r, in place of any
// change that was planned for them. It refuses rules that the game as it stands
// cannot go on under, such as those that lack a role which somebody holds.
func (g *Game) SetRules(from int, r *rules.Ruleset) error {
	if err := g.unsealed(from); err != nil {
		return err
	}
	return g.change(func(g *Game) error {
		for _, n := range g.RuleChanges() {
			if n > from {
				g.set(turnKey(keyRules, n), "")
			}
		}
		g.adopt(from, r)
		if from == 1 {
			return g.restart(g.Setup().Nicks, ErrRules, 1)
		}
		if err := engine.Check(r, g.Opening(from)); err != nil {
			return engineError(ErrRules, from, g.Opening(from), nil, err)
		}
		return nil
	})
}

// restart works out the state before turn 1 anew, for the same deal under these nicks.
// If that fails, the error has this code and turn.
func (g *Game) restart(nicks []string, code ErrorCode, turn int) error {
	setup := g.Setup()
	start, err := engine.Start(g.Rules(1), setup.Seed, nicks, setup.Roles)
	if err != nil {
		return engineError(code, turn, g.Opening(1), nil, err)
	}
	g.turns[0].outcome = partOf(outcome{State: start})
	return nil
}
