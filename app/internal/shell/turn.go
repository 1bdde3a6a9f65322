package shell

import (
	"slices"
	"strconv"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
)

var pickTurn = ui.Entry("turn.pick", func(app *App, in ui.Input) error {
	if turn, err := strconv.Atoi(in.Value); err == nil {
		app.ShowTurn(turn, "")
	}
	return nil
})

func (app *App) turnScreen() Node {
	if app.Turn == 0 {
		return Group{Div(Class("turn-head"), app.turnTitle()), app.Setup.Start()}
	}
	return Group{
		Div(Class("turn-head"), Div(app.turnTitle(), app.deadlineLine()), app.stations()),
		app.End.Banner(),
		app.Closing.ChangedNote(),
		app.stage(),
	}
}

func (app *App) stage() Node {
	switch app.Stage {
	case ui.StageReview:
		return app.Review.View()
	case ui.StageClose:
		return app.Closing.View()
	case ui.StageResults:
		return app.Results.View()
	default:
		return Group{app.unsentBanner(), app.Closing.MistakeCard(), app.Moves.View()}
	}
}

func (app *App) turnTitle() Node {
	mark := ui.Badge("warn", app.T(ui.TextTurnOpen))
	if app.Sealed(app.Turn) {
		mark = ui.Badge("good i-check", app.T(textTurnSealed))
	}
	turns := Group{ui.Option("", app.T(ui.TextAllTurns), true)}
	for turn := range app.LastTurn() + 1 {
		turns = append(turns, ui.Option(ui.Itoa(turn), app.TurnName(turn), false))
	}
	return Div(Class("turn-title"),
		H1(Text(app.TurnName(app.Turn))),
		If(app.Turn > 0, mark),
		ui.IconButton("i-prev", app.T(textPrevTurn), ui.ToTurn.Click(ui.Place{Turn: app.Turn - 1}), If(app.Turn == 0, Disabled())),
		If(app.LastTurn() > 2, Select(ID("turns"), Aria("label", app.T(ui.TextAllTurns)), Title(app.T(ui.TextAllTurns)), pickTurn.On(host.Change), turns)),
		ui.IconButton("i-next", app.T(textNextTurn), ui.ToTurn.Click(ui.Place{Turn: app.Turn + 1}), If(app.Turn >= app.LastTurn(), Disabled())),
	)
}

// deadlineLine stands under the turn's title on every stage.
func (app *App) deadlineLine() Node {
	due, words := app.TurnEnd(app.Turn), textDeadline
	if due.ByMajority {
		words = textEndedByMajority
	}
	parts := []string{app.T(words, "when", app.Writer(app.Turn).Deadline(due.Day, due.Clock))}
	if due.ByMajority && due.Clock == "" {
		parts[0] = app.T(textEndedUntimed)
	}
	if local := app.Host.Local(due.At); due.Day != 0 && local.Format("15:04") != due.At.Format("15:04") {
		layout := "15:04"
		if local.Day() != due.At.Day() {
			layout = "02.01 15:04"
		}
		parts = append(parts, app.T(textLocalTime, "time", local.Format(layout)))
	}
	switch {
	case due.Day == 0 || app.Sealed(app.Turn) || due.ByMajority:
	case due.Over:
		parts = append(parts, app.T(textPassed))
	default:
		parts = append(parts, app.T(textTimeLeft, "span", app.Duration(due.MinutesLeft)))
	}
	return P(ID("deadline"), Class("hint deadline"), Text(strings.Join(parts, " · ")))
}

func (app *App) stations() Node {
	names := []lang.Text{textStageMoves, textStageReview, textStageClose, textStageResults}
	here := slices.Index(ui.Stages(), app.Stage)
	var stops Group
	for i, s := range ui.Stages() {
		stops = append(stops, ui.Button(ui.When(i <= here, "reached"), app.T(names[i]),
			ui.ToStage.Click(s), host.Key("Alt+"+ui.Itoa(i+1)), If(i == here, Aria("current", "step"))))
	}
	return Nav(Class("stations"), Aria("label", app.T(textStages)), stops)
}

// unsentBanner leads back to a checklist that was left half done.
func (app *App) unsentBanner() Node {
	previous := app.Turn - 1
	if app.Sealed(app.Turn) || app.IsSample() || app.Unsent(previous) == 0 {
		return nil
	}
	return ui.Note("warn row spread",
		Span(Text(app.T(textUnsent, "turn", app.TurnName(previous), "n", ui.Itoa(app.Unsent(previous))))),
		ui.Button("secondary small", app.T(textToChecklist), ui.ToTurn.Click(ui.Place{Turn: previous, Stage: ui.StageResults})))
}
