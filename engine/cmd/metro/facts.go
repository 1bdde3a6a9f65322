package main

import (
	"flag"
	"strconv"

	"metro2019/engine/game"
	"metro2019/engine/script"
	"metro2019/engine/textfile"
)

func factsCommand() command {
	return command{
		name: "facts", usage: "GAME", args: 1,
		about: "Prints what happened in each turn, one fact a line.",
		setup: func(*flag.FlagSet) runner { return printFacts },
	}
}

func printFacts(c *call, args []string) error {
	file, err := c.readText(args[0], textfile.Script, textfile.Save)
	if err != nil {
		return err
	}
	var turns [][]string
	if file.Kind == textfile.Save {
		turns, err = c.savedFacts(args[0], file)
	} else {
		turns, err = c.scriptFacts(file.Text)
	}
	if err != nil {
		return err
	}
	for i, facts := range turns {
		c.println("turn " + strconv.Itoa(i+1))
		for _, fact := range facts {
			c.println(fact)
		}
	}
	return nil
}

func (c *call) scriptFacts(text string) ([][]string, error) {
	s, err := script.Parse(c.rules, text)
	if err != nil {
		return nil, err
	}
	if g, err := game.FromScript(c.rules, "", s, nil); err == nil {
		c.warnOfDates(g)
	}
	played, err := s.Run(c.rules)
	turns := make([][]string, len(played))
	for i, turn := range played {
		turns[i] = script.Facts(c.rules, turn.Result)
	}
	return turns, err
}

// savedFacts gives a sealed turn's facts as they were sealed.
func (c *call) savedFacts(name string, file textfile.File) ([][]string, error) {
	g, err := c.gameOf(name, file)
	if err != nil {
		return nil, err
	}
	history, err := g.History()
	var turns [][]string
	for _, p := range history {
		switch {
		case p.Turn <= g.Sealed():
			turns = append(turns, g.Facts(p.Turn))
		case p.Question != nil:
			return nil, &game.Error{Code: game.ErrQuestion, Turn: p.Turn}
		default:
			turns = append(turns, p.Facts())
		}
	}
	return turns, err
}
