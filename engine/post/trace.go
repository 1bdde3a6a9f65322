package post

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// Trace explains a turn to the GM. It holds every secret.
type Trace struct {
	Title string
	// Outcome is what the turn comes to.
	Outcome []Line
	// Surprises say where the post will look wrong to players, and why it is right.
	Surprises []Line
	// Sections are the GM's decisions, judging, every step, and the end of the turn.
	Sections []Section

	lang lang.Lang
}

// Section is one part of a turn. One with no Lines is an empty step, which folds away.
type Section struct {
	Phase play.Phase
	// Title starts with the step's number, and Rule is the step.
	Title string
	Rule  Rule
	Lines []Line
}

// Line is one thing that happened: an order with all that came of it, or an event.
type Line struct {
	Text string
	// Spans are the same words with the nicks told apart, as markup.User.
	Spans []markup.Node
	// Ref is the event that matters most, and Refs all that the line tells.
	Ref  play.Ref
	Refs []play.Ref
	// Seats are the players whom it concerns.
	Seats play.Seats
	Rule  Rule
	Tone  Tone
}

// Tone says how much a line matters, and in what way.
type Tone string

// The tones.
const (
	Normal   Tone = "normal"
	Quiet    Tone = "quiet"    // routine: accepted orders, draws, income
	Thwarted Tone = "thwarted" // refused, stopped, failed or without effect
	Saved    Tone = "saved"    // someone survives, or stays free
	Grave    Tone = "grave"    // someone leaves or changes sides, or a side wins
)

// Trace explains a turn. If the turn stopped at a question, so does the trace.
func (w Writer) Trace(t Turn) Trace {
	tr := w.tracer(t)
	return Trace{
		Title:   w.say(textTurn, "n", itoa(t.number())),
		Outcome: tr.outcome(), Surprises: tr.surprises(), Sections: tr.sections(), lang: w.Lang,
	}
}

// Event words one event of a turn so that it can be read alone, with the order
// that it comes of. The line is empty if there is no such event.
func (w Writer) Event(t Turn, ref play.Ref) Line {
	if t.Result.Events.At(ref) == nil {
		return Line{}
	}
	tr := w.tracer(t)
	tr.alone = true
	return tr.line([]play.Ref{ref})
}

// For returns the trace with only the lines that concern a seat.
func (t Trace) For(seat play.Seat) Trace {
	keep := func(lines []Line) []Line {
		return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return !l.Seats.Has(seat) })
	}
	t.Outcome, t.Surprises, t.Sections = keep(t.Outcome), keep(t.Surprises), slices.Clone(t.Sections)
	for i := range t.Sections {
		t.Sections[i].Lines = keep(t.Sections[i].Lines)
	}
	return t
}

// String writes the trace as text, without its empty sections.
func (t Trace) String() string {
	var out strings.Builder
	out.WriteString(t.Title + "\n")
	opening := []Section{{Title: textOutcome.In(t.lang), Lines: t.Outcome}, {Title: textSurprises.In(t.lang), Lines: t.Surprises}}
	for _, section := range append(opening, t.Sections...) {
		if len(section.Lines) > 0 {
			out.WriteString("\n" + section.Title + "\n")
		}
		for _, line := range section.Lines {
			out.WriteString("  " + strings.ReplaceAll(line.Text, "\n", "\n    ") + "\n")
		}
	}
	return out.String()
}

func (tr *tracer) sections() []Section {
	sections := []Section{
		{Phase: play.PhaseDirectives, Title: tr.say(textDirectives)},
		{Phase: play.PhaseJudging, Title: tr.say(textJudging)},
	}
	firstStep := len(sections)
	for _, step := range tr.Rules.Steps {
		sections = append(sections, Section{
			Phase: play.PhaseSteps, Title: step.ID + ". " + step.Name.In(tr.Lang), Rule: Rule{tableSteps, step.ID, step.Origin},
		})
	}
	sections = append(sections, Section{Phase: play.PhaseEnd, Title: tr.say(textEndOfTurn)})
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
