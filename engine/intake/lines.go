package intake

import (
	"strconv"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// Lines returns the result as text: a script's line for each order and
// directive, and `? NICK "text" cause` for each question.
func (r *Result) Lines(state *play.State, l lang.Lang) []string {
	var lines []string
	ask := func(nick, text, cause string) {
		lines = append(lines, "? "+nick+" "+strconv.Quote(strings.TrimSpace(text))+" "+cause)
	}
	for _, d := range r.Directives {
		if err, ok := d.Err.(interface{ In(l lang.Lang) string }); ok {
			ask("-", d.Source, err.In(l))
		} else {
			lines = append(lines, script.FormatDirective(state, d.Directive))
		}
	}
	for i := range r.Messages {
		m := &r.Messages[i]
		when, nick := "", "-"
		if m.Time.Precision != play.Unknown {
			when = m.Time.Day.At(int(m.Time.Seconds)).Format("[2006-01-02 15:04] ")
		}
		if m.Sender != play.Nobody {
			nick = script.Quote(state.Nick(m.Sender))
		}
		for _, o := range m.Orders {
			lines = append(lines, when+script.Quote(state.Nick(o.Seat))+": "+script.FormatOrder(state, o.Order))
		}
		for _, q := range m.Questions {
			ask(nick, q.Span.In(m.Text), q.In(l))
		}
	}
	return lines
}
