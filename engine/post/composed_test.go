package post_test

import (
	"strings"
	"testing"

	"metro2019/engine/internal/cases"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

func wantAll(t *testing.T, texts []post.Text, key string, phrases ...string) {
	t.Helper()
	var said string
	for _, text := range texts {
		if text.Key == key {
			said = strings.Join(text.Doc.Lines(), "\n")
		}
	}
	for _, phrase := range phrases {
		if forbidden, isNot := strings.CutPrefix(phrase, "-"); strings.Contains(said, forbidden) == isNot {
			t.Errorf("%s, against %q:\n%s", key, phrase, said)
		}
	}
}

func TestTheForumsTextsFollowItsRules(t *testing.T) {
	r := rules.Forum()
	g := run(t, r, cases.Case{Name: t.Name(), Script: `player Ann child
player Bob watcher
player Cat silencer
player Dan doctor
player Eve lover
player Fay lover
turn 1
! set reveal team
Bob: watch Ann
Cat: silence Ann; kill Dan
turn 2
! set reveal none
Bob: vote Eve
`})
	w := post.New(lang.EN, r, g.turns[0].Before)
	opening := w.StartTexts(g.turns[0].Before, 0)
	wantAll(t, opening, "post", "The GM confirms that Ann is one of the town.", "-confirms that Bob")
	wantAll(t, opening, "seat/5", "You know each other: Fay — Lover.", "When one lover leaves, the others die of grief.")
	night, day := w.Texts(g.turns[0]), w.Texts(g.turns[1])
	wantAll(t, night, "seat/1", "With the mark “Silenced”, you cannot vote until the end of Day 1.", "-Cat")
	wantAll(t, night, "seat/2", "Watch. Target: Ann. The target was visited by Cat.")
	wantAll(t, night, "post", "town", "-Doctor")
	wantAll(t, day, "post", "Eve", "-Lover")
}

func TestAReportShowsCountersAndTheNamesOfSectors(t *testing.T) {
	r := cases.Composed()
	g := run(t, r, cases.Case{Name: t.Name(), Script: "players batka scout medic guard\nturn 1\n! set finds 0\nbatka: kill scout; surface 1\n"})
	texts := post.New(lang.RU, r, g.turns[0].Before).Texts(g.turns[0])
	wantAll(t, texts, "seat/1", "Казна: 2.", "сектор 1 «Библиотека»", "-Грехи")
}
