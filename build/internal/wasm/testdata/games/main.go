// Games plays standard games as a worker of the page does. For each line "POLICY FIRST END"
// that it reads, it plays those games and prints their mean length.
package main

import (
	"fmt"
	"log"
	"runtime/debug"

	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

func main() {
	debug.SetGCPercent(sim.GCPercent)
	plan := sim.Plan{Rules: rules.Metro(), Seed: "bench"}
	for {
		var first, end int
		if _, err := fmt.Scanln(&plan.Policy, &first, &end); err != nil {
			return
		}
		stats, err := plan.Play(first, end)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(stats.Length.Mean())
	}
}
