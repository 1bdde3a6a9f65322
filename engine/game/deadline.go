package game

import (
	"strconv"
	"time"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// keyClosed starts the key of a value, and the Unix time follows. With the time in
// the key, two copies that each closed the turn merge with no conflict.
const keyClosed = "closed/"

// Deadline returns the start of a turn's last minute. While the turn has no day, it is on day zero.
func (g *Game) Deadline(turn int) time.Time {
	var state *play.State
	if turn <= g.sealed {
		state = g.Opening(turn + 1)
	} else {
		state = g.Prepared(turn)
	}
	minutes, _ := rules.Minutes(state.Setting(g.Rules(turn), rules.SettingDeadline))
	return g.Day(turn).At(60 * minutes)
}

// MarkClosed notes when a turn was closed. The first time counts, however often it is reopened.
func (g *Game) MarkClosed(turn int, at time.Time) {
	if g.closed(turn).IsZero() {
		g.SetValue(turn, keyClosed+strconv.FormatInt(at.Unix(), 10), flag(true))
	}
}

func (g *Game) closed(turn int) time.Time {
	for stamp := range g.Values(turn, keyClosed) {
		if seconds, err := strconv.ParseInt(stamp, 10, 64); err == nil {
			return time.Unix(seconds, 0).Truncate(time.Minute)
		}
	}
	return time.Time{}
}

// Until returns the start of the last minute whose messages belong to a turn that has been
// closed: that of its deadline or of its closing, whichever is later. It is zero for any
// other turn, and if neither is known.
func (g *Game) Until(turn int) time.Time {
	if turn < 1 || turn > g.Reached() {
		return time.Time{}
	}
	closed := g.closed(turn)
	if g.Day(turn) == 0 {
		return closed
	}
	// A turn closed after the next one's deadline was entered afterwards, and not played so.
	if deadline := g.Deadline(turn); closed.Before(deadline) || closed.After(g.Deadline(turn+1)) {
		return deadline
	}
	return closed
}

// TurnAt returns the turn to which a message sent at that moment belongs. Where the
// game's dates do not tell, it is the open one.
func (g *Game) TurnAt(sent time.Time) int {
	sent = sent.Truncate(time.Minute)
	turn := g.Turn()
	for until := g.Until(turn); !until.IsZero() && sent.After(until); until = g.Until(turn) {
		turn++
	}
	for turn > 1 && !sent.After(g.Until(turn-1)) {
		turn--
	}
	return turn
}
