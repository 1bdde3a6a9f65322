package view

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/desk"
	"metro2019/app/internal/desk/inbox"
	"metro2019/app/internal/host"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// movesStage is the first stage of d.Turn, which may be sealed. What needs the GM
// comes first, then the day's checklist, then the messages.
func movesStage(d *desk.Desk) Node {
	in := d.Inbox(d.Turn)
	if d.Sealed(d.Turn) {
		return Group{hint(d.T(textMovesSealed)), movesLetters(d, in)}
	}
	return Div(Class("moves"), host.On(host.Pick, "moves.file"),
		Div(Class("stack moves-first"), movesPasteCard(d, in), movesUnresolved(d, in), movesDoubts(d, in)),
		Div(Class("stack moves-day"), movesDay(d, in)),
		Div(Class("stack moves-rest"), movesLetters(d, in), movesIgnored(d, in)),
	)
}

func movesUnresolved(d *desk.Desk, in *desk.Inbox) Node {
	if in.Played != nil {
		return nil
	}
	_, err := d.Played(d.Turn)
	return note("bad", Text(d.Explain(err)))
}

// movesLetters lists the letters that wait for nothing, those of the last paste first.
func movesLetters(d *desk.Desk, in *desk.Inbox) Node {
	var fresh, older, idle []*inbox.Letter
	for _, l := range in.ByTime() {
		switch {
		case !d.Sealed(d.Turn) && len(doubtsOn(in, l)) > 0:
		case d.Moves.Last.Turn == d.Turn && !d.Sealed(d.Turn) && slices.Contains(d.Moves.Last.Fresh, l.ID):
			fresh = append(fresh, l)
		case l.Idle():
			idle = append(idle, l)
		default:
			older = append(older, l)
		}
	}
	if len(fresh)+len(older)+len(idle) == 0 {
		return If(d.Sealed(d.Turn), note("", Text(d.T(textMovesNone))))
	}
	list := func(id string, title lang.Text, open bool, letters []*inbox.Letter) Node {
		return If(len(letters) > 0, fold(d, id, open, countedTitle(d.T(title), "", len(letters)), func() Node {
			return Div(Class("ruled"), Map(letters, func(l *inbox.Letter) Node { return letterRow(d, in, l) }))
		}))
	}
	olderTitle := textMovesOlder
	if len(fresh) == 0 {
		olderTitle = textMovesAll
	}
	return secretCard(d, d.T(textMovesMessages), ID("moves-letters"), Div(Class("ruled"),
		list("moves-fresh", textMovesFresh, true, fresh),
		list("moves-older", olderTitle, len(fresh) == 0, older),
		list("moves-idle", textMovesIdle, false, idle),
	))
}

func countedTitle(title, tone string, n int) Node {
	return Group{Text(title + " "), badge(tone, itoa(n))}
}

// movesIgnored shows what the last paste left out. The page's own words stand last.
func movesIgnored(d *desk.Desk, in *desk.Inbox) Node {
	ignored := d.Moves.Last.Ignored
	if d.Moves.Last.Turn != d.Turn || len(ignored) == 0 {
		return nil
	}
	const most = 200
	list := func(id string, title lang.Text, furniture bool) Node {
		var picked []int
		for i := range ignored {
			if (ignored[i].Why == intake.ReasonFurniture) == furniture {
				picked = append(picked, i)
			}
		}
		return If(len(picked) > 0, fold(d, id, false, countedTitle(d.T(title), "", len(picked)), func() Node {
			return Div(Class("ruled"),
				If(len(picked) > most, hint(d.T(textMovesOnlyLast, "n", itoa(most)))),
				Map(picked[max(0, len(picked)-most):], func(i int) Node { return ignoredRow(d, in, i) }))
		}))
	}
	return card(d.T(textMovesSkipped), ID("moves-ignored"), Div(Class("ruled"),
		list("moves-skipped", textMovesSkippedText, false), list("moves-furniture", textMovesFurniture, true)))
}

func ignoredRow(d *desk.Desk, in *desk.Inbox, i int) Node {
	piece := &d.Moves.Last.Ignored[i]
	l, why := &piece.Letter, piece.Why.In(d.Lang)
	if piece.Turn > 0 {
		why = d.T(textMovesInTurn, "turn", itoa(piece.Turn))
	}
	return Div(Class("message"),
		Div(Class("message-head"),
			If(l.From != play.Nobody || l.Author != "", B(Text(letterAuthor(d, in, l)))),
			If(l.Timed(), Span(Class("muted"), Text(movesTime(in.Day, l.Time)))),
			Span(Class("hint"), Text(why)),
			button("secondary small", d.T(textMovesPromote), click("moves.promote", itoa(i))),
		),
		P(Class("message-text"), Text(shortened(l.Text))),
	)
}

func shortened(text string) string {
	const most = 400
	n := 0
	for i := range text {
		if n++; n > most {
			return text[:i] + "…"
		}
	}
	return text
}
