package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/cases"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// TestAMatchPlaysAsResolveDoes takes one match through every case, so that whatever
// it wrongly keeps from a turn or a game shows in a later one.
func TestAMatchPlaysAsResolveDoes(t *testing.T) {
	r := rules.Metro()
	match := resolve.NewMatch(r, table(t, r, "scout"))
	for _, c := range cases.Metro(t) {
		turns := c.Run(t, r)
		match.Restart(turns[0].Opening.Clone())
		for _, turn := range turns {
			for seat := range turn.Opening.Seats().All() {
				sameView(t, c.Name, match.Survey(), r, turn.Opening, seat)
			}
			result, err := match.Play(turn.Input)
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			if want, got := asJSON(t, turn.Result), asJSON(t, result); want != got {
				t.Fatalf("%s: got\n%s\nwant\n%s", c.Name, got, want)
			}
		}
	}
}

func sameView(t *testing.T, name string, survey *resolve.Survey, r *rules.Ruleset, s *play.State, seat play.Seat) {
	t.Helper()
	view := engine.View(r, s, seat)
	if want, got := fmt.Sprintf("%+v", *view), fmt.Sprintf("%+v", *survey.View(seat)); want != got {
		t.Fatalf("%s: got\n%s\nwant\n%s", name, got, want)
	}
	for _, option := range view.Options {
		order := play.Order{Word: option.Row.Word}
		wantKind, want := engine.Choices(r, s, seat, order)
		if kind, got := survey.Chooser(seat).Choices(order); kind != wantKind || !slices.Equal(want, got) {
			t.Fatalf("%s: seat %d's choices for %s are %s %v, want %s %v", name, seat, order.Word, kind, got, wantKind, want)
		}
	}
}

// asJSON makes an empty list and a nil one alike.
func asJSON(t *testing.T, result *play.Result) string {
	t.Helper()
	data, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
