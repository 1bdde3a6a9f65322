//go:build soak

package mutate

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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
	slowest   = "TestPickListsAgreeWithJudging|TestAMatchPlaysAsResolveDoes"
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

// list reads a file of mutants, one a line, with comments after a #.
func list(path string) []string {
	return slices.DeleteFunc(strings.Split(string(must(os.ReadFile(path))), "\n"), func(line string) bool {
		return line == "" || line[0] == '#'
	})
}

var only = flag.String("only", "", "try only the mutants that this `file` lists, as survivors.txt does")

// TestSoakMutations fails for each mutant that survives, unless survivors.txt says
// why it changes nothing, and for each line there that names no survivor.
func TestSoakMutations(t *testing.T) {
	binary, mutants := build(t)
	if killer(binary, 0) >= 0 {
		t.Fatal("the tests fail with no mutation")
	}
	harmless, tried := list("survivors.txt"), mutants
	if *only != "" {
		tried = list(*only)
	}
	for _, name := range slices.Concat(harmless, tried) {
		if !slices.Contains(mutants, name) {
			t.Errorf("no such mutant: %s", name)
		}
	}
	var (
		workers sync.WaitGroup
		next    = make(chan int)
		// count is by killer plus one, so the survivors come first.
		count [4]atomic.Int32
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				round := killer(binary, i+1)
				count[round+1].Add(1)
				switch listed := slices.Contains(harmless, mutants[i]); {
				case round < 0 && !listed:
					t.Errorf("survived: %s", mutants[i])
				case round >= 0 && listed:
					t.Errorf("killed, yet listed in survivors.txt: %s", mutants[i])
				case round == len(rounds)-1:
					t.Logf("only the digests: %s", mutants[i])
				}
			}
		})
	}
	for i, name := range mutants {
		if slices.Contains(tried, name) {
			next <- i
		}
	}
	close(next)
	workers.Wait()
	t.Logf("%d mutants: %d killed by cases and tests, %d only by the digests, %d survived",
		len(tried), count[1].Load()+count[2].Load(), count[3].Load(), count[0].Load())
}
