// Package themes is the editor of the open game's theme.
package themes

import (
	"errors"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/textfile"
)

type Screen struct {
	*ui.Page
	// role is the one being edited. It is not in the address, like any role.
	role string
	// refused holds what was typed for a part and could not be saved.
	refused map[theme.Key]refusal
	samples session.Derived[string, markup.Doc]
}

// refusal holds only while the part stays as it was then.
type refusal struct{ typed, over string }

func New(pg *ui.Page) *Screen { return &Screen{Page: pg, refused: map[theme.Key]refusal{}} }

// ownTheme is the choice of the GM's own, beside those of the built-in themes.
const ownTheme = "own"

var (
	setPart   = ui.Action("theme.part", func(sc *Screen, a ui.Named) error { return sc.setPart(theme.Key(a.ID), a.Value) })
	resetPart = ui.Action("theme.reset", func(sc *Screen, key theme.Key) error {
		delete(sc.refused, key)
		sc.SetDraft(fieldID(key), "")
		return sc.replace(textPartReset, sc.without(key))
	})
	dropPart  = ui.Action("theme.drop", func(sc *Screen, key theme.Key) error { return sc.replace(textPartDropped, sc.without(key)) })
	setSwitch = ui.Action("theme.switch", func(sc *Screen, a ui.Named) error {
		if a.Checked() {
			return sc.setPart(theme.Key(a.ID), "yes")
		}
		return sc.setPart(theme.Key(a.ID), "no")
	})
	choose = ui.Action("theme.choose", func(sc *Screen, name string) error {
		chosen := theme.Named(name)
		if name == ownTheme {
			chosen = sc.OwnTheme()
		}
		if chosen == nil {
			return sc.Gone()
		}
		return sc.replace(textThemeChosen, chosen)
	})
	keep = ui.Command("theme.keep", func(sc *Screen) error { sc.KeepForNextGames(sc.Theme()); return nil })

	showTab      = ui.Action("theme.tab", (*Screen).showTab)
	showTemplate = ui.Entry("theme.template", func(sc *Screen, in ui.Input) error { return sc.showTab(in.Value) })
	showRole     = ui.Entry("theme.role", func(sc *Screen, in ui.Input) error { sc.role = in.Value; return nil })

	importFile = ui.Entry("theme.import", (*Screen).importFile)
	exportFile = ui.Command("theme.export", func(sc *Screen) error {
		sc.Host.Download(host.File{Name: sc.FileTitle() + ".theme.txt", Type: "text/plain", Data: []byte(sc.Theme().File())})
		return nil
	})
)

func (sc *Screen) showTab(tab string) error {
	sc.Tab = tab
	sc.Stay(sc.Route)
	return nil
}

// setPart saves a part as it is typed, unless it has an error, which is then shown under it.
func (sc *Screen) setPart(key theme.Key, text string) error {
	now := sc.Theme()
	if len(theme.Check(key, text).Errors()) > 0 {
		sc.refused[key] = refusal{text, now.Part(key)}
		sc.Host.KeepForm()
		return nil
	}
	delete(sc.refused, key)
	next := now.With(map[theme.Key]string{key: text})
	if next.Part(key) == now.Part(key) {
		return nil
	}
	if err := next.CheckSize(); err != nil {
		return err
	}
	return sc.Amend(sc.T(textThemeEdited), string(key), func(g *game.Game) error { session.SetTheme(g, next); return nil })
}

func (sc *Screen) replace(what lang.Text, next *theme.Theme) error {
	if sc.is(next) {
		sc.Say(textSameTheme)
		return nil
	}
	return sc.Change(sc.T(what), func(g *game.Game) error { session.SetTheme(g, next); return nil })
}

// without is the game's theme less the GM's edit of one part.
func (sc *Screen) without(key theme.Key) *theme.Theme {
	return sc.Theme().With(map[theme.Key]string{key: sc.Theme().Base().Part(key)})
}

// is reports whether the game has just this theme.
func (sc *Screen) is(t *theme.Theme) bool { return t != nil && t.ShortFile() == sc.Theme().ShortFile() }

