package post

import (
	"strconv"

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
	minutes, _ := rules.Minutes(s.Setting(r, rules.SettingDeadline))
	changes, err := strconv.Atoi(s.Setting(r, rules.SettingVoteChanges))
	if err != nil { // any number
		changes = len(casts)
	}
	return audience.PollOf(audience.Terms{
		Players: s.Listed & s.InPlay, Day: deadline, Closes: int64(minutes+1) * 60,
		Changes: changes, Decisive: s.Setting(r, rules.SettingMajority) == "yes",
	}, casts)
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
