package game_test

import (
	"testing"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func TestDeadlinesFollowThePhasesLengths(t *testing.T) {
	for _, c := range []struct {
		night, day int
		first      string
		want       []string
	}{
		{24, 48, "night", []string{"02 21:00", "04 21:00", "05 21:00", "07 21:00"}},
		{24, 48, "day", []string{"02 21:00", "03 21:00", "05 21:00", "06 21:00"}},
		{12, 36, "night", []string{"02 21:00", "04 09:00", "04 21:00", "06 09:00"}},
		{1, 2, "night", []string{"02 21:00", "02 23:00", "03 00:00", "03 02:00"}},
	} {
		r, err := rules.Forum().Edit(func(r *rules.Ruleset) { r.Phases[0].Hours, r.Phases[1].Hours = c.night, c.day })
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(r.StartingWith(c.first), "", game.Setup{Nicks: []string{"A", "B", "C", "D", "E"}, Roles: r.Roster(5)})
		if err != nil {
			t.Fatal(err)
		}
		day, _ := play.ParseDay("2026-11-02")
		if err := g.SetDay(1, day); err != nil {
			t.Fatal(err)
		}
		for range c.want { // a deadline is the same before its turn, during it and after it
			for i, want := range c.want {
				if got := g.Deadline(i + 1).Format("02 15:04"); got != want {
					t.Errorf("%v, in turn %d: deadline %d is %s", c, g.Turn(), i+1, got)
				}
			}
			if err := g.Seal(nil); err != nil {
				t.Fatal(err)
			}
		}
		for turn := 1; turn <= len(c.want); turn++ {
			if due := g.Deadline(turn); g.TurnAt(due) != turn || g.TurnAt(due.Add(time.Minute)) != turn+1 {
				t.Errorf("%v: turn %d does not end at its deadline", c, turn)
			}
		}
	}
}
