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

const (
	lookUsage  = "[--dialect xenforo|phpbb|plain] [--theme metro|plain|FILE]"
	textsUsage = "[--turn N] " + lookUsage + " GAME"
)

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

func firstCommand() command {
	return command{
		name: "first", usage: lookUsage + " GAME", args: 1,
		about: "Prints the opening post anew, with who is in and who is out after the sealed turns.",
		setup: func(flags *flag.FlagSet) runner {
			return withLook(flags, func(c *call, g *game.Game, dialect markup.Dialect) error {
				turn := g.Turn()
				w := post.New(c.lang(), g.Rules(turn), nil)
				w.Theme, w.Earlier = c.theme, g.Exits()
				c.println(w.FirstPost(post.Progress{
					Start: g.Prepared(1), Now: g.Opening(turn), Next: g.Day(turn), Ended: g.End() != nil, Links: g.ResultLinks(),
				}).Render(dialect))
				return nil
			})
		},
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
		return withLook(flags, func(c *call, g *game.Game, dialect markup.Dialect) error {
			texts, err := c.textsOf(g, turn.of(g))
			show(c, texts, dialect)
			return err
		})
	}
}

// withLook declares the flags that say how a game's texts are written out.
func withLook(flags *flag.FlagSet, run func(*call, *game.Game, markup.Dialect) error) runner {
	dialect := markup.XenForo
	flags.Func("dialect", "the forum's markup: `xenforo|phpbb|plain`", func(name string) error {
		if dialect = markup.Dialect(name); !slices.Contains(markup.Dialects(), dialect) {
			return errors.New("the dialects are xenforo, phpbb and plain")
		}
		return nil
	})
	themeName := flags.String("theme", "", "how the texts look: `metro|plain|FILE`")
	return func(c *call, args []string) error {
		if err := c.loadTheme(*themeName); err != nil {
			return err
		}
		g, err := c.readGame(args[0])
		if err != nil {
			return err
		}
		for _, stray := range c.theme.Strays(g.Rules(g.Turn())) {
			c.warn("%s: %s", *themeName, stray.In(c.errorLang()))
		}
		return run(c, g, dialect)
	}
}

// textsOf gives a sealed turn's texts as they were published, unless --lang or --theme
// asks for them to be written anew.
func (c *call) textsOf(g *game.Game, n int) ([]game.Text, error) {
	if texts := g.Texts(n); n <= g.Sealed() && len(texts) > 0 && c.chosen == "" && c.theme == nil {
		return texts, nil
	}
	if n == 0 {
		start := g.Opening(1).Clone()
		start.Settings = g.Prepared(1).Settings
		w := post.New(c.lang(), g.Rules(1), start)
		w.Theme = c.theme
		return kept(w.StartTexts(start, g.Day(1))), nil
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
