package bot

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// patience is the number of votes for which an accusation is not heard again.
const patience = 3

// thread is what every sensible bot makes of the public posts.
//
// Bots accuse by ballot: only one who is sure votes against a player twice running, and
// the others then follow him for a turn. They talk only in a game with phases, which has
// a day for it between a check and the vote.
type thread struct {
	// turn counts the votes held.
	turn int
	// died are from the last post, and ballots and accused from the last with a vote.
	ballots       [play.MaxSeats + 1]play.Seat
	died, accused play.Seats
	// nextHearing is the first turn in which each seat can be accused again.
	nextHearing [play.MaxSeats + 1]int
	// gone were seen to leave, and returned are those of them who have voted since.
	gone, returned play.Seats
	// speakers have told what their checks found: that exposed are foes, and cleared are not.
	speakers, exposed, cleared play.Seats
}

func (t *thread) read(r *rules.Ruleset, post []play.Event) {
	before := t.ballots
	t.died = 0
	for i := range post {
		e := &post[i]
		switch e.Kind {
		case play.PublicVote:
			// It comes before the ballots. A turn with no vote leaves the last one standing.
			if e.Why != play.WhyNoVote {
				t.turn++
				t.ballots, t.accused = [play.MaxSeats + 1]play.Seat{}, 0
			}
		case play.PublicBallot:
			t.ballots[e.Actor] = e.Target
			if r.Rebirth.On && t.gone.Has(e.Actor) {
				t.returned.Add(e.Actor)
			}
			if e.Target > 0 && e.Target == before[e.Actor] && t.turn >= t.nextHearing[e.Target] {
				t.accused.Add(e.Target)
				t.nextHearing[e.Target] = t.turn + patience
			}
		case play.PublicDied, play.PublicJailed, play.PublicRemoved:
			if e.Kind == play.PublicDied {
				t.died.Add(e.Target)
			}
			t.gone.Add(e.Target)
			t.returned.Remove(e.Target)
		case play.PublicRevived:
			t.gone.Remove(e.Target)
		default:
		}
	}
}
