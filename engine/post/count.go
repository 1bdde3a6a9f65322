package post

import (
	"metro2019/engine/play"
	"metro2019/engine/post/internal/audience"
	"metro2019/engine/post/internal/public"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Poll is an open vote as anyone could count it from the thread. It holds no secrets.
type Poll = audience.Poll

// Cast is a vote in the thread, or with Nobody as its Against a withdrawal.
type Cast = audience.Cast

// Wagon is the standing votes against one candidate.
type Wagon = audience.Wagon

// PollOf counts a turn's casts, given in the order sent. Of the state it reads only who is listed in play, and the settings.
func PollOf(r *rules.Ruleset, s *play.State, deadline play.Day, casts []Cast) Poll {
	return audience.PollOf(r, s, deadline, casts)
}

// Casts lists a turn's votes and withdrawals in the order sent, up to the one that made a majority,
// whatever the rules made of them.
func (w Writer) Casts(t Turn) []Cast {
	return audience.CastsOf(w.during(t).Rules, t.Input, t.Result.Events)
}

// Published returns the public events for Result. Under open voting their ballots are those of the thread's last count.
func (w Writer) Published(t Turn) []play.Event {
	return audience.Published(w.during(t).Rules, t.Before, t.Input, t.Result)
}

// CountMoment is when a count is taken.
type CountMoment struct {
	Turn int
	// Post is the number of the last post counted. If that is zero, Time may say when it was sent.
	Post int
	Time play.Time
	// Day is the deadline's, and MinutesLeft is zero if the time left is not to be told.
	Day         play.Day
	MinutesLeft int
	// Closed says that no more votes are taken.
	Closed bool
}

// VoteCount writes a poll's count for the thread.
func (w Writer) VoteCount(poll Poll, at CountMoment) markup.Doc {
	return w.public().VoteCount(poll, public.Moment(at))
}

// VoteHistory lists a poll's votes and withdrawals for the thread.
func (w Writer) VoteHistory(turn int, poll Poll) markup.Doc {
	return w.public().VoteHistory(turn, poll)
}
