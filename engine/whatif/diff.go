package whatif

import (
	"strconv"
	"strings"

	"metro2019/engine/play"
)

// Difference is what sets two resolutions of a turn apart, each in log order.
type Difference struct {
	// Gone points into the first log, and New into the second.
	Gone, New []play.Ref
}

// Empty reports whether nothing differs.
func (d Difference) Empty() bool { return len(d.Gone)+len(d.New) == 0 }

// Diff compares every event of two resolutions, whatever its place in its log.
func Diff(was, now play.Log) Difference {
	return diff(was, now, func(*play.Event) bool { return true })
}

// DiffOutcomes compares only the events that outlast their turn.
func DiffOutcomes(was, now play.Log) Difference { return diff(was, now, isOutcome) }

// isOutcome reports whether an event outlasts its turn: somebody leaves, survives,
// changes, gains or learns something, or wins.
func isOutcome(e *play.Event) bool {
	switch e.Kind {
	case play.Left, play.Saved, play.Zeroed, play.RoleChanged, play.Inherited, play.Learned, play.PointsHeld,
		play.WeightGained, play.PuppetTaken, play.PuppetFreed, play.ChatOpened, play.ItemGained, play.ItemLost,
		play.Refunded, play.WillRepeat, play.Balanced, play.TrapSet, play.Reborn, play.WinEarned, play.Wins,
		play.ToldFailed, play.ToldVisits, play.ToldTotal, play.ToldRole, play.ToldStatus, play.ToldAnswer,
		play.ToldReport, play.ToldTip, play.ToldLetter, play.ToldText, play.ToldVisitors, play.ToldVisitor,
		play.PublicNoTrial, play.PublicAnon, play.Marked, play.Unmarked, play.CounterChanged, play.ToldWatch, play.ToldNick:
		return true
	default:
		return false
	}
}

func diff(was, now play.Log, keep func(*play.Event) bool) Difference {
	a, b := gists(was, keep), gists(now, keep)
	return Difference{Gone: unmatched(a, b), New: unmatched(b, a)}
}

// gist is what an event says, apart from where it stands and who hears it.
type gist struct {
	kind                 play.Kind
	why                  play.Why
	actor, target, other play.Seat
	yes                  bool
	seats                play.Seats
	n                    float64
	id, word, more       string
}

func gistOf(e *play.Event) gist {
	g := gist{e.Kind, e.Why, e.Actor, e.Target, e.Other, e.Yes, e.Seats, e.N, e.ID, e.Word, ""}
	switch {
	case e.Kind == play.PublicAnon:
		g.n = 0 // its number in the queue is no outcome
	case e.Deeds != nil:
		for _, list := range [][]string{e.Deeds.Used, e.Deeds.Bought, e.Deeds.Found} {
			g.more += strings.Join(list, ",") + "/"
		}
	case e.Order != nil:
		g.more = e.Order.Word
		for _, arg := range e.Order.Args {
			g.more += "/" + strconv.Itoa(int(arg.Seat)) + "/" + arg.Word
		}
	}
	return g
}

type placed struct {
	gist gist
	ref  play.Ref
}

func gists(log play.Log, keep func(*play.Event) bool) []placed {
	var list []placed
	for i := range log {
		if keep(&log[i]) {
			list = append(list, placed{gistOf(&log[i]), play.Ref(i + 1)})
		}
	}
	return list
}

// unmatched returns the events of a that b has no match for.
func unmatched(a, b []placed) []play.Ref {
	matches := make(map[gist]int, len(b))
	for _, p := range b {
		matches[p.gist]++
	}
	var refs []play.Ref
	for _, p := range a {
		if matches[p.gist]--; matches[p.gist] < 0 {
			refs = append(refs, p.ref)
		}
	}
	return refs
}
