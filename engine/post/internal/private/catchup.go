package private

import (
	"strconv"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Past is an earlier turn as one seat saw it.
type Past struct {
	Turn int
	// Rules are those that it was resolved under, and Listed who was listed after it.
	Rules  *rules.Ruleset
	Listed play.Seats
	Told   audience.Player
}

// CatchUp gives a substitute all that his seat knows.
func (w Writer) CatchUp(v *play.View, past []Past) markup.Doc {
	var p prose.Page
	p.Line(prose.Bold(w.Say(textCatchUp, "reader", w.Nick(v.Seat), "n", strconv.Itoa(v.Turn))))
	p = append(p, w.roleMessage(v, textYourRole)...)
	p.Line(w.standing(v))
	for _, t := range past {
		p.Spoiler(w.Say(wording.TextTurn, "n", strconv.Itoa(t.Turn)), w.recap(t)...)
	}
	p.Line(w.Say(textNoReveal))
	p = append(p, w.blank(v)...)
	return p.Doc()
}

// recap is what a seat sent and was told in a turn.
func (w Writer) recap(t Past) []string {
	w.Rules = t.Rules
	var lines []string
	if sent := t.Told.Only(play.Accepted); len(sent) > 0 {
		lines = append(lines, w.Say(textYouSent, "list", prose.Paragraph(prose.Each(sent, func(e *play.Event) string { return prose.Stop(w.Order(e.Order, w.Value)) })...)))
	}
	lines = append(lines, w.toldLines(t.Told.All(), t.Listed)...)
	for _, clan := range t.Told.Clans() {
		lines = append(lines, w.clanLines(t.Turn, clan)...)
	}
	return lines
}
