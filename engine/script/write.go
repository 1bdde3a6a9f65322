package script

import (
	"strconv"
	"strings"
	"time"

	"metro2019/engine/play"
)

// String returns the script as the text that Parse reads.
func (s *Script) String() string {
	nicks := roster(s.Nicks)
	lines := []string{"seed " + Quote(s.Seed)}
	for _, gm := range s.GMs {
		lines = append(lines, "gm "+Quote(gm))
	}
	for i, nick := range nicks {
		lines = append(lines, "player "+Quote(nick)+" "+Quote(s.Roles[i]))
	}
	for _, alias := range s.Aliases {
		lines = append(lines, "alias "+Quote(nicks.of(alias.Seat))+" "+Quote(alias.Name))
	}
	for i := range s.Turns {
		in := &s.Turns[i].Input
		header := "turn " + strconv.Itoa(i+1)
		if in.Day != 0 {
			header += " " + in.Day.String()
		}
		lines = append(append(lines, "", header), nicks.turn(in)...)
		nicks = nicks.after(in.Directives)
	}
	return strings.Join(lines, "\n") + "\n"
}

// FormatTurn returns the input of the turn after s as the text that ParseTurn reads.
func FormatTurn(s *play.State, in *play.Input) string {
	return strings.Join(append(nicksOf(s).turn(in), ""), "\n")
}

// FormatOrder returns an order as a script writes it, with the nicks of s.
func FormatOrder(s *play.State, o play.Order) string { return nicksOf(s).order(o) }

// FormatDirective returns a directive's line, with the nicks of s.
func FormatDirective(s *play.State, d play.Directive) string { return nicksOf(s).directive(&d) }

func (n roster) turn(in *play.Input) []string {
	var lines []string
	final := n.after(in.Directives)
	for i := range in.Directives {
		if d := &in.Directives[i]; d.Kind.Renames() {
			lines = append(lines, n.directive(d))
			n = n.after(in.Directives[i : i+1])
		} else {
			lines = append(lines, final.directive(d))
		}
	}
	for _, m := range in.Messages {
		orders := make([]string, len(m.Orders))
		for i, o := range m.Orders {
			orders[i] = " " + final.order(o)
		}
		lines = append(lines, "["+stamp(m.Time, in.Day)+"] "+Quote(final.of(m.From))+":"+strings.Join(orders, ";"))
	}
	return lines
}

func (n roster) order(o play.Order) string {
	parts := []string{Quote(o.Word)}
	for _, arg := range o.Args {
		parts = append(parts, n.arg(arg))
	}
	return strings.Join(parts, " ")
}

// stamp leaves out the day where it is the deadline's, or where the turn has none
// and the engine would ignore it.
func stamp(t play.Time, deadline play.Day) string {
	layout := "15:04"
	switch {
	case t.Precision == play.Unknown:
		return unknownTime
	case t.Precision == play.Exact || t.Seconds%60 != 0:
		layout = time.TimeOnly
	}
	if t.Day != 0 && deadline != 0 && t.Day != deadline {
		layout = time.DateOnly + " " + layout
	}
	return t.Day.At(int(t.Seconds)).Format(layout)
}
