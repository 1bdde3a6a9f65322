package cases

import (
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"metro2019/engine/rules"
)

//go:embed composed.json
var composedRows []byte

// Composed returns Metro 2019 with invented rows that use every part of composed rules.
var Composed = sync.OnceValue(func() *rules.Ruleset {
	var more rules.Ruleset
	if err := json.Unmarshal(composedRows, &more); err != nil {
		panic(err)
	}
	r, err := rules.Metro().Edit(func(r *rules.Ruleset) {
		r.Order("kill-anarchists").Limits = rules.Limits{Counter: "treasury", Cost: 3}
		r.Order("kill-communists").Limits = rules.Limits{Every: 2, Shared: true}
		for _, step := range more.Steps {
			own := &r.Steps[slices.IndexFunc(r.Steps, func(s rules.Step) bool { return s.ID == step.ID })]
			own.Do = append(own.Do, step.Do...)
		}
		r.Roles, r.Orders, r.Passives = append(r.Roles, more.Roles...), append(r.Orders, more.Orders...), append(r.Passives, more.Passives...)
		r.Items, r.Sources = append(r.Items, more.Items...), append(r.Sources, more.Sources...)
		r.Marks, r.Counters, r.Board.Trap, r.Board.SectorNames = more.Marks, more.Counters, more.Board.Trap, more.Board.SectorNames
	})
	if err != nil {
		panic(err)
	}
	return r
})
