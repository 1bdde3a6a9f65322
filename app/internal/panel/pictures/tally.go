package pictures

import (
	"cmp"
	"slices"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// bar is all that the vote comes to for one candidate, who may be NoTrial.
type bar struct {
	candidate play.Seat
	total     float64
	// ballots are those counted, and lost those that were taken from him.
	ballots, lost []ballot
	lowered       float64
	changes       []change
	jailed, free  bool
}

// ballot has no voter if it is unsigned.
type ballot struct {
	voter  play.Seat
	weight float64
}

// change is an event that bears on a bar, with the words for it and the voter whom they name.
type change struct {
	*play.Event
	words lang.Text
	voter play.Seat
}

// tally follows the ballots through a turn. Weights and totals are the log's own, never worked out again.
type tally struct {
	bars []*bar
	// against is where each voter's ballot lies for now, and carried the changes that go with it.
	against map[play.Seat]play.Seat
	carried map[play.Seat][]change
}

// barsOf returns a turn's bars, the highest first.
func barsOf(r *rules.Ruleset, s *play.State, log play.Log) []*bar {
	t := tally{against: map[play.Seat]play.Seat{}, carried: map[play.Seat][]change{}}
	for i := range log {
		if e := &log[i]; e.Kind == play.Accepted && r.Order(e.ID).Kind == rules.KindVote {
			t.against[e.Actor] = e.Order.Args[0].Seat
		} else {
			t.followBallot(s, e)
			t.followCandidate(e)
		}
	}
	bars := slices.DeleteFunc(t.bars, func(b *bar) bool { return b.ballots == nil && b.lost == nil && b.total == 0 && !b.jailed })
	slices.SortStableFunc(bars, func(a, b *bar) int {
		return cmp.Or(cmp.Compare(b.total, a.total), int(uint8(a.candidate))-int(uint8(b.candidate)))
	})
	return bars
}

func (t *tally) barOf(candidate play.Seat) *bar {
	at := slices.IndexFunc(t.bars, func(b *bar) bool { return b.candidate == candidate })
	if at < 0 {
		at, t.bars = len(t.bars), append(t.bars, &bar{candidate: candidate})
	}
	return t.bars[at]
}

func (t *tally) note(candidate play.Seat, e *play.Event, words lang.Text) *bar {
	b := t.barOf(candidate)
	b.changes = append(b.changes, change{e, words, e.Target})
	return b
}

func (t *tally) followBallot(s *play.State, e *play.Event) {
	carry := func(voter play.Seat, words lang.Text) {
		t.carried[voter] = append(t.carried[voter], change{e, words, voter})
	}
	lose := func(words lang.Text, weight float64) {
		b := t.note(t.against[e.Target], e, words)
		b.lost = append(b.lost, ballot{e.Target, weight})
	}
	switch e.Kind {
	case play.BallotMade:
		if t.against[e.Target] = e.Other; e.Actor == play.Nobody {
			carry(e.Target, textBallotMissed)
		} else {
			carry(e.Target, textBallotMade)
		}
	case play.BallotStolen:
		if lose(textBallotStolen, e.N); e.Yes {
			carry(e.Actor, textBallotGains)
		}
	case play.BallotMoved:
		if t.against[e.Target] != e.Other {
			lose(textBallotMovedAway, float64(1+s.Player(e.Target).Weight))
			carry(e.Target, textBallotMovedHere)
		}
		t.against[e.Target] = e.Other
	case play.BallotBoosted:
		carry(e.Target, textBallotGains)
	case play.BallotFlipped:
		t.note(e.Other, e, textBallotFlipped)
	case play.BallotStuffed:
		t.note(e.Other, e, textBallotStuffed)
	case play.BallotCounted:
		b := t.barOf(e.Other)
		b.ballots, b.changes = append(b.ballots, ballot{e.Target, e.N}), append(t.carried[e.Target], b.changes...)
	default:
	}
}

func (t *tally) followCandidate(e *play.Event) {
	switch e.Kind {
	case play.BallotsScaled:
		t.note(e.Other, e, textBallotsScaled)
	case play.TotalLowered:
		t.note(e.Target, e, textTotalLowered).lowered += e.N
	case play.Total:
		t.barOf(e.Target).total = e.N
	case play.Suspected:
		t.note(e.Target, e, textSuspected)
	case play.PassedDown, play.NotJailed:
		if !t.barOf(e.Target).free {
			t.note(e.Target, e, textStaysFree).free = true
		}
	case play.Left:
		if exitSign(e.ID) == signJailed {
			t.barOf(e.Target).jailed = true
		}
	default:
	}
}

// sums returns the weight against the candidate, and all that is taken off it.
func (b *bar) sums() (up, down float64) {
	for _, one := range b.ballots {
		up, down = up+max(one.weight, 0), down+max(-one.weight, 0)
	}
	return up, down + b.lowered
}

// void reports whether the ballots do not count, as their candidate had left.
func (b *bar) void() bool {
	up, down := b.sums()
	return b.total == 0 && up != down
}
