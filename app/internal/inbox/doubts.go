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
	// Message is the one asked about. For Rivals it is the first of the Contest.
	Message *Message
	// Question is an index in the message's questions, for Unclear.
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
	strangers := map[string]bool{} // one answer settles all the posts of an account
	for _, m := range b.Messages {
		if m.isUnseated() && strangers[m.Author] || b.IsSpectators(m) {
			continue
		}
		if m.From == play.Nobody && (!m.Dismissed || len(m.Questions) > 0) {
			doubts = append(doubts, Doubt{Kind: NoSender, Message: m})
			if b.IsStrangers(m) {
				strangers[m.Author] = true
			}
			continue
		}
		if m.Missed != 0 {
			if !m.Dismissed {
				doubts = append(doubts, Doubt{Kind: Missed, Message: m})
			}
			continue
		}
		if slices.ContainsFunc(m.Questions, isAhead) {
			doubts = append(doubts, Doubt{Kind: Ahead, Message: m})
		}
		for i, q := range m.Questions {
			if !isAhead(q) && !b.overtaken(m, &q, verdicts) {
				doubts = append(doubts, Doubt{Kind: Unclear, Message: m, Question: i})
			}
		}
		if m.Revision != nil {
			doubts = append(doubts, Doubt{Kind: Revised, Message: m})
		}
		cutOff, near := b.nearCutOff(m)
		switch {
		case m.Echo != 0:
			doubts = append(doubts, Doubt{Kind: Echoed, Message: m})
		case m.Vouched || m.Script:
		case b.nearClosing(m):
			doubts = append(doubts, Doubt{Kind: NearClosing, Message: m})
		case near:
			doubts = append(doubts, Doubt{Kind: NearCutOff, Message: m, CutOff: cutOff})
		case m.Timed():
		case repeats[m]:
			doubts = append(doubts, Doubt{Kind: UntimedRival, Message: m})
		case b.votes(m, verdicts)&tied != 0:
			doubts = append(doubts, Doubt{Kind: UntimedVote, Message: m})
		}
	}
	return append(doubts, b.undecided()...)
}

// undecided asks once for each clan, since one post usually settles all its slots.
func (b *Box) undecided() []Doubt {
	var doubts []Doubt
	for c, move := range b.contests {
		if move != nil {
			continue
		}
		if i := slices.IndexFunc(doubts, func(d Doubt) bool { return b.ClanOf(d.Message.From) == b.ClanOf(c[0].From) }); i >= 0 {
			doubts[i].Contest = append(doubts[i].Contest, c...)
		} else {
			doubts = append(doubts, Doubt{Kind: Rivals, Message: c[0].Message, Contest: c})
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

func (b *Box) nearClosing(m *Message) bool {
	if !m.Relative || !m.Timed() || m.Carried || len(m.Items) == 0 {
		return false
	}
	return !m.sentAt(b.Day).After(b.game.Until(b.Turn - 1).Add(stoodOpen * time.Second))
}

func (b *Box) nearCutOff(m *Message) (int64, bool) {
	if !m.Relative || !m.Timed() {
		return 0, false
	}
	at := m.Time.Since(b.Day)
	for _, item := range m.played() {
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

// repeats finds the messages whose order of sending decides which order takes a slot.
func (b *Box) repeats(verdicts Verdicts) map[*Message]bool {
	found := map[*Message]bool{}
	accepted := b.claims(verdicts, func(e *play.Event) bool { return e.Kind == play.Accepted })
	lost := func(e *play.Event) bool {
		return e.Why == play.WhyRepeat || e.Why == play.WhyNoChanges || e.Kind == play.Replaced
	}
	for _, loser := range b.claims(verdicts, lost) {
		for _, taker := range accepted {
			if taker.Message != loser.Message && !taker.Item().same(loser.Item()) && b.rivals(taker, loser) {
				found[taker.Message], found[loser.Message] = true, true
			}
		}
	}
	return found
}

func (b *Box) claims(verdicts Verdicts, keep func(*play.Event) bool) []Claim {
	var claims []Claim
	for _, m := range b.Messages {
		for i, e := range verdicts[m.ID] {
			if e != nil && keep(e) {
				claims = append(claims, Claim{m, i})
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

// votes returns the seats whose accepted ballots a message holds.
func (b *Box) votes(m *Message, verdicts Verdicts) (seats play.Seats) {
	for _, e := range verdicts[m.ID] {
		if e != nil && e.Kind == play.Accepted && b.Rules.Order(e.ID).Kind == rules.KindVote {
			seats.Add(e.Actor)
		}
	}
	return seats
}
