package game

import (
	"strings"
	"testing"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func TestTheOpeningPostBindsTheNicksToTheirSeats(t *testing.T) {
	g := must(New(rules.Metro(), "", Setup{Nicks: []string{"Dima", "Dimas", "[B]Кот, 2"}, Roles: []string{"boss", "medic", "scout"}}))
	for post, want := range map[string]OpeningCheck{
		"Игроки (3): 1. Dima, 2.\u00a0Dimas, 3. [B]Кот, 2\r\n" + g.Commitment():               {Commitment: Agrees, Roster: Agrees},
		"1. [PLAIN]Dima[/PLAIN]\n2. [b]Dimas[/b]\n3. [PLAIN][[/PLAIN][PLAIN]B]Кот, 2[/PLAIN]": {Roster: Agrees},
		"1. Dimas, 2. Dima, 3. [B]Кот, 2":                                                     {Roster: Disagrees, Moved: seatsOf(1, 2)},
		"11. Dima, 1. Лиса, 2. Dimas, 3. [B]Кот, 2":                                           {Roster: Disagrees, Moved: seatsOf(1)},
		"f" + g.Commitment()[:32] + g.Commitment()[:32]:                                       {Commitment: Disagrees},
	} {
		if got := g.CheckOpening(post); got != want {
			t.Errorf("%q gives %+v, want %+v", post, got, want)
		}
	}
}

func seatsOf(seats ...play.Seat) (set play.Seats) {
	for _, seat := range seats {
		set.Add(seat)
	}
	return set
}

func TestVerifySaysWhenTheWinnersAreNotTheRules(t *testing.T) {
	g := fromText("player Лиса boss\nplayer Кот medic\nplayer Пётр scout\nplayer Nemo guard\nturn 1\nturn 2\nNemo: vote Лиса")
	seal(t, g)
	for winners, other := range map[string]bool{"town": false, "bandits": true, "town bandits": true, "": true} {
		ok(t, g.Declare(End{Winners: strings.Fields(winners)}))
		equal(t, g.Verify().OtherWinners, other)
	}
}
