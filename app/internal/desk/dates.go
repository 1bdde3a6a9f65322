package desk

import (
	"errors"
	"strings"

	"metro2019/engine/game"
)

// warn adds to the notice something that was done as asked, but may be a slip.
func (d *Desk) warn(text string) {
	d.Notice.Text, d.Notice.Failed = strings.TrimSpace(d.Notice.Text+" "+text), true
}

// warnOfDates looks at the deadlines that a change has moved, whichever screen or script
// moved them. They are not refused: a GM may be entering a game that is already under way.
func (d *Desk) warnOfDates(before *game.Game) {
	if turn := backwardsAt(d.Game); turn != 0 && turn != backwardsAt(before) {
		d.warnIfBackwards()
		return
	}
	if d.Game.Turn() != before.Turn() {
		return
	}
	for turn := d.Game.Turn(); turn <= d.Game.Turn()+1; turn++ {
		if d.HasPassed(turn) && !d.Game.Deadline(turn).Equal(before.Deadline(turn)) {
			d.warnIfPassed(turn)
			return
		}
	}
}

func backwardsAt(g *game.Game) (turn int) {
	if e, ok := errors.AsType[*game.Error](g.CheckDates()); ok {
		return e.Turn
	}
	return 0
}

func (d *Desk) warnIfBackwards() {
	if err := d.Game.CheckDates(); err != nil {
		d.warn(d.Explain(err))
	}
}

// HasPassed reports whether a turn has a deadline, and it is over.
func (d *Desk) HasPassed(turn int) bool {
	return Deadline{Day: d.Game.Day(turn), At: d.Game.Deadline(turn)}.Passed(d.Host.Now())
}

func (d *Desk) warnIfPassed(turn int) {
	if d.HasPassed(turn) {
		when := d.Writer(d.Game.Turn()).Deadline(d.Game.Day(turn), d.Game.Deadline(turn).Format("15:04"))
		d.warn(d.T(textDeadlinePassed, "turn", itoa(turn), "when", when))
	}
}
