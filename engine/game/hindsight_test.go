package game

import (
	"slices"
	"testing"

	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func TestTurnsSealedWithoutHindsightStillCountUnderANewSetting(t *testing.T) {
	s, err := script.Parse(rules.Metro(), `players standard
turn 1
commandant: papers thief
thief: kill guard
turn 2
commandant: tip thief
boss: vote supplier
trader: vote supplier
turn 3
! set arrest-for kills-too
! set supplier-votes in-all
sentry: arrest thief
boss: vote supplier
`)
	if err != nil {
		t.Fatal(err)
	}
	g, err := FromScript(rules.Metro(), "old", s, nil)
	if err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= 2; n++ {
		g.turns[n].outcome = partOf(outcome{Facts: g.Facts(n), State: withHindsight(g.Opening(n+1), play.Hindsight{})})
	}
	p, err := g.Play(3)
	if err != nil {
		t.Fatal(err)
	}
	for _, fact := range []string{"total supplier 1", "out thief arrest thief"} {
		if !slices.Contains(p.Facts(), fact) {
			t.Errorf("no %q in %q", fact, p.Facts())
		}
	}
	if differs := g.Verify().Differs; differs != nil {
		t.Errorf("turns %v do not verify", differs)
	}
}
