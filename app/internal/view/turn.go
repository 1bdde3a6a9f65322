package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/lang"
)

func turnScreen(d *desk.Desk) Node {
	if d.Turn == 0 {
		return Group{Div(Class("turn-head"), turnTitle(d)), startStage(d)}
	}
	return Group{
		Div(Class("turn-head"), Div(turnTitle(d), deadlineLine(d)), stations(d)),
		winBanner(d),
		If(!d.Sealed(d.Turn) && d.Reopened() && d.Stage != desk.StageClose, note("warn", Text(d.T(textReopenedNote)))),
		stage(d),
	}
}

func stage(d *desk.Desk) Node {
	switch d.Stage {
	case desk.StageReview:
		return reviewStage(d)
	case desk.StageClose:
		return closeStage(d)
	case desk.StageResults:
		return resultsStage(d)
	default:
		return Group{unsentBanner(d), sampleBanner(d), mistakeCard(d), movesStage(d), onward(d, textToReview, desk.StageReview)}
	}
}

func turnName(d *desk.Desk, turn int) string {
	if turn == 0 {
		return d.T(textStart)
	}
	return d.T(textTurn, "turn", itoa(turn))
}

func turnTitle(d *desk.Desk) Node {
	mark := badge("warn", d.T(textTurnOpen))
	if d.Sealed(d.Turn) {
		mark = badge("good i-check", d.T(textTurnSealed))
	}
	turns := Group{option("", d.T(textAllTurns), true)}
	for turn := range d.LastTurn() + 1 {
		turns = append(turns, option(itoa(turn), turnName(d, turn), false))
	}
	return Div(Class("turn-title"),
		H1(Text(turnName(d, d.Turn))),
		If(d.Turn > 0, mark),
		iconButton("i-prev", d.T(textPrevTurn), click("turn.show", itoa(d.Turn-1)), If(d.Turn == 0, Disabled())),
		If(d.LastTurn() > 2, Select(ID("turns"), Aria("label", d.T(textAllTurns)), Title(d.T(textAllTurns)), host.On(host.Change, "turn.pick"), turns)),
		iconButton("i-next", d.T(textNextTurn), click("turn.show", itoa(d.Turn+1)), If(d.Turn >= d.LastTurn(), Disabled())),
	)
}

func stations(d *desk.Desk) Node {
	names := []lang.Text{textStageMoves, textStageReview, textStageClose, textStageResults}
	here := slices.Index(desk.Stages(), d.Stage)
	var stops Group
	for i, s := range desk.Stages() {
		stops = append(stops, button(when(i <= here, "reached"), d.T(names[i]),
			click("turn.stage", string(s)), host.Key("Alt+"+itoa(i+1)), If(i == here, Aria("current", "step"))))
	}
	return Nav(Class("stations"), Aria("label", d.T(textStages)), stops)
}

// onward is the way to the next stage of a turn that is still open.
func onward(d *desk.Desk, label lang.Text, to desk.Stage) Node {
	return If(!d.Sealed(d.Turn), Div(Class("onward"), button("", d.T(label), click("turn.stage", string(to)))))
}
