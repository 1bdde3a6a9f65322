package rules

import "testing"

func TestTheForumDealsAboutAQuarterMafia(t *testing.T) {
	r := Forum()
	for players := 5; players <= 30; players++ {
		mafia := 0
		for _, id := range r.Roster(players) {
			if r.Role(id).TeamRow().Clan {
				mafia++
			}
		}
		if 6*mafia < players || 3*mafia > players {
			t.Errorf("%d of %d players are mafia", mafia, players)
		}
	}
}
