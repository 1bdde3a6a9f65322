package main

import (
	"flag"
	"strings"
)

func traceCommand() command {
	return command{
		name: "trace", usage: "[--turn N] GAME", args: 1,
		about: "Explains a turn to the GM, step by step. It shows every secret.",
		setup: func(flags *flag.FlagSet) runner {
			var turn turnFlag
			turn.declare(flags, "turn `N`, in place of the last")
			return func(c *call, args []string) error { return printTrace(c, args[0], &turn) }
		},
	}
}

func printTrace(c *call, name string, turn *turnFlag) error {
	g, err := c.readGame(name)
	if err != nil {
		return err
	}
	p, err := played(g, turn.of(g))
	if err != nil {
		return err
	}
	if g.Drifted(p.Turn) {
		c.warn("turn %d now comes out with other facts than it was sealed with", p.Turn)
	}
	w, t := c.writer(p)
	c.println(strings.TrimRight(w.Trace(t).String(), "\n"))
	return nil
}
