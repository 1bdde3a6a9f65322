package trace

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
)

// outcome is what a GM wants to know first: who wins, who leaves, who survives,
// and what has changed for good.
func (tr *tracer) outcome() []Line {
	var lines []Line
	if q := tr.turn.Result.Question; q != nil {
		line := tr.lineOf(tr.Say(textQuestion, "who", tr.who(q.User, play.Ref(len(tr.log)+1)), "sent", tr.Order(&q.Order, tr.Value)))
		line.Seats = q.User.Set() | wording.SeatsNamed(&q.Order)
		lines = append(lines, line)
	}
	for _, kinds := range [][]play.Kind{
		{play.Wins},
		{play.NoVerdict, play.NotJailed, play.Left},
		{play.Saved},
		{play.RoleChanged, play.PuppetTaken, play.Zeroed, play.Reborn, play.WinEarned, play.DutyMissed},
	} {
		for _, ref := range tr.refs(kinds...) {
			if e := tr.log.At(ref); e.Why != play.WhyNoVote && !tr.reborn(e) {
				lines = append(lines, tr.lineOf(prose.Paragraph(tr.Sentence(e), tr.doer(ref)), ref))
			}
		}
	}
	if len(tr.refs(play.Left)) == 0 && tr.turn.Result.Question == nil {
		lines = slices.Insert(lines, len(tr.refs(play.Wins)), tr.lineOf(tr.Say(textNobodyLeaves)))
	}
	if refused := tr.refs(play.Refused); len(refused) > 0 {
		lines = append(lines, tr.refusals(refused))
	}
	return lines
}

// refusals sums up who has had what refused. Judging gives the reasons.
func (tr *tracer) refusals(refused []play.Ref) Line {
	var senders play.Seats
	orders := make([][]string, len(tr.Nicks)+1)
	for _, e := range audience.Only(tr.log, play.Refused) {
		senders.Add(e.Actor)
		orders[e.Actor] = append(orders[e.Actor], tr.OrderName(e.Order.Word))
	}
	list := prose.Each(slices.Collect(senders.All()), func(seat play.Seat) string { return tr.Nick(seat) + " (" + prose.Tally(orders[seat]) + ")" })
	line := tr.lineOf(tr.Say(textRefusedList, "list", prose.Commas(list)), refused...)
	line.Seats, line.Rule = senders, Rule{}
	return line
}

// reborn reports whether a change of role is the Rebirth's, which has its own line.
func (tr *tracer) reborn(e *play.Event) bool {
	return e.Kind == play.RoleChanged && e.Phase == play.PhaseEnd && e.Word == tr.Rules.Rebirth.Role
}

// doer says at whose hand, or by what total, an outcome comes about.
func (tr *tracer) doer(ref play.Ref) string {
	e := tr.log.At(ref)
	if e.Kind == play.Left && e.ID == play.CauseVote {
		return tr.Say(textWithTotal, "n", tr.Number(tr.total(e.Target)))
	}
	hand := e.Actor
	if cause := tr.log.At(e.Cause); cause != nil && (cause.Kind == play.Attacked || cause.Kind == play.Done) {
		hand = cause.Actor
	}
	if hand == play.Nobody || hand == e.Target {
		return ""
	}
	return tr.Say(textDoer, "who", tr.who(hand, ref))
}
