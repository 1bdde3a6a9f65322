package main

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/post"
	"metro2019/engine/script"
	"metro2019/engine/textfile"
)

// readGame reads a saved game, or makes one of a script.
func (c *call) readGame(name string) (*game.Game, error) {
	file, err := c.readText(name, textfile.Script, textfile.Save)
	if err != nil {
		return nil, err
	}
	return c.gameOf(name, file)
}

func (c *call) gameOf(name string, file textfile.File) (*game.Game, error) {
	g, err := c.loadGame(name, file)
	if err == nil {
		c.warnOfDates(g)
	}
	return g, err
}

func (c *call) warnOfDates(g *game.Game) {
	if err := g.CheckDates(); err != nil {
		c.warn("%s", c.explain(err))
	}
}

func (c *call) loadGame(name string, file textfile.File) (*game.Game, error) {
	if file.Kind == textfile.Save {
		if c.rulesGiven {
			return nil, errors.New("a saved game has its own rules: leave out --rules")
		}
		return game.Load([]byte(file.Text))
	}
	s, err := script.Parse(c.rules, file.Text)
	if err != nil {
		return nil, err
	}
	title := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	if name == "-" {
		title = c.rules.Name.In(c.lang())
	}
	return game.FromScript(c.rules, title, s, c.texts)
}

// turnFlag is --turn. Unless it is given, it means the last turn that has begun.
type turnFlag struct {
	n     int
	given bool
}

func (f *turnFlag) declare(flags *flag.FlagSet, usage string) {
	flags.Func("turn", usage, func(text string) (err error) {
		f.given = true
		if f.n, err = strconv.Atoi(text); err != nil || f.n < 0 {
			return errors.New("expected a turn's number")
		}
		return nil
	})
}

func (f *turnFlag) of(g *game.Game) int {
	if f.given {
		return f.n
	}
	return g.Last()
}

// played returns a turn that has begun, resolved.
func played(g *game.Game, n int) (*game.Played, error) {
	if n < 1 || n > g.Last() {
		return nil, fmt.Errorf("there is no turn %d: the last turn is %d", n, g.Last())
	}
	if n <= g.Turn() {
		return g.Play(n)
	}
	history, err := g.History()
	if err != nil {
		return nil, err
	}
	if len(history) < n {
		return nil, &game.Error{Code: game.ErrQuestion, Turn: len(history)}
	}
	return history[n-1], nil
}

func (c *call) writer(p *game.Played) (post.Writer, post.Turn) {
	turn := post.Turn{Before: p.Opening, Input: &p.Input.Input, Result: p.Result, Next: p.Next}
	return post.New(c.lang(), p.Rules, p.Opening), turn
}

// texts is a game.Writer in the language of the command.
func (c *call) texts(p *game.Played) []game.Text {
	w, turn := c.writer(p)
	if c.theme != nil {
		w.Theme, w.Earlier = c.theme, p.Earlier()
	}
	return kept(w.Texts(turn))
}

func kept(texts []post.Text) []game.Text {
	list := make([]game.Text, len(texts))
	for i, t := range texts {
		list[i] = game.Text{Key: t.Key, Kind: string(t.Kind), Title: t.Title, Public: t.Public, Readers: t.Readers, Doc: t.Doc}
	}
	return list
}
