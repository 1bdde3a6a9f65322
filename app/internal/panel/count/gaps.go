package count

import (
	"time"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/inbox"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/play"
)

// excuse says that a gap holds no posts, as when some have been deleted.
var excuse = ui.Action("count.excuse", func(pg *ui.Page, id string) error {
	gaps, _ := dayOf(pg, pg.Inbox(pg.Turn)).gaps()
	i := session.Find(gaps, id)
	if i < 0 {
		return pg.Gone()
	}
	return pg.Change(pg.T(textExcused), func(g *game.Game) error {
		inbox.Cover(g, pg.Turn, gaps[i].Bridge())
		return nil
	})
})

// end is when the last vote that matters may have been cast.
func (d *day) end() time.Time {
	switch end := d.TurnEnd(d.in.Turn); {
	case end.Day == 0:
		return d.Host.Now()
	case end.ByMajority:
		return end.At.Add(-time.Second)
	default:
		return end.At.Add(time.Minute - time.Second)
	}
}

func (d *day) gaps() ([]intake.Gap, intake.Stretch) { return d.in.Gaps(d.end()) }

func (d *day) clock(at time.Time) string {
	return ui.ShortTime(d.in.Day, play.TimeOf(at, play.ToMinute))
}

// unread says what may be missing from the thread.
func (d *day) unread() Node {
	gaps, last := d.gaps()
	stale := d.TurnEnd(d.in.Turn).Over && !d.IsSample() && !IsReadToEnd(d.Page, d.in)
	return Group{
		Map(gaps, func(gap intake.Gap) Node {
			return ui.Note("warn row spread", Span(Text(d.gapWords(gap))), ui.Button("quiet small", d.T(textExcuse), excuse.Click(session.ID(gap))))
		}),
		If(last.More && !last.Last.After(d.end()), ui.Note("warn", Text(d.T(textMorePages)))),
		If(stale, ui.Note("warn", Text(d.T(textStale)))),
	}
}

func (d *day) gapWords(gap intake.Gap) string {
	from, to := gap.Missing()
	span, words := ui.Itoa(from)+ui.When(to > from, "–"+ui.Itoa(to)), textGapPosts
	switch {
	case !gap.Before.Last.After(d.in.ThreadStart()):
		words = textGapAtStart
	case from == 0:
		words = textGapMaybe
	case gap.After.Paged:
		words = textGapPages
	}
	return d.T(words, "span", span, "from", d.clock(gap.Before.Last), "to", d.clock(gap.After.First))
}

func (d *day) readSoFar() Node {
	_, last := d.gaps()
	if !last.Last.After(d.in.ThreadStart()) {
		return If(!d.Sealed(d.in.Turn), ui.Hint(d.T(textNotRead)))
	}
	if last.Paged {
		last.To = 0
	}
	return ui.Hint(d.T(textReadTo, "post", d.where(last.To, play.TimeOf(last.Last, play.ToMinute))))
}

// Warnings says before sealing what may be missing from the thread.
func Warnings(pg *ui.Page, in *session.Inbox) Node {
	if !IsOpen(in) || pg.IsSample() {
		return nil
	}
	return dayOf(pg, in).unread()
}

// HasGaps reports whether posts are missing between those of the thread that have been read.
func HasGaps(pg *ui.Page, in *session.Inbox) bool {
	if !IsOpen(in) {
		return false
	}
	gaps, _ := dayOf(pg, in).gaps()
	return len(gaps) > 0
}

// IsReadToEnd reports whether the thread has been seen since the last vote that can matter.
func IsReadToEnd(pg *ui.Page, in *session.Inbox) bool {
	d := dayOf(pg, in)
	_, last := d.gaps()
	pasted, _ := session.StampOf(pg.Game.Value(in.Turn, session.KeyThreadPasted))
	return in.Majority != nil || pasted.After(d.end()) || last.Last.After(d.end())
}
