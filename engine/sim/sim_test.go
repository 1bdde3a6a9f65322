package sim

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func mustPlay(t testing.TB, p Plan, first, end int) *Stats {
	t.Helper()
	stats, err := p.Play(first, end)
	if err != nil {
		t.Fatal(err)
	}
	return stats
}

func mustEdit(t *testing.T, r *rules.Ruleset, change func(*rules.Ruleset)) *rules.Ruleset {
	t.Helper()
	edited, err := r.Edit(change)
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func TestAnySplitGivesTheSameFigures(t *testing.T) {
	plan := Plan{Rules: rules.Metro(), Policy: Sensible, Seed: "split"}
	want := mustPlay(t, plan, 0, 45)

	var merged Stats
	for _, part := range [][2]int{{30, 45}, {0, 1}, {1, 1}, {1, 30}} {
		data, err := json.Marshal(mustPlay(t, plan, part[0], part[1]))
		if err != nil {
			t.Fatal(err)
		}
		var sent Stats
		if err := json.Unmarshal(data, &sent); err != nil {
			t.Fatal(err)
		}
		merged.Merge(&sent)
	}
	if diff := cmp.Diff(want, &merged); diff != "" {
		t.Errorf("merged through JSON (-want +got):\n%s", diff)
	}

	last := 0
	got, err := plan.Run(t.Context(), 45, 3, func(played int) { last = played })
	if diff := cmp.Diff(want, got); err != nil || diff != "" || last != 45 {
		t.Errorf("on three cores: error %v, progress %d, (-want +got):\n%s", err, last, diff)
	}

	plan.Seed = "other"
	if cmp.Equal(want, mustPlay(t, plan, 0, 45)) {
		t.Error("another seed gives the same figures")
	}
}

// TestASeedKeepsItsFigures pins figures that a GM may have posted with their seed.
// They prove nothing right, and change only with a result of the rules or with the bots' play.
func TestASeedKeepsItsFigures(t *testing.T) {
	for policy, want := range map[Policy]string{Sensible: "abe5ee3aa2e1", Random: "99f07d7b7ffc"} {
		data, err := json.Marshal(mustPlay(t, Plan{Rules: rules.Metro(), Policy: policy, Seed: "pin"}, 0, 100))
		if got := fmt.Sprintf("%.6x", sha256.Sum256(data)); err != nil || got != want {
			t.Errorf("%s: the digest is %s, want %s; error %v", policy, got, want, err)
		}
	}
}

func TestCancelKeepsTheFiguresSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stats, err := Plan{Rules: rules.Classic(), Policy: Random}.Run(ctx, 1e6, 1, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) || stats.Games != batch {
		t.Errorf("got %d games and the error %v", stats.Games, err)
	}
}

func TestABadPlanIsAnError(t *testing.T) {
	if _, err := (Plan{Rules: rules.Metro(), Policy: "clever"}).Play(0, 1); err == nil {
		t.Error("an unknown policy is accepted")
	}
	for _, roles := range [][]string{{}, {"jester"}, {"sleepwalker", "sleepwalker"}} {
		_, err := Plan{Rules: rules.Metro(), Roles: roles, Policy: Random}.Run(t.Context(), 5, 2, nil)
		if _, ok := errors.AsType[*play.Error](err); !ok {
			t.Errorf("roles %q: got %v", roles, err)
		}
	}
}

func TestAGameWithNoEndStopsUndecided(t *testing.T) {
	// Manual abilities are skipped, so with no vote nobody can leave.
	r := mustEdit(t, rules.Classic(), func(r *rules.Ruleset) {
		r.Order("vote").Limits.FromTurn = 100
		r.Order("kill").Effect, r.Order("stab").Effect = rules.EffectManual, rules.EffectManual
	})
	for _, policy := range []Policy{Sensible, Random} {
		stats := mustPlay(t, Plan{Rules: r, Policy: policy}, 0, 3)
		want := Life{Dealt: 3, Survived: 3, Turns: 3 * MaxTurns}
		if stats.Undecided != 3 || stats.Length[MaxTurns] != 3 || stats.Lives["don"] != want {
			t.Errorf("%s: %+v", policy, stats)
		}
	}
}

func TestASensibleTownGainsByItsChecks(t *testing.T) {
	blind := mustEdit(t, rules.Classic(), func(r *rules.Ruleset) { r.Role("sheriff").Abilities = nil })
	town := func(r *rules.Ruleset) (low, high float64) {
		stats := mustPlay(t, Plan{Rules: r, Roles: r.Roster(9), Policy: Sensible}, 0, 1000)
		return stats.Sides(r)[0].Interval()
	}
	with, _ := town(rules.Classic())
	if _, without := town(blind); with <= without {
		t.Errorf("the town wins at least %.2f with checks, and up to %.2f without", with, without)
	}
}

func TestWilsonInterval(t *testing.T) {
	for _, c := range []struct {
		share     Share
		low, high float64
	}{
		{Share{50, 100}, 0.4038, 0.5962}, {Share{0, 20}, 0, 0.1611}, {Share{20, 20}, 0.8389, 1}, {Share{}, 0, 1},
	} {
		if low, high := c.share.Interval(); math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%v: got %.4f to %.4f", c.share, low, high)
		}
	}
}

func TestHistogram(t *testing.T) {
	h := Histogram{3: 1, 5: 2, 11: 1}
	got := []float64{float64(h.Total()), h.Mean(), float64(h.Quantile(0)), float64(h.Quantile(0.5)), float64(h.Quantile(1))}
	if diff := cmp.Diff([]float64{4, 6, 3, 5, 11}, got); diff != "" {
		t.Error(diff)
	}
}

// BenchmarkGame plays whole standard games, a batch at a time as Run does. The
// target is 500 a second on one core.
func BenchmarkGame(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(GCPercent))
	for _, policy := range []Policy{Sensible, Random} {
		b.Run(string(policy), func(b *testing.B) {
			plan := Plan{Rules: rules.Metro(), Policy: policy, Seed: "bench"}
			number := 0
			for b.Loop() {
				mustPlay(b, plan, number, number+batch)
				number += batch
			}
			b.ReportMetric(float64(number)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
