package game

import (
	"slices"
	"strconv"
	"time"

	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// keyClosed starts the key of a value, and the Unix time follows. The value is the
// deadline as it then stood. With the time in the key, two copies that each closed the turn merge with no conflict.
const keyClosed = "closed/"

// keyCutShort is set for a turn that a majority had ended when it was closed.
const keyCutShort = "cut-short"

const minutesInDay = 24 * 60

// Deadline returns the start of a turn's last minute. While the turn has no day, it is on day zero.
func (g *Game) Deadline(turn int) time.Time { return g.Day(turn).At(60 * g.clock(turn)) }

// Day returns the day of a turn's deadline. Unless it was set, it follows from the previous
// deadline and the turn's length. It is zero if no turn so far has one.
func (g *Game) Day(turn int) play.Day {
	for n := min(turn, maxTurn); n > 0; n-- {
		if text := g.get(turnKey(keyDay, n)); text != "" {
			if day, err := play.ParseDay(text); err == nil {
				return day + g.daysBetween(n, min(turn, maxTurn+1))
			}
		}
	}
	return 0
}

// daysBetween counts the midnights between two turns' deadlines. A turn's length is
// by the rules of the turn before, whose post announced it.
func (g *Game) daysBetween(from, to int) (days play.Day) {
	var r *rules.Ruleset
	for n := from; n < to; n++ {
		if r == nil || g.get(turnKey(keyRules, n)) != "" {
			r = g.Rules(n)
		}
		minutes := 60 * r.Hours(n+1)
		if minutes%minutesInDay != 0 {
			minutes += g.clock(n)
		}
		days += play.Day(minutes / minutesInDay)
	}
	return days
}

// clock returns the time of a turn's deadline, in minutes after midnight. A state holds that of the turn to come.
func (g *Game) clock(turn int) int {
	in := func(state *play.State) int {
		minutes, _ := rules.Minutes(state.Setting(g.Rules(turn), rules.SettingDeadline))
		return minutes
	}
	if turn < 1 {
		return in(g.Opening(1))
	}
	if turn <= g.sealed {
		return g.Rules(turn).ClockBefore(turn+1, in(g.Opening(turn+1)))
	}
	records := g.records(turn)
	for i := len(records) - 1; i >= 0; i-- {
		if d := records[i].Directive; d != nil && !records[i].Removed && d.Kind == play.Set && d.ID == rules.SettingDeadline {
			if minutes, ok := rules.Minutes(d.Text); ok {
				return minutes
			}
		}
	}
	if turn == g.Turn() || turn > maxTurn {
		return in(g.Opening(turn))
	}
	return (g.clock(turn-1) + 60*g.Rules(turn-1).Hours(turn)) % minutesInDay
}

// MarkClosed notes when a turn was closed. The first time counts, however often it is
// reopened, unless its deadline has since been put off beyond that.
func (g *Game) MarkClosed(turn int, at time.Time) {
	if g.Closed(turn).IsZero() {
		g.SetValue(turn, keyClosed+strconv.FormatInt(at.Unix(), 10), strconv.FormatInt(g.Deadline(turn).Unix(), 10))
		if p, err := g.Play(turn); err == nil && slices.ContainsFunc(p.Events, func(e play.Event) bool { return e.Kind == play.MajorityReached }) {
			g.SetValue(turn, keyCutShort, "yes")
		}
	}
}

// Closed returns the minute at which a turn was closed, or zero if that is not known.
func (g *Game) Closed(turn int) time.Time {
	for stamp, then := range g.Values(turn, keyClosed) {
		closed, _ := strconv.ParseInt(stamp, 10, 64) // a damaged one is zero, and is passed over
		deadline, _ := strconv.ParseInt(then, 10, 64)
		if max(closed, deadline) >= g.Deadline(turn).Unix() {
			return time.Unix(closed, 0).Truncate(time.Minute)
		}
	}
	return time.Time{}
}

// usualWait stands in for the time from a deadline to the results, where the desk did not see them posted.
const usualWait = 3 * time.Hour

// Until returns the start of the last minute whose messages belong to a turn that has been
// closed: that of its deadline or of its closing, whichever is later, unless a majority cut it short.
// It is zero for a turn that is still being played, and if neither is known.
func (g *Game) Until(turn int) time.Time {
	if turn < 1 || turn > g.Reached() {
		return time.Time{}
	}
	closed := g.Closed(turn)
	switch deadline := g.Deadline(turn); {
	case g.Day(turn) == 0, closed.IsZero() && turn > g.sealed && g.everClosed(turn):
		return closed
	case closed.Before(deadline) && (closed.IsZero() || g.Value(turn, keyCutShort) == ""):
		return deadline
	case closed.After(g.Deadline(turn + 1)): // it was entered afterwards
		return deadline.Add(usualWait)
	}
	return closed
}

func (g *Game) everClosed(turn int) bool {
	for range g.Values(turn, keyClosed) {
		return true
	}
	return false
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
