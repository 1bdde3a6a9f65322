package main

import (
	"strings"
	"testing"

	"metro2019/engine/rules"
	"metro2019/engine/sim"
)

func simulate(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = run(append([]string{"sim"}, args...), strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestSimGivesTheSameFiguresOnAnyCores(t *testing.T) {
	one, progress, status := simulate("", "--games", "50", "--seed", "w", "--cores", "1")
	if status != 0 || progress != "20/50\n40/50\n50/50\n" {
		t.Fatalf("status %d, standard error %q", status, progress)
	}
	for _, want := range []string{"Партий: 50", "бандиты", "Перерождение", "Военврач", sim.Caveat.RU} {
		if !strings.Contains(one, want) {
			t.Errorf("no %q in:\n%s", want, one)
		}
	}
	if three, _, _ := simulate("", "--games", "50", "--seed", "w", "--cores", "3"); three != one {
		t.Errorf("one core:\n%s\nthree:\n%s", one, three)
	}
}

func TestSimTakesOtherRules(t *testing.T) {
	out, errs, status := simulate(string(rules.Classic().File()),
		"--rules", "-", "--players", "7", "--games", "5", "--policy", "random", "--lang", "en")
	if status != 0 || !strings.HasPrefix(out, "Classic Mafia. Players: 7. Games: 5. Bots: random play.") ||
		strings.Contains(out, "Rebirth") || strings.Contains(out, "Blocker") {
		t.Errorf("status %d\n%s%s", status, out, errs)
	}
}

func TestSimRefusesBadFlags(t *testing.T) {
	for _, c := range [][3]string{
		{"--games", "0", "--games must"}, {"--cores", "0", "--cores must"}, {"--policy", "clever", `"clever"`},
		{"--players", "-1", "--players must"}, {"--players", "65", "--players must"},
	} {
		if out, errs, status := simulate("", c[0], c[1]); status != 2 || out != "" || !strings.Contains(errs, c[2]) {
			t.Errorf("%s %s: status %d, %q, %q", c[0], c[1], status, out, errs)
		}
	}
}
