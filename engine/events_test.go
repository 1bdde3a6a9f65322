package engine_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/internal/cases"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

var update = flag.Bool("update", false, "rewrite the generated files instead of comparing with them")

// golden compares text with a generated file.
func golden(t *testing.T, path, text string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(string(kept), "\n"), strings.Split(text, "\n")); diff != "" {
		t.Errorf("%s differs; if that is meant, run go test ./engine -update\n%s", path, diff)
	}
}

// constants lists, from 1, the names in a file's one block of constants.
func constants(path string) func() []string {
	return sync.OnceValue(func() []string {
		source, err := os.ReadFile(path)
		if err != nil {
			panic(err)
		}
		_, block, _ := strings.Cut(string(source), "const (")
		names := []string{""}
		for _, match := range regexp.MustCompile(`(?m)^\t([A-Z]\w+)`).FindAllStringSubmatch(block, -1) {
			names = append(names, match[1])
		}
		return names
	})
}

var kindNames, whyNames = constants("play/kind.go"), constants("play/why.go")

// describe returns an event as words: its kind, and field=value for each field that is set.
func describe(turn script.Played, e *play.Event) []string {
	nick := func(seat play.Seat) string {
		if seat == play.NoTrial {
			return "no-trial"
		}
		return turn.State.Nick(seat)
	}
	nicks := func(seats play.Seats) string {
		var list []string
		for seat := range seats.All() {
			list = append(list, nick(seat))
		}
		return strings.Join(list, ",")
	}
	kindAt := func(ref play.Ref) string {
		if cause := turn.Events.At(ref); cause != nil {
			return kindNames()[cause.Kind]
		}
		return ""
	}
	order, deeds := "", ""
	if e.Order != nil {
		order = strings.ReplaceAll(script.FormatOrder(turn.State, *e.Order), " ", ",")
	}
	if e.Deeds != nil {
		deeds = strings.Join(slices.Concat(e.Deeds.Used, e.Deeds.Bought, e.Deeds.Found), ",")
	}
	return []string{
		kindNames()[e.Kind], "why=" + whyNames()[e.Why], "actor=" + nick(e.Actor), "target=" + nick(e.Target),
		"other=" + nick(e.Other), "id=" + e.ID, "word=" + e.Word, fmt.Sprint("n=", e.N), fmt.Sprint("yes=", e.Yes),
		"seats=" + nicks(e.Seats), "to=" + nicks(e.Audience), "cause=" + kindAt(e.Cause), "because=" + kindAt(e.Because),
		"order=" + order, "deeds=" + deeds,
	}
}

// TestEvents checks what facts do not show: reasons, audiences and public events.
// In a case, "#+ WORDS" needs an event of its turn with all of those words, and
// "#- WORDS" forbids one.
func TestEvents(t *testing.T) {
	for _, c := range cases.Load(t, "testdata/events.txtar") {
		turns, n := c.Run(t, rules.Metro()), 0
		for line := range strings.Lines(c.Script) {
			words := strings.Fields(line)
			if strings.HasPrefix(line, "turn ") {
				n++
			} else if len(words) > 1 && (words[0] == "#+" || words[0] == "#-") && logged(turns[n-1], words[1:]) != (words[0] == "#+") {
				t.Errorf("%s, turn %d: %s", c.Name, n, line)
			}
		}
	}
}

func logged(turn script.Played, words []string) bool {
	if !slices.Contains(kindNames(), words[0]) {
		panic("no kind of event is called " + words[0])
	}
	return slices.ContainsFunc(turn.Events, func(e play.Event) bool {
		has := describe(turn, &e)
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(has, word) })
	})
}

// TestResultsAreUnchanged pins every event and closing state of every case. The
// digests prove nothing right; they show what a change reaches, and that wasm
// gives the same results as a native build.
func TestResultsAreUnchanged(t *testing.T) {
	var digests strings.Builder
	pin := func(c cases.Case, r *rules.Ruleset) {
		hash := sha256.New()
		for _, turn := range c.Run(t, r) {
			if err := json.NewEncoder(hash).Encode(turn.Result); err != nil {
				t.Fatal(err)
			}
		}
		fmt.Fprintf(&digests, "%.6x %s\n", hash.Sum(nil), c.Name)
	}
	for _, c := range append(cases.Metro(t), cases.Load(t, "testdata/events.txtar")...) {
		pin(c, rules.Metro())
	}
	for _, c := range cases.Load(t, "testdata/edited.txtar") {
		pin(c, edit(t, edits[c.Name[len("edited/"):]]))
	}
	golden(t, "testdata/digests.txt", digests.String())
}
