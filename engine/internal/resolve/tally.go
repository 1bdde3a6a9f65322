package resolve

import (
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// eachPassive calls do for every player in play who has a passive of a kind.
func (t *turn) eachPassive(kind rules.PassiveKind, do func(play.Seat, *rules.Passive)) {
	for seat := range t.InPlay.All() {
		if p := t.passive(seat, kind); p != nil {
			do(seat, p)
		}
	}
}

func (t *turn) rally() {
	t.eachPassive(rules.Rally, func(seat play.Seat, p *rules.Passive) {
		if b := t.ballotOf(seat); b != nil && t.seats[seat].rallied && !t.tallied {
			b.weight += float64(p.Amount)
			b.ref = t.log(play.Event{
				Kind: play.BallotBoosted, Actor: seat, Target: seat, ID: p.ID, Yes: true, N: float64(p.Amount), Cause: b.ref,
			})
		}
	})
}

// tally runs the passives on the vote, and fixes the totals.
func (t *turn) tally() {
	t.tallied = true
	if !t.voteHeld(t.now) {
		return
	}
	t.eachPassive(rules.Inverts, t.invert)
	t.eachPassive(rules.Respect, t.respect)
	t.eachPassive(rules.Feeds, t.feedOnBallots)
	for _, b := range t.ballots {
		if b.stolen {
			continue
		}
		t.log(play.Event{Kind: play.BallotCounted, Target: b.voter, Other: b.against, N: b.weight, Cause: b.ref})
		if b.against == play.NoTrial {
			t.noTrial += b.weight
		} else if t.InPlay.Has(b.against) {
			t.seats[b.against].total += b.weight
		}
	}
	for seat := range t.InPlay.All() {
		t.logTotal(seat, t.seats[seat].total)
	}
	t.logTotal(play.NoTrial, t.noTrial)
}

func (t *turn) logTotal(candidate play.Seat, total float64) {
	if total != 0 {
		t.log(play.Event{Kind: play.Total, Target: candidate, N: total})
	}
}

func (t *turn) invert(seat play.Seat, p *rules.Passive) {
	left := p.Limit
	for _, earlier := range t.Hindsight.Turned {
		if earlier == seat && t.setting(rules.SettingInvertedVotes) == "in-all" {
			left--
		}
	}
	for i := range t.ballots {
		if b := &t.ballots[i]; left > 0 && b.countsAgainst(seat) {
			left--
			b.weight = -b.weight
			t.Hindsight.Turned = append(t.Hindsight.Turned, seat)
			b.ref = t.log(play.Event{
				Kind: play.BallotFlipped, Actor: seat, ID: p.ID, Yes: true, Target: b.voter, Other: seat, N: b.weight, Cause: b.ref,
			})
		}
	}
}

func (t *turn) respect(seat play.Seat, p *rules.Passive) {
	cast := 0.0
	for i := range t.ballots {
		if b := &t.ballots[i]; b.countsAgainst(seat) {
			cast += b.weight
		}
	}
	if t.Player(seat).Counts.Add(p.ID, cast) < float64(p.Limit) {
		t.seats[seat].total -= float64(p.Amount)
		t.log(play.Event{Kind: play.TotalLowered, Target: seat, ID: p.ID, N: float64(p.Amount)})
	}
}

// feedOnBallots passes over unsigned ballots, and those of his own kind.
func (t *turn) feedOnBallots(seat play.Seat, _ *rules.Passive) {
	for i := range t.ballots {
		if b := &t.ballots[i]; b.countsAgainst(seat) && b.voter != play.Nobody && t.role(b.voter) != t.role(seat) {
			t.feed(seat, b.ref)
		}
	}
}
