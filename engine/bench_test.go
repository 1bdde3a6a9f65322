package engine_test

import (
	"os"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func fullTurn(tb testing.TB) script.Played {
	tb.Helper()
	text, err := os.ReadFile("testdata/turn.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return cases.Case{Name: "turn.txt", Script: string(text)}.Run(tb, rules.Metro())[1]
}

func TestTheBenchmarksTurnIsFull(t *testing.T) {
	var voted, acted play.Seats
	for _, e := range fullTurn(t).Events {
		switch {
		case e.Kind == play.Refused:
			t.Errorf("seat %d: %s is refused", e.Actor, e.ID)
		case e.Kind != play.Accepted:
		case e.ID == "vote":
			voted.Add(e.Actor)
		default:
			acted.Add(e.Actor)
		}
	}
	if voted.Len() != 29 || acted.Len() != 29 {
		t.Errorf("%d voted and %d acted, want 29 of each", voted.Len(), acted.Len())
	}
}

// BenchmarkTurn judges and resolves a full turn, the copy of the state included.
func BenchmarkTurn(b *testing.B) {
	r, turn := rules.Metro(), fullTurn(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := engine.Resolve(r, turn.Opening, turn.Input); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(turn.Events)), "events")
}
