package game_test

import (
	"slices"
	"testing"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

func TestEarlierExitsAreThoseOfThePosts(t *testing.T) {
	const odd = "players standard\nturn 1\n! replace guard \"a b\"\n! drop medic\n! modkill \"a b\"\nboss: swap scout khan; kill scout\nturn 2"
	for _, text := range []string{sample.Script(), odd} {
		s, err := script.Parse(rules.Metro(), text)
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.FromScript(rules.Metro(), "", s, nil)
		if err != nil {
			t.Fatal(err)
		}
		history, _ := g.History()
		var posted []play.Exit
		for _, p := range history {
			if got := p.Earlier(); !slices.Equal(got, posted) {
				t.Fatalf("turn %d: got %v, want %v", p.Turn, got, posted)
			}
			posted = append(posted, post.New(lang.RU, p.Rules, nil).Exits(post.Turn{Before: p.Opening, Result: p.Result})...)
		}
		if len(g.Exits()) < 3 {
			t.Errorf("only %v", g.Exits())
		}
	}
}