func (sc *Screen) importFile(in ui.Input) error {
	if in.File == nil || in.File.Err != nil {
		return sc.Unreadable(in.File)
	}
	file, err := textfile.Read(in.File.Data, textfile.Theme)
	if err != nil {
		return err
	}
	loaded, err := theme.Load(file.Text)
	if faults, ok := errors.AsType[theme.Faults](err); ok {
		return faults[:min(len(faults), 3)]
	}
	if err := sc.replace(textThemeImported, loaded); err != nil {
		return err
	}
	if n := len(loaded.Warnings()); n > 0 {
		sc.Warn(sc.T(textHasWarnings, "n", ui.Itoa(n)))
	}
	if strays := loaded.Strays(sc.Rules()); strays != nil {
		sc.Warn(strays[0].In(sc.Lang) + ui.When(len(strays) > 1, " "+sc.T(textMoreStrays, "n", ui.Itoa(len(strays)-1))))
	}
	return nil
}

// The tabs. Any other is a template's.
const (
	tabTeams   = "teams"
	tabRoles   = "roles"
	tabStories = "stories"
)

func (sc *Screen) View() Node {
	inTemplates := !slices.Contains([]string{tabTeams, tabRoles, tabStories}, sc.Tab)
	tab := func(id string, name lang.Text) Node { return ui.Chip(sc.T(name), sc.Tab == id, showTab.Click(id)) }
	return Group{
		Div(Class("row spread"),
			H1(Text(sc.T(ui.TextPostTheme))),
			ui.Row(
				ui.Button("quiet small i-rules", sc.T(textHelp), ui.Manual.Click("themes."+string(sc.Lang))),
				ui.Button("secondary small i-prev", sc.T(textBackToTurn), ui.ToScreen.Click(ui.ScreenTurn)),
			)),
		sc.choiceCard(),
		sc.strayNote(),
		Div(Class("row"), Role("toolbar"), Aria("label", sc.T(textParts)),
			ui.Chip(sc.T(textTemplates), inTemplates, showTab.Click("")),
			tab(tabTeams, textTeams), tab(tabRoles, textRoles), tab(tabStories, textStories)),
		Div(Class("columns theme"), sc.editor()),
	}
}

func (sc *Screen) choiceCard() Node {
	own := sc.OwnTheme()
	edited := sc.Theme() != sc.Theme().Base()
	return ui.Card("", Div(Class("stack tight"),
		Div(Class("row spread"),
			Div(Class("row"), Role("toolbar"), Aria("label", sc.T(textChoice)),
				ui.Chip(sc.ThemeName(theme.Metro()), sc.is(theme.Metro()), choose.Click(theme.Metro().BaseName())),
				ui.Chip(sc.ThemeName(theme.Plain()), sc.is(theme.Plain()), choose.Click(theme.Plain().BaseName())),
				If(own != nil, ui.Chip(sc.T(textOwn), sc.is(own), choose.Click(ownTheme))),
				If(edited && !sc.is(own), ui.Badge("warn", sc.T(textEditedInGame))),
			),
			ui.Row(ui.Button("secondary small", sc.T(textExport), exportFile.Click()), ui.FilePicker(sc.T(textImport), importFile)),
		),
		If(sc.is(sc.NextTheme()), ui.Hint(sc.T(textSavedHint)+" "+sc.T(textNextGamesSame))),
		If(!sc.is(sc.NextTheme()), P(Class("hint"), Text(sc.T(textSavedHint)+" "), ui.Button("link", sc.T(textKeep), keep.Click()))),
	))
}

// strayNote names the parts for teams and roles that this game lacks. They may be slips, or meant for another game.
func (sc *Screen) strayNote() Node {
	const unfolded = 3
	strays := sc.Theme().Strays(sc.Rules())
	return If(strays != nil, ui.Note("warn", sc.Fold("strays", len(strays) <= unfolded, Text(sc.T(textStrays, "n", ui.Itoa(len(strays)))), func() Node {
		return Map(strays, func(stray theme.Stray) Node {
			return P(Text(stray.In(sc.Lang)+" "), ui.Button("link", sc.T(textDropPart), dropPart.Click(stray.Key)))
		})
	})))
}
