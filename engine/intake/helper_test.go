package intake

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func file(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func moment(t testing.TB, text string) time.Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04 -07", text+" +03")
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// contextOf returns the last turn of a script, on the evening of the samples.
func contextOf(t testing.TB, r *rules.Ruleset, text string) Context {
	t.Helper()
	s, err := script.Parse(r, text)
	if err != nil {
		t.Fatal(err)
	}
	turns, err := s.Run(r)
	if err != nil {
		t.Fatal(err)
	}
	return Context{
		Rules: r, State: turns[len(turns)-1].Opening, Aliases: s.Aliases, GMs: s.GMs,
		Deadline: moment(t, "2026-12-25 21:00"), Previous: moment(t, "2026-12-24 21:00"), Now: moment(t, "2026-12-25 21:10"),
	}
}

func evening(t testing.TB) Context {
	t.Helper()
	return contextOf(t, rules.Metro(), file(t, "testdata/game.txt"))
}

func seat(c Context, nick string) play.Seat {
	return play.Seat(1 + slices.IndexFunc(c.State.Players, func(p play.Player) bool { return p.Nick == nick }))
}

// read reads a paste, which may hold no moves.
func read(t testing.TB, c Context, paste string) *Result {
	t.Helper()
	result, err := Read(c, []byte(paste))
	if e, ok := errors.AsType[*Error](err); err != nil && (!ok || e.Code != ErrNoMoves && e.Code != ErrOldMoves) {
		t.Fatalf("%v in:\n%s", err, paste)
	}
	return result
}

// outline sorts the orders of some lines, and keeps one "? NICK" for each sender asked about.
func outline(lines []string) []string {
	var out []string
	for _, line := range lines {
		if rest, asks := strings.CutPrefix(line, "? "); asks {
			nick, _, _ := strings.Cut(rest, " ")
			if rest[0] == '"' {
				nick = rest[:2+strings.Index(rest[1:], `"`)]
			}
			if line = "? " + nick; slices.Contains(out, line) {
				continue
			}
		}
		if line != "" {
			out = append(out, line)
		}
	}
	slices.Sort(out)
	return out
}

func lines(t testing.TB, c Context, paste string) []string {
	t.Helper()
	return read(t, c, paste).Lines(c.State, lang.EN)
}
