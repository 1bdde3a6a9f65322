// Package settings is the screen's own settings, and the open game's.
package settings

import (
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

type Screen struct {
	*ui.Page
	// End leads to the end of the open game, and Storage says where games are kept.
	End, Storage func() Node
}

// minLimit is the shortest length limit that leaves room for a block and its tags.
const minLimit = 500

var (
	setTheme = ui.Action("theme", func(sc *Screen, theme string) error { sc.Host.SetTheme(theme); return nil })
	setTitle = setting("settings.title", (*game.Game).SetTitle)
	setGMs   = setting("settings.gms", func(g *game.Game, nicks string) { g.SetGMs(session.SplitNicks(nicks)) })

	setPostLang = setting("settings.lang", func(g *game.Game, code string) { g.SetValue(0, session.KeyPostLang, code) })
	setDialect  = setting("settings.dialect", func(g *game.Game, name string) { g.SetValue(0, session.KeyDialect, name) })
	setLimit    = ui.Entry("settings.limit", func(sc *Screen, in ui.Input) error {
		value := strings.TrimSpace(in.Value)
		if n, err := strconv.Atoi(value); value != "" && (err != nil || n != 0 && n < minLimit) {
			return sc.Problem(textBadLimit, "least", ui.Itoa(minLimit))
		}
		return options.Save(sc.Page, func(g *game.Game) error { g.SetValue(0, session.KeyLimit, value); return nil })
	})
)

func setting(name string, set func(*game.Game, string)) ui.Cmd {
	return ui.Entry(name, func(sc *Screen, in ui.Input) error {
		return options.Save(sc.Page, func(g *game.Game) error { set(g, strings.TrimSpace(in.Value)); return nil })
	})
}

func (sc *Screen) View() Node {
	return Div(Class("stack narrow"),
		Div(Class("row spread"), H1(Text(sc.T(ui.TextSectionSettings))), sc.ManualButton()),
		ui.Card(sc.T(textScreen), Div(Class("row spread"),
			Div(Class("row"), Role("toolbar"), Aria("label", sc.T(textScreenLanguage)), sc.LanguageChips()),
			Div(Class("row"), Role("toolbar"), Aria("label", sc.T(textTheme)),
				sc.themeChip("", textThemeSystem), sc.themeChip("light", textThemeLight), sc.themeChip("dark", textThemeDark)),
		), P(Class("hint keys"), Text(sc.T(textKeys)))),
		Iff(sc.Game != nil, sc.gameSettings),
		sc.Storage(),
	)
}

func (sc *Screen) themeChip(theme string, name lang.Text) Node {
	return ui.Chip(sc.T(name), sc.Host.Pref("theme") == theme, setTheme.Click(theme))
}

func (sc *Screen) gameSettings() Node {
	from := ui.Hint(sc.T(textFromTurn, "turn", ui.Itoa(sc.Game.Turn())))
	return Group{
		ui.Card(sc.T(textThisGame), Div(Class("fields two"),
			ui.Field(sc.T(ui.TextGameName), Input(Value(sc.Game.Title()), setTitle.On(host.Change))),
			ui.Field(sc.T(ui.TextGMs), Input(Value(strings.Join(sc.Game.GMs(), ", ")), setGMs.On(host.Change))),
		), sc.LinkField(session.Thread, sc.T(ui.TextThreadLink))),
		sc.postSettings(),
		If(sc.Game.End() == nil, Group{
			ui.Card(sc.T(textWhatIsShown), from, Div(Class("fields two"), options.RuleSettings(sc.Page, true))),
			ui.Card(sc.T(textHouseRules), from, Div(Class("fields two"), options.RuleSettings(sc.Page, false))),
		}),
		sc.End(),
	}
}

func (sc *Screen) postSettings() Node {
	usual := sc.T(textNoLimit)
	if n := sc.Dialect().Limit(); n > 0 {
		usual = ui.Itoa(n)
	}
	return ui.Card(sc.T(textPosts),
		Div(Class("fields"),
			ui.Field(sc.T(textPostLanguage), Select(setPostLang.On(host.Change), Map([]lang.Lang{lang.RU, lang.EN}, func(l lang.Lang) Node {
				return ui.Option(string(l), ui.TextOwnName.In(l), l == sc.PostLang())
			}))),
			ui.Field(sc.T(textDialect), Select(setDialect.On(host.Change), Map(markup.Dialects(), func(m markup.Dialect) Node {
				return ui.Option(string(m), sc.Writer(sc.Game.Turn()).Dialect(m), m == sc.Dialect())
			}))),
			ui.Field(sc.T(textLimit), Input(Type("number"), Min("0"), Value(sc.GameValue(session.KeyLimit)), Placeholder(usual), setLimit.On(host.Change))),
		),
		options.PhraseField(sc.Page, session.PhraseHeader, textHeader, sc.T(textHeaderExample, "number", "{turn}")),
		options.PhraseField(sc.Page, session.PhraseFooter, textFooter, ""),
		If(sc.Rules().Rebirth.On, options.PhraseField(sc.Page, session.PhraseRebirth, textRebirthWords, "")),
		options.OutedNote(sc.Page, sc.Game.Turn()),
		ui.Row(options.ThemeButton(sc.Page)),
	)
}
