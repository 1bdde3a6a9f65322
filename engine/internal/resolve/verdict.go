package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// jailedAtMost is how many a tie can send to jail.
const jailedAtMost = 2

// verdict decides who is jailed.
func (t *turn) verdict() {
	t.decided = true
	if !t.voteHeld(t.now) {
		return
	}
	chosen, ref := t.choose()
	cause := play.CauseVote
	if suspects := t.suspectsInPlay(); chosen != 0 && suspects != 0 {
		ref = t.log(play.Event{Kind: play.SuspectsChosen, Seats: suspects, Cause: t.suspects[0].ref, Because: ref})
		chosen, cause = among(suspects, func(s play.Seat) bool { return !t.passesDown(s) }), play.CauseArrest
	}
	jailed := among(chosen, func(s play.Seat) bool { return !t.staysFree(s, ref) })
	for _, u := range t.suspects {
		if jailed.Has(u.target()) && !u.borrowed {
			t.openRecord(u.user, u.row).Successes++
		}
	}
	t.leave(jailed, cause, ref)
	for seat := range chosen.All() {
		t.react(rules.WhenChosen, seat, occasion{ref: ref})
	}
}

func (t *turn) suspectsInPlay() play.Seats {
	var seats play.Seats
	for _, u := range t.suspects {
		seats.Add(u.target())
	}
	return seats & t.InPlay
}

// choose returns whom the vote itself chooses, and the event that says so.
func (t *turn) choose() (play.Seats, play.Ref) {
	if reached := t.events.At(t.majority); reached != nil {
		return t.chooseByMajority(reached.Target)
	}
	var leaders play.Seats
	best := 0.0
	for seat := range t.InPlay.All() {
		total := t.seats[seat].total
		if total <= 0 || t.passesDown(seat) || total < best {
			continue
		}
		if total > best {
			leaders, best = 0, total
		}
		leaders.Add(seat)
	}
	switch {
	case t.noTrial > best:
		return 0, t.holdNoTrial(t.latest(play.Total, play.NoTrial))
	case leaders == 0:
		return 0, t.log(play.Event{Kind: play.NoVerdict, Why: play.WhyNoCandidates})
	}
	ref := t.log(play.Event{Kind: play.Leaders, Seats: leaders, N: best})
	switch n, ties := leaders.Len(), t.setting(rules.SettingTies); {
	case ties != "two":
		return t.settleTie(ties, leaders, t.noTrial == best, ref)
	case n > jailedAtMost:
		return t.breakTie(leaders, ref)
	case n == jailedAtMost && t.setting(rules.SettingTwoWayTie) == "nobody":
		return 0, t.log(play.Event{Kind: play.NoVerdict, Why: play.WhyTwoWayTie, Cause: ref})
	}
	return leaders, ref
}

func (t *turn) holdNoTrial(cause play.Ref) play.Ref {
	t.NoTrialWon = t.now
	t.post(play.Event{Kind: play.PublicNoTrial})
	return t.log(play.Event{Kind: play.NoVerdict, Why: play.WhyNoTrialWon, Cause: cause})
}

// chooseByMajority takes no account of weights.
func (t *turn) chooseByMajority(candidate play.Seat) (play.Seats, play.Ref) {
	switch {
	case candidate == play.NoTrial:
		return 0, t.holdNoTrial(t.majority)
	case !t.InPlay.Has(candidate) || t.passesDown(candidate):
		return 0, t.log(play.Event{Kind: play.NoVerdict, Why: play.WhyNoCandidates, Cause: t.majority})
	}
	e := play.Event{Kind: play.Leaders, Why: play.WhyMajority, Seats: candidate.Set(), N: t.seats[candidate].total, Because: t.majority}
	return e.Seats, t.log(e)
}

