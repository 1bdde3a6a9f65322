// Package cases loads the conformance cases for tests, and holds a ruleset to them.
package cases

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// Case is a script with the facts expected of it.
type Case struct {
	// Name is "archive/section".
	Name   string
	Script string
}

// Metro returns every case of the built-in ruleset, from any package's test.
func Metro(tb testing.TB) []Case {
	tb.Helper()
	return inFolder(tb, "cases")
}

// Forum returns every case of the ruleset forum.
func Forum(tb testing.TB) []Case {
	tb.Helper()
	return inFolder(tb, "forum")
}

func inFolder(tb testing.TB, folder string) []Case {
	tb.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return Load(tb, filepath.Join(dir, "engine", "testdata", folder, "*.txtar"))
		}
	}
	tb.Fatalf("no module above the test's folder: %v", err)
	return nil
}

// Load returns the cases in the archives that match a pattern. There must be some.
func Load(tb testing.TB, pattern string) []Case {
	tb.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil {
		tb.Fatal(err)
	}
	var all []Case
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for _, file := range archive.Files {
			all = append(all, Case{strings.TrimSuffix(filepath.Base(path), ".txtar") + "/" + file.Name, string(file.Data)})
		}
	}
	if len(all) == 0 {
		tb.Fatalf("no cases in %s", pattern)
	}
	return all
}

func (c Case) play(r *rules.Ruleset) ([]script.Played, error) {
	s, err := script.Parse(r, c.Script)
	if err != nil {
		return nil, err
	}
	return s.Run(r)
}

// Run resolves every turn of the case.
func (c Case) Run(tb testing.TB, r *rules.Ruleset) []script.Played {
	tb.Helper()
	turns, err := c.play(r)
	if err != nil {
		tb.Fatalf("%s: %v", c.Name, err)
	}
	return turns
}

// Check fails the test for each expectation that the ruleset does not meet.
func (c Case) Check(tb testing.TB, r *rules.Ruleset) {
	tb.Helper()
	for _, fault := range c.Faults(r) {
		tb.Errorf("%s: %s", c.Name, fault)
	}
}

// Faults lists the expectations that the ruleset does not meet.
func (c Case) Faults(r *rules.Ruleset) []string {
	turns, err := c.play(r)
	if err != nil {
		return []string{err.Error()}
	}
	var faults []string
	for i, lines := range c.expectations() {
		for _, fault := range compare(lines, script.Facts(r, turns[i].Result), strings.HasPrefix(c.Name, "games/")) {
			faults = append(faults, fmt.Sprintf("turn %d: %s", i+1, fault))
		}
	}
	return faults
}

// expectations returns each turn's "+" and "-" lines.
func (c Case) expectations() [][]string {
	var turns [][]string
	for line := range strings.Lines(c.Script) {
		if i := strings.LastIndex(line, " #"); i >= 0 && !strings.Contains(line[i:], `"`) {
			line = line[:i]
		}
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "turn "):
			turns = append(turns, nil)
		case strings.HasPrefix(line, "+ "), strings.HasPrefix(line, "- "):
			turns[len(turns)-1] = append(turns[len(turns)-1], line)
		}
	}
	return turns
}

// compare holds a turn's facts to its expectations. A whole game lists every fact;
// any other case, only every refusal, exit and win.
func compare(expected, facts []string, whole bool) []string {
	var faults []string
	surplus := slices.Clone(facts)
	for _, line := range expected {
		words := line[len("+ "):]
		if line[0] == '-' {
			if i := slices.IndexFunc(facts, func(f string) bool { return strings.HasPrefix(f+" ", words+" ") }); i >= 0 {
				faults = append(faults, "unexpected: "+facts[i])
			}
		} else if i := slices.Index(surplus, words); i >= 0 {
			surplus = slices.Delete(surplus, i, i+1)
		} else {
			faults = append(faults, "missing: "+words)
		}
	}
	for _, fact := range surplus {
		if kind, _, _ := strings.Cut(fact, " "); whole || kind == "refused" || kind == "out" || kind == "wins" {
			faults = append(faults, "unexpected: "+fact)
		}
	}
	return faults
}
