package view

import (
	"cmp"
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
)

func viewerScreen(d *desk.Desk) Node {
	v := &d.Viewer
	stops := Group{chip(d.T(textWholeGame), v.Turn == 0, click("viewer.turn", "0"))}
	for turn := 1; turn <= v.Game.Sealed(); turn++ {
		stops = append(stops, chip(itoa(turn), v.Turn == turn, Aria("label", turnName(d, turn)), click("viewer.turn", itoa(turn))))
	}
	return Group{
		If(v.Own && d.Game != nil, note("row spread", Span(Text(d.T(textAsPlayersSee))),
			button("secondary small", d.T(textToReveal), click("go", string(desk.ScreenEnd))))),
		H1(Text(d.T(textRecordOf, "title", cmp.Or(v.Game.Title(), d.T(textBrand))))),
		Nav(Aria("label", d.T(textAllTurns)), row(stops)),
		Iff(v.Turn == 0, func() Node {
			return Div(Class("columns"), stack(commitmentCard(d), replayCard(d)), card(d.T(textHowItEnded), preview(d.ViewedReveal())))
		}),
		Iff(v.Turn > 0, func() Node { return viewedTurn(d) }),
		Div(Class("onward"),
			If(v.Turn > 0, button("secondary", d.T(textBackOneTurn), click("viewer.turn", itoa(v.Turn-1)))),
			If(v.Turn < v.Game.Sealed(), button("", d.T(textToTurn, "turn", itoa(v.Turn+1)), click("viewer.turn", itoa(v.Turn+1)), host.Key("Alt+N"))),
		),
	}
}

func commitmentCard(d *desk.Desk) Node {
	v := &d.Viewer
	tone, words := "", textNotCompared
	switch found, same := v.Compare(); {
	case same:
		tone, words = "good i-check", textCommitmentSame
	case found:
		tone, words = "bad i-warn", textCommitmentOther
	case strings.TrimSpace(v.Pasted) != "":
		tone, words = "warn", textCommitmentAbsent
	}
	return card(d.T(textCommitment), ID("commitment"), Div(Class("stack tight"),
		Div(Class("post"), P(Text(d.T(textCommitmentLead))), Code(Text(v.Verified.Commitment))),
		field(d.T(textPasteCommitment), Textarea(ID("pasted-commitment"), Rows("2"), Attr("spellcheck", "false"),
			host.On(host.Input, "viewer.compare"), Text(v.Pasted))),
		note(tone, Role("status"), Text(d.T(words))),
	))
}

func replayCard(d *desk.Desk) Node {
	v, draws := &d.Viewer, d.ViewedDraws()
	pinned := slices.DeleteFunc(slices.Clone(draws), func(draw desk.Draw) bool { return !draw.Pinned })
	deal := note("", Text(d.T(textDealChosen)))
	if v.Verified.Dealt {
		deal = note("good i-check", Text(d.T(textDealVerified)))
	} else if v.Game.Setup().Deal {
		deal = note("bad i-warn", Text(d.T(textDealForged)))
	}
	var decided []int
	for turn := 1; turn <= v.Game.Sealed(); turn++ {
		if len(v.Game.Input(turn).Directives) > 0 || slices.Contains(v.Game.RuleChanges(), turn) {
			decided = append(decided, turn)
		}
	}
	tone := "good i-check"
	if len(pinned) > 0 {
		tone = "warn"
	}
	return card(d.T(textReplay), ID("replay"), Div(Class("stack tight"),
		If(len(v.Verified.Differs) == 0, note("good i-check", Text(d.T(textReplaySame)))),
		turnsNote(d, "bad i-warn", textReplayDiffers, v.Verified.Differs),
		deal,
		turnsNote(d, "", textGMDecided, decided),
		note(tone, Text(d.T(textDrawCount, "n", itoa(len(draws)-len(pinned)), "pinned", itoa(len(pinned))))),
		drawList(d, pinned),
		If(len(draws) > 0, fold(d, "draws", false, Text(d.T(textAllDraws)), func() Node { return drawList(d, draws) })),
	))
}

func drawList(d *desk.Desk, draws []desk.Draw) Node {
	return If(len(draws) > 0, Ul(Class("plain ruled trace"), Map(draws, func(draw desk.Draw) Node {
		return Li(badge("", turnName(d, draw.Turn)), If(draw.Pinned, Group{Text(" "), badge("warn", d.T(textPinnedDraw))}), Text(" "), lineWords(draw.Line))
	})))
}

func viewedTurn(d *desk.Desk) Node {
	v := &d.Viewer
	trace, err := d.ViewedTrace(v.Turn)
	if err != nil {
		return note("bad", Text(d.Explain(err)))
	}
	outcome, state := trace.Outcome, v.Game.Prepared(v.Turn)
	if state.Seats().Has(v.Seat) {
		trace = trace.For(v.Seat)
	}
	draws := slices.DeleteFunc(slices.Clone(d.ViewedDraws()), func(draw desk.Draw) bool { return draw.Turn != v.Turn })
	return Group{
		If(slices.Contains(v.Verified.Differs, v.Turn), turnsNote(d, "bad i-warn", textReplayDiffers, []int{v.Turn})),
		Div(Class("columns"),
			stack(
				card(d.T(textOutcomeOf, "turn", itoa(v.Turn)), ID("outcome"), traceLines(outcome, lineWords)),
				Map(v.Game.Texts(v.Turn), func(t game.Text) Node {
					return If(post.TextKind(t.Kind) == post.TextPost, card(d.T(textAsPosted), preview(t.Doc)))
				}),
				If(len(draws) > 0, card(d.T(textDraws), drawList(d, draws))),
			),
			card(d.T(textTrace), ID("trace"),
				If(v.Game.Withheld(v.Turn), P(Class("hint"), Text(d.T(textLettersWithheld)))),
				row(seatSelect(state, state.Seats(), v.Seat, d.T(textEveryone), Aria("label", d.T(textFilter)), host.On(host.Change, "viewer.filter"))),
				Div(Class("trace ruled"), Map(trace.Sections, func(s post.Section) Node { return viewedSection(d, s) })),
			),
		),
	}
}

// viewedSection folds away the orders, unless the reader follows one player.
func viewedSection(d *desk.Desk, s post.Section) Node {
	lines := func() Node { return traceLines(s.Lines, lineWords) }
	switch {
	case len(s.Lines) == 0:
		return nil
	case s.Phase == play.PhaseJudging && d.Viewer.Seat == play.Nobody:
		return fold(d, "viewed-orders", false, Text(s.Title), lines)
	}
	return Div(H3(Text(s.Title)), lines())
}
