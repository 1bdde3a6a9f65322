package trace

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

// tale is the trace for players, once the game is over: no routine, nothing that
// anyone wrote, and no author of it unless authors is set.
func (tr *tracer) tale(authors bool) []string {
	tr.story = true
	var lines, totals []string
	for _, group := range tr.counts() {
		if seat := candidate(tr.log.At(group[0])); tr.total(seat) != 0 {
			totals = append(totals, tr.withTotal(seat))
		}
	}
	if len(totals) > 0 {
		lines = append(lines, tr.Say(textTrueTotals, "list", prose.Commas(totals)))
	}
	for _, group := range tr.groups() {
		group = slices.DeleteFunc(group, func(ref play.Ref) bool { return !tr.fitToTell(ref, authors) })
		if slices.ContainsFunc(group, tr.memorable) {
			lines = append(lines, tr.words(group))
		}
	}
	if authors {
		for _, e := range audience.Only(tr.log, play.AnonTaken) {
			lines = append(lines, tr.Tell(textAuthor, e))
		}
	}
	if len(lines) == 0 {
		return []string{tr.Say(textQuietTurn)}
	}
	return lines
}

// memorable events earn their line a place in the story. A guard or a disguise
// does not: if it mattered, it is named where it did.
func (tr *tracer) memorable(ref play.Ref) bool {
	switch e := tr.log.At(ref); e.Kind {
	case play.Lapsed, play.Failed, play.Stopped, play.NoEffect:
		row := tr.Row(e.ID)
		return e.Why != play.WhyNotInPlay && e.Kind != play.Lapsed && row != nil && (row.Effect == rules.EffectAttack ||
			row.Effect == rules.EffectRecruit || row.Effect == rules.EffectControl)
	case play.Done, play.Guarded, play.Covered, play.Shielded, play.Warded, play.Jammed, play.Extended, play.WillRepeat,
		play.Deflecting, play.Unleashed, play.ItemGained, play.ItemLost, play.NothingFound, play.TrapSet,
		play.PointsGained, play.Leaders, play.Refunded, play.Disguised, play.Forged:
		return false
	default:
		return true
	}
}

func (tr *tracer) fitToTell(ref play.Ref, authors bool) bool {
	e := tr.log.At(ref)
	switch e.Kind {
	case play.Drawn:
		return e.Yes
	case play.Directed:
		return tr.override(e, authors)
	case play.Stocked, play.Income, play.PointsHeld, play.Noted, play.BallotCounted, play.Total, play.LastWord,
		play.ChatRenewed, play.DutyMissed, play.Wins, play.ToldVisitors, play.ToldVisitor, play.ToldFailed, play.ToldText:
		return false
	case play.Steered, play.Delayed:
		return authors || !wording.CarriesText(tr.Row(e.ID))
	default:
		return e.Phase != play.PhaseJudging && (authors || !wording.CarriesText(tr.rowOf(tr.log.At(tr.anchor(ref)))))
	}
}

// override reports whether a directive is one that the reveal must own up to.
func (tr *tracer) override(e *play.Event, authors bool) bool {
	switch d := &tr.turn.Input.Directives[e.Entry]; d.Kind {
	case play.Announce, play.Tell, play.Outcome, play.Draw: // the last two show where they take effect
		return false
	default:
		return authors || !wording.CarriesText(tr.Row(d.Order.Word))
	}
}
