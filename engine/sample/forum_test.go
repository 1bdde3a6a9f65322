package sample

import (
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func TestTheForumGameIsReadWholeAndEndsInAWin(t *testing.T) {
	s, err := script.Parse(rules.Forum(), ForumScript())
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.FromScript(rules.Forum(), "", s, nil)
	if err != nil {
		t.Fatal(err)
	}
	var story []string
	for i, paste := range ForumPastes() {
		turn := i + 1
		c := intake.ContextOf(g, turn)
		c.Now = c.Deadline.Add(time.Hour)
		read, err := intake.Read(c, []byte(paste))
		if err != nil {
			t.Fatalf("turn %d: %v", turn, err)
		}
		for _, m := range read.Messages {
			if len(m.Orders) != 1 || len(m.Questions)+len(m.Ignored) > 0 {
				t.Fatalf("turn %d: %q is not read as one order", turn, m.Text)
			}
			if _, err := g.Add(turn, game.Entry{Message: play.Message{From: m.Sender, Time: m.Time, Orders: []play.Order{m.Orders[0].Order}}}); err != nil {
				t.Fatal(err)
			}
		}
		if err := g.Seal(nil); err != nil {
			t.Fatal(err)
		}
		story = append(story, slices.DeleteFunc(slices.Clone(g.Facts(turn)), func(fact string) bool {
			word, _, _ := strings.Cut(fact, " ")
			return !slices.Contains([]string{"out", "wins", "refused"}, word)
		})...)
	}
	want := []string{
		"out Барсук mafia citizen", "out Лаванда vote thug", "out Зяблик vote citizen", "out Боцман mafia bodyguard",
		"out Фонарщик vote don", "out Мельхиор mafia doctor", "out Hopper vote mafioso", "wins town",
	}
	if !slices.Equal(story, want) {
		t.Errorf("the story is %q", story)
	}
}
