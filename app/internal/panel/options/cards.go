package options

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/rules"
)

// essential are the settings that every GM must decide before a game.
var essential = []string{rules.SettingDeadline, rules.SettingPublish, rules.SettingTwoWayTie, rules.SettingMissedVote}

// isEssential also takes in a game's own settings. With votes in the open, the post has little to hide.
func isEssential(pg *ui.Page, s *rules.Setting) bool {
	if s.ID == rules.SettingPublish && pg.Setting(rules.SettingVoting) == rules.VotingThread {
		return false
	}
	return slices.Contains(essential, s.ID) || s.Elective && pg.Rules().Elects(s)
}

// concern ties a setting to the cards that it changes: the orders with an effect, the
// passives of a kind, the sides with a clause, or a part of the game.
type concern struct{ setting, what string }

const (
	theBoard   = "@board"
	theRebirth = "@rebirth"
)

var concerns = []concern{
	{rules.SettingOrderAnnounce, string(rules.EffectBorrow)},
	{rules.SettingOrderStep, string(rules.EffectBorrow)},
	{rules.SettingArrestFor, string(rules.EffectArrest)},
	{rules.SettingTrackShows, string(rules.EffectTrack)},
	{rules.SettingInvertedVotes, string(rules.Inverts)},
	{rules.SettingShowSigns, string(rules.Inverts)},
	{rules.SettingShowSigns, string(rules.EffectFlip)},
	{rules.SettingTellZeroed, string(rules.EffectZero)},
	{rules.SettingPuppetWin, string(rules.ClausePuppets)},
	{rules.SettingRebornFrom, theRebirth},
	{rules.SettingFinds, theBoard},
}

// mechanisms lists what a card does, in the terms of a concern. A role does all that its cards do.
func mechanisms(r *rules.Ruleset, p ruleedit.Place) (all []string) {
	add := func(table string, ids ...string) {
		for _, id := range ids {
			all = append(all, mechanisms(r, ruleedit.Place{Table: table, ID: id})...)
		}
	}
	switch card := p.Card(r); {
	case card == &r.Board.Card && r.Board.On:
		return []string{theBoard}
	case card == &r.Rebirth.Card && r.Rebirth.On:
		return []string{theRebirth}
	case p.Table == ruleedit.Orders, p.Table == ruleedit.Items && r.Order(p.ID) != nil:
		return []string{string(r.Order(p.ID).Effect)}
	case p.Table == ruleedit.Passives:
		return []string{string(r.Passive(p.ID).Kind)}
	case p.Table == ruleedit.Sides:
		for _, clause := range r.Side(p.ID).Clauses {
			all = append(all, string(clause.Kind))
		}
	case p.Table == ruleedit.Roles:
		role := r.Role(p.ID)
		add(ruleedit.Orders, role.Abilities...)
		add(ruleedit.Passives, role.Passives...)
		for i := range r.Sides {
			if r.Sides[i].Members.Has(role) {
				add(ruleedit.Sides, r.Sides[i].ID)
			}
		}
		if r.Rebirth.On && r.Rebirth.Role == role.ID {
			all = append(all, theRebirth)
		}
	}
	return all
}

func isOnCard(r *rules.Ruleset, p ruleedit.Place, setting string) bool {
	does := mechanisms(r, p)
	return slices.ContainsFunc(concerns, func(c concern) bool { return c.setting == setting && slices.Contains(does, c.what) })
}

// matters is false for a setting of something that the rules lack.
func matters(r *rules.Ruleset, setting string) bool {
	for _, table := range []string{ruleedit.Parts, ruleedit.Orders, ruleedit.Passives, ruleedit.Sides} {
		if slices.ContainsFunc(ruleedit.Cards(r, table), func(c *rules.Card) bool {
			return isOnCard(r, ruleedit.Place{Table: table, ID: c.ID}, setting)
		}) {
			return true
		}
	}
	return !slices.ContainsFunc(concerns, func(c concern) bool { return c.setting == setting })
}

// OnCard offers the open game's settings that concern one card of these rules.
func OnCard(pg *ui.Page, r *rules.Ruleset, p ruleedit.Place) Node {
	own := fields(pg, func(s rules.Setting) bool { return isOnCard(r, p, s.ID) })
	return If(len(own) > 0 && pg.Game.End() == nil, ui.Card(pg.T(textCardSettings), ID("card-settings"),
		ui.Hint(pg.T(textCardSettingsHint, "turn", ui.Itoa(pg.Game.Turn()))), own))
}

// Essentials are the few settings that setting up shows.
func Essentials(pg *ui.Page) Node {
	return Group{
		fields(pg, func(s rules.Setting) bool { return isEssential(pg, &s) }),
		P(Class("hint wide"), Text(pg.T(textOtherSettings))),
	}
}

// Begin gives a new game the likelier readings of the author's words, unless its rules choose for themselves.
func Begin(g *game.Game) error {
	r := g.Rules(1)
	for _, s := range []struct{ id, value string }{{rules.SettingPuppetWin, "now"}, {rules.SettingOrderAnnounce, "anon"}} {
		if r.Defaults[s.id] != "" || !matters(r, s.id) {
			continue
		}
		if err := session.SetSetting(g, s.id, s.value); err != nil {
			return err
		}
	}
	return nil
}
