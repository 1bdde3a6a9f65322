package main

import (
	"cmp"
	"flag"
	"fmt"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/script"
	"metro2019/engine/textfile"
)

func verifyCommand() command {
	return command{
		name: "verify", usage: "GAME [--opening FILE]", args: 1,
		about: "Plays the sealed turns again, and prints the commitment and every draw. Exits 1 if a turn or the opening post differs.",
		setup: func(flags *flag.FlagSet) runner {
			opening := flags.String("opening", "", "the opening post as a text `FILE`, to check the commitment and the players against")
			return withGame(func(c *call, g *game.Game) error { return printVerified(c, g, *opening) })(flags)
		},
	}
}

func printVerified(c *call, g *game.Game, opening string) error {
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
	if v.OtherWinners {
		sides := func(ids []string) string { return cmp.Or(strings.Join(ids, " "), "none") }
		c.println("winners DIFFER from the rules': declared " + sides(g.End().Winners) + "; by the rules " + sides(g.Proposed()))
	}
	agrees, err := printOpeningCheck(c, g, opening)
	if err != nil {
		return err
	}
	c.println("not proved: that the orders are those the players sent, that the thread's posts were these, or that the GM did not pick the seed")
	if len(v.Differs) > 0 || !agrees {
		return exitStatus(1)
	}
	return nil
}

// printOpeningCheck reports false if an opening post is given and does not bear the game out.
func printOpeningCheck(c *call, g *game.Game, name string) (bool, error) {
	if name == "" {
		c.println("opening post: not given, so neither the commitment nor the nicks are checked")
		return true, nil
	}
	file, err := c.readText(name, textfile.Moves)
	if err != nil {
		return false, err
	}
	check := g.CheckOpening(file.Text)
	verdicts := map[game.Match]string{game.Absent: "NOT FOUND", game.Agrees: "the same", game.Disagrees: "DIFFERENT"}
	c.println("opening post: commitment " + verdicts[check.Commitment])
	c.println("opening post: players " + verdicts[check.Roster])
	for seat := range check.Moved.All() {
		c.println(fmt.Sprintf("opening post: seat %d is not %s", seat, script.Quote(g.Opening(1).Nick(seat))))
	}
	return check.Commitment == game.Agrees && check.Roster == game.Agrees, nil
}
