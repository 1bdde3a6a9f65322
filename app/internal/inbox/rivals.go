package inbox

import (
	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// Claim is one order of a message.
type Claim struct {
	*Message
	Index int
}

// Item is the order claimed.
func (c Claim) Item() Item { return c.Items[c.Index] }

// Contest is the different orders that a clan's posts give for one slot, the earliest first.
type Contest []Claim

// contests yields each, with the post that is the move, or nil while the GM has yet to say.
func (b *Box) contests(yield func(Contest, *Message) bool) {
	posts := make([]intake.Candidate, len(b.Messages))
	for i, m := range b.Messages {
		posts[i] = intake.Candidate{Sender: m.From, Time: m.Time, Clan: m.Clan, Private: m.Private, Marked: m.Marked, Picked: m.Picked}
		if !m.Held() && !m.Script {
			posts[i].Orders = m.forReader().Orders
		}
	}
	for _, found := range b.Contests(posts) {
		var c Contest
		for _, claim := range found.Claims {
			c = append(c, Claim{b.Messages[claim.Post], claim.Order})
		}
		var move *Message
		if found.Move >= 0 {
			move = b.Messages[found.Move]
		}
		if !yield(c, move) {
			return
		}
	}
}

func (b *Box) rivals(x, y Claim) bool {
	return engine.Rivals(b.Rules, b.State, x.Item().Seat, x.Item().Order, y.Item().Seat, y.Item().Order)
}

// Late reports whether a message came after the deadline.
func (b *Box) Late(m *Message) bool { return b.Seating.Late(m.Time) }

// arbitrate sets aside the rivals of each post that is the move, and no others.
func (b *Box) arbitrate() {
	aside := map[Claim]bool{}
	for c, move := range b.contests {
		for _, claim := range c {
			aside[claim] = move != nil && claim.Message != move
		}
	}
	for _, m := range b.Messages {
		for i := range m.Items {
			if want := aside[Claim{m, i}]; m.Items[i].Aside != want {
				m.Items[i].Aside, m.dirty = want, true
			}
		}
	}
}

// Pick says that a post is the move, wherever it has rivals.
func (b *Box) Pick(m *Message) {
	for _, other := range b.Messages {
		m.Picked = max(m.Picked, other.Picked)
	}
	m.Picked++
}

// ByTime returns the messages as the engine orders them.
func (b *Box) ByTime() (sorted []*Message) {
	for _, i := range intake.ByTime(b.Day, len(b.Messages), func(i int) play.Time { return b.Messages[i].Time }) {
		sorted = append(sorted, b.Messages[i])
	}
	return sorted
}
