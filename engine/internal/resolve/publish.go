package resolve

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// publicNews gathers what the public will be told.
type publicNews struct {
	news []play.Event
	// survivors were attacked and saved.
	survivors play.Seats
}

// post keeps a public event for the end of the turn.
func (t *turn) post(e play.Event) { t.news = append(t.news, e) }

// publish logs the public events by kind and seat, so that their order says nothing
// of the steps at which they happened or of when anything was sent.
func (t *turn) publish() {
	first := len(t.events)
	t.publishVote()
	t.publishOptional()
	for i := range t.news {
		t.log(t.news[i])
	}
	next := t.now + 1
	t.log(play.Event{
		Kind: play.PublicNext, Seats: t.Listed, Word: t.setting(rules.SettingDeadline),
		Yes: t.voteHeld(next) && t.noTrialOpen(next),
	})
	slices.SortStableFunc(t.events[first:], func(a, b play.Event) int {
		// As a byte, NoTrial sorts after every seat.
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Actor, b.Actor), cmp.Compare(uint8(a.Target), uint8(b.Target)), yesLast(a.Yes, b.Yes))
	})
}

func yesLast(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (t *turn) publishVote() {
	var how play.Why
	switch mode := t.setting(rules.SettingPublish); {
	case !t.voteHeld(t.now):
		how = play.WhyNoVote
	case mode == "verdict":
		how = play.WhyVerdict
	case t.concealed:
		how = play.WhyConcealed
	case mode == "counts":
		how = play.WhyCounts
	}
	t.log(play.Event{Kind: play.PublicVote, Why: how})
	counts, signs := len(t.events), t.setting(rules.SettingShowSigns) == "yes"
	for voter := range t.Seats().All() {
		switch b := t.ballotOf(voter); {
		case b == nil:
		case how == 0:
			t.log(play.Event{Kind: play.PublicBallot, Actor: voter, Target: b.against, Yes: signs && b.weight < 0})
		case how == play.WhyCounts:
			t.countBallot(counts, b.against, signs && b.weight < 0)
		}
	}
}

// countBallot adds one to a candidate's count, among the events from an index on.
func (t *turn) countBallot(from int, against play.Seat, turned bool) {
	if i := slices.IndexFunc(t.events[from:], func(e play.Event) bool { return e.Target == against && e.Yes == turned }); i >= 0 {
		t.events[from+i].N++
		return
	}
	t.log(play.Event{Kind: play.PublicCount, Target: against, N: 1, Yes: turned})
}

// publishOptional adds what only a setting makes public. It names listed players
// alone, so that it cannot show who came back in secret.
func (t *turn) publishOptional() {
	if mode := t.setting(rules.SettingShowSaved); mode != "no" {
		survivors := t.survivors & t.Listed
		e := play.Event{Kind: play.PublicSaved, N: float64(survivors.Len())}
		if mode == "nicks" {
			e.Seats = survivors
		}
		t.log(e)
	}
	if t.setting(rules.SettingShowMissed) == "yes" && t.voteHeld(t.now) {
		t.log(play.Event{Kind: play.PublicMissed, Seats: among(t.Listed, func(s play.Seat) bool { return t.seats[s].sent == 0 })})
	}
}
