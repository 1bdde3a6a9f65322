package bot

import (
	"testing"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func TestTheTownJailsWhomItsSheriffHasFoundThatNight(t *testing.T) {
	// Nothing deceives a check in the set-up for twelve.
	r := rules.Forum()
	found, days := play.Nobody, 0
	eachTurn(t, r, r.Roster(12), true, func(before *play.State, log play.Log) {
		if before.Turn == 1 && found != play.Nobody {
			days++
			for _, e := range log {
				if e.Kind == play.PublicBallot && r.Role(before.Player(e.Actor).Role).Team == "town" && e.Target != found {
					t.Errorf("game %s: seat %d votes against %d, and not %d", before.Seed, e.Actor, e.Target, found)
				}
			}
		}
		found = play.Nobody
		var sheriff play.Seat
		for _, e := range log {
			if e.Kind == play.ToldStatus && e.Word == "mobster" {
				sheriff, found = e.Actor, e.Target
			} else if e.Kind == play.Left && e.Target == sheriff {
				found = play.Nobody
			}
		}
	})
	if days == 0 {
		t.Error("no Sheriff finds anyone in the first night")
	}
}
