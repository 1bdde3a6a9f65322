package resolve

import (
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// poll is the turn's vote.
type poll struct {
	// ballots stand in the order in which they count as sent, but for unsigned ones.
	ballots  []ballot
	suspects []*use
	// majority is the event that ended the vote early, if one did.
	majority play.Ref
	// noTrial is the total of "no trial".
	noTrial                     float64
	concealed, tallied, decided bool
}

type ballot struct {
	weight float64
	// ref is the last event that made or changed it.
	ref play.Ref
	// voter is Nobody on an unsigned ballot.
	voter, against play.Seat
	stolen         bool
}

func (t *turn) cast(voter, against play.Seat, ref play.Ref) {
	t.addBallot(voter, against, ref)
	t.seats[voter].sent = ref
	t.seats[voter].votes++
}

// seekMajority ends the vote if a ballot has put more than half of the heads on one candidate.
func (t *turn) seekMajority(against play.Seat, cast play.Ref) {
	heads := 0
	for i := range t.ballots {
		if t.ballots[i].against == against {
			heads++
		}
	}
	if t.majority == 0 && 2*heads > t.InPlay.Len() {
		t.majority = t.log(play.Event{Kind: play.MajorityReached, Target: against, N: float64(heads), Entry: t.events.At(cast).Entry, Cause: cast})
	}
}

// closeVoting comes once it is known which ballots stand.
func (t *turn) closeVoting() {
	for i := range t.ballots {
		if t.Player(t.ballots[i].voter).Role == t.rules.Rebirth.Role {
			t.RebornVoted = t.now
		}
	}
	t.castMissedVotes()
}

// addBallot puts a signed ballot before all the unsigned ones.
func (t *turn) addBallot(voter, against play.Seat, ref play.Ref) {
	i := len(t.ballots)
	for i > 0 && t.ballots[i-1].voter == play.Nobody {
		i--
	}
	t.ballots = slices.Insert(t.ballots, i, ballot{voter: voter, against: against, weight: float64(t.weight(voter)), ref: ref})
}

func (t *turn) castMissedVotes() {
	if !t.voteHeld(t.now) || t.setting(rules.SettingMissedVote) != "self" {
		return
	}
	for seat := range t.InPlay.All() {
		if t.seats[seat].sent == 0 && t.passive(seat, rules.Abstains) == nil {
			t.addBallot(seat, seat, t.log(play.Event{Kind: play.BallotMade, Target: seat, Other: seat}))
		}
	}
}

// ballotOf returns a voter's ballot, unless he has none or it was stolen.
func (t *turn) ballotOf(voter play.Seat) *ballot {
	for i := range t.ballots {
		if b := &t.ballots[i]; b.voter == voter && !b.stolen {
			return b
		}
	}
	return nil
}

// sum adds up the ballots against a candidate.
func (t *turn) sum(against play.Seat) float64 {
	total := 0.0
	for _, b := range t.ballots {
		if b.against == against && !b.stolen {
			total += b.weight
		}
	}
	return total
}

// countsAgainst reports whether the ballot is a positive one against a candidate.
func (b *ballot) countsAgainst(seat play.Seat) bool {
	return b.against == seat && b.weight > 0 && !b.stolen
}

// inTime reports whether a use can still change the vote, and logs why not.
func (t *turn) inTime(u *use, past bool) bool {
	switch {
	case !t.voteHeld(t.now):
		t.noEffect(u, play.WhyNoVote)
	case past:
		t.noEffect(u, play.WhyTooLate)
	default:
		return true
	}
	return false
}

// ballotToChange returns the ballot of a use's target, or logs why there is none to change.
func (t *turn) ballotToChange(u *use) *ballot {
	if !t.inTime(u, t.tallied) {
		return nil
	}
	b := t.ballotOf(u.target())
	if b == nil {
		t.noEffect(u, play.WhyNoBallot)
	}
	return b
}

// amend logs a change to a ballot.
func (t *turn) amend(u *use, b *ballot, e play.Event) {
	e.Target, e.Because = b.voter, b.ref
	b.ref = t.note(u, e)
}

func (t *turn) steal(u *use) {
	b := t.ballotToChange(u)
	if b == nil {
		return
	}
	b.stolen = true
	own := t.ballotOf(u.user)
	t.amend(u, b, play.Event{Kind: play.BallotStolen, N: b.weight, Yes: own != nil})
	if own != nil {
		own.weight += b.weight
	}
}

func (t *turn) sway(u *use) {
	if b := t.ballotToChange(u); b != nil {
		t.seats[u.user].rallied = true
		t.move(u, b)
	}
}

func (t *turn) move(u *use, b *ballot) {
	b.against = u.args[1].Seat
	t.amend(u, b, play.Event{Kind: play.BallotMoved, Other: b.against})
}

// dictate makes a ballot for a puppet who cast none, but not for one who was robbed.
func (t *turn) dictate(u *use) {
	puppet, against := u.target(), u.args[1].Seat
	if slices.ContainsFunc(t.ballots, func(b ballot) bool { return b.voter == puppet }) {
		if b := t.ballotToChange(u); b != nil {
			t.move(u, b)
		}
	} else if t.inTime(u, t.tallied) {
		t.addBallot(puppet, against, t.note(u, play.Event{Kind: play.BallotMade, Target: puppet, Other: against}))
	}
}

func (t *turn) boost(u *use) { t.addWeight(u, u.row.Amount) }

func (t *turn) addWeight(u *use, n int) {
	if b := t.ballotToChange(u); b != nil {
		b.weight += float64(n)
		t.amend(u, b, play.Event{Kind: play.BallotBoosted, N: float64(n)})
	}
}

func (t *turn) conceal(u *use) {
	if t.inTime(u, t.decided) {
		t.concealed = true
		t.note(u, play.Event{Kind: play.BallotsHidden})
	}
}

func (t *turn) flip(u *use) {
	b := t.ballotToChange(u)
	if b == nil {
		return
	}
	if b.weight <= 0 || b.weight > float64(u.row.Amount) || !t.members(&u.row.Of).Has(b.against) {
		t.noEffect(u, play.WhyOutOfReach)
		return
	}
	b.weight = -b.weight
	t.amend(u, b, play.Event{Kind: play.BallotFlipped, Other: b.against, N: b.weight})
}

func (t *turn) stuff(u *use) {
	if t.inTime(u, t.tallied) {
		weight := float64(u.row.Amount)
		ref := t.note(u, play.Event{Kind: play.BallotStuffed, Other: u.target(), N: weight})
		t.ballots = append(t.ballots, ballot{against: u.target(), weight: weight, ref: ref})
	}
}

func (t *turn) scale(u *use) {
	if !t.inTime(u, t.tallied) {
		return
	}
	factor, found := 2.0, false
	if u.args[1].Word == rules.Halve {
		factor = 0.5
	}
	for i := range t.ballots {
		if b := &t.ballots[i]; b.countsAgainst(u.target()) {
			b.weight, found = b.weight*factor, true
		}
	}
	if !found {
		t.noEffect(u, play.WhyNoBallot)
		return
	}
	t.note(u, play.Event{Kind: play.BallotsScaled, Other: u.target(), N: factor})
}

// arrest tests the clue again, since a steered one may aim at anybody.
func (t *turn) arrest(u *use) {
	if !t.inTime(u, t.decided) {
		return
	}
	guilty := u.row.Of.Empty() || t.hasWronged(u.target(), &u.row.Of)
	switch needs := u.row.Limits.Needs; {
	case needs != "" && t.clue(u.user, needs, u.target()) == nil:
		t.note(u, play.Event{Kind: play.NoEffect, Why: play.WhyNoClue, Target: u.target(), Word: needs})
	case !guilty:
		t.noEffect(u, play.WhyInnocent)
	default:
		u.ref = t.note(u, play.Event{Kind: play.Suspected, Target: u.target()})
		t.suspects = append(t.suspects, u)
	}
}
