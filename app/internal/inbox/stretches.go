package inbox

import (
	"encoding/json"
	"slices"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/rules"
)

// keyStretch is followed by all of a stretch, so that two desks' lists merge with no conflict.
const keyStretch = "thread/read/"

// stretch is an intake.Stretch as it is kept: From, To, First and Last in Unix seconds, Paged and More.
type stretch [6]int64

func flag(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

// Cover notes that a stretch of the thread has been read in a turn.
func Cover(g *game.Game, turn int, s intake.Stretch) {
	holds := func(known intake.Stretch) bool {
		return s.From > 0 && !s.Paged && !known.Paged && known.From > 0 && known.From <= s.From && s.To <= known.To && s.More == known.More
	}
	if !slices.ContainsFunc(covered(g, turn), holds) {
		key, _ := json.Marshal(stretch{int64(s.From), int64(s.To), s.First.Unix(), s.Last.Unix(), flag(s.Paged), flag(s.More)}) // numbers cannot fail
		g.SetValue(turn, keyStretch+string(key), "yes")
	}
}

func covered(g *game.Game, turn int) (all []intake.Stretch) {
	for key := range g.Values(turn, keyStretch) {
		var s stretch
		if json.Unmarshal([]byte(key), &s) == nil {
			all = append(all, intake.Stretch{From: int(s[0]), To: int(s[1]), First: time.Unix(s[2], 0), Last: time.Unix(s[3], 0), Paged: s[4] != 0, More: s[5] != 0})
		}
	}
	return all
}

// ThreadStart is the last minute whose posts are not this turn's. A phase with no vote
// has no more use for the thread once it is closed, even if that was before its deadline.
func (b *Box) ThreadStart() time.Time {
	before := b.Turn - 1
	until, closed := b.game.Until(before), b.game.Closed(before)
	if closed.Before(until) && closed.After(b.game.Until(before-1)) && !b.game.Rules(before).Allows(before, rules.KindVote) {
		return closed
	}
	return until
}

// Gaps finds what has not been read of the turn's thread up to a moment, and the stretch that reaches furthest.
func (b *Box) Gaps(end time.Time) ([]intake.Gap, intake.Stretch) {
	start, own := b.ThreadStart(), covered(b.game, b.Turn)
	all := slices.Clone(own)
	// An earlier stretch counts only where it joins this turn, since each day may have a thread of its own.
	for turn := b.Turn - max(1, len(b.Rules.Phases)); turn < b.Turn; turn++ {
		for _, old := range covered(b.game, max(turn, 0)) {
			if old.Last.After(start) || slices.ContainsFunc(own, func(s intake.Stretch) bool { return s.From == old.To+1 }) {
				all = append(all, old)
			}
		}
	}
	return intake.Gaps(all, start, end)
}
