package main

import (
	"bytes"
	"flag"
	"fmt"

	"metro2019/engine/game"
	"metro2019/engine/rules"
)

// withGame sets up a command that takes a game and has no flags of its own.
func withGame(do func(*call, *game.Game) error) func(*flag.FlagSet) runner {
	return func(*flag.FlagSet) runner {
		return func(c *call, args []string) error {
			g, err := c.readGame(args[0])
			if err != nil {
				return err
			}
			return do(c, g)
		}
	}
}

func scriptCommand() command {
	return command{
		name: "script", usage: "GAME", args: 1,
		about: "Prints the game as a script, which keeps its facts but no original texts or ticks.",
		setup: withGame(printScript),
	}
}

func printScript(c *call, g *game.Game) error {
	s, err := g.Script()
	if err != nil {
		return err
	}
	if !c.rulesGiven && !bytes.Equal(g.Rules(g.Last()).File(), rules.Metro().File()) {
		c.warn("the game has rules of its own: print them with metro rules --game, and give them to --rules with this script")
	}
	_, err = c.stdout.WriteString(s.String())
	return err
}

const megabyte = 1 << 20

func saveCommand() command {
	return command{
		name: "save", usage: "GAME", args: 1,
		about: "Prints the game as a saved game, which the page can import. A script's last turn is left open.",
		setup: withGame(func(c *call, g *game.Game) error {
			if g.ShortSeed() {
				c.warn("the seed is short: players could work out the roles and the draws")
			}
			data := g.Save()
			if len(data) > game.MaxSize {
				return fmt.Errorf("the saved game would be %.1f MB, and none over %d MB can be opened: keep it as a script, or leave out its later turns",
					float64(len(data))/megabyte, game.MaxSize/megabyte)
			}
			_, err := c.stdout.Write(data)
			return err
		}),
	}
}
