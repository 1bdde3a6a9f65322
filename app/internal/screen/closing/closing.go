// Package closing is the stage at which a turn is closed, or reopened to mend a mistake.
package closing

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/options"
	"metro2019/app/internal/panel/sendlist"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/session"
	"metro2019/app/internal/store"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
)

type Screen struct {
	*ui.Page
	// Warnings says what may be missing from the turn's moves.
	Warnings func() Node

	doubts   doubts
	revision session.Derived[int, Revision]
}

// sealing names the turn to close. Anyway says that its open questions are to be left so.
type sealing struct {
	Turn   int
	Anyway bool
}

var (
	seal   = ui.Action("turn.seal", (*Screen).seal)
	reopen = ui.Action("turn.reopen", (*Screen).reopen)
	reword = ui.Command("turn.reword", func(sc *Screen) error {
		return sc.Change(sc.T(textReworded), func(g *game.Game) error { session.Reword(g, g.Turn()); return nil })
	})
)

// seal closes the open turn, and after a reopening the later ones with it.
func (sc *Screen) seal(a sealing) error {
	turn := a.Turn
	if turn != sc.Game.Turn() {
		return sc.Problem(textNotOpen, "turn", ui.Itoa(turn))
	}
	if n := sc.OpenQuestions(); n > 0 && !a.Anyway {
		return sc.Problem(textQuestionsOpen, "n", ui.Itoa(n))
	}
	if len(sc.unnamed()) > 0 {
		return sc.Problem(textUnnamedOpen)
	}
	what := sc.T(textSealed, "turn", ui.Itoa(turn))
	if last := sc.Game.Reached(); last > turn {
		what = sc.T(textResealed, "turn", ui.Itoa(turn), "last", ui.Itoa(last))
	}
	var stopped error
	err := sc.Change(what, func(g *game.Game) error {
		if g.Texts(0) == nil && turn == 1 {
			g.SetOpeningTexts(sc.Texts(0))
		}
		if g.Until(turn).IsZero() {
			g.MarkClosed(turn, sc.Host.Now())
		}
		if err := g.Seal(sc.Texts(turn)); err != nil {
			return err
		}
		g.SetValue(turn, session.KeyWording, session.ToJSON(sc.Wording(turn)))
		_, stopped = g.Replay(sc.WriteTexts)
		return nil
	})
	if err != nil {
		return err
	}
	sc.Library.Keep(sc.OpenID(), sc.Game.Sealed(), store.Sealed, sc.Game.Save())
	sc.Library.Persist(true)
	if stopped != nil {
		sc.ShowTurn(sc.Game.Turn(), ui.StageClose)
		return sc.Problem(textReplayStopped, "turn", ui.Itoa(sc.Turn), "why", sc.Explain(stopped))
	}
	sc.ShowTurn(turn, ui.StageResults)
	return nil
}

func (sc *Screen) reopen(turn int) error {
	err := sc.Change(sc.T(textReopened, "turn", ui.Itoa(turn)), func(g *game.Game) error { return g.Reopen(turn) })
	if err == nil {
		sc.ShowTurn(turn, ui.StageMoves)
	}
	return err
}

func (sc *Screen) View() Node {
	if sc.Sealed(sc.Turn) {
		return Div(Class("stack narrow"), sc.reopenCard(), traces.Surprises(sc.Page))
	}
	t, err := sc.Played(sc.Turn)
	switch {
	case err != nil:
		return Group{traces.Unresolved(sc.Page, err), sc.standButton()}
	case t.Result.Question != nil:
		return Group{ui.Note("warn", Text(sc.T(textAnswerFirst))), traces.Question(sc.Page, t), sc.standButton()}
	}
	return Div(Class("columns"),
		ui.Stack(sc.soonerNote(), sc.wordingCard(), sendlist.DraftPost(sc.Page)),
		ui.Stack(traces.Surprises(sc.Page), Iff(sc.Reopened(), sc.revisionCard), sc.unnamedCard(), sc.sealCard(), sc.dependencies()),
	)
}

func (sc *Screen) sealCard() Node {
	turn, questions := ui.Itoa(sc.Turn), sc.OpenQuestions()
	label := sc.T(textSeal, "turn", turn)
	if last := sc.Game.Reached(); last > sc.Turn {
		label = sc.T(textReseal, "turn", turn, "last", ui.Itoa(last))
	}
	return ui.Card(sc.T(textBeforeSealing), ID("seal"), Div(Class("stack tight"),
		If(questions > 0, ui.Note("bad",
			sc.unsettled(),
			ui.Row(
				ui.Button("secondary small", sc.T(textSettleQuestions), ui.ToStage.Click(ui.StageMoves)),
				ui.Button("danger small", sc.T(textSealAnyway), seal.Click(sealing{sc.Turn, true})),
			))),
		If(len(sc.Game.Input(sc.Turn).Messages) == 0, ui.Note("warn", Text(sc.T(textNoMovesYet)))),
		Iff(!sc.Reopened(), sc.Warnings),
		options.OutedNote(sc.Page, sc.Turn),
		ui.Hint(sc.T(textSealHint)),
		ui.Row(ui.Button("i-check", label, seal.Click(sealing{Turn: sc.Turn}), If(questions > 0 || len(sc.unnamed()) > 0, Disabled())), sc.standButton()),
	))
}

func (sc *Screen) wordingCard() Node {
	next := ui.DateValue(sc.Game.Day(sc.Turn + 1))
	isPast := sc.HasPassed(sc.Turn+1) && !sc.IsSample() && !sc.Reopened()
	return ui.Card("",
		ui.Field(sc.T(textNextDeadline), Input(ID("next-day"), Type("date"), Value(next), setNextDay.On(host.Change))),
		options.PhraseField(sc.Page, session.PhraseFlavour, textFlavour, sc.T(textFlavourExample)),
		P(options.ThemeButton(sc.Page)),
		If(isPast, ui.Note("warn", P(Text(sc.T(textNextHasPassed))))),
		If(sc.OldWording(sc.Turn), ui.Note("", P(Text(sc.T(textOldWording))), ui.Button("secondary small", sc.T(textReword), reword.Click()))),
	)
}

func (sc *Screen) reopenCard() Node {
	return ui.Card(sc.T(textFoundMistake),
		P(Text(sc.T(textReopenLead))),
		Ul(Li(Text(sc.T(textReopenCorrect))), Li(Text(sc.T(textReopenStand)))),
		ui.Button("secondary i-undo", sc.T(textReopen, "turn", ui.Itoa(sc.Turn)), reopen.Click(sc.Turn)),
	)
}
