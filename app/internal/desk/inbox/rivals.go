package inbox

import (
	"cmp"
	"slices"

	"metro2019/engine"
)

// Claim is one order of a letter.
type Claim struct {
	*Letter
	Index int
}

// Item is the order claimed.
func (c Claim) Item() Item { return c.Items[c.Index] }

// Contest is the different orders that a clan's posts give for one slot, the earliest first.
type Contest []Claim

// contests finds them. A player who changes his own order in private has no rival:
// the engine refuses the change.
func (b *Box) contests() []Contest {
	var slots []Contest
	for _, l := range b.ByTime() {
		if b.ClanOf(l.From) == "" || l.Held() || l.Script {
			continue
		}
		for i := range l.Items {
			claim := Claim{l, i}
			if n := slices.IndexFunc(slots, func(c Contest) bool { return b.rivals(c[0], claim) }); n >= 0 {
				slots[n] = append(slots[n], claim)
			} else {
				slots = append(slots, Contest{claim})
			}
		}
	}
	return slices.DeleteFunc(slots, func(c Contest) bool { return !c.disputed() })
}

func (b *Box) rivals(x, y Claim) bool {
	return engine.Rivals(b.Rules, b.State, x.Item().Seat, x.Item().Order, y.Item().Seat, y.Item().Order)
}

func (c Contest) disputed() bool {
	first := c[0]
	return slices.ContainsFunc(c, func(other Claim) bool {
		shared := other.From != first.From || !other.Private && !first.Private && (other.Clan != "" || first.Clan != "" || other.Marked)
		return other.Letter != first.Letter && shared && !other.Item().same(first.Item())
	})
}

// winner returns the post that is the move: the GM's latest pick, or else the first
// that calls itself so and came in time. It is nil while the GM has yet to say.
func (b *Box) winner(c Contest) *Letter {
	if picked := slices.MaxFunc(c, func(x, y Claim) int { return cmp.Compare(x.Picked, y.Picked) }); picked.Picked > 0 {
		return picked.Letter
	}
	for _, claim := range c {
		if claim.Marked && !b.Late(claim.Letter) {
			return claim.Letter
		}
	}
	return nil
}

// Late reports whether a letter came after the deadline.
func (b *Box) Late(l *Letter) bool { return l.Timed() && l.Time.Since(b.Day) >= b.Deadline()+minute }

// arbitrate sets aside the rivals of each post that is the move, and no others.
func (b *Box) arbitrate() {
	aside := map[Claim]bool{}
	for _, c := range b.contests() {
		if winner := b.winner(c); winner != nil {
			for _, claim := range c {
				aside[claim] = claim.Letter != winner
			}
		}
	}
	for _, l := range b.Letters {
		for i := range l.Items {
			if want := aside[Claim{l, i}]; l.Items[i].Aside != want {
				l.Items[i].Aside, l.dirty = want, true
			}
		}
	}
}

// Pick says that a post is the move, wherever it has rivals.
func (b *Box) Pick(l *Letter) {
	for _, other := range b.Letters {
		l.Picked = max(l.Picked, other.Picked)
	}
	l.Picked++
}

// ByTime returns the letters as the engine orders them: one with no time stays
// after the letter that it was written after.
func (b *Box) ByTime() []*Letter {
	const noon = 12 * 60 * minute
	times, at := make(map[*Letter]int64, len(b.Letters)), int64(noon)
	for _, l := range b.Letters {
		if l.Timed() {
			at = l.Time.Since(b.Day)
		}
		times[l] = at
	}
	return slices.SortedStableFunc(slices.Values(b.Letters), func(x, y *Letter) int { return cmp.Compare(times[x], times[y]) })
}
