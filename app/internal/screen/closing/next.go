package closing

import (
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

var (
	setNextDay   = ui.Entry("turn.next-day", func(sc *Screen, in ui.Input) error { return sc.setNextDay(in.Value) })
	bringForward = ui.Action("turn.next-sooner", func(sc *Screen, to play.Day) error { return sc.setNextDay(to.String()) })
)

func (sc *Screen) setNextDay(date string) error {
	day, err := play.ParseDay(date)
	turn := sc.Game.Turn()
	earliest := sc.Game.Day(turn)
	if sc.TurnEnd(turn).ByMajority {
		earliest = min(earliest, play.TimeOf(sc.Host.Now(), play.Exact).Day)
	}
	if err != nil || day < earliest {
		return sc.Problem(textBadNextDay)
	}
	return sc.Change(sc.T(textNextDaySet), func(g *game.Game) error {
		session.Reword(g, turn)
		return g.SetDay(turn+1, day)
	})
}

// soonerNote offers, once a majority has ended the turn, the first day on which the
// next one has had its full length. The hour stays the one that the players are used to.
func (sc *Screen) soonerNote() Node {
	next, hours := sc.Deadline(sc.Turn+1), sc.Rules().Hours(sc.Turn+1)
	spareDays := play.Day((next.At.Sub(sc.Host.Now()) - time.Duration(hours)*time.Hour) / (24 * time.Hour))
	if next.Day == 0 || spareDays <= 0 || sc.Reopened() || sc.HasPassed(sc.Turn) || !sc.TurnEnd(sc.Turn).ByMajority {
		return nil
	}
	day := next.Day - spareDays
	return ui.Note("warn", ID("next-sooner"),
		P(Text(sc.T(textEndedEarly, "hours", ui.Itoa(hours), "when", sc.Writer(sc.Turn).Deadline(day, next.Clock)))),
		ui.Button("secondary small", sc.T(textBringForward), bringForward.Click(day)))
}
