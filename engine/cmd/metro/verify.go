package main

import (
	"fmt"

	"metro2019/engine/game"
	"metro2019/engine/script"
)

func verifyCommand() command {
	return command{
		name: "verify", usage: "GAME", args: 1,
		about: "Plays the sealed turns again, and prints the commitment and every draw. Exits 1 if a turn differs.",
		setup: withGame(printVerified),
	}
}

func printVerified(c *call, g *game.Game) error {
	v := g.Verify()
	c.println("seed " + script.Quote(g.Setup().Seed))
	c.println("commitment " + v.Commitment)
	if v.Dealt {
		c.println("roles dealt by the seed")
	} else {
		c.println("roles chosen by the GM")
	}
	for _, d := range v.Draws {
		pinned := ""
		if d.Yes {
			pinned = ", pinned"
		}
		drawn := script.Quote(g.Opening(d.Turn+1).Nick(d.Target) + d.Word)
		c.println(fmt.Sprintf("turn %d: draw %s gave %s, of %v%s", d.Turn, d.ID, drawn, d.N, pinned))
	}
	for _, n := range v.Differs {
		c.println(fmt.Sprintf("turn %d: DIFFERS from what was sealed", n))
	}
	if len(v.Differs) > 0 {
		return exitStatus(1)
	}
	return nil
}
