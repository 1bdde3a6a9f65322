//go:build soak

package mutate

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// build compiles the engine's tests against mutated rules code, and lists the mutants.
func build(t *testing.T) (binary string, mutants []string) {
	dir, rules := t.TempDir(), must(filepath.Abs("../resolve"))
	r, overlay := new(rewriter), map[string]string{}
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for _, path := range must(filepath.Glob(filepath.Join(rules, "*.go"))) {
		overlay[path] = write(filepath.Base(path), must(r.rewrite(path, must(os.ReadFile(path)))))
	}
	overlay[filepath.Join(rules, "mutant.go")] = write("mutant.go", switchFile)
	config := write("overlay.json", string(must(json.Marshal(map[string]any{"Replace": overlay}))))
	binary = filepath.Join(dir, "engine.test")
	if out, err := exec.Command("go", "test", "-c", "-vet=off", "-overlay", config, "-o", binary, "../..").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return binary, r.mutants
}

// The tests that state what is right come first. The digests only notice a change.
const (
	snapshots = "TestResultsAreUnchanged"
	slowest   = "TestPickListsAgreeWithJudging"
	generated = "TestEveryCardAndStepHasACase"
)

var rounds = [][]string{
	{"-test.skip", snapshots + "|" + slowest + "|" + generated},
	{"-test.run", slowest},
	{"-test.run", snapshots},
}

// killer returns the index of the first round that fails with a mutant on, or -1.
func killer(binary string, mutant int) int {
	return slices.IndexFunc(rounds, func(flags []string) bool {
		run := exec.Command(binary, append([]string{"-test.failfast", "-test.timeout", "1m"}, flags...)...)
		run.Dir, run.Env = "../..", append(os.Environ(), fmt.Sprint("MUTANT=", mutant), "GOMAXPROCS=1", "GOGC=400")
		return run.Run() != nil
	})
}

// TestSoakMutations fails for each mutant that survives, unless survivors.txt says
// why it changes nothing.
func TestSoakMutations(t *testing.T) {
	binary, mutants := build(t)
	if killer(binary, 0) >= 0 {
		t.Fatal("the tests fail with no mutation")
	}
	killers, next := make([]int, len(mutants)), make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				killers[i] = killer(binary, i+1)
			}
		})
	}
	for i := range mutants {
		next <- i
	}
	close(next)
	workers.Wait()

	harmless, count := strings.Split(string(must(os.ReadFile("survivors.txt"))), "\n"), map[int]int{}
	for i, mutant := range mutants {
		count[killers[i]]++
		if killers[i] < 0 && !slices.Contains(harmless, mutant) {
			t.Errorf("survived: %s", mutant)
		}
	}
	t.Logf("%d mutants: %d killed by cases and tests, %d only by the digests, %d survived",
		len(mutants), count[0]+count[1], count[2], count[-1])
}
