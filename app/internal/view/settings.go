package view

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func settingsScreen(d *desk.Desk) Node {
	return Div(Class("stack narrow"),
		Div(Class("row spread"), H1(Text(d.T(textSectionSettings))), manualButton(d)),
		card(d.T(textScreen), Div(Class("row spread"),
			Div(Class("row"), Role("toolbar"), Aria("label", d.T(textScreenLanguage)), languageChips(d)),
			Div(Class("row"), Role("toolbar"), Aria("label", d.T(textTheme)),
				themeChip(d, "", textThemeSystem), themeChip(d, "light", textThemeLight), themeChip(d, "dark", textThemeDark)),
		), P(Class("hint keys"), Text(d.T(textKeys)))),
		Iff(d.Game != nil, func() Node { return gameSettings(d) }),
		storageSettings(d),
	)
}

func themeChip(d *desk.Desk, theme string, name lang.Text) Node {
	return chip(d.T(name), d.Theme == theme, click("theme", theme))
}

func gameSettings(d *desk.Desk) Node {
	from := hint(d.T(textFromTurn, "turn", itoa(d.Game.Turn())))
	return Group{
		card(d.T(textThisGame), Div(Class("fields two"),
			field(d.T(textGameName), Input(Value(d.Game.Title()), host.On(host.Change, "settings.title"))),
			field(d.T(textGMs), Input(Value(strings.Join(d.Game.GMs(), ", ")), host.On(host.Change, "settings.gms"))),
		), linkField(d, desk.Thread, d.T(textThreadLink))),
		postSettings(d),
		If(d.Game.End() == nil, Group{
			card(d.T(textWhatIsShown), from, Div(Class("fields two"), ruleSettings(d, true))),
			card(d.T(textHouseRules), from, Div(Class("fields two"), ruleSettings(d, false))),
		}),
		endCard(d),
	}
}

func postSettings(d *desk.Desk) Node {
	usual := d.T(textNoLimit)
	if n := d.Dialect().Limit(); n > 0 {
		usual = itoa(n)
	}
	return card(d.T(textPosts),
		Div(Class("fields"),
			field(d.T(textPostLanguage), Select(host.On(host.Change, "settings.lang"), Map([]lang.Lang{lang.RU, lang.EN}, func(l lang.Lang) Node {
				return option(string(l), textOwnName.In(l), l == d.PostLang())
			}))),
			field(d.T(textDialect), Select(host.On(host.Change, "settings.dialect"), Map(markup.Dialects(), func(m markup.Dialect) Node {
				return option(string(m), d.Writer(d.Game.Turn()).Dialect(m), m == d.Dialect())
			}))),
			field(d.T(textLimit), Input(Type("number"), Min("0"), Value(d.OwnLimit()), Placeholder(usual), host.On(host.Change, "settings.limit"))),
		),
		phraseField(d, desk.PhraseHeader, textHeader, d.T(textHeaderExample, "number", "{turn}")),
		phraseField(d, desk.PhraseFooter, textFooter, ""),
		If(d.Rules().Rebirth.On, phraseField(d, desk.PhraseRebirth, textRebirthWords, "")),
		outedNote(d, d.Game.Turn()),
	)
}

func phraseField(d *desk.Desk, p desk.Phrase, label lang.Text, example string) Node {
	return field(d.T(label), Textarea(ID("phrase-"+string(p)), Rows("2"), If(example != "", Placeholder(example)),
		host.On(host.Change, "settings.phrase", string(p)), Text(d.Phrase(d.Game.Turn(), p))))
}

// ruleSettings are the settings of wording, or else those that change outcomes.
func ruleSettings(d *desk.Desk, wording bool) Node {
	w := d.Writer(d.Game.Turn())
	return Map(rules.Settings(), func(s rules.Setting) Node {
		if s.Wording != wording || !offered(d, s.ID) {
			return nil
		}
		value, change := d.Setting(s.ID), host.On(host.Change, "settings.rule", s.ID)
		if s.ID == rules.SettingDeadline {
			return field(d.T(textDeadlineTime), Input(Type("time"), Value(value), change))
		}
		return field(w.Setting(s.ID), Select(change, Map(s.Values, func(v string) Node { return option(v, w.SettingValue(s.ID, v), v == value) })))
	})
}

// offered leaves out a setting of something that the rules lack. It also keeps the
// Rebirth's as it was drawn: a change afterwards would show who came back.
func offered(d *desk.Desk, setting string) bool {
	r := d.Rules()
	hasEffect := func(effect rules.Effect) bool {
		return slices.ContainsFunc(r.Orders, func(o rules.Order) bool { return o.Effect == effect })
	}
	switch setting {
	case rules.SettingRebornFrom:
		return r.Rebirth.On && d.Game.Opening(d.Game.Turn()).Rebirth == 0
	case rules.SettingFinds:
		return r.Board.On
	case rules.SettingOrderStep:
		return hasEffect(rules.EffectBorrow)
	case rules.SettingPuppetWin:
		return hasEffect(rules.EffectControl)
	}
	return true
}
