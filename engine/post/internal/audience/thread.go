package audience

import (
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Cast is a vote, or its withdrawal, as everyone saw it in the thread.
type Cast struct {
	// Against is Nobody for a withdrawal.
	Voter, Against play.Seat
	Time           play.Time
	// Entry is the index of its message in the turn's input.
	Entry int
	// Excused says that the GM lets it count, however late it is. One that he has Accepted also stands whatever else was cast.
	Excused, Accepted bool
	// Post names the message that holds it. Number and Link are its post's, as far as they are known.
	Post   string
	Number int
	Link   string
}

// CastsOf lists a turn's votes and withdrawals in the order sent, up to the one that made a
// majority. A refused one is listed just as an accepted one is, unless the refusal is the GM's own ruling.
func CastsOf(r *rules.Ruleset, in *play.Input, log []play.Event) (casts []Cast) {
	for _, e := range Only(log, play.Accepted, play.Refused, play.MajorityReached) {
		if e.Kind == play.MajorityReached {
			break
		}
		if !r.IsVote(e.Order.Word) || e.Why == play.WhyVoided || e.Why == play.WhyInactive {
			continue
		}
		hasOvertime := slices.ContainsFunc(in.Directives, func(d play.Directive) bool { return d.Kind == play.Overtime && d.Seat == e.Actor })
		c := Cast{Voter: e.Actor, Time: in.Messages[e.Entry].Time, Entry: int(e.Entry), Excused: e.Yes || hasOvertime, Accepted: e.Yes}
		if len(e.Order.Args) > 0 {
			c.Against = e.Order.Args[0].Seat
		}
		casts = append(casts, c)
	}
	return casts
}

// Published returns the public events of a turn as its post tells them. Under open voting the ballots are those of
// the thread's last count, since to leave out one that all have seen would show that it was refused.
func Published(r *rules.Ruleset, before *play.State, in *play.Input, result *play.Result) []play.Event {
	public := result.Events.Public()
	if result.State == nil || result.State.Setting(r, rules.SettingVoting) != rules.VotingThread {
		return public
	}
	table, err := engine.Prepare(r, before, in.Directives)
	if err != nil {
		table = before
	}
	wagons, missing := PollOf(r, table, in.Day, CastsOf(r, in, result.Events)).Count()
	var told []play.Event
	for _, e := range public {
		switch e.Kind {
		case play.PublicBallot, play.PublicCount:
		case play.PublicVote:
			told = append(append(told, e), ballots(wagons, e.Why)...)
		case play.PublicMissed:
			e.Seats = missing & result.State.Listed
			told = append(told, e)
		default:
			told = append(told, e)
		}
	}
	return told
}

// ballots gives a count as events, if the post shows the voters or their number.
func ballots(wagons []Wagon, howShown play.Why) (events []play.Event) {
	for _, wagon := range wagons {
		if howShown == play.WhyCounts {
			events = append(events, play.Event{Kind: play.PublicCount, Target: wagon.Against, N: float64(len(wagon.Votes))})
		}
		for _, vote := range wagon.Votes {
			if howShown == 0 {
				events = append(events, play.Event{Kind: play.PublicBallot, Actor: vote.Voter, Target: wagon.Against})
			}
		}
	}
	return events
}
