package main

import (
	"flag"
	"strconv"

	"metro2019/engine/script"
)

func factsCommand() command {
	return command{
		name: "facts", usage: "GAME", args: 1,
		about: "Prints what happened in each turn, one fact a line.",
		setup: func(*flag.FlagSet) runner { return printFacts },
	}
}

func printFacts(c *call, args []string) error {
	data, err := c.readFile(args[0])
	if err != nil {
		return err
	}
	s, err := script.Parse(c.rules, string(data))
	if err != nil {
		return err
	}
	turns, err := s.Run(c.rules)
	if err != nil {
		return err
	}
	for i, turn := range turns {
		c.println("turn " + strconv.Itoa(i+1))
		for _, fact := range script.Facts(c.rules, turn.Result) {
			c.println(fact)
		}
	}
	return nil
}
