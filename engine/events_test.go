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

func nickOf(s *play.State, seat play.Seat) string {
	if seat == play.NoTrial {
		return "no-trial"
	}
	return s.Nick(seat)
}

func nicksOf(s *play.State, seats play.Seats) string {
	var list []string
	for seat := range seats.All() {
		list = append(list, s.Nick(seat))
	}
	return strings.Join(list, ",")
}

// fields returns an event's kind, and field=value for each of its own fields.
func fields(s *play.State, e *play.Event) []string {
	order, deeds := "", ""
	if e.Order != nil {
		order = strings.ReplaceAll(script.FormatOrder(s, *e.Order), " ", ",")
	}
	if e.Deeds != nil {
		deeds = strings.Join(slices.Concat(e.Deeds.Used, e.Deeds.Bought, e.Deeds.Found), ",")
	}
	return []string{
		kindNames()[e.Kind], "why=" + whyNames()[e.Why], "actor=" + nickOf(s, e.Actor), "target=" + nickOf(s, e.Target),
		"other=" + nickOf(s, e.Other), "id=" + e.ID, "word=" + e.Word, fmt.Sprint("n=", e.N), fmt.Sprint("yes=", e.Yes),
		"seats=" + nicksOf(s, e.Seats), "to=" + nicksOf(s, e.Audience), "order=" + order, "deeds=" + deeds,
	}
}

// describe adds an event's step and causes to its fields: step=37, cause=Done, cause.actor=boss and the like.
func describe(r *rules.Ruleset, turn script.Played, e *play.Event) []string {
	words := fields(turn.State, e)
	if e.Phase == play.PhaseSteps {
		words = append(words, "step="+r.Steps[e.Step].ID)
	}
	for name, ref := range map[string]play.Ref{"cause": e.Cause, "because": e.Because} {
		cause := turn.Events.At(ref)
		if cause == nil {
			words = append(words, name+"=")
			continue
		}
		its := fields(turn.State, cause)
		words = append(words, name+"="+its[0])
		for _, word := range its[1:] {
			words = append(words, name+"."+word)
		}
	}
	return words
}

// standing describes a seat at the end of a turn, as if it were an event of the kind Seat.
func standing(s *play.State, seat play.Seat) []string {
	p := s.Player(seat)
	var clues play.Seats
	for _, clue := range p.Clues {
		clues.Add(clue.About)
	}
	return []string{
		"Seat", "nick=" + p.Nick, "known=" + p.Known, "former=" + p.Former, fmt.Sprint("left=", p.Left),
		"clues=" + nicksOf(s, clues), "items=" + strings.Join(p.Items, ","),
		fmt.Sprint("points=", p.Points), fmt.Sprint("cartridges=", p.Cartridges),
	}
}

func logged(r *rules.Ruleset, turn script.Played, words []string) bool {
	matches := func(has []string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(has, word) })
	}
	if words[0] == "Seat" {
		return slices.ContainsFunc(slices.Collect(turn.State.Seats().All()), func(seat play.Seat) bool {
			return matches(standing(turn.State, seat))
		})
	}
	kind := slices.Index(kindNames(), words[0])
	if kind < 0 {
		panic("no kind of event is called " + words[0])
	}
	return slices.ContainsFunc(turn.Events, func(e play.Event) bool { return int(e.Kind) == kind && matches(describe(r, turn, &e)) })
}

// eventFaults lists the lines that a case's events do not meet. "#+ WORDS" needs an
// event of its turn with all of those words, and "#- WORDS" forbids one.
func eventFaults(t *testing.T, c cases.Case, r *rules.Ruleset) []string {
	t.Helper()
	var faults []string
	turns, n := c.Run(t, r), 0
	for line := range strings.Lines(c.Script) {
		words := strings.Fields(line)
		if strings.HasPrefix(line, "turn ") {
			n++
		} else if len(words) > 1 && (words[0] == "#+" || words[0] == "#-") && logged(r, turns[n-1], words[1:]) != (words[0] == "#+") {
			faults = append(faults, fmt.Sprintf("turn %d: %s", n, strings.TrimSpace(line)))
		}
	}
	return faults
}

func eventCases(t *testing.T) []cases.Case {
	return append(cases.Load(t, "testdata/events.txtar"), cases.Load(t, "testdata/trace.txtar")...)
}

// TestEvents checks what facts do not show: reasons, audiences and public events.
func TestEvents(t *testing.T) {
	for _, c := range eventCases(t) {
		for _, fault := range eventFaults(t, c, rules.Metro()) {
			t.Errorf("%s: %s", c.Name, fault)
		}
	}
}

func TestPublicEventsDoNotShowWhoDiedFirst(t *testing.T) {
	public := func(orders string) []play.Event {
		return cases.Case{Name: t.Name(), Script: "players standard\nturn 1\n" + orders}.Run(t, rules.Metro())[0].Events.Public()
	}
	if diff := cmp.Diff(public("boss: kill scout\nchief: kill medic\n"), public("boss: kill medic\nchief: kill scout\n")); diff != "" {
		t.Error(diff)
	}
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
	for _, c := range append(cases.Metro(t), eventCases(t)...) {
		pin(c, rules.Metro())
	}
	for _, c := range cases.Load(t, "testdata/edited.txtar") {
		pin(c, edit(t, edits[c.Name[len("edited/"):]]))
	}
	golden(t, "testdata/digests.txt", digests.String())
}
