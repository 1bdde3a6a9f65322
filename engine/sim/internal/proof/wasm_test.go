package proof

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var digests = flag.Int("digests", 0, "print the digests of this many games, in place of testing")

// digest plays a numbered game, and fingerprints its journal and its results.
func digest(number int) string {
	c := recipe{
		Rules: []string{"metro", "classic", "house", "forum", "composed"}[number%5], Sensible: number%2 == 0,
		Seed: [2]uint64{uint64(number), 1}, Mischief: 10, Meddling: number % 4, Turns: 40,
	}
	g, err := c.play()
	journal, results := sha256.New(), sha256.New()
	for _, t := range g.turns {
		journal.Write(encoded(t.input))
		results.Write(encoded(t.Result))
	}
	return fmt.Sprintf("game %d: journal %x, events and states %x, error %v", number, journal.Sum(nil), results.Sum(nil), err)
}

func TestWasmGivesTheSameEvents(t *testing.T) { compareWithWasm(t, 12) }

// compareWithWasm builds these tests for wasm, and has Node play the same games with the
// program's data joined as the site's is.
func compareWithWasm(t *testing.T, games int) {
	binary := filepath.Join(t.TempDir(), "proof.wasm")
	run(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "test", "-c", "-vet=off", "-o", binary, ".")
	printed := run(t, os.Environ(), "go", "run", "metro2019/build", "exec", binary, fmt.Sprint("-digests=", games))
	lines := strings.Split(printed, "\n")
	if len(lines) != games {
		t.Fatalf("wasm printed %d lines for %d games:\n%s", len(lines), games, printed)
	}
	for number, inWasm := range lines {
		if native := digest(number); native != inWasm {
			t.Errorf("natively: %s\nin wasm:  %s", native, inWasm)
		}
	}
}

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Env, command.Stderr = env, t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s %s: %v", name, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out))
}
