package proof

import (
	"fmt"

	"metro2019/engine/script"
)

// script writes the game out, for the property below and for reading a failure.
func (g *game) script() string {
	s := script.Script{Seed: g.seed, Nicks: g.nicks, Roles: g.roles}
	for _, t := range g.turns {
		s.Turns = append(s.Turns, script.Turn{Input: *t.input})
	}
	return "# rules: " + g.Rules + "\n" + s.String()
}

func aScriptChangesNothing(g *game) error {
	s, err := script.Parse(g.rules, g.script())
	if err != nil {
		return err
	}
	played, err := s.Run(g.rules)
	if err != nil {
		return err
	}
	if len(played) != len(g.turns) {
		return fmt.Errorf("%d turns became %d", len(g.turns), len(played))
	}
	for i, t := range g.turns {
		if err := sameEvents(t.Events, played[i].Events); err != nil {
			return t.blame(err)
		}
	}
	return sameState(g.turns[len(played)-1].State, played[len(played)-1].State)
}
