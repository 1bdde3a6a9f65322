package intake

import (
	"cmp"
	"slices"
	"time"

	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/stamp"
)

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
