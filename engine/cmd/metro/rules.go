package main

import (
	"errors"
	"flag"
)

func rulesCommand() command {
	return command{
		name: "rules", usage: "[--game GAME [--turn N]]",
		about: "Checks and prints a ruleset: the built-in one, that of --rules, or a game's own.",
		setup: func(flags *flag.FlagSet) runner {
			name := flags.String("game", "", "print the rules of this saved `GAME`")
			var turn turnFlag
			turn.declare(flags, "as they stand in turn `N`, in place of the last")
			return func(c *call, _ []string) error { return printRules(c, *name, &turn) }
		},
	}
}

func printRules(c *call, name string, turn *turnFlag) error {
	r := c.rules
	if name != "" {
		g, err := c.readGame(name)
		if err != nil {
			return err
		}
		r = g.Rules(turn.of(g))
	} else if turn.given {
		return errors.New("--turn needs --game")
	}
	_, err := c.stdout.Write(r.File())
	return err
}
