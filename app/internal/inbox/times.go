package inbox

import (
	"cmp"
	"time"

	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// firm reports whether the time is one that the forum will show again.
func (m *Message) firm() bool { return m.Timed() && !m.Relative && !m.Vouched && !m.Ahead }

// sentAt is the minute of a timed message. One with no day is on the given one.
func (m *Message) sentAt(day play.Day) time.Time {
	return cmp.Or(m.Time.Day, day, 1).At(int(m.Time.Seconds)).Truncate(time.Minute)
}

// retime takes a later copy's time if it is better. A relative time can only be too
// late, since the page was loaded before it was pasted, so the earlier of two wins.
func (m *Message) retime(later *Message, day play.Day) bool {
	better := false
	switch vague := !m.Timed() || m.Ahead; {
	case later.firm():
		better = vague || m.Relative || m.firm() && (later.Fixed || !m.Fixed) && !m.sentAt(day).Equal(later.sentAt(day))
	case later.Relative && !later.Ahead && !m.Vouched:
		better = vague || m.Relative && later.sentAt(day).Before(m.sentAt(day))
	}
	if better {
		m.Time, m.Zone, m.Fixed, m.Relative = later.Time, later.Zone, later.Fixed, later.Relative
		m.Shown, m.Vouched, m.dirty = play.Time{}, false, true
		m.settleTime()
	}
	return better
}

// vouch takes the GM's own word for the time.
func (m *Message) vouch(at play.Time) {
	if !m.Vouched && !m.Ahead {
		m.Shown = m.Time
	}
	m.Time, m.Vouched = at, true
	m.settleTime()
}

func isAhead(q intake.Question) bool { return q.Cause == intake.CauseAhead }

// settleTime makes orders of those that were asked about only for their time.
func (m *Message) settleTime() {
	var left []intake.Question
	for _, q := range m.Questions {
		switch {
		case !isAhead(q) && q.Cause != intake.CauseTime:
			left = append(left, q)
		case m.EditedLate:
			q.Cause = intake.CauseEdited
			left = append(left, q)
		default:
			m.Put(ItemOf(q.Draft))
		}
	}
	m.Ahead, m.Questions = false, left
}

// SetTime takes the GM's own word for when a message was sent. If that was in an earlier turn, he is told so.
func (b *Box) SetTime(m *Message, at play.Time) {
	if m.vouch(at); m.Timed() && m.Time.Day != 0 {
		b.checkTurn(m, b.game.TurnAt(m.sentAt(b.Day)))
	}
}

// Redate settles a time that was ahead of the clock: it stands, or it was a day earlier.
func (b *Box) Redate(m *Message, dayBefore bool) bool {
	at, asked := m.Time, m.Ahead
	if dayBefore {
		at.Day--
	}
	b.SetTime(m, at)
	return asked
}

// checkTurn holds back a message that turns out to be of an earlier turn.
func (b *Box) checkTurn(m *Message, turn int) {
	if turn != 0 && turn < b.Turn && !m.Carried && !m.Idle() {
		m.Missed = turn
	} else if turn == b.Turn {
		m.Missed = 0
	}
}
