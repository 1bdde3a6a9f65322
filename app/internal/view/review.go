package view

import (
	"errors"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/host"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func reviewStage(d *desk.Desk) Node {
	t, err := d.Played(d.Turn)
	if err != nil {
		return Group{unresolved(d, err), decisionsPanel(d)}
	}
	trace := d.Trace(d.Turn)
	drifted := desk.Memo(d, "drifted/"+itoa(d.Turn), func() bool { return d.Game.Drifted(d.Turn) })
	return Group{
		If(drifted, note("warn", Text(d.T(textDrifted)))),
		question(d, t),
		Div(Class("columns aside review"),
			stack(
				secretCard(d, d.T(textOutcome), ID("outcome"), traceLines(trace.Outcome, func(l post.Line) Node { return outcomeLine(d, l, t.Result.Events) })),
				onward(d, textToClose, desk.StageClose),
			),
			stack(decisionsPanel(d), whatIfButton(d)),
			traceCard(d, trace, t.Result.Events),
		),
	}
}

func question(d *desk.Desk, t post.Turn) Node {
	if t.Result.Question == nil || d.Sealed(d.Turn) {
		return nil
	}
	return manualQuestion(d, t.Result.Question)
}

// unresolved says why a turn has no outcome, and offers to take out the entry at fault.
func unresolved(d *desk.Desk, err error) Node {
	var way Node
	if fault, ok := errors.AsType[*game.Error](err); ok && fault.Entry != "" && !d.Sealed(d.Turn) {
		way = button("danger small", d.T(textDropEntry), click("turn.drop", fault.Entry))
	}
	return note("bad", P(Text(d.Explain(err))), way)
}

func traceCard(d *desk.Desk, trace post.Trace, log play.Log) Node {
	seat, state := d.Review.Seat, d.State(d.Turn)
	if seat != play.Nobody {
		trace = trace.For(seat)
	}
	var sections Group
	for _, s := range trace.Sections {
		if len(s.Lines) > 0 || d.Review.EmptySteps && s.Phase == play.PhaseSteps {
			sections = append(sections, traceSection(d, s, log))
		}
	}
	return secretCard(d, d.T(textTrace), ID("trace"),
		Div(Class("row spread"),
			seatSelect(state, state.Seats(), seat, d.T(textEveryone), Aria("label", d.T(textFilter)), host.On(host.Change, "turn.filter")),
			checkbox(d.T(textEmptySteps), d.Review.EmptySteps, host.On(host.Change, "turn.empty")),
		),
		Div(Class("trace ruled"), sections, If(len(sections) == 0, hint(d.T(textNothingHappened)))),
	)
}

// traceSection folds away the orders that were simply accepted, unless the GM follows one player.
func traceSection(d *desk.Desk, s post.Section, log play.Log) Node {
	lines, routine := s.Lines, []post.Line(nil)
	if s.Phase == play.PhaseJudging && d.Review.Seat == play.Nobody {
		lines = slices.DeleteFunc(slices.Clone(s.Lines), func(l post.Line) bool { return l.Tone == post.Quiet })
		routine = slices.DeleteFunc(slices.Clone(s.Lines), func(l post.Line) bool { return l.Tone != post.Quiet })
	}
	line := func(l post.Line) Node { return stepLine(d, l, log) }
	return Div(
		H3(If(len(s.Lines) == 0, Class("muted")), Text(s.Title)),
		traceLines(lines, line),
		If(len(routine) > 0, fold(d, "accepted", false, Text(d.T(textRoutine, "n", itoa(len(routine)))),
			func() Node { return traceLines(routine, line) }, Class("aside-fold"))),
	)
}

func traceLines(lines []post.Line, show func(post.Line) Node) Node {
	return If(len(lines) > 0, Ul(Class("plain lines"), Map(lines, func(l post.Line) Node {
		return Li(If(toneClass(l.Tone) != "", Class(toneClass(l.Tone))), show(l))
	})))
}

func lineWords(l post.Line) Node { return Map(l.Spans, traceSpan) }

// outcomeLine names its rule only where that is not the author's own word.
func outcomeLine(d *desk.Desk, l post.Line, log play.Log) Node {
	return Group{lineWords(l), Iff(l.Ref != 0, func() Node {
		return Div(Class("line-tools"), If(l.Rule.Origin != rules.Written, lineRule(d, l)), lineTools(d, l, log))
	})}
}

// stepLine keeps its tools out of sight until asked, since a trace has a hundred lines.
func stepLine(d *desk.Desk, l post.Line, log play.Log) Node {
	open, next := l.Ref == d.Review.Line, l.Ref
	if open {
		next = 0
	}
	return Group{
		Span(Class("line-marks"), lineRule(d, l),
			iconButton("i-more", d.T(textLineTools), click("turn.line", itoa(next)), Aria("expanded", strconv.FormatBool(open)))),
		lineWords(l),
		Iff(open, func() Node { return Div(Class("line-tools"), originBadge(d, l.Rule.Origin), lineTools(d, l, log)) }),
	}
}

func lineRule(d *desk.Desk, l post.Line) Node {
	return ruleLink(d, l.Rule.Table, l.Rule.ID, l.Rule.Origin)
}

func lineTools(d *desk.Desk, l post.Line, log play.Log) Node {
	e := log.At(l.Ref)
	return Group{Iff(e != nil && !d.Sealed(d.Turn), func() Node { return overrideButtons(d, l, log) }), whyButton(d, l.Ref)}
}

func traceSpan(n markup.Node) Node {
	if n.Kind == markup.User {
		return B(Text(n.Text))
	}
	return previewNode(n)
}

func toneClass(t post.Tone) string {
	switch t {
	case post.Quiet:
		return "faint"
	case post.Thwarted:
		return "warn"
	case post.Saved:
		return "good"
	case post.Grave:
		return "bad"
	default:
		return ""
	}
}
