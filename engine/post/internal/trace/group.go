package trace

import (
	"cmp"
	"slices"

	"metro2019/engine/play"
	"metro2019/engine/post/internal/wording"
)

// anchor returns what an event comes of: the judging of its order, a directive, a
// passive or a mark that acts, or someone's leaving or madness. It is zero if the event stands by itself.
func (tr *tracer) anchor(ref play.Ref) play.Ref {
	for at := ref; ; {
		e := tr.log.At(at)
		switch e.Kind {
		case play.Accepted, play.Refused, play.Repeated, play.Directed, play.WentMad, play.Triggered, play.MarkRanOut:
			return at
		case play.BallotBoosted, play.BallotFlipped:
			if e.Yes {
				return 0 // a passive did it, not the ballot's sender
			}
		case play.Left:
			if at != ref {
				return at
			}
		default:
		}
		cause := e.Cause
		if (e.Kind == play.Delayed || e.Kind == play.Redirected) && at == ref {
			// It is part of both orders' stories, and is told in the delayer's.
			cause = e.Because
		}
		if cause < 1 || cause >= at {
			return 0
		}
		at = cause
	}
}

// groups sorts the events that the trace tells into lines.
func (tr *tracer) groups() [][]play.Ref {
	var groups [][]play.Ref
	lineOf := map[play.Ref]int{} // by anchor, once it has reached the steps
	counted := false
	for i := range tr.log {
		ref, e := play.Ref(i+1), &tr.log[i]
		anchor := tr.anchor(ref)
		at, begun := lineOf[anchor]
		switch last := len(groups) - 1; {
		case untold(e), e.Kind == play.LastWord && tr.Rules.NoLastWords:
		case isCount(e):
			if !counted {
				groups, counted = append(groups, tr.counts()...), true
			}
		case begun && (wording.IsCheckResult(e) || tr.sameSection(groups[at][0], ref)):
			// A check's result may come at the end of the turn, but reads best beside it.
			groups[at] = append(groups[at], ref)
		case last >= 0 && tr.follows(groups[last], ref):
			groups[last] = append(groups[last], ref)
		default:
			groups = append(groups, []play.Ref{ref})
			if anchor != 0 && e.Phase != play.PhaseJudging {
				lineOf[anchor] = last + 1
			}
		}
	}
	return groups
}

// untold events only repeat others, or are for one kind of report.
func untold(e *play.Event) bool {
	return e.Public() || e.Kind == play.ClanOrder || e.Kind == play.ClanRoster || e.Kind == play.CounterHeld || e.Kind == play.LastWord && e.Yes
}

func isCount(e *play.Event) bool { return e.Kind == play.BallotCounted || e.Kind == play.Total }

func isReceipt(e *play.Event) bool {
	return e.Kind == play.Accepted && !e.Yes || e.Kind == play.Passed || e.Kind == play.AnonTaken
}

func (tr *tracer) sameSection(a, b play.Ref) bool {
	x, y := tr.log.At(a), tr.log.At(b)
	return x.Phase == y.Phase && (x.Phase != play.PhaseSteps || x.Step == y.Step)
}

// follows reports whether an event with no line of its order to join goes on the last line.
func (tr *tracer) follows(group []play.Ref, ref play.Ref) bool {
	first, last, e := tr.log.At(group[0]), tr.log.At(group[len(group)-1]), tr.log.At(ref)
	switch {
	case !tr.sameSection(group[0], ref):
		return false
	case isReceipt(e):
		return isReceipt(first) && first.Actor == e.Actor && first.Entry == e.Entry
	case e.Kind == play.ToldVisitor:
		return first.Kind == play.ToldVisitors && first.Actor == e.Actor
	}
	// Draws lead up to what they decide.
	return last.Kind == play.Drawn && tr.anchor(group[0]) == 0
}

// counts gives each candidate a line of his total and ballots, the highest first.
func (tr *tracer) counts() [][]play.Ref {
	var groups [][]play.Ref
	for _, ref := range slices.Concat(tr.refs(play.Total), tr.refs(play.BallotCounted)) {
		against := candidate(tr.log.At(ref))
		at := slices.IndexFunc(groups, func(g []play.Ref) bool { return candidate(tr.log.At(g[0])) == against })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], ref)
	}
	slices.SortStableFunc(groups, func(a, b []play.Ref) int {
		return cmp.Compare(tr.total(candidate(tr.log.At(b[0]))), tr.total(candidate(tr.log.At(a[0]))))
	})
	return groups
}

func candidate(e *play.Event) play.Seat {
	if e.Kind == play.BallotCounted {
		return e.Other
	}
	return e.Target
}

func (tr *tracer) total(seat play.Seat) float64 {
	for i := range tr.log {
		if e := &tr.log[i]; e.Kind == play.Total && e.Target == seat {
			return e.N
		}
	}
	return 0
}

func (tr *tracer) withTotal(seat play.Seat) string {
	return tr.Nick(seat) + " — " + tr.Number(tr.total(seat))
}
