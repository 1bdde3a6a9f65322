package session

import (
	"strconv"
	"time"

	"metro2019/app/internal/inbox"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

// Inbox is a turn's messages, with the engine's word on them.
type Inbox struct {
	*inbox.Box
	// Played is nil if the turn cannot be resolved.
	Played   *game.Played
	Verdicts inbox.Verdicts
	Doubts   []inbox.Doubt
	Pairs    []inbox.Halves
	// Majority is the event that ended the vote, if one has, and Decider the message that made it.
	Majority *play.Event
	Decider  *inbox.Message
}

// Inbox returns a turn's messages. They are for reading only.
func (s *Session) Inbox(turn int) *Inbox {
	return s.inboxes.Get(s.Journal(), turn, func() *Inbox {
		in := &Inbox{Box: inbox.Open(s.Game, turn)}
		if p, err := s.Game.Play(turn); err == nil {
			in.Played, in.Verdicts = p, in.Judge(p)
			in.Majority, in.Decider = in.FindMajority(p)
		}
		in.Doubts, in.Pairs = in.Box.Doubts(in.Played, in.Verdicts), in.Halves()
		return in
	})
}

// ReplacedBy returns the Replaced event of the order in another message whose place an accepted one took, if any.
func (in *Inbox) ReplacedBy(accepted *play.Event) (replaced []play.Event) {
	for _, e := range in.Played.Events {
		if e.Kind == play.Replaced && in.Played.Events.At(e.Because) == accepted && e.Entry != accepted.Entry {
			replaced = append(replaced, e)
		}
	}
	return replaced
}

// KeySeen starts the key of the time at which the GM saw a seat's player in the thread.
const KeySeen = "moves/seen/"

// OpenQuestions counts what the GM has not settled in the open turn.
func (s *Session) OpenQuestions() int { return len(s.Inbox(s.Game.Turn()).Doubts) }

// LastHeard returns a player's last message, or the GM's later sight of him in the thread.
func (s *Session) LastHeard(turn int, seat play.Seat) (inbox.Heard, bool) {
	heard, known := s.heard.Get(s.Journal(), turn, func() map[play.Seat]inbox.Heard { return inbox.LastHeard(s.Game, turn) })[seat]
	seen, ok := StampOf(s.GameValue(KeySeen + itoa(seat)))
	if ok && (!known || heard.Time.Precision == play.Unknown && heard.Turn < turn || heard.Dated() && seen.After(heard.At())) {
		return inbox.Heard{Turn: turn, Time: play.TimeOf(seen, play.ToMinute)}, true
	}
	return heard, known
}

func StampOf(value string) (time.Time, bool) {
	seconds, err := strconv.ParseInt(value, 10, 64)
	return time.Unix(seconds, 0), err == nil
}

// LastWords lists those who left in the turn before and may still speak.
func (s *Session) LastWords(turn int) (seats play.Seats) {
	if p, err := s.Game.Play(turn - 1); err == nil {
		for i := range p.Events {
			if e := &p.Events[i]; e.Kind == play.LastWord && e.Yes {
				seats.Add(e.Target)
			}
		}
	}
	return seats
}
