package closing

import (
	"cmp"
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
)

// Revision is what sealing the reopened turns again would change.
type Revision struct {
	Changes []game.Change
	// Stopped, if set, is why the corrected game's open turn cannot be sealed as it stands.
	Stopped   error
	corrected *game.Game
}

// Lesson is how one text that went out differs from the right one.
type Lesson struct {
	Turn   int      `json:"turn"`
	Title  string   `json:"title"`
	Public bool     `json:"public,omitempty"`
	Told   []string `json:"told,omitempty"`
	Missed []string `json:"missed,omitempty"`
}

// lessonOf compares a published text with the right one, line by line.
func lessonOf(c game.Change) Lesson {
	text := cmp.Or(c.Now, c.Was)
	l := Lesson{Turn: c.Turn, Title: text.Title, Public: text.Public}
	if c.Was != nil {
		l.Told = c.Was.Doc.Lines()
	}
	if c.Now == nil {
		return l
	}
	for _, line := range c.Now.Doc.Lines() {
		if i := slices.Index(l.Told, line); i >= 0 {
			l.Told = slices.Delete(l.Told, i, i+1)
		} else {
			l.Missed = append(l.Missed, line)
		}
	}
	return l
}

// Revision replays the reopened turns on a copy.
func (sc *Screen) Revision() Revision {
	return sc.revision.Get(sc.Ticks(), 0, func() Revision {
		r := Revision{corrected: sc.Game.Clone()}
		_, r.Stopped = r.corrected.Replay(sc.WriteTexts)
		for turn := cmp.Or(session.CanStand(sc.Game), sc.Game.Turn()); turn <= r.corrected.Sealed(); turn++ {
			for _, change := range sc.AgainstSent(r.corrected, turn) {
				r.Changes = append(r.Changes, sc.Compared(change))
			}
		}
		return r
	})
}

func (sc *Screen) revisionCard() Node {
	r := sc.Revision()
	return sc.SecretCard(sc.T(textRevision, "n", ui.Itoa(len(r.Changes))), ID("revision"),
		Iff(r.Stopped != nil, func() Node {
			return ui.Note("warn", Text(sc.T(textRevisionStops, "turn", ui.Itoa(r.corrected.Turn()), "why", sc.Explain(r.Stopped))))
		}),
		If(len(r.Changes) == 0, P(Text(sc.T(textNoChanges)))),
		Div(Class("ruled"), Map(r.Changes, func(c game.Change) Node {
			return sc.lesson(lessonOf(c), sc.T(textWas), sc.T(textNow), sc.changeBadge(c))
		})),
	)
}

func (sc *Screen) changeBadge(c game.Change) Node {
	switch {
	case c.Was == nil:
		return ui.Badge("warn", sc.T(textNewText))
	case c.Now == nil:
		return ui.Badge("warn", sc.T(ui.TextWithdrawn))
	case c.Was.Readers != c.Now.Readers:
		return ui.Badge("warn", sc.T(textOtherReaders))
	}
	return nil
}

func (sc *Screen) lesson(l Lesson, was, now string, mark Node) Node {
	return Div(
		ui.Row(ui.Badge("", sc.TurnName(l.Turn)), B(Text(l.Title)), If(l.Public, ui.Badge("public i-public", sc.T(ui.TextPublic))), mark),
		Div(Class("diff"),
			Map(l.Told, func(line string) Node { return Del(B(Text(was+" ")), Text(line)) }),
			Map(l.Missed, func(line string) Node { return Ins(B(Text(now+" ")), Text(line)) }),
		),
	)
}
