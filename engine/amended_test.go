package engine_test

import (
	"slices"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// A GM may lift a limit in mid-game. What the state has recorded against it then binds nobody.
func TestALiftedLimitNoLongerBinds(t *testing.T) {
	const leader, boss, sleepwalker play.Seat = 1, 2, 3
	s := stateAfter(t, `players leader boss sleepwalker
turn 1
sleepwalker: control boss
turn 2
leader: report town
boss: sabotage leader
sleepwalker: steer boss leader
`)
	lifted := edit(t, func(r *rules.Ruleset) {
		r.Order("report").Limits.FreshWord, r.Order("steer").Limits.Once, r.Order("sabotage").Limits.Shared = false, "", false
	})
	for seat, order := range map[play.Seat]play.Order{
		leader:      {Word: "report", Args: []play.Arg{{Word: "town"}}},
		sleepwalker: {Word: "steer", Args: []play.Arg{{Seat: boss}, {Seat: leader}}},
	} {
		if acceptedAlone(t, rules.Metro(), s, seat, order) || !acceptedAlone(t, lifted, s, seat, order) {
			t.Errorf("%v must be refused under the old rules, and accepted under the new", order)
		}
	}
	for r, want := range map[*rules.Ruleset][]string{rules.Metro(): {"sabotage"}, lifted: nil} {
		result, err := engine.Resolve(r, s, &play.Input{})
		if err != nil {
			t.Fatal(err)
		}
		if roster := result.Events.For(boss)[0]; !slices.Equal(roster.Deeds.Used, want) {
			t.Errorf("the clan is told that it has spent %v, want %v", roster.Deeds.Used, want)
		}
	}
}

func TestACooldownNoLongerSharedBindsOnlyItsUser(t *testing.T) {
	shared := cases.Composed()
	s := cases.Case{Name: t.Name(), Script: "players chief toiler scout medic\nturn 1\nchief: kill scout\n"}.Run(t, shared)[0].State
	own, err := shared.Edit(func(r *rules.Ruleset) { r.Order("kill-communists").Limits.Shared = false })
	if err != nil {
		t.Fatal(err)
	}
	kill := play.Order{Word: "kill", Args: []play.Arg{{Seat: 4}}}
	if acceptedAlone(t, own, s, 1, kill) || !acceptedAlone(t, own, s, 2, kill) {
		t.Error("the kill must be closed to the Chief, and open to the Toiler")
	}
}
