package post

import (
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/public"
	"metro2019/engine/post/markup"
)

// Progress is how far a game has come.
type Progress struct {
	// Start is the table as the opening post had it, and Now the state after the last turn.
	Start, Now *play.State
	// Next is the day of the next deadline, or zero. Ended says that there will be none.
	Next  play.Day
	Ended bool
	// Links are the addresses of the result posts, from turn 1. Any may be empty.
	Links []string
}

// FirstPost writes the opening post anew, with who is in, who is out and links to the results.
// It keeps the first list of players and the fingerprint, by which the deal is checked.
func (w Writer) FirstPost(p Progress) markup.Doc {
	now := w.withState(p.Now)
	if p.Now.Turn == 0 {
		now = w.withState(p.Start) // it alone has the settings chosen for the first turn
	}
	return now.public().First(audience.DealOf(p.Start, w.isAnnounced), public.Standing{
		Turn: p.Now.Turn + 1, Listed: p.Now.Listed, FirstNicks: w.withState(p.Start).Nicks, Next: p.Next, Ended: p.Ended, Links: p.Links,
	})
}

// Exits lists those who leave in a turn, for Writer.Earlier.
func (w Writer) Exits(t Turn) []play.Exit {
	return w.during(t).public().Exits(t.ordinal(), audience.PublicOf(t.Result.Events))
}

func (w Writer) isAnnounced(id string) bool {
	role := w.Rules.Role(id)
	return role != nil && role.Announced
}
