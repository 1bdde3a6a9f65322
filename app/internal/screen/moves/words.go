package moves

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
)

// TeachWord is the name of the tick that keeps a question's verb as a word for the answer's order.
const TeachWord = "teach"

var forgetWord = ui.Action("moves.forget", func(sc *Screen, word string) error {
	if sc.GameValue(session.KeyWord+word) == "" {
		return sc.Gone()
	}
	return sc.Change(sc.T(textWordForgotten, "word", word), func(g *game.Game) error { g.SetValue(0, session.KeyWord+word, ""); return nil })
})

func (sc *Screen) teachTick(verb string) Node {
	return If(verb != "", ui.Checkbox(sc.T(textTeachWord, "word", verb), false, Name(TeachWord)))
}

// taughtWords lists the words that the reader has been taught, each with its order.
func (sc *Screen) taughtWords(in *session.Inbox) Node {
	var words Group
	for word, id := range sc.Game.Values(0, session.KeyWord) {
		if row := in.Rules.Order(id); row != nil {
			words = append(words, Li(Class("row spread"), Span(B(Text(word)), Text(" — "+row.Name.In(sc.Lang))),
				ui.Button("quiet small", sc.T(textForgetWord), forgetWord.Click(word))))
		}
	}
	return If(len(words) > 0, sc.dayFold("moves-words", false, textTaughtWords, "", ui.Itoa(len(words)), func() Node { return Ul(Class("plain"), words) }))
}
