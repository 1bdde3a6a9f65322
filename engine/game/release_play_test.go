package game_test

import (
	"compress/bzip2"
	"io"
	"os"
	"testing"

	"metro2019/engine/game"
)

// The file is an invented game, saved by release b60f630 with that release's own ruleset.
func TestAGameOfTheReleasePlaysTheSame(t *testing.T) {
	file, err := os.Open("testdata/game-b60f630.jsonl.bz2")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(bzip2.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.Load(data)
	if err != nil {
		t.Fatal(err)
	}
	if differs := g.Verify().Differs; g.Sealed() < 3 || len(differs) > 0 {
		t.Errorf("of %d sealed turns, these differ: %v", g.Sealed(), differs)
	}
}
