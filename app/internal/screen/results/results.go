// Package results is the stage of a turn that lists all that is to be sent.
package results

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/panel/courier"
	"metro2019/app/internal/panel/sendlist"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
)

type Screen struct {
	*ui.Page
	// Backup offers a backup file.
	Backup func() Node
}

func (sc *Screen) View() Node {
	if !sc.Sealed(sc.Turn) {
		return sc.draftResults()
	}
	return Group{
		sendlist.ProgressCard(sc.Page),
		courier.Card(sc.Page),
		sc.laterCorrections(),
		Div(Class("columns"), ui.Stack(sendlist.Public(sc.Page), traces.Surprises(sc.Page), sc.firstPost()), ui.Stack(sendlist.Secret(sc.Page), sc.Backup())),
	}
}

// draftResults offers nothing to copy: only a sealed text is sure to stay as it is.
func (sc *Screen) draftResults() Node {
	secrets := slices.DeleteFunc(slices.Clone(sc.Texts(sc.Turn)), func(t game.Text) bool { return t.Public })
	rows, rest := ui.Long(sc.Page, "drafts", 4, secrets, func(t game.Text) Node { return Div(Class("letter"), H3(Text(t.Title)), ui.Preview(t.Doc)) })
	return Group{
		ui.Note("warn row spread", Span(Text(sc.T(textDraftsOnly))), ui.Button("small", sc.T(ui.TextToClose), ui.ToStage.Click(ui.StageClose))),
		Div(Class("columns"), sendlist.DraftPost(sc.Page), If(len(secrets) > 0, sc.SecretCard(sc.T(textDraftReports), Div(Class("draft ruled"), rows), rest))),
	}
}

// laterCorrections leads to the turns that were sealed again together with this one.
func (sc *Screen) laterCorrections() Node {
	if len(sc.Game.Corrections(sc.Turn)) == 0 {
		return nil
	}
	var turns Group
	for turn := sc.Turn + 1; sc.Sealed(turn); turn++ {
		if len(sc.Game.Corrections(turn)) > 0 && sc.Outbox(turn).Next != nil {
			turns = append(turns, ui.Button("secondary small", sc.TurnName(turn), ui.ToTurn.Click(ui.Place{Turn: turn})))
		}
	}
	return If(len(turns) > 0, ui.Note("warn row", Text(sc.T(textLaterCorrections)), turns))
}
