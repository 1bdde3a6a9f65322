package bot

import (
	"slices"
	"strconv"
	"testing"

	"metro2019/engine"
	"metro2019/engine/internal/resolve"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// eachTurn plays some games, and shows every turn to look.
func eachTurn(t *testing.T, r *rules.Ruleset, roles []string, sensible bool, look func(before *play.State, log play.Log)) {
	t.Helper()
	nicks := make([]string, len(roles))
	for i := range nicks {
		nicks[i] = "p" + strconv.Itoa(i)
	}
	for game := range 60 {
		seed := strconv.Itoa(game)
		state, err := engine.Start(r, seed, nicks, engine.Deal(r, seed, roles))
		if err != nil {
			t.Fatal(err)
		}
		table := NewTable(r, roles, sensible, seed)
		for range 12 {
			result, err := engine.Resolve(r, state, &play.Input{Messages: table.Move(resolve.NewSurvey(r, state))})
			if err != nil {
				t.Fatal(err)
			}
			look(state, result.Events)
			table.Hear(result.Events)
			state = result.State
		}
	}
}

func TestBotsSendEveryOrderAndOnlyLegalOnes(t *testing.T) {
	for _, r := range []*rules.Ruleset{rules.Metro(), rules.Classic(), rules.Forum()} {
		roles := r.Standard()
		if r == rules.Forum() {
			roles = r.IDs(rules.ValueRole) // no set-up deals them all
		}
		sent := map[string]bool{}
		for _, sensible := range []bool{false, true} {
			eachTurn(t, r, roles, sensible, func(before *play.State, log play.Log) {
				for _, e := range log {
					if e.Kind == play.Refused {
						t.Fatalf("%s, game %s, turn %d: %s's %v is refused: %d", r.ID, before.Seed, before.Turn+1,
							before.Player(e.Actor).Role, *e.Order, e.Why)
					}
					sent[e.ID] = sent[e.ID] || e.Kind == play.Accepted
				}
			})
		}
		for _, row := range r.Orders {
			if !sent[row.ID] && row.Kind != rules.KindAnon && row.Kind != rules.KindPass && row.Kind != rules.KindUnvote {
				t.Errorf("%s: no bot ever sends %s", r.ID, row.ID)
			}
		}
	}
}

func TestASensibleClanSparesItsOwnAndVotesAsOne(t *testing.T) {
	r := rules.Classic()
	ballots := 0
	eachTurn(t, r, r.Standard(), true, func(before *play.State, log play.Log) {
		mafia := func(seat play.Seat) bool { return r.Role(before.Player(seat).Role).TeamRow().Clan }
		var marks []play.Seat
		for _, e := range log {
			if e.Kind != play.Accepted || !mafia(e.Actor) {
				continue
			}
			if mafia(e.Order.Args[0].Seat) {
				t.Errorf("game %s: %v is aimed at the clan's own", before.Seed, *e.Order)
			}
			if e.ID == "vote" {
				marks = append(marks, e.Order.Args[0].Seat)
			}
		}
		if ballots += len(marks); len(slices.Compact(marks)) > 1 {
			t.Errorf("game %s: the clan splits its vote", before.Seed)
		}
	})
	if ballots == 0 {
		t.Error("the clan never votes")
	}
}
