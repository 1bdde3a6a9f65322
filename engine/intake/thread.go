package intake

import (
	"cmp"
	"slices"
	"time"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/stamp"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// PostLink returns the address of a post, given any address within its thread and its ForumID, or "".
func PostLink(thread, forumID string) string { return forum.PostLink(thread, forumID) }

func (r *reader) marking() string { return r.State.Setting(r.Rules, rules.SettingVoteMark) }

// hasOpenVoting reports whether the game votes in the thread.
func (r *reader) hasOpenVoting() bool {
	return r.State.Setting(r.Rules, rules.SettingVoting) == rules.VotingThread
}

func (r *reader) opens(kind rules.OrderKind) bool { return r.Rules.Opens(kind, r.State.Turn+1) }

// votesOpenly reports whether the turn has a vote, and it is held in the thread.
func (r *reader) votesOpenly() bool {
	return r.hasOpenVoting() && r.opens(rules.KindVote)
}

// findThread marks the posts that stand in a thread, and reports whether any do.
func (r *reader) findThread(posts []forms.Post) (found bool) {
	if r.Private {
		return false
	}
	crowded, whole := r.isCrowded(posts), true
	for i := range posts {
		if p := &posts[i]; p.Kind == forms.Message {
			p.Thread = p.Heading != nil && p.Heading.Thread || isUnplaced(p) && (crowded || r.readerFor(r.turnOf(p)).expectsThread(p))
			found, whole = found || p.Thread, whole && p.Thread
		}
	}
	for i := range posts { // what the page holds around its posts
		if p := &posts[i]; p.Kind != forms.Message && p.Kind < forms.Furniture {
			p.Thread = found && whole || p.Heading != nil && p.Heading.Thread
		}
	}
	return found
}

// isUnplaced reports whether a post comes from a forum that does not show where it stands.
func isUnplaced(p *forms.Post) bool {
	return p.Kind == forms.Message && p.Account && (p.Heading == nil || !p.Heading.Private && len(p.Heading.Members) == 0)
}

// expectsThread takes an unplaced post for the thread's, unless a secret order might be lost by that.
func (r *reader) expectsThread(p *forms.Post) bool {
	hasSecrets := r.opens(rules.KindAbility) || r.opens(rules.KindTeam)
	return r.votesOpenly() && r.From == play.Nobody && (p.Number > 0 || !hasSecrets)
}

// isCrowded reports whether the unplaced posts are numbered in one run, and come from more players than share a conversation.
func (r *reader) isCrowded(posts []forms.Post) bool {
	seating, places, last := Seating{Rules: r.Rules, State: r.State}, map[Place]bool{}, 0
	for i := range posts {
		p := &posts[i]
		if !isUnplaced(p) {
			continue
		}
		if p.Number <= last {
			return false
		}
		last = p.Number
		if seat := r.sender(p.Name).seat; seating.ClanOf(seat) != "" {
			places[Place{Clan: seating.ClanOf(seat)}] = true
		} else if seat != play.Nobody {
			places[Place{Seat: seat}] = true
		}
	}
	return len(places) > 2
}

// Stretch is a run of the thread's posts with none left out.
type Stretch struct {
	// From and To are the numbers of its first and last post or, if Paged, of its first page and its last
	// full one. From is zero if the paste shows neither.
	From, To int
	Paged    bool
	// First and Last are the times of those posts.
	First, Last time.Time
	// More says that the thread goes on after it.
	More bool
}

func stretchOf(p *forms.Post) Stretch {
	s := Stretch{From: p.Number, To: p.Number, First: p.Sent.At, Last: p.Sent.At}
	if h := p.Heading; h != nil {
		if s.More = h.Next; p.Number == 0 && h.Page > 0 {
			s.From, s.To, s.Paged = h.Page, h.Page, true
			if !h.Next {
				s.To--
			}
		}
	}
	return s
}

// stretches lists what a paste shows of the thread. The courier leaves out the GM's posts, and says itself what it has read.
func stretches(posts []forms.Post) (all []Stretch) {
	var before *forms.Post
	var collected *forms.Heading
	for i := range posts {
		p := &posts[i]
		if h := p.Heading; !h.IsPasted() {
			if h != collected && h.Thread && !h.Failed {
				all, collected = append(all, Stretch{First: h.Since, Last: h.Collected}), h
			}
			continue
		}
		if !p.Thread || p.Kind != forms.Message || p.Sent.Precision == stamp.Unknown {
			continue
		}
		s := stretchOf(p)
		if before != nil && (p.Number == before.Number+1 && before.Number > 0 || p.Number == 0 && p.Heading == before.Heading) {
			last := &all[len(all)-1]
			if last.Last, last.More = s.Last, s.More; s.From > 0 {
				last.To = s.To
			}
		} else {
			all = append(all, s)
		}
		before = p
	}
	return all
}

// Gap is a part of the thread that lies between two stretches. Before is zero at the start of a turn.
type Gap struct{ Before, After Stretch }

func (s Stretch) countsAs(other Stretch) bool {
	return s.From > 0 && other.From > 0 && s.Paged == other.Paged
}

func (s Stretch) follows(before Stretch) bool {
	if s.countsAs(before) {
		return s.From <= before.To+1
	}
	return s.From == 1 || s.First.Before(before.Last)
}

// Gaps finds what the stretches leave out of a turn, which runs between two moments. It also returns the one that reaches furthest.
func Gaps(all []Stretch, start, end time.Time) (gaps []Gap, last Stretch) {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b Stretch) int {
		if a.countsAs(b) {
			return cmp.Compare(a.From, b.From)
		}
		return a.First.Compare(b.First)
	})
	for _, s := range all {
		if !s.follows(last) && s.First.After(start) && !last.Last.After(end) {
			gaps = append(gaps, Gap{last, s})
		}
		if s.countsAs(last) && s.To != last.To {
			if s.To > last.To {
				last = s
			}
		} else if !s.Last.Before(last.Last) {
			last = s
		}
	}
	return gaps, last
}

// Missing returns the numbers of the first and the last post left out, or of the pages if After is Paged. Either is zero if it is not known.
func (g Gap) Missing() (from, to int) {
	if g.After.countsAs(g.Before) {
		from = g.Before.To + 1
	}
	return from, max(0, g.After.From-1)
}

// Bridge returns a stretch that closes the gap.
func (g Gap) Bridge() Stretch {
	bridge := g.After
	bridge.Last = bridge.Last.Add(time.Second)
	if bridge.First = g.Before.Last.Add(-time.Second); g.After.countsAs(g.Before) {
		bridge.From = g.Before.To + 1
	} else {
		bridge.From = min(bridge.From, 1)
	}
	return bridge
}
