package session

import (
	"cmp"
	"time"

	"metro2019/app/internal/inbox"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Deadline is when a turn closes. Day is zero until the GM has set one.
type Deadline struct {
	Day play.Day
	// Clock is HH:MM in Moscow.
	Clock string
	At    time.Time
}

// Passed reports whether a message sent at t is late. The deadline's own minute is on time.
func (due Deadline) Passed(t time.Time) bool {
	return due.Day != 0 && !t.Before(due.At.Add(time.Minute))
}

// Early returns the cut-off that many minutes before the deadline.
func (due Deadline) Early(minutes int) Deadline {
	due.At = due.At.Add(-time.Duration(minutes) * time.Minute)
	due.Clock = due.At.Format("15:04")
	return due
}

func (s *Session) Deadline(turn int) Deadline {
	at := s.Game.Deadline(turn)
	return Deadline{s.Game.Day(turn), at.Format("15:04"), at}
}

// HasPassed reports whether a turn has a deadline, and it is over.
func (s *Session) HasPassed(turn int) bool { return s.Deadline(turn).Passed(s.Host.Now()) }

// TurnEnd is when a turn stops waiting for moves: its deadline, or the deciding post if a majority has ended it.
type TurnEnd struct {
	Deadline
	// Over says that it has come, and ByMajority that a majority has brought it. The Day is then zero if the post has none.
	Over, ByMajority bool
	// MinutesLeft is zero once it is over, and while it has no day.
	MinutesLeft int
}

// TurnEnd is what every screen asks. Only the lateness of a message and the dates of turns go by the Deadline.
func (s *Session) TurnEnd(turn int) TurnEnd {
	due, now := s.Deadline(turn), s.Host.Now()
	if m := s.decider(turn); m != nil {
		end := TurnEnd{Over: true, ByMajority: true}
		if m.Timed() {
			day := cmp.Or(m.Time.Day, due.Day)
			at := day.At(int(m.Time.Seconds))
			end.Deadline = Deadline{day, at.Format("15:04"), at}
		}
		return end
	}
	end := TurnEnd{Deadline: due, Over: due.Passed(now)}
	if due.Day != 0 && !end.Over {
		end.MinutesLeft = int(due.At.Sub(now.Truncate(time.Minute)) / time.Minute)
	}
	return end
}

func (s *Session) decider(turn int) *inbox.Message {
	if s.State(turn).Setting(s.Game.Rules(turn), rules.SettingMajority) != "yes" {
		return nil // which spares reading the messages
	}
	return s.Inbox(turn).Decider
}

// IsBefore reports whether what was seen at t can have missed no move. With no day known, any look counts.
func (end TurnEnd) IsBefore(t time.Time) bool {
	return end.Day == 0 || end.Passed(t) || end.ByMajority && !t.Before(end.At)
}
