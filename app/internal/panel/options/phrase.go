package options

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/lang"
)

var setPhrase = ui.Action("settings.phrase", func(pg *ui.Page, a ui.Named) error {
	if pg.Game == nil {
		return pg.Problem(session.TextNoGame)
	}
	phrase, source := session.Phrase(a.ID), strings.TrimSpace(a.Value)
	if source == pg.PhraseSource(phrase) {
		return nil
	}
	return pg.Amend(pg.T(textPhraseChanged), a.ID, func(g *game.Game) error { phrase.Set(g, source); return nil })
})

// PhraseField is saved as it is typed. The story has the draft of its post for a preview.
func PhraseField(pg *ui.Page, p session.Phrase, label lang.Text, example string) Node {
	source, named, rows := pg.PhraseSource(p), ui.Named{ID: string(p)}, "2"
	if p == session.PhraseFlavour {
		rows = "3"
	}
	return Div(Class("phrase"),
		pg.BBCodeField("phrase-"+string(p), pg.T(label), source, Rows(rows), If(example != "", Placeholder(example)),
			setPhrase.On(host.Input, named), setPhrase.On(host.Change, named)),
		pg.BBCodeCheck(source, p != session.PhraseFlavour),
	)
}

// ThemeButton leads to the editor of the game's theme.
func ThemeButton(pg *ui.Page) Node {
	return ui.Button("secondary small", pg.T(ui.TextPostTheme), ui.ToScreen.Click(ui.ScreenTheme))
}
