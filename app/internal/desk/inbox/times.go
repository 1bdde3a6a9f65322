package inbox

import (
	"cmp"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// firm reports whether the time is one that the forum will show again.
func (l *Letter) firm() bool { return l.Timed() && !l.Relative && !l.Vouched && !l.Ahead }

// sentAt is the minute of a timed letter. One with no day is on the given one.
func (l *Letter) sentAt(day play.Day) time.Time {
	return cmp.Or(l.Time.Day, day, 1).At(int(l.Time.Seconds)).Truncate(time.Minute)
}

// retime takes a later copy's time if it is better. A relative time can only be too
// late, since the page was loaded before it was pasted, so the earlier of two wins.
func (l *Letter) retime(later *Letter, day play.Day) bool {
	better := false
	switch vague := !l.Timed() || l.Ahead; {
	case later.firm():
		better = vague || l.Relative || l.firm() && (later.Fixed || !l.Fixed) && !l.sentAt(day).Equal(later.sentAt(day))
	case later.Relative && !later.Ahead && !l.Vouched:
		better = vague || l.Relative && later.sentAt(day).Before(l.sentAt(day))
	}
	if better {
		l.Time, l.Zone, l.Fixed, l.Relative = later.Time, later.Zone, later.Fixed, later.Relative
		l.Shown, l.Vouched, l.dirty = play.Time{}, false, true
		l.settleTime()
	}
	return better
}

// vouch takes the GM's own word for the time.
func (l *Letter) vouch(at play.Time) {
	if !l.Vouched && !l.Ahead {
		l.Shown = l.Time
	}
	l.Time, l.Vouched = at, true
	l.settleTime()
}

func isAhead(q intake.Question) bool { return q.Cause == intake.CauseAhead }

// settleTime makes orders of those that were asked about only for their time.
func (l *Letter) settleTime() {
	var left []intake.Question
	for _, q := range l.Questions {
		switch {
		case !isAhead(q) && q.Cause != intake.CauseTime:
			left = append(left, q)
		case l.EditedLate:
			q.Cause = intake.CauseEdited
			left = append(left, q)
		default:
			l.Put(ItemOf(q.Draft))
		}
	}
	l.Ahead, l.Questions = false, left
}

// SetTime takes the GM's own word for when a letter was sent. If that was in an earlier turn, he is told so.
func (b *Box) SetTime(l *Letter, at play.Time) {
	if l.vouch(at); l.Timed() && l.Time.Day != 0 {
		b.checkTurn(l, b.game.TurnAt(l.sentAt(b.Day)))
	}
}

// Redate settles a time that was ahead of the clock: it stands, or it was a day earlier.
func (b *Box) Redate(l *Letter, dayBefore bool) bool {
	at, asked := l.Time, l.Ahead
	if dayBefore {
		at.Day--
	}
	b.SetTime(l, at)
	return asked
}

// checkTurn holds back a letter that turns out to be of an earlier turn.
func (b *Box) checkTurn(l *Letter, turn int) {
	if turn != 0 && turn < b.Turn && !l.Carried && !l.Idle() {
		l.Missed = turn
	} else if turn == b.Turn {
		l.Missed = 0
	}
}
