package desk

import (
	"slices"
	"strconv"
	"strings"

	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// MinLimit is the shortest length limit that leaves room for a block and its tags.
const MinLimit = 500

func (d *Desk) doSettings(a host.Action) error {
	value := strings.TrimSpace(a.Value)
	var edit func(*game.Game) error
	switch a.Name {
	case "settings.title":
		edit = func(g *game.Game) error { g.SetTitle(value); return nil }
	case "settings.gms":
		edit = func(g *game.Game) error { g.SetGMs(splitNicks(value)); return nil }
	case "settings.first-day":
		day, err := play.ParseDay(value)
		if err != nil {
			return d.problem(textBadDeadline)
		}
		edit = func(g *game.Game) error { return g.SetDay(1, day) }
	case "settings.rule":
		edit = func(g *game.Game) error { return setSetting(g, a.Arg(0), value) }
	case "settings.phrase":
		edit = func(g *game.Game) error { setPhrase(g, Phrase(a.Arg(0)), value); return nil }
	case "settings.lang":
		edit = setValue(keyPostLang, string(language(value)))
	case "settings.dialect":
		if !slices.Contains(markup.Dialects(), markup.Dialect(value)) {
			return d.unknown(a)
		}
		edit = setValue(keyDialect, value)
	case "settings.limit":
		if n, err := strconv.Atoi(value); value != "" && (err != nil || n != 0 && n < MinLimit) {
			return d.problem(textBadLimit, "least", itoa(MinLimit))
		}
		edit = setValue(keyLimit, value)
	default:
		return d.unknown(a)
	}
	err := d.change(d.T(textSettingSaved), edit)
	d.Host.SetTitle(d.Title())
	return err
}

func setValue(key, value string) func(*game.Game) error {
	return func(g *game.Game) error { g.SetValue(0, key, value); return nil }
}

// setPhrase also lets a reopened turn take its new flavour.
func setPhrase(g *game.Game, p Phrase, words string) {
	turn, key := p.place(g.Turn())
	g.SetValue(turn, key, words)
	if p == PhraseFlavour {
		g.SetValue(turn, keyWording, "")
	}
}

// setSetting changes a setting from the open turn on, in place of any change made in it before.
func setSetting(g *game.Game, id, value string) error {
	turn := g.Turn()
	for _, e := range g.Entries(turn) {
		if e.Directive != nil && e.Directive.Kind == play.Set && e.Directive.ID == id {
			if err := g.Remove(turn, e.ID); err != nil {
				return err
			}
		}
	}
	if g.Opening(turn).Setting(g.Rules(turn), id) == value {
		return nil
	}
	_, err := g.Add(turn, game.Entry{Directive: &play.Directive{Kind: play.Set, ID: id, Text: value}})
	return err
}

// Setting is a setting's value in the open turn.
func (d *Desk) Setting(id string) string { return d.State(d.Game.Turn()).Setting(d.Rules(), id) }

// OwnLimit is the length limit as the GM typed it, or "" for the forum's usual one.
func (d *Desk) OwnLimit() string { return d.value(keyLimit) }
