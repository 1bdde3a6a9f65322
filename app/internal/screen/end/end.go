// Package end is the end of a game: its winners, the reveal and the published file.
package end

import (
	"slices"
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

type Screen struct {
	*ui.Page
	reveal      session.Derived[int, revealed]
	revealParts session.Derived[int, session.Outgoing]
	record      session.Derived[int, Record]
}

type revealed struct {
	text game.Text
	err  error
}

var (
	declare  = ui.Entry("end.declare", func(sc *Screen, in ui.Input) error { return sc.declare(strings.Fields(in.Form["winners"])) })
	playOn   = ui.Command("end.play-on", (*Screen).playOn)
	withdraw = ui.Command("end.withdraw", func(sc *Screen) error {
		return sc.Change(sc.T(textEndWithdrawn), func(g *game.Game) error { g.Undeclare(); return nil })
	})
)

const (
	// keyPlayOn holds, in a sealed turn, the proposal that the GM has turned down.
	keyPlayOn = "play-on"
	// keyRecordOut is set once the published file has been downloaded.
	keyRecordOut = "record-out"
	revealID     = "reveal"
)

// cannotEnd says why the game cannot be ended as it stands, or is empty.
func (sc *Screen) cannotEnd() string {
	switch {
	case sc.Reopened():
		return sc.T(textEndReopened, "turn", ui.Itoa(sc.Game.Turn()))
	case sc.Game.Sealed() == 0:
		return sc.T(textEndTooSoon)
	}
	return ""
}

// declare with no winners stops the game, unless nobody is left in it.
func (sc *Screen) declare(winners []string) error {
	if why := sc.cannotEnd(); why != "" {
		return session.WordedError(why)
	}
	proposed := sc.Game.Proposed()
	if len(winners) == 0 && slices.Contains(proposed, play.SideNobody) {
		winners = proposed
	}
	err := sc.Change(sc.T(textEndDeclared), func(g *game.Game) error {
		return g.Declare(game.End{Winners: winners, Early: len(proposed) == 0})
	})
	if err == nil {
		sc.Show(ui.Route{Screen: ui.ScreenEnd, Turn: sc.Game.Sealed(), Stage: ui.StageResults})
	}
	return err
}

func (sc *Screen) playOn() error {
	sealed := sc.Game.Sealed()
	err := sc.Change(sc.T(textPlayingOn), func(g *game.Game) error {
		g.SetValue(sealed, keyPlayOn, strings.Join(g.Proposed(), " "))
		return nil
	})
	if err == nil && sc.Screen == ui.ScreenEnd {
		sc.ShowTurn(sc.ResumePlace())
	}
	return err
}

// proposed lists the sides whose win waits for the GM's word.
func (sc *Screen) proposed() []string {
	g := sc.Game
	sides := g.Proposed()
	if g.End() != nil || sc.Reopened() || g.Value(g.Sealed(), keyPlayOn) == strings.Join(sides, " ") {
		return nil
	}
	return sides
}

// contender is a side that the GM may declare a winner.
type contender struct {
	ID string
	// Seats would win with it.
	Seats play.Seats
	// Met says that it has met its condition.
	Met bool
}

// contenders lists the sides that have players, those that met their conditions first.
func (sc *Screen) contenders() []contender {
	t, err := sc.Played(sc.Game.Sealed())
	if err != nil || t.Result.State == nil {
		return nil
	}
	var met, others []contender
	for _, side := range t.Rules.Sides {
		c := contender{ID: side.ID, Seats: sc.Writer(sc.Game.Sealed()).Winners(t, []string{side.ID})}
		c.Met = slices.Contains(sc.Game.Proposed(), side.ID) ||
			slices.ContainsFunc(t.Result.State.Players, func(p play.Player) bool { return slices.Contains(p.Earned, side.ID) })
		if c.Met {
			met = append(met, c)
		} else if c.Seats != 0 {
			others = append(others, c)
		}
	}
	return append(met, others...)
}

// Banner stands above the stages of every turn, for a proposed or declared win.
func (sc *Screen) Banner() Node {
	toEnd := ui.ToScreen.Click(ui.ScreenEnd)
	if end := sc.Game.End(); end != nil {
		return ui.Note("good row spread", ID("win"), B(Class("i-flag"), Text(sc.verdict(end.Winners))), ui.Button("small", sc.T(ui.TextToReveal), toEnd))
	}
	sides := sc.proposed()
	return Group{sc.revealedNote(), If(len(sides) > 0, ui.Note("warn row spread", ID("win"),
		Span(B(Class("i-flag"), Text(sc.proposal(sides))), Text(" "+sc.T(textDecideFirst))),
		ui.Row(ui.Button("small", sc.T(textToEnd), toEnd), ui.Button("secondary small", sc.T(textPlayOn), playOn.Click())),
	))}
}

func (sc *Screen) revealedNote() Node {
	return If(sc.isRevealed(), ui.Note("bad i-warn", Text(sc.T(textAlreadyRevealed))))
}

func (sc *Screen) proposal(sides []string) string {
	if slices.Contains(sides, play.SideNobody) {
		return sc.T(textNobodyLeft)
	}
	return sc.T(textWinProposed, "sides", sc.sideNames(sides))
}

func (sc *Screen) verdict(sides []string) string {
	if len(sides) == 0 || slices.Contains(sides, play.SideNobody) {
		return sc.T(textOverNoWinner)
	}
	return sc.T(textOverWon, "sides", sc.sideNames(sides))
}

func (sc *Screen) sideNames(sides []string) string {
	var names []string
	for _, side := range sides {
		names = append(names, sc.Writer(sc.Game.Sealed()).Side(side))
	}
	return strings.Join(names, ", ")
}

// Card is the way to an early stop, among the settings.
func (sc *Screen) Card() Node {
	label := textStopEarly
	if sc.Game.End() != nil {
		label = ui.TextToReveal
	} else if len(sc.Game.Proposed()) > 0 {
		label = textToEnd
	}
	return ui.Card(sc.T(textEnd), ui.Row(ui.Button("secondary i-flag", sc.T(label), ui.ToScreen.Click(ui.ScreenEnd))))
}

func (sc *Screen) View() Node {
	end := sc.Game.End()
	if end == nil {
		return Div(Class("stack narrow"), H1(Text(sc.T(textEnd))), sc.revealedNote(), sc.declaration())
	}
	return Group{
		H1(Class("i-flag"), Text(sc.verdict(end.Winners))),
		Div(Class("columns"), ui.Stack(sc.lastPostCard(), sc.revealCard()), ui.Stack(sc.recordCard(), sc.withdrawCard())),
	}
}

func (sc *Screen) declaration() Node {
	back := ui.Button("secondary", sc.T(textBackToGame), ui.ToScreen.Click(ui.ScreenTurn))
	if why := sc.cannotEnd(); why != "" {
		return Group{ui.Note("warn", Text(why)), ui.Row(back)}
	}
	last, proposed := sc.Game.Sealed(), sc.Game.Proposed()
	lead, label := sc.T(textNoWinYet), textStopGame
	if len(proposed) > 0 {
		lead, label = sc.proposal(proposed), textDeclare
		back = ui.Button("secondary", sc.T(textPlayOn), playOn.Click())
	}
	return sc.SecretCard(sc.T(textWhoWins), Form(ID("declare"), Class("stack"), declare.On(host.Submit),
		P(B(Text(lead)), Text(" "+sc.T(textTickWinners))),
		Div(Class("ruled"), Map(sc.contenders(), func(c contender) Node {
			return Div(
				ui.Row(ui.CheckboxOf(Span(sc.OwnWords(sc.Game.Rules(last), sc.Writer(last).Side(c.ID))), slices.Contains(proposed, c.ID), Name("winners"), Value(c.ID)),
					If(c.Met, ui.Badge("good i-check", sc.T(textConditionMet)))),
				Div(Class("hint"), Text(sc.Nicks(last, c.Seats))),
			)
		})),
		If(len(sc.Game.Entries(last+1)) > 0, ui.Note("warn", Text(sc.T(textOpenTurnDropped, "turn", ui.Itoa(last+1))))),
		ui.Hint(sc.T(textDeclareHint, "turn", ui.Itoa(last))),
		ui.Row(Button(Class("i-flag"), Text(sc.T(label))), back),
	))
}

func (sc *Screen) withdrawCard() Node {
	return ui.Card(sc.T(textEndMistaken), Div(Class("stack tight"),
		ui.Hint(sc.T(textWithdrawLead)),
		If(sc.isRevealed(), ui.Note("warn", Text(sc.T(textWithdrawRevealed)))),
		ui.Row(ui.Button("secondary small i-undo", sc.T(textWithdrawEnd), withdraw.Click())),
	))
}
