package wasm

import (
	"bufio"
	"fmt"
	"runtime/debug"
	"testing"
	"time"

	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

// player plays some games, and returns their mean length.
type player func(policy sim.Policy, first, end int) float64

func natively(b *testing.B) player {
	return func(policy sim.Policy, first, end int) float64 {
		stats, err := sim.Plan{Rules: rules.Metro(), Policy: policy, Seed: "bench"}.Play(first, end)
		if err != nil {
			b.Fatal(err)
		}
		return stats.Length.Mean()
	}
}

func inWasm(b *testing.B) player {
	cmd := must(Node(b.TempDir(), must(Compile(".", "./testdata/games"))(b)))(b)
	in, out := must(cmd.StdinPipe())(b), bufio.NewReader(must(cmd.StdoutPipe())(b))
	cmd.Stderr = b.Output()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = in.Close() // Wait reports whatever went wrong
		if err := cmd.Wait(); err != nil {
			b.Error(err)
		}
	})
	return func(policy sim.Policy, first, end int) (length float64) {
		must(fmt.Fprintln(in, policy, first, end))(b)
		must(fmt.Fscanln(out, &length))(b)
		return length
	}
}

// BenchmarkSimulation plays the same games natively and in wasm that is built as the
// site's is. They take turns batch by batch, so a machine whose speed drifts slows
// both alike.
func BenchmarkSimulation(b *testing.B) {
	const batch, warmUp = 20, 200
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	players := [...]player{natively(b), inWasm(b)}
	for _, policy := range []sim.Policy{sim.Sensible, sim.Random} {
		b.Run(string(policy), func(b *testing.B) {
			// V8 optimizes a function only once it has run for a while.
			players[1](policy, 0, warmUp)
			var spent [len(players)]time.Duration
			games := 0
			for ; b.Loop(); games += batch {
				var lengths [len(players)]float64
				for i, play := range players {
					start := time.Now()
					lengths[i] = play(policy, games, games+batch)
					spent[i] += time.Since(start)
				}
				if lengths[0] != lengths[1] {
					b.Fatalf("from game %d the mean lengths are %v", games, lengths)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(games)/spent[0].Seconds(), "native-games/s")
			b.ReportMetric(float64(games)/spent[1].Seconds(), "wasm-games/s")
			b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times-slower")
		})
	}
}
