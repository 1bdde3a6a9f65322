package inbox

import (
	"slices"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Doubt is one thing that waits for the GM.
type Doubt struct {
	Kind DoubtKind
	// Letter is the one asked about. For Rivals it is the first of the Contest.
	Letter *Letter
	// Question is an index in the letter's questions, for Unclear.
	Question int
	// CutOff is in seconds from the start of the deadline's day, for NearCutOff.
	CutOff int64
	// Contest holds all of a clan's rival orders, for Rivals.
	Contest Contest
}

// DoubtKind is what a Doubt is about.
type DoubtKind uint8

// The kinds of doubt.
const (
	NoSender     DoubtKind = iota + 1
	Unclear                // the reader's question
	Revised                // an edit changes the orders
	Echoed                 // the same words stand in an earlier turn
	Missed                 // it belongs to a closed turn that has no record of it
	Ahead                  // its time had not come when it was pasted
	NearClosing            // a relative time may fall before the last turn ended
	Rivals                 // a clan's posts disagree, and none is the move
	NearCutOff             // a relative time may fall on either side of one
	UntimedRival           // it has no time, and shares a slot with another order
	UntimedVote            // it has no time, and the order of ballots breaks a tie
)

// Doubts lists all that waits for the GM. p is the turn resolved, or nil if it cannot be.
func (b *Box) Doubts(p *game.Played, verdicts Verdicts) []Doubt {
	var doubts []Doubt
	repeats, tied := b.repeats(verdicts), tiedLeaders(p)
	for _, l := range b.Letters {
		if l.From == play.Nobody && !l.Dismissed {
			doubts = append(doubts, Doubt{Kind: NoSender, Letter: l})
			continue
		}
		if l.Missed != 0 {
			if !l.Dismissed {
				doubts = append(doubts, Doubt{Kind: Missed, Letter: l})
			}
			continue
		}
		if slices.ContainsFunc(l.Questions, isAhead) {
			doubts = append(doubts, Doubt{Kind: Ahead, Letter: l})
		}
		for i, q := range l.Questions {
			if !isAhead(q) {
				doubts = append(doubts, Doubt{Kind: Unclear, Letter: l, Question: i})
			}
		}
		if l.Revision != nil {
			doubts = append(doubts, Doubt{Kind: Revised, Letter: l})
		}
		cutOff, near := b.nearCutOff(l)
		switch {
		case l.Echo != 0:
			doubts = append(doubts, Doubt{Kind: Echoed, Letter: l})
		case l.Vouched || l.Script:
		case b.nearClosing(l):
			doubts = append(doubts, Doubt{Kind: NearClosing, Letter: l})
		case near:
			doubts = append(doubts, Doubt{Kind: NearCutOff, Letter: l, CutOff: cutOff})
		case l.Timed():
		case repeats[l]:
			doubts = append(doubts, Doubt{Kind: UntimedRival, Letter: l})
		case b.votes(l, verdicts)&tied != 0:
			doubts = append(doubts, Doubt{Kind: UntimedVote, Letter: l})
		}
	}
	return append(doubts, b.undecided()...)
}

// undecided asks once for each clan, since one post usually settles all its slots.
func (b *Box) undecided() []Doubt {
	var doubts []Doubt
	for _, c := range b.contests() {
		if b.winner(c) != nil {
			continue
		}
		if i := slices.IndexFunc(doubts, func(d Doubt) bool { return b.ClanOf(d.Letter.From) == b.ClanOf(c[0].From) }); i >= 0 {
			doubts[i].Contest = append(doubts[i].Contest, c...)
		} else {
			doubts = append(doubts, Doubt{Kind: Rivals, Letter: c[0].Letter, Contest: c})
		}
	}
	return doubts
}

// A relative time is off by the forum's rounding either way, and is too late by as
// long as the page stood open before the paste.
const (
	rounding  = 2 * minute
	stoodOpen = 20 * minute
)

func (b *Box) nearClosing(l *Letter) bool {
	if !l.Relative || !l.Timed() || l.Carried || len(l.Items) == 0 {
		return false
	}
	return !l.sentAt(b.Day).After(b.game.Until(b.Turn - 1).Add(stoodOpen * time.Second))
}

func (b *Box) nearCutOff(l *Letter) (int64, bool) {
	if !l.Relative || !l.Timed() {
		return 0, false
	}
	at := l.Time.Since(b.Day)
	for _, item := range l.played() {
		cutOff := b.Deadline()
		if row := b.Row(item); row != nil {
			if row.Kind == rules.KindPass {
				continue
			}
			cutOff -= int64(row.Limits.Early) * minute
		}
		if at > cutOff-rounding && at <= cutOff+stoodOpen {
			return cutOff, true
		}
	}
	return 0, false
}

// repeats finds the letters whose order of sending decides which order takes a slot.
func (b *Box) repeats(verdicts Verdicts) map[*Letter]bool {
	found := map[*Letter]bool{}
	accepted := b.claims(verdicts, func(e *play.Event) bool { return e.Kind == play.Accepted })
	for _, loser := range b.claims(verdicts, func(e *play.Event) bool { return e.Why == play.WhyRepeat }) {
		for _, taker := range accepted {
			if taker.Letter != loser.Letter && !taker.Item().same(loser.Item()) && b.rivals(taker, loser) {
				found[taker.Letter], found[loser.Letter] = true, true
			}
		}
	}
	return found
}

func (b *Box) claims(verdicts Verdicts, keep func(*play.Event) bool) []Claim {
	var claims []Claim
	for _, l := range b.Letters {
		for i, e := range verdicts[l.ID] {
			if e != nil && keep(e) {
				claims = append(claims, Claim{l, i})
			}
		}
	}
	return claims
}

// tiedLeaders returns the vote's leaders, if the order of their own ballots chose among them.
func tiedLeaders(p *game.Played) play.Seats {
	if p == nil {
		return 0
	}
	i := slices.IndexFunc(p.Events, func(e play.Event) bool { return e.Kind == play.TieBroken && e.Why == play.WhyVotedLast })
	if i < 0 {
		return 0
	}
	leaders, voters := p.Events.At(p.Events[i].Cause).Seats, Standing(p).Voted
	if p.Events[i].Seats&voters == 0 {
		return 0 // those chosen sent no ballot at all
	}
	return leaders & voters
}

// votes returns the seats whose accepted ballots a letter holds.
func (b *Box) votes(l *Letter, verdicts Verdicts) (seats play.Seats) {
	for _, e := range verdicts[l.ID] {
		if e != nil && e.Kind == play.Accepted && b.Rules.Order(e.ID).Kind == rules.KindVote {
			seats.Add(e.Actor)
		}
	}
	return seats
}
