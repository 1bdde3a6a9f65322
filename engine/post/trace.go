package post

import (
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/trace"
	"metro2019/engine/post/markup"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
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

// Rule points to a row of the ruleset.
type Rule struct {
	// Table is the list's name in the ruleset's file, such as "orders" or "steps".
	// It is empty where no rule applies, as for the GM's own decisions.
	Table  string
	ID     string
	Origin rules.Origin
}

// Tone says how much a line matters, and in what way.
type Tone string

// The tones.
const (
	Normal   Tone = trace.Normal
	Quiet    Tone = trace.Quiet    // routine: accepted orders, draws, income
	Thwarted Tone = trace.Thwarted // refused, stopped, failed or without effect
	Saved    Tone = trace.Saved    // someone survives, or stays free
	Grave    Tone = trace.Grave    // someone leaves or changes sides, or a side wins
)

func (w Writer) traced(t Turn) trace.Turn {
	return trace.Turn{Writer: w.during(t).words(), Before: t.Before, Input: t.Input, Result: t.Result}
}

// Trace explains a turn. If the turn stopped at a question, so does the trace.
func (w Writer) Trace(t Turn) Trace {
	tr := trace.Of(w.traced(t))
	return Trace{
		Title: tr.Title, Outcome: prose.Each(tr.Outcome, lineOf), Surprises: prose.Each(tr.Surprises, lineOf),
		Sections: prose.Each(tr.Sections, sectionOf), lang: w.Lang,
	}
}

func sectionOf(s trace.Section) Section {
	return Section{Phase: s.Phase, Title: s.Title, Rule: Rule(s.Rule), Lines: prose.Each(s.Lines, lineOf)}
}

func lineOf(l trace.Line) Line {
	return Line{Text: l.Text, Spans: l.Spans, Ref: l.Ref, Refs: l.Refs, Seats: l.Seats, Rule: Rule(l.Rule), Tone: Tone(l.Tone)}
}

// Event words one event of a turn so that it can be read alone, with the order
// that it comes of. The line is empty if there is no such event.
func (w Writer) Event(t Turn, ref play.Ref) Line { return lineOf(trace.Event(w.traced(t), ref)) }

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

// Reveal writes the last post of a game: the winners, who was who, each turn's
// story and the seed. turns are all that were played, and sides those that the GM
// has declared winners: none if he stopped the game. It is empty without a turn.
func (w Writer) Reveal(turns []Turn, sides []string) markup.Doc {
	turns = slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool { return t.Result.State == nil })
	if len(turns) == 0 {
		return nil
	}
	w = w.during(turns[len(turns)-1])
	return w.styled().Framed(theme.Reveal, trace.Reveal(prose.Each(turns, w.traced), sides, w.styled().RoleColour), nil)
}

// Winners returns who wins with these sides after a game's last turn, those who have
// left included. A side that the GM declares on his own wins with all who ended the
// game in its roles, or had earned its win.
func (w Writer) Winners(last Turn, sides []string) play.Seats {
	return trace.Winners(w.Rules, last.Result, sides)
}
