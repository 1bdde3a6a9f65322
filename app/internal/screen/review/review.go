// Package review is the stage of a turn that shows its outcome, and why each thing happened.
package review

import (
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/panel/decisions"
	"metro2019/app/internal/panel/pictures"
	"metro2019/app/internal/panel/traces"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/post"
	"metro2019/engine/rules"
)

type Screen struct {
	*ui.Page
	// EmptySteps says that the steps in which nothing happened are shown too.
	EmptySteps bool

	// line is the one whose tools are shown, and whys are the explanations that the GM has asked for.
	// Each change numbers the trace anew, so they last until the next.
	line    session.Derived[int, *play.Ref]
	whys    session.Derived[int, map[play.Ref]*Why]
	drifted session.Derived[int, bool]
}

var (
	filter    = ui.Entry("turn.filter", (*Screen).Narrow)
	showEmpty = ui.Entry("turn.empty", func(sc *Screen, in ui.Input) error { sc.EmptySteps = in.Checked(); return nil })
	openLine  = ui.Action("turn.line", func(sc *Screen, ref play.Ref) error { *sc.openLine() = ref; return nil })
	askWhy    = ui.Action("editor.why", (*Screen).explain)
)

func (sc *Screen) openLine() *play.Ref {
	return sc.line.Get(sc.Journal(), sc.Turn, func() *play.Ref { return new(play.Ref) })
}

func (sc *Screen) View() Node {
	t, err := sc.Played(sc.Turn)
	if err != nil {
		return Group{traces.Unresolved(sc.Page, err), decisions.Card(sc.Page, sc.Turn, play.Nobody)}
	}
	trace := sc.Trace(sc.Turn)
	drifted := sc.drifted.Get(sc.Journal(), sc.Turn, func() bool { return sc.Game.Drifted(sc.Turn) })
	return Group{
		If(drifted, ui.Note("warn", Text(sc.T(textDrifted)))),
		traces.Question(sc.Page, t),
		Div(Class("columns aside review"),
			ui.Stack(
				sc.SecretCard(sc.T(textOutcome), ID("outcome"), traces.Lines(trace.Outcome, func(l post.Line) Node { return sc.outcomeLine(l, t.Result.Events) })),
				sc.Onward(ui.TextToClose, ui.StageClose),
			),
			ui.Stack(decisions.Card(sc.Page, sc.Turn, play.Nobody), ui.Button("secondary small", sc.T(textWhatIf), ui.ToScreen.Click(ui.ScreenWhatIf))),
			ui.Stack(pictures.Turn(sc.Page, sc.Game, sc.Turn), sc.Part("trace", func() Node { return sc.traceCard(trace, t.Result.Events) })),
		),
	}
}

func (sc *Screen) traceCard(trace post.Trace, log play.Log) Node {
	if sc.Seat != play.Nobody {
		trace = trace.For(sc.Seat)
	}
	shown := slices.DeleteFunc(slices.Clone(trace.Sections), func(s post.Section) bool {
		return len(s.Lines) == 0 && (!sc.EmptySteps || s.Phase != play.PhaseSteps)
	})
	sections, rest := ui.Long(sc.Page, "trace", 3, shown, func(s post.Section) Node { return sc.traceSection(s, log) })
	return sc.SecretCard(sc.T(ui.TextTrace), ID("trace"),
		Div(Class("row spread"),
			sc.SeatFilter(sc.State(sc.Turn), filter),
			ui.Checkbox(sc.T(textEmptySteps), sc.EmptySteps, showEmpty.On(host.Change)),
		),
		Div(Class("trace ruled"), sections, If(len(shown) == 0, ui.Hint(sc.T(textNothingHappened)))),
		rest,
	)
}

// traceSection folds away the orders that were simply accepted, unless the GM follows one player.
func (sc *Screen) traceSection(s post.Section, log play.Log) Node {
	lines, routine := s.Lines, []post.Line(nil)
	if s.Phase == play.PhaseJudging && sc.Seat == play.Nobody {
		lines = slices.DeleteFunc(slices.Clone(s.Lines), func(l post.Line) bool { return l.Tone == post.Quiet })
		routine = slices.DeleteFunc(slices.Clone(s.Lines), func(l post.Line) bool { return l.Tone != post.Quiet })
	}
	line := func(l post.Line) Node { return sc.stepLine(l, log) }
	return Div(
		H3(If(len(s.Lines) == 0, Class("muted")), sc.OwnWords(sc.Game.Rules(sc.Turn), s.Title)),
		traces.Lines(lines, line),
		If(len(routine) > 0, sc.Fold("accepted", false, Text(sc.T(textRoutine, "n", ui.Itoa(len(routine)))),
			func() Node { return traces.Lines(routine, line) }, Class("aside-fold"))),
	)
}

func (sc *Screen) words(l post.Line) Node { return traces.Words(sc.Page, sc.Game.Rules(sc.Turn))(l) }

// outcomeLine names its rule only where that is not the author's own word.
func (sc *Screen) outcomeLine(l post.Line, log play.Log) Node {
	return Group{sc.words(l), Iff(l.Ref != 0, func() Node {
		return Div(Class("line-tools"), If(l.Rule.Origin != rules.Written, sc.ruleLink(l)), sc.lineTools(l, log))
	})}
}

// stepLine keeps its tools out of sight until asked, since a trace has a hundred lines.
func (sc *Screen) stepLine(l post.Line, log play.Log) Node {
	open, next := l.Ref == *sc.openLine(), l.Ref
	if open {
		next = 0
	}
	return Group{
		Span(Class("line-marks"), sc.ruleLink(l),
			ui.IconButton("i-more", sc.T(textLineTools), openLine.Click(next), Aria("expanded", strconv.FormatBool(open)))),
		sc.words(l),
		Iff(open, func() Node { return Div(Class("line-tools"), sc.OriginBadge(l.Rule.Origin), sc.lineTools(l, log)) }),
	}
}

func (sc *Screen) lineTools(l post.Line, log play.Log) Node {
	e := log.At(l.Ref)
	return Group{Iff(e != nil && !sc.Sealed(sc.Turn), func() Node { return decisions.Overrides(sc.Page, l, log, l.Ref == *sc.openLine()) }), sc.whyButton(l.Ref)}
}

// ruleLink leads from a line of the trace to its rule.
func (sc *Screen) ruleLink(l post.Line) Node {
	mark, card := sc.OriginBadge(l.Rule.Origin), ruleedit.Place{Table: l.Rule.Table, ID: l.Rule.ID}
	if mark == nil {
		mark = ui.Badge("", sc.T(textRuleLink))
	}
	return If(card.ID != "", ui.Button("link rule-link", "", Title(sc.T(textRuleOpen)), ui.ToRule.Click(card), mark))
}
