package session

import (
	"slices"
	"strconv"
	"time"

	"metro2019/app/internal/inbox"
	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/post/markup"
)

// Inbox is a turn's messages, with the engine's word on them.
type Inbox struct {
	*inbox.Box
	// Played is nil if the turn cannot be resolved.
	Played   *game.Played
	Verdicts inbox.Verdicts
	Doubts   []inbox.Doubt
	Pairs    []inbox.Halves
}

// Inbox returns a turn's messages. They are for reading only.
func (s *Session) Inbox(turn int) *Inbox {
	return s.inboxes.Get(s.Journal(), turn, func() *Inbox {
		in := &Inbox{Box: inbox.Open(s.Game, turn)}
		if p, err := s.Game.Play(turn); err == nil {
			in.Played, in.Verdicts = p, in.Judge(p)
		}
		in.Doubts, in.Pairs = in.Box.Doubts(in.Played, in.Verdicts), in.Halves()
		return in
	})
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

// Anon is an accepted anonymous message, ready for the thread.
type Anon struct {
	Copy
	Doc    markup.Doc
	Posted bool
}

// Anons is a turn's queue. One that has been posted keeps its number, even if an
// earlier one is pasted afterwards.
func (s *Session) Anons(turn int) []Anon {
	return s.anons.Get(s.Ticks(), turn, func() []Anon {
		var waiting []string
		if p := s.Inbox(turn).Played; p != nil {
			for i := range p.Events {
				if p.Events[i].Kind == play.AnonTaken {
					waiting = append(waiting, p.Events[i].Word)
				}
			}
		}
		return s.numberAnons(turn, waiting)
	})
}

func (s *Session) numberAnons(turn int, waiting []string) []Anon {
	w := s.PostWriter(turn)
	numbered := func(n int, text string) Anon {
		key := "anon/" + itoa(n)
		a := Anon{Copy: Copy{ID: key, Link: s.Link(Thread), Public: true, Tick: TickKey(turn, key)}, Doc: w.Anon(turn, n, text)}
		a.Posted = s.Ticked(s.Parts(a.Copy, a.Doc)[0].Copy)
		return a
	}
	queue := make([]Anon, len(waiting))
	for i := range queue {
		if !s.EverTicked(TickKey(turn, "anon/"+itoa(i+1))) {
			continue
		}
		if at := slices.IndexFunc(waiting, func(text string) bool { return numbered(i+1, text).Posted }); at >= 0 {
			queue[i] = numbered(i+1, waiting[at])
			waiting = slices.Delete(waiting, at, at+1)
		}
	}
	for i := range queue {
		if !queue[i].Posted {
			queue[i], waiting = numbered(i+1, waiting[0]), waiting[1:]
		}
	}
	return queue
}

// AnonsDue counts the anonymous messages that have not been posted.
func (s *Session) AnonsDue(turn int) (n int) {
	for _, a := range s.Anons(turn) {
		if !a.Posted {
			n++
		}
	}
	return n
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
