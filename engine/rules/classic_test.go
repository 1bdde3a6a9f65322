package rules_test

import (
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/rules"
)

func TestClassicCases(t *testing.T) {
	for _, c := range cases.Load(t, "testdata/classic.txtar") {
		c.Check(t, rules.Classic())
	}
}

func TestClassicDealsEveryTable(t *testing.T) {
	r := rules.Classic()
	// These are the figures on the card "The table".
	for players, want := range map[int]struct{ mafia, blockers, killers int }{
		7: {2, 0, 0}, 8: {2, 0, 0}, 9: {2, 1, 0}, 10: {3, 1, 0}, 11: {3, 1, 0},
		12: {3, 1, 1}, 13: {3, 1, 1}, 14: {3, 1, 1}, 15: {4, 1, 1}, 16: {4, 1, 1},
	} {
		roster, dealt := r.Roster(players), map[string]int{}
		for _, role := range roster {
			dealt[role]++
		}
		if len(roster) != players || dealt["don"] != 1 || dealt["sheriff"] != 1 || dealt["doctor"] != 1 ||
			dealt["mafioso"] != want.mafia-1 || dealt["blocker"] != want.blockers || dealt["killer"] != want.killers {
			t.Errorf("%d players get %v", players, roster)
		}
	}
}
