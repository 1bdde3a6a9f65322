package intake_test

import (
	"slices"
	"testing"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// The seats at the table of twoBandits.
const boss, thief, medic, scout play.Seat = 1, 2, 3, 4

func twoBandits(t *testing.T) (intake.Seating, intake.Context) {
	t.Helper()
	g, err := game.New(rules.Metro(), "", game.Setup{
		Seed: "1", Nicks: []string{"Лиса", "Nemo", "Кот", "Пётр"}, Roles: []string{"boss", "thief", "medic", "scout"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return intake.Seating{Rules: g.Rules(1), State: g.Prepared(1), Day: g.Day(1)}, intake.ContextOf(g, 1)
}

func TestWhichOfAClansPostsIsTheMove(t *testing.T) {
	s, ctx := twoBandits(t)
	kill := func(sender play.Seat, whom string, post intake.Candidate) intake.Candidate {
		post.Sender, post.Orders = sender, intake.Reread(ctx, intake.Message{Text: "убиваю " + whom}, sender).Orders
		return post
	}
	type post = intake.Candidate
	clan := s.ClanOf(boss)
	for name, c := range map[string]struct {
		posts []post
		moves []int
	}{
		"none is marked":      {[]post{kill(boss, "Кота", post{}), kill(thief, "Петра", post{})}, []int{-1}},
		"the first marked":    {[]post{kill(boss, "Кота", post{Marked: true}), kill(thief, "Петра", post{Marked: true})}, []int{0}},
		"the GM's last pick":  {[]post{kill(boss, "Кота", post{Marked: true, Picked: 1}), kill(thief, "Петра", post{Picked: 2})}, []int{1}},
		"a change in chat":    {[]post{kill(boss, "Кота", post{Clan: clan}), kill(boss, "Петра", post{Clan: clan})}, []int{-1}},
		"a change in private": {[]post{kill(boss, "Кота", post{Private: true}), kill(boss, "Петра", post{Private: true, Marked: true})}, nil},
		"said twice":          {[]post{kill(boss, "Кота", post{Clan: clan}), kill(boss, "Кота", post{Clan: clan})}, nil},
	} {
		var moves []int
		for _, contest := range s.Contests(c.posts) {
			moves = append(moves, contest.Move)
		}
		if !slices.Equal(moves, c.moves) {
			t.Errorf("%s: the moves are %v, want %v", name, moves, c.moves)
		}
	}
}

func TestAConversationIsToldByItsMembers(t *testing.T) {
	s, _ := twoBandits(t)
	for members, want := range map[play.Seats]intake.Place{
		boss.Set() | thief.Set():  {Clan: s.Rules.Role("boss").Team},
		boss.Set():                {Seat: boss},
		boss.Set() | medic.Set():  {},
		medic.Set() | scout.Set(): {}, // one team, but no clan
	} {
		if got := s.PlaceOf("", members); got != want {
			t.Errorf("%v: got %+v, want %+v", members, got, want)
		}
	}
}
