package main

import (
	"errors"
	"flag"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

const textsUsage = "[--turn N] [--dialect xenforo|phpbb|plain] GAME"

func postCommand() command {
	return command{
		name: "post", usage: textsUsage, args: 1,
		about: "Prints a turn's public result post. Turn 0 has the opening post.",
		setup: withTexts(func(c *call, texts []game.Text, dialect markup.Dialect) {
			for _, t := range texts {
				if t.Public && t.Kind == string(post.TextPost) {
					c.println(strings.TrimRight(t.Doc.Render(dialect), "\n"))
				}
			}
		}),
	}
}

func reportsCommand() command {
	return command{
		name: "reports", usage: textsUsage, args: 1,
		about: "Prints a turn's private reports, each under its reader. Turn 0 has the role messages.",
		setup: withTexts(func(c *call, texts []game.Text, dialect markup.Dialect) {
			for _, t := range texts {
				if !t.Public {
					c.println("== " + t.Title + " ==\n" + strings.TrimRight(t.Doc.Render(dialect), "\n") + "\n")
				}
			}
		}),
	}
}

// withTexts sets up a command that shows some of a turn's texts.
func withTexts(show func(*call, []game.Text, markup.Dialect)) func(*flag.FlagSet) runner {
	return func(flags *flag.FlagSet) runner {
		var turn turnFlag
		turn.declare(flags, "turn `N`, in place of the last")
		dialect := markup.XenForo
		flags.Func("dialect", "the forum's markup: `xenforo|phpbb|plain`", func(name string) error {
			if dialect = markup.Dialect(name); !slices.Contains(markup.Dialects(), dialect) {
				return errors.New("the dialects are xenforo, phpbb and plain")
			}
			return nil
		})
		return func(c *call, args []string) error {
			g, err := c.readGame(args[0])
			if err != nil {
				return err
			}
			texts, err := c.textsOf(g, turn.of(g))
			show(c, texts, dialect)
			return err
		}
	}
}

// textsOf gives a sealed turn's texts as they were published, unless --lang asks
// for them to be written anew.
func (c *call) textsOf(g *game.Game, n int) ([]game.Text, error) {
	if texts := g.Texts(n); n <= g.Sealed() && len(texts) > 0 && c.chosen == "" {
		return texts, nil
	}
	if n == 0 {
		start := g.Opening(1).Clone()
		start.Settings = g.Prepared(1).Settings
		return kept(post.New(c.lang(), g.Rules(1), start).StartTexts(start, g.Day(1))), nil
	}
	p, err := played(g, n)
	if err != nil {
		return nil, err
	}
	if p.Question != nil {
		return nil, &game.Error{Code: game.ErrQuestion, Turn: n}
	}
	return c.texts(p), nil
}
