package sample

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func played(t *testing.T) (*script.Script, []script.Played) {
	t.Helper()
	s, err := script.Parse(rules.Metro(), Script())
	if err != nil {
		t.Fatal(err)
	}
	turns, err := s.Run(rules.Metro())
	if err != nil {
		t.Fatal(err)
	}
	return s, turns
}

func TestRolesAreDealtByTheSeed(t *testing.T) {
	s, _ := played(t)
	if seed, err := hex.DecodeString(s.Seed); err != nil || len(seed) != 16 {
		t.Errorf("the seed %q is not 128 bits", s.Seed)
	}
	if want := engine.Deal(rules.Metro(), s.Seed, rules.Metro().Standard()); !slices.Equal(s.Roles, want) {
		t.Errorf("the seed deals %v", want)
	}
}

func TestTheGameShowsAWholeStory(t *testing.T) {
	_, turns := played(t)
	if len(turns) != 12 || len(Pastes()) != 12 {
		t.Fatalf("%d turns and %d pastes", len(turns), len(Pastes()))
	}
	var story []string
	for i, turn := range turns {
		facts := script.Facts(rules.Metro(), turn.Result)
		if won := slices.Contains(facts, "wins town"); won != (i == len(turns)-1) {
			t.Errorf("turn %d: the town wins: %v", i+1, won)
		}
		if turn.Input.Day == 0 || len(turn.Input.Directives) > 0 {
			t.Errorf("turn %d needs a day, and no directives", i+1)
		}
		story = append(story, facts...)
	}
	for _, want := range [][2]string{
		{"rebirth", ""}, {"refused", "late"}, {"refused", "repeat"}, {"refused", "target"},
		{"anon", ""}, {"told", "letter"}, {"holds", ""}, {"saved", "heal"},
	} {
		if !slices.ContainsFunc(story, func(fact string) bool {
			return strings.HasPrefix(fact, want[0]) && strings.HasSuffix(fact, want[1])
		}) {
			t.Errorf("no fact is %s … %s", want[0], want[1])
		}
	}
}

func TestThePastesReadIntoTheSameFacts(t *testing.T) {
	const deadline = 21 * 60 * 60
	r := rules.Metro()
	_, turns := played(t)
	for i, paste := range Pastes() {
		turn := turns[i]
		day := turn.Input.Day
		read, err := intake.Read(intake.Context{
			Rules: r, State: turn.Opening, Deadline: day.At(deadline), Previous: (day - 1).At(deadline), Now: day.At(deadline + 1800),
		}, []byte(paste))
		if err != nil {
			t.Fatalf("turn %d: %v", i+1, err)
		}
		in := &play.Input{Day: day}
		for _, m := range read.Messages {
			if len(m.Questions)+len(m.Ignored) > 0 {
				t.Errorf("turn %d: %q is not read whole", i+1, m.Text)
			}
			sent := play.Message{From: m.Sender, Time: m.Time}
			for _, o := range m.Orders {
				sent.Orders = append(sent.Orders, o.Order)
			}
			in.Messages = append(in.Messages, sent)
		}
		if diff := cmp.Diff(script.FormatTurn(turn.Opening, turn.Input), script.FormatTurn(turn.Opening, in)); diff != "" {
			t.Errorf("turn %d (-script +paste):\n%s", i+1, diff)
		}
		result, err := engine.Resolve(r, turn.Opening, in)
		if err != nil {
			t.Fatalf("turn %d: %v", i+1, err)
		}
		if diff := cmp.Diff(script.Facts(r, turn.Result), script.Facts(r, result)); diff != "" {
			t.Errorf("turn %d's facts (-script +paste):\n%s", i+1, diff)
		}
	}
}
