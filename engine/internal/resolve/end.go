package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// end does all that follows the last step.
func (t *turn) end() {
	t.removeLate()
	t.atMoment(rules.WhenTurnEnds)
	for i := range t.watching {
		t.tellWatched(&t.watching[i])
	}
	t.eachPassive(rules.Gate, t.countVisitors)
	t.keepClues()
	t.keepRepeats()
	t.dropMarks()
	t.payIncome()
	t.payCounters()
	t.rebirth()
	t.remindOfDuty()
	t.tellPoints()
	t.tellCounters()
	t.proposeWinners()
	t.reportToClans()
	t.advanceClock()
}

func (t *turn) removeLate() {
	for i := range t.in.Directives {
		if d := &t.in.Directives[i]; d.Kind == play.RemoveLate {
			t.leave(d.Seat.Set(), play.CauseRemoved, t.directed(i))
		}
	}
}

func (t *turn) tellPoints() {
	for seat := range among(t.InPlay, t.keepsPoints).All() {
		points := t.Player(seat).Points
		t.notify(play.Event{Kind: play.PointsHeld, Target: seat, N: float64(points), Yes: points != t.seats[seat].points})
	}
}