// settleTie chooses among the leaders as the setting ties says. A tie with "no trial" spares all.
func (t *turn) settleTie(ties string, leaders play.Seats, withNoTrial bool, cause play.Ref) (play.Seats, play.Ref) {
	e := play.Event{Kind: play.TieBroken, Cause: cause}
	switch {
	case withNoTrial, ties == "nobody" && leaders.Len() > 1:
		return 0, t.log(play.Event{Kind: play.NoVerdict, Why: play.WhyTie, Cause: cause})
	case ties == "all", leaders.Len() == 1:
		return leaders, cause
	case ties == "draw":
		e.Seats, e.Why = t.drawSeats(play.DrawTie, leaders, 1, cause), play.WhyTieDrawn
	default:
		e.Seats, e.Why = t.firstComplete(leaders), play.WhyFirstFull
	}
	return e.Seats, t.log(e)
}

// firstComplete returns the leader whose last ballot is the earliest.
func (t *turn) firstComplete(leaders play.Seats) play.Seats {
	for i := len(t.ballots) - 1; i >= 0 && leaders.Len() > 1; i-- {
		if b := &t.ballots[i]; !b.stolen {
			leaders.Remove(b.against)
		}
	}
	return leaders.First().Set()
}

// breakTie chooses those who sent their own ballots last. Sending none is later still.
func (t *turn) breakTie(leaders play.Seats, cause play.Ref) (play.Seats, play.Ref) {
	chosen, why := among(leaders, func(s play.Seat) bool { return t.seats[s].sent == 0 }), play.WhyVotedLast
	if chosen.Len() > jailedAtMost {
		chosen, why = t.drawSeats(play.DrawTie, chosen, jailedAtMost, cause), play.WhyDrawn
	}
	for chosen.Len() < jailedAtMost {
		last := play.Nobody
		for seat := range (leaders &^ chosen).All() {
			if t.seats[seat].sent > t.seats[last].sent {
				last = seat
			}
		}
		chosen.Add(last)
	}
	return chosen, t.log(play.Event{Kind: play.TieBroken, Seats: chosen, Why: why, Cause: cause})
}

// passesDown reports, and logs, whether the vote skips a player for the next one.
// An intervention comes at a later step, so it looks ahead to those on course.
func (t *turn) passesDown(seat play.Seat) bool {
	e := play.Event{Kind: play.PassedDown, Target: seat}
	if p := t.passive(seat, rules.PassDown); p != nil && !t.Player(seat).HasSaved {
		e.ID, e.Yes = p.ID, true
	} else if placed := t.events.At(t.seats[seat].intervened); placed != nil {
		e.Actor, e.ID, e.Cause = placed.Actor, placed.ID, t.seats[seat].intervened
	} else if u := t.interventionFor(seat); u != nil {
		e.Actor, e.ID, e.Cause = u.user, u.row.ID, u.ref
	} else {
		return false
	}
	t.log(e)
	return true
}

func (t *turn) interventionFor(seat play.Seat) *use {
	for _, u := range t.queue {
		if u.row.Effect == rules.EffectIntervene && u.args[0].Word == t.Player(seat).Role && t.willSucceed(u) {
			return u
		}
	}
	return nil
}

// staysFree reports, and logs, whether a chosen player is not jailed, with nobody in his place.
func (t *turn) staysFree(seat play.Seat, cause play.Ref) bool {
	e := play.Event{Kind: play.NotJailed, Target: seat, Cause: cause}
	if p := t.passive(seat, rules.Invulnerable); p != nil {
		e.ID = p.ID
	} else if p := t.passive(seat, rules.Margin); p != nil && t.lead(seat) < float64(p.Amount) {
		e.ID = p.ID
	} else if !t.seats[seat].spared {
		if e.Because = t.rescue(rules.WhenChosen, seat, occasion{ref: cause}); e.Because == 0 {
			return false
		}
		e.ID = t.events.At(e.Because).ID
	}
	t.log(e)
	return true
}

// lead is how far a total stands above zero and every other player's, struck out or not.
func (t *turn) lead(seat play.Seat) float64 {
	next := 0.0
	for other := range (t.InPlay &^ seat.Set()).All() {
		next = max(next, t.seats[other].total)
	}
	return t.seats[seat].total - next
}
