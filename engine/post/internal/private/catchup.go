package private

import (
	"slices"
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
	// Rules are those that it was resolved under.
	Rules         *rules.Ruleset
	Before, After *play.View
	Told          audience.Player
}

// CatchUp gives a substitute all that his seat knows. sent is what it has been told so
// far of its orders in the turn that he joins.
func (w Writer) CatchUp(v *play.View, past []Past, sent audience.Player) markup.Doc {
	accepted := sent.Standing(play.Accepted)
	v = w.afterOrders(v, accepted)
	var p prose.Page
	p.Line(prose.Bold(w.Say(textCatchUp, "reader", w.Nick(v.Seat), "n", strconv.Itoa(v.Turn))))
	p = append(p, w.roleMessage(v, textYourRole)...)
	p.Lines(w.standing(v))
	for _, t := range past {
		p.Spoiler(w.Say(wording.TextTurn, "n", strconv.Itoa(t.Before.Turn)), w.recap(t)...)
	}
	if len(accepted) > 0 {
		p.Line(prose.Bold(w.Say(textAlreadySent, "n", strconv.Itoa(v.Turn))), w.orderList(accepted), w.changesNote(accepted))
	}
	p.Line(w.secrecy())
	p = append(p, w.blank(v)...)
	return p.Doc()
}

// changesNote says whether the orders that stand may yet be replaced.
func (w Writer) changesNote(accepted []*play.Event) string {
	open := slices.DeleteFunc(slices.Clone(accepted), func(e *play.Event) bool { return !w.MayChange(w.Row(e.ID).Kind) })
	if len(open) == 0 {
		return w.Say(textOnlyAdd)
	}
	return w.Say(prose.Either(len(open) == len(accepted), textMayChange, textMayChangeSome))
}

// recap is what a seat sent and was told in a turn.
func (w Writer) recap(t Past) []string {
	w.Rules = t.Rules
	var lines []string
	if sent := t.Told.Standing(play.Accepted); len(sent) > 0 {
		lines = append(lines, w.Say(textYouSent, "list", w.orderList(sent)))
	}
	lines = append(lines, w.toldLines(w.stillSo(t.Told, t.After), t.Before.Turn)...)
	lines = append(lines, w.lapsed(t.Before, t.After)...)
	for _, clan := range t.Told.Clans() {
		lines = append(lines, w.clanLines(w, t.Before.Turn, clan)...)
	}
	return lines
}

func (w Writer) orderList(events []*play.Event) string {
	return prose.Paragraph(prose.Each(events, func(e *play.Event) string { return prose.Stop(w.Order(e.Order, w.Value)) })...)
}

// afterOrders returns a view in which the options whose slots these orders hold are closed.
// A command's slot is a puppet's, so another may still be open.
func (w Writer) afterOrders(v *play.View, accepted []*play.Event) *play.View {
	after, oneOf := *v, v.Role.TeamRow().OneOf
	after.Options = slices.Clone(v.Options)
	for i := range after.Options {
		o := &after.Options[i]
		holdsSlot := func(e *play.Event) bool {
			return e.ID == o.Row.ID || slices.Contains(oneOf, e.ID) && slices.Contains(oneOf, o.Row.ID)
		}
		if o.Row.Kind != rules.KindCommand && !w.MayChange(o.Row.Kind) && slices.ContainsFunc(accepted, holdsSlot) {
			o.Why = play.WhyRepeat
		}
	}
	return &after
}
