// Package trace writes from the whole log: for the GM and, once the game is over, for all.
package trace

import (
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// These are described where package post gives them out.
type (
	Trace struct {
		Title              string
		Outcome, Surprises []Line
		Sections           []Section
	}
	Section struct {
		Phase play.Phase
		Title string
		Rule  Rule
		Lines []Line
	}
	Line struct {
		Text  string
		Spans []markup.Node
		Ref   play.Ref
		Refs  []play.Ref
		Seats play.Seats
		Rule  Rule
		Tone  Tone
	}
	Rule struct {
		Table, ID string
		Origin    rules.Origin
	}
	Tone string
)

const (
	Normal   = "normal"
	Quiet    = "quiet"
	Thwarted = "thwarted"
	Saved    = "saved"
	Grave    = "grave"
)

// Of explains a turn. If the turn stopped at a question, so does the trace.
func Of(t Turn) Trace {
	tr := t.tracer()
	return Trace{
		Title:   tr.Say(wording.TextTurn, "n", strconv.Itoa(t.ordinal())),
		Outcome: tr.outcome(), Surprises: tr.surprises(), Sections: tr.sections(),
	}
}

// Event words one event of a turn so that it can be read alone, with the order
// that it comes of. The line is empty if there is no such event.
func Event(t Turn, ref play.Ref) Line {
	if t.Result.Events.At(ref) == nil {
		return Line{}
	}
	tr := t.tracer()
	tr.alone = true
	return tr.line([]play.Ref{ref})
}

func (tr *tracer) sections() []Section {
	sections := []Section{
		{Phase: play.PhaseDirectives, Title: tr.Say(textDirectives)},
		{Phase: play.PhaseJudging, Title: tr.Say(textJudging)},
	}
	firstStep := len(sections)
	for _, step := range tr.Rules.Steps {
		sections = append(sections, Section{
			Phase: play.PhaseSteps, Title: step.ID + ". " + step.Name.In(tr.Lang), Rule: Rule{wording.TableSteps, step.ID, step.Origin},
		})
	}
	sections = append(sections, Section{Phase: play.PhaseEnd, Title: tr.Say(textEndOfTurn)})
	for _, group := range tr.groups() {
		at := len(sections) - 1
		if e := tr.log.At(group[0]); e.Phase < play.PhaseSteps {
			at = int(e.Phase)
		} else if e.Phase == play.PhaseSteps {
			at = min(at, firstStep+int(e.Step))
		}
		line := tr.line(group)
		if line.Rule.Table == "" {
			line.Rule = sections[at].Rule
		}
		sections[at].Lines = append(sections[at].Lines, line)
	}
	return sections
}
