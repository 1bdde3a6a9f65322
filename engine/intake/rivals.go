package intake

import (
	"cmp"
	"slices"

	"metro2019/engine"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// Candidate is a post that may be its clan's move.
type Candidate struct {
	Sender play.Seat
	Time   play.Time
	Orders []Order
	// Clan and Private are as Locate gives them, and Marked is the Message's.
	Clan            string
	Private, Marked bool
	// Picked is set once the GM has said that this post is the move. The highest wins.
	Picked int
}

// Claim is one order of a candidate, by their indexes.
type Claim struct{ Post, Order int }

// Contest is the different orders that a clan's posts give for one slot.
type Contest struct {
	// Claims has the earliest first.
	Claims []Claim
	// Move is the index of the post that stands: the GM's latest pick, or else the first
	// that calls itself the move and came in time, unless it may be changed. It is -1 while the GM has yet to say.
	Move int
}

// Contests finds those among a turn's posts, which are in the order written. A player
// who changes his own order in private has no rival: the engine judges the change.
func (s Seating) Contests(posts []Candidate) []Contest {
	var contests []Contest
	for _, claims := range s.slots(posts) {
		disputed := slices.ContainsFunc(claims, func(other Claim) bool { return disputes(posts, claims[0], other) })
		if disputed && !s.lastStands(posts, claims) {
			contests = append(contests, Contest{claims, s.move(posts, claims)})
		}
	}
	return contests
}

func (c Claim) in(posts []Candidate) Order { return posts[c.Post].Orders[c.Order] }

// slots groups the orders of clans' members by the slot that they need.
func (s Seating) slots(posts []Candidate) (slots [][]Claim) {
	for _, post := range ByTime(s.Day, len(posts), func(i int) play.Time { return posts[i].Time }) {
		if s.ClanOf(posts[post].Sender) == "" {
			continue
		}
		for i, order := range posts[post].Orders {
			n := slices.IndexFunc(slots, func(claims []Claim) bool {
				first := claims[0].in(posts)
				return engine.Rivals(s.Rules, s.State, first.Seat, first.Order, order.Seat, order.Order)
			})
			if n < 0 {
				n, slots = len(slots), append(slots, nil)
			}
			slots[n] = append(slots[n], Claim{post, i})
		}
	}
	return slots
}

// disputes reports whether a later claim on a slot is another proposal to the clan.
func disputes(posts []Candidate, first, later Claim) bool {
	x, y := first.in(posts), later.in(posts)
	if first.Post == later.Post || x.Seat == y.Seat && x.Order.Equal(y.Order) {
		return false
	}
	a, b := &posts[first.Post], &posts[later.Post]
	inChat := a.Clan != "" || b.Clan != "" || b.Marked
	return a.Sender != b.Sender || inChat && !a.Private && !b.Private
}

// mayChange reports whether the settings let a later order take the place of this one.
func (s Seating) mayChange(o Order) bool {
	if s.Rules.IsVote(o.Order.Word) {
		return s.State.Setting(s.Rules, rules.SettingVoteChanges) != "0"
	}
	return s.State.Setting(s.Rules, rules.SettingOrderChanges) == "yes"
}

// lastStands reports whether each claim simply replaces the one before. That is in doubt only if
// the clan has called a post its move, and a later one that is not so called says otherwise.
func (s Seating) lastStands(posts []Candidate, claims []Claim) bool {
	if !s.mayChange(claims[0].in(posts)) {
		return false
	}
	var move *Claim
	overruled := false
	for _, claim := range claims {
		switch post := &posts[claim.Post]; {
		case s.Late(post.Time):
		case post.Marked:
			move, overruled = &claim, false
		case move != nil:
			overruled = disputes(posts, *move, claim)
		}
	}
	return !overruled
}

func (s Seating) move(posts []Candidate, claims []Claim) int {
	picked := slices.MaxFunc(claims, func(x, y Claim) int { return cmp.Compare(posts[x.Post].Picked, posts[y.Post].Picked) })
	if posts[picked.Post].Picked > 0 {
		return picked.Post
	}
	if s.mayChange(claims[0].in(posts)) {
		return -1
	}
	for _, claim := range claims {
		if post := &posts[claim.Post]; post.Marked && !s.Late(post.Time) {
			return claim.Post
		}
	}
	return -1
}

// Late reports whether a time is known to be after the deadline's minute.
func (s Seating) Late(t play.Time) bool {
	deadline, _ := rules.Minutes(s.State.Setting(s.Rules, rules.SettingDeadline))
	return t.Precision != play.Unknown && t.Since(s.Day) >= int64(deadline+1)*60
}

// ByTime returns the indexes of n messages as the engine orders them: one with no time
// stays after the message that it was written after.
func ByTime(day play.Day, n int, timeOf func(index int) play.Time) []int {
	const noon = 12 * 60 * 60
	indexes, times, at := make([]int, n), make([]int64, n), int64(noon)
	for i := range n {
		if t := timeOf(i); t.Precision != play.Unknown {
			at = t.Since(day)
		}
		indexes[i], times[i] = i, at
	}
	slices.SortStableFunc(indexes, func(x, y int) int { return cmp.Compare(times[x], times[y]) })
	return indexes
}
