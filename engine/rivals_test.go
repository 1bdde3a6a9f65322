package engine_test

import (
	"testing"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

func TestRivalsAreOrdersForOneSlot(t *testing.T) {
	const boss, thief, chief, anarchist, sleepwalker, nobody play.Seat = 1, 2, 3, 4, 5, 9
	type sent struct {
		from  play.Seat
		order play.Order
	}
	at := func(from play.Seat, word string, seats ...play.Seat) sent {
		order := play.Order{Word: word}
		for _, seat := range seats {
			order.Args = append(order.Args, play.Arg{Seat: seat})
		}
		return sent{from, order}
	}
	with := func(from play.Seat, word, value string) sent {
		return sent{from, play.Order{Word: word, Args: []play.Arg{{Word: value}}}}
	}
	r := rules.Metro()
	s := table(t, r, "boss", "thief", "chief", "anarchist", "sleepwalker")
	for name, c := range map[string]struct {
		a, b sent
		want bool
	}{
		"a player's two votes":    {at(boss, "vote", chief), at(boss, "vote", thief), true},
		"two players' votes":      {at(boss, "vote", chief), at(thief, "vote", chief), false},
		"two abilities":           {at(boss, "boost", thief), at(boss, "swap", thief, chief), false},
		"a clan's two kills":      {at(boss, "kill", chief), at(thief, "kill", anarchist), true},
		"two clans' kills":        {at(boss, "kill", anarchist), at(chief, "kill", anarchist), false},
		"two team orders":         {at(boss, "kill", chief), at(thief, "sabotage", chief), false},
		"a trip and a trap":       {with(boss, "surface", "1"), with(boss, "trap", "2"), true},
		"an anarchist's one pick": {at(anarchist, "shield", boss), at(anarchist, "delay", boss), true},
		"commands to one puppet":  {at(sleepwalker, "steer", boss, chief), at(sleepwalker, "dictate", boss, chief), true},
		"commands to two puppets": {at(sleepwalker, "steer", boss, chief), at(sleepwalker, "steer", thief, chief), false},
		"anonymous messages":      {with(boss, "anon", "a"), with(boss, "anon", "a"), false},
		"passes":                  {at(boss, "pass"), at(boss, "pass"), false},
		"an unknown order":        {at(boss, "charm"), at(boss, "charm"), false},
		"an unfinished order":     {at(boss, "vote"), at(boss, "vote", thief), false},
		"an unknown sender":       {at(nobody, "kill", chief), at(boss, "kill", chief), false},
	} {
		if engine.Rivals(r, s, c.a.from, c.a.order, c.b.from, c.b.order) != c.want ||
			engine.Rivals(r, s, c.b.from, c.b.order, c.a.from, c.a.order) != c.want {
			t.Errorf("%s: want %t both ways", name, c.want)
		}
	}
}
