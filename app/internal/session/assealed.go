package session

import (
	"encoding/json"
	"slices"
	"strings"

	"metro2019/engine/game"
	"metro2019/engine/play"
)

// KeyAsSealed holds a turn's AsSealed, from when it is reopened or changed until the game moves on.
const KeyAsSealed = "as-sealed"

// AsSealed is what a turn held when its texts went out, so that the GM can go back to it.
type AsSealed struct {
	Day     play.Day     `json:"day,omitzero"`
	Entries []game.Entry `json:"entries"`
	End     *game.End    `json:"end,omitempty"`
	// History is a fingerprint of its facts. In the first release it took in the later turns too.
	History string `json:"history"`
	// Texts is the ID of its texts, and Wording its value of KeyWording. The first release kept neither.
	Texts   string `json:"texts,omitempty"`
	Wording string `json:"wording,omitempty"`
}

// keyResealed holds the progress of the game when the turns that have an AsSealed were closed again.
const keyResealed = KeyAsSealed + "/again"

// AsSealedOf returns what is kept of a turn, or nil.
func AsSealedOf(g *game.Game, turn int) *AsSealed {
	was := new(AsSealed)
	if json.Unmarshal([]byte(g.Value(turn, KeyAsSealed)), was) != nil {
		return nil
	}
	return was
}

// CanStand returns the first turn that can be put back as it was published, or 0. A turn that
// has been closed again can, until anything more goes out or a new turn is closed.
func CanStand(g *game.Game) int {
	first := 0
	if g.Reached() >= g.Turn() && g.Value(g.Turn(), KeyAsSealed) != "" {
		first = g.Turn()
	}
	if mark := g.Value(0, keyResealed); mark != "" && mark == progress(g) {
		for turn := g.Sealed(); turn > 0 && g.Value(turn, KeyAsSealed) != ""; turn-- {
			first = turn
		}
	}
	return first
}

// progress is a fingerprint of how far the game has come, and of what has gone out of its changed turns.
func progress(g *game.Game) string {
	ticks := []string{itoa(g.Reached())}
	for turn := g.Reached(); turn > 0 && g.Value(turn, KeyAsSealed) != ""; turn-- {
		ticks = append(ticks, sentTicks(g, turn)...)
	}
	return ID(ticks)
}

// sentTicks lists a turn's ticks, but for the anonymous messages, which are posted during the day.
func sentTicks(g *game.Game, turn int) (ticks []string) {
	for key, value := range g.Values(turn, KeySent) {
		if !strings.HasPrefix(key, anonPrefix) {
			ticks = append(ticks, key+value)
		}
	}
	return ticks
}

// KeepAsSealed lets the GM go back from next to what was published. It is for any way in which
// next has come of earlier copies of the game with sealed turns reopened or changed.
func KeepAsSealed(next *game.Game, earlier ...*game.Game) {
	var source *game.Game
	from := 0
	for _, g := range earlier {
		turn := firstUnsettled(next, g)
		if turn == 0 || !wasPublished(g, next, turn, earlier) {
			continue
		}
		if source == nil || len(sentTicks(g, turn)) > len(sentTicks(source, from)) {
			source, from = g, turn
		}
	}
	if source == nil {
		return
	}
	pending := CanStand(source)
	if pending == 0 {
		ForgetAsSealed(next)
	}
	for turn := from; turn <= source.Sealed(); turn++ {
		was := source.Value(turn, KeyAsSealed)
		if pending == 0 || turn < pending {
			was = ToJSON(AsSealed{
				source.Day(turn), source.Entries(turn), source.End(), history(source, turn, turn),
				ID(source.Texts(turn)), source.Value(turn, KeyWording),
			})
		}
		next.SetValue(turn, KeyAsSealed, was)
	}
	if next.Sealed() >= from {
		next.SetValue(0, keyResealed, progress(next))
	}
}

// wasPublished tells the copy whose turn went out from an old one, which a later copy has since reopened or corrected.
func wasPublished(g, next *game.Game, turn int, copies []*game.Game) bool {
	for _, other := range copies {
		if first := CanStand(other); other != g && first > 0 && first <= turn {
			return false
		}
	}
	ticks := sentTicks(g, turn)
	return turn > next.Sealed() || len(ticks) > 0 && slices.Equal(ticks, sentTicks(next, turn))
}

// firstUnsettled is the first turn that was sealed in a game and is open, or has other results, in the next. It is 0 if none is.
func firstUnsettled(next, g *game.Game) int {
	for turn := 1; turn <= g.Sealed(); turn++ {
		if turn > next.Sealed() || next.Seals(turn) != g.Seals(turn) && history(next, turn, turn) != history(g, turn, turn) {
			return turn
		}
	}
	return 0
}

// ForgetAsSealed drops all that was kept for going back.
func ForgetAsSealed(g *game.Game) {
	g.SetValue(0, keyResealed, "")
	for turn := 1; turn <= g.Reached(); turn++ {
		g.SetValue(turn, KeyAsSealed, "")
	}
}

// keepWayBack looks after what was published, in a change that reopens or closes turns or cuts texts anew.
func (s *Session) keepWayBack(next *game.Game) {
	s.keepOldCuts(next)
	switch {
	case next.Sealed() < s.Game.Sealed():
		KeepAsSealed(next, s.Game)
		s.keepRephrasings(next)
	case next.Sealed() > s.Game.Sealed():
		s.keepOldWords(next)
		s.afterSealing(next)
	}
}

// afterSealing keeps the way back from a turn that has been closed again only while corrections to it wait.
func (s *Session) afterSealing(next *game.Game) {
	first := CanStand(s.Game)
	if first == 0 && s.Game.Value(0, keyResealed) == "" {
		return
	}
	waiting := next.Sealed() < next.Reached()
	for turn := first; first > 0 && turn <= min(next.Sealed(), s.Game.Reached()); turn++ {
		waiting = waiting || len(sentTicks(next, turn)) > 0 && len(s.AgainstSent(next, turn)) > 0
	}
	if waiting && next.Reached() == s.Game.Reached() && next.Value(first, KeyAsSealed) != "" {
		next.SetValue(0, keyResealed, progress(next))
	} else {
		ForgetAsSealed(next)
	}
}

// Holds reports whether a sealed turn has the results that it had.
func (was *AsSealed) Holds(g *game.Game, turn int) bool {
	return was.History == history(g, turn, turn) || was.History == history(g, turn, g.Sealed())
}

func history(g *game.Game, from, to int) string {
	var facts []string
	for n := from; n <= to; n++ {
		facts = append(facts, slices.Sorted(slices.Values(g.Facts(n)))...)
	}
	return Fingerprint(strings.Join(facts, "\n"))
}
