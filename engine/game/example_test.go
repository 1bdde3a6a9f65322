package game_test

import (
	"fmt"
	"log"
	"os"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
)

// Load a saved game, resolve its open turn, and word the public post.
func Example() {
	data, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.Load(data)
	if err != nil {
		log.Fatal(err)
	}
	turn, err := g.Play(g.Turn())
	if err != nil {
		log.Fatal(err)
	}
	writer := post.New(lang.EN, turn.Rules, turn.State)
	result := writer.Result(turn.Turn, turn.Events.Public(), turn.Next)
	fmt.Println(result.Lines()[0]) // result.Render(markup.XenForo) is the whole post as BBCode
	// Output: Results of turn 3
}
