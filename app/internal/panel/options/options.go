// Package options is the game's settings that more than one screen offers.
package options

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
)

func Save(pg *ui.Page, edit func(*game.Game) error) error {
	return pg.Change(pg.T(textSettingSaved), edit)
}

var (
	setRule = ui.Action("settings.rule", func(pg *ui.Page, a ui.Named) error {
		return Save(pg, func(g *game.Game) error { return session.SetSetting(g, a.ID, strings.TrimSpace(a.Value)) })
	})
)

// RuleSettings are the settings of wording, or else those that change outcomes.
func RuleSettings(pg *ui.Page, wording bool) Node {
	return fields(pg, func(s rules.Setting) bool { return s.Wording == wording })
}

// fields has one for each setting that is wanted and can be offered.
func fields(pg *ui.Page, wanted func(rules.Setting) bool) (all Group) {
	for _, s := range rules.Settings() {
		if wanted(s) && offered(pg, s.ID) {
			all = append(all, field(pg, s))
		}
	}
	return all
}

func field(pg *ui.Page, s rules.Setting) Node {
	w := pg.Writer(pg.Game.Turn())
	value, change := pg.Setting(s.ID), setRule.On(host.Change, ui.Named{ID: s.ID})
	if s.ID == rules.SettingDeadline {
		return ui.Field(pg.T(ui.TextDeadlineTime), Input(Type("time"), Value(value), change))
	}
	return ui.Field(w.Setting(s.ID), Select(change, Map(s.Values, func(v string) Node { return ui.Option(v, w.SettingValue(s.ID, v), v == value) })))
}

// offered keeps the Rebirth's setting as it was drawn: a change afterwards would show who came back.
func offered(pg *ui.Page, setting string) bool {
	turn := pg.Game.Turn()
	return Applies(pg.Rules(), pg.State(turn), setting) && (setting != rules.SettingRebornFrom || pg.Game.Opening(turn).Rebirth == 0)
}

// Applies reports whether a setting has anything to change in a game.
func Applies(r *rules.Ruleset, s *play.State, setting string) bool {
	switch setting {
	case rules.SettingVoteChanges, rules.SettingOrderChanges, rules.SettingReveal:
		return true
	case rules.SettingTwoWayTie:
		return s.Setting(r, rules.SettingTies) == "two"
	case rules.SettingRevealAuthors:
		return HasUnsigned(r)
	}
	return r.Elects(rules.FindSetting(setting)) && matters(r, setting)
}

// HasUnsigned reports whether players can send words whose author is a secret.
func HasUnsigned(r *rules.Ruleset) bool {
	return slices.ContainsFunc(r.Orders, func(o rules.Order) bool {
		return slices.ContainsFunc(o.Values, func(v rules.Value) bool { return v.Kind == rules.ValueText })
	})
}

// OutedNote warns where the GM's own words in a public post give a role away.
func OutedNote(pg *ui.Page, turn int) Node {
	outed := Outed(pg, turn)
	return If(outed != 0, ui.Note("bad i-warn", Text(pg.T(textOuted, "nicks", pg.Nicks(turn, outed)))))
}

// Outed lists the living players whom the GM's own words in a turn's public post
// name together with their roles.
func Outed(pg *ui.Page, turn int) play.Seats {
	style, state := pg.Wording(turn).Style, pg.State(turn)
	edits, l := pg.Theme().Edits(), pg.PostLang()
	own := []string{style.Title, style.Intro, edits[theme.TemplateKey(theme.Opening, l)]}
	if turn > 0 {
		own = []string{style.Header, style.Flavour, style.Footer, style.Rebirth, edits[theme.TemplateKey(theme.Result, l)]}
		for _, directive := range pg.Game.Input(turn).Directives {
			if directive.Kind == play.Announce {
				own = append(own, directive.Text)
			}
		}
		if p, err := pg.Game.Play(turn); err == nil && p.State != nil {
			state = p.State
		}
	}
	var outed play.Seats
	for _, text := range slices.DeleteFunc(own, func(text string) bool { return text == "" }) {
		outed |= pg.PostWriter(turn).Outed(state, text)
	}
	return outed
}
