// Package moves is the stage of a turn where moves are pasted, and doubts about them settled.
package moves

import (
	"slices"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/inbox"
	"metro2019/app/internal/panel/count"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/intake"
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// Screen is its state.
type Screen struct {
	*ui.Page
	// senderNick says whose bare text the next paste is, if the GM has said. A seat might pass to another player.
	senderNick string
	// Fault says why the last paste was not taken. ScriptFault is set if it was read as a script.
	Fault       string
	ScriptFault bool
	Last        LastPaste
	Form        OrderForm

	// held are the pastes that wait for the forum's zone, and LikelyZone is the one to offer.
	held       []arrival
	LikelyZone int
	// boxed is the paste whose text the box shows.
	boxed arrival
	// threads are pastes of threadTurn that the GM may yet call private. threadWaits says that nothing of them has been taken.
	threads     []arrival
	threadTurn  int
	threadWaits bool

	lagging  session.Derived[int, []Laggard]
	kills    session.Derived[int, []string]
	tabs     session.Derived[int, []Tab]
	receipts session.Derived[receiptKey, session.Copy]
}

// New returns the screen of a game that has just been opened.
func New(pg *ui.Page) *Screen {
	sc := &Screen{Page: pg}
	pg.Recall(OrderFormID, &sc.Form)
	return sc
}

// LastPaste is what the last paste into a turn brought.
type LastPaste struct {
	Turn int
	// Fresh holds the ids of the messages that it added.
	Fresh   []string
	Ignored []inbox.Ignored
	// Later and Earlier say that other pages of the conversation may hold moves.
	Later, Earlier bool
	// Shared says that a saved link led to it, though others read there too.
	Shared bool
	// Survey is set if the courier collected it.
	Survey *inbox.Survey
}

// changeInbox changes the messages of the turn on screen.
func (sc *Screen) changeInbox(what string, edit func(*game.Game, *inbox.Box) error) error {
	return sc.Change(what, func(g *game.Game) error {
		box := inbox.Open(g, sc.Turn)
		if err := edit(g, box); err != nil {
			return err
		}
		return box.Save()
	})
}

// changeMessage changes one of them.
func (sc *Screen) changeMessage(what, id string, edit func(*game.Game, *inbox.Box, *inbox.Message) error) error {
	return sc.changeInbox(what, func(g *game.Game, box *inbox.Box) error {
		m := box.Change(id)
		if m == nil {
			return sc.Gone()
		}
		return edit(g, box, m)
	})
}

// messageID is the id of a message's element.
func messageID(id string) string { return "message-" + id }

// View is the first stage of sc.Turn, which may be sealed. The paste box and the
// sheet come first, then the day's checklist and the messages.
func (sc *Screen) View() Node {
	in := sc.Inbox(sc.Turn)
	if sc.Sealed(sc.Turn) {
		return Group{ui.Hint(sc.T(textMovesSealed)), count.View(sc.Page, in), sc.messageList(in)}
	}
	return Group{sc.sampleBanner(), sc.openTurn(in), sc.Onward(textToReview, ui.StageReview)}
}

func (sc *Screen) openTurn(in *session.Inbox) Node {
	return Div(Class("moves"), pickFile.On(host.Pick),
		Div(Class("stack moves-first"), sc.movesPasteCard(in), sc.movesUnresolved(in), sc.movesDoubts(in), count.View(sc.Page, in),
			sc.Part(sheetID, func() Node { return sc.sheet(in) })),
		Div(Class("stack moves-day"), sc.movesDay(in)),
		Div(Class("stack moves-rest"), sc.messageList(in), sc.movesIgnored(in)),
	)
}

func (sc *Screen) movesUnresolved(in *session.Inbox) Node {
	if in.Played != nil {
		return nil
	}
	_, err := sc.Played(sc.Turn)
	return ui.Note("bad", Text(sc.Explain(err)))
}

// fewMessages is how many of a paste are shown unasked, for their receipts.
const fewMessages = 3

// messageList lists the messages that wait for nothing, those of the last paste first.
func (sc *Screen) messageList(in *session.Inbox) Node {
	var fresh, older, idle []*inbox.Message
	for _, m := range in.ByTime() {
		switch {
		case !sc.Sealed(sc.Turn) && (len(doubtsOn(in, m)) > 0 || sc.openRowOf(m) != play.Nobody):
		case sc.Last.Turn == sc.Turn && !sc.Sealed(sc.Turn) && slices.Contains(sc.Last.Fresh, m.ID):
			fresh = append(fresh, m)
		case m.Idle() || in.IsSpectators(m):
			idle = append(idle, m)
		default:
			older = append(older, m)
		}
	}
	if len(fresh)+len(older)+len(idle) == 0 {
		return If(sc.Sealed(sc.Turn), ui.Note("", Text(sc.T(textMovesNone))))
	}
	list := func(id string, title lang.Text, open bool, messages []*inbox.Message) Node {
		return If(len(messages) > 0, sc.Fold(id, open, countedTitle(sc.T(title), "", len(messages)), func() Node {
			rows, rest := ui.Long(sc.Page, id, 6, messages, func(m *inbox.Message) Node { return sc.messageRow(in, m) })
			return Group{Div(Class("ruled"), rows), rest}
		}))
	}
	olderTitle := textMovesOlder
	if len(fresh) == 0 {
		olderTitle = textMovesAll
	}
	return sc.SecretCard(sc.T(textMovesMessages), ID("moves-letters"), Div(Class("ruled"),
		list("moves-fresh", textMovesFresh, len(fresh) <= fewMessages, fresh),
		list("moves-older", olderTitle, sc.Sealed(sc.Turn), older),
		list("moves-idle", textMovesIdle, false, idle),
	))
}

func countedTitle(title, tone string, n int) Node {
	return Group{Text(title + " "), ui.Badge(tone, ui.Itoa(n))}
}

// movesIgnored shows what the last paste left out. The page's own words stand last.
func (sc *Screen) movesIgnored(in *session.Inbox) Node {
	ignored := sc.Last.Ignored
	if sc.Last.Turn != sc.Turn || len(ignored) == 0 {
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
		return If(len(picked) > 0, sc.Fold(id, false, countedTitle(sc.T(title), "", len(picked)), func() Node {
			return Div(Class("ruled"),
				If(len(picked) > most, ui.Hint(sc.T(textMovesOnlyLast, "n", ui.Itoa(most)))),
				Map(picked[max(0, len(picked)-most):], func(i int) Node { return sc.ignoredRow(in, i) }))
		}))
	}
	return ui.Card(sc.T(textMovesSkipped), ID("moves-ignored"), Div(Class("ruled"),
		list("moves-skipped", textMovesSkippedText, false), list("moves-furniture", textMovesFurniture, true)))
}

func (sc *Screen) ignoredRow(in *session.Inbox, i int) Node {
	piece := &sc.Last.Ignored[i]
	m, why := &piece.Message, piece.Why.In(sc.Lang)
	if piece.Turn > 0 {
		why = sc.T(textMovesInTurn, "turn", ui.Itoa(piece.Turn))
	}
	return Div(Class("message"),
		Div(Class("message-head"),
			If(m.From != play.Nobody || m.Author != "", B(Text(sc.messageAuthor(in, m)))),
			If(m.Timed(), Span(Class("muted"), Text(ui.ShortTime(in.Day, m.Time)))),
			Span(Class("hint"), Text(why)),
			ui.Button("secondary small", sc.T(textMovesPromote), promote.Click(session.ID(piece))),
		),
		P(Class("message-text"), Text(shortened(m.Text))),
	)
}

// longestQuote is how many letters of a message are shown where it is quoted.
const longestQuote = 400

func shortened(text string) string { return ui.Shorten(text, longestQuote) }
