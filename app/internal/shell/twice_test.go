package shell

import (
	"bytes"
	"testing"

	"metro2019/app/internal/host"
)

// twice sends the first such click twice, as a double tap does, and wants the second to change nothing.
func (u *gm) twice(name string) {
	u.t.Helper()
	tap, before := u.actions(host.Click, name)[0], u.app.Game.Save()
	u.do(tap)
	once := u.app.Game.Save()
	if u.do(tap); bytes.Equal(once, before) || !bytes.Equal(u.app.Game.Save(), once) {
		u.t.Errorf("%s: the first tap did nothing, or the second did more: %s", name, u.app.Notice.Text)
	}
}

func TestADoubleTapActsOnce(t *testing.T) {
	u := atTurnTwo(t, "")
	u.pasteMoves("[20:00] Кот: голос в Серого\n[20:01] Seraph_Max: может, лечу Кота? Может, голос в Немо?")
	u.pasteMoves("[20:02] Joker: пас")
	u.unfold("moves-deadline")
	for _, name := range []string{"undo", "redo", "moves.answer", "moves.answer", "moves.postpone"} {
		u.twice(name)
	}
}

func TestRedoKeepsLinksAndEndsAtTheNextChange(t *testing.T) {
	u := atTurnTwo(t, "")
	u.pasteMoves("[20:00] Кот: голос в Шамана")
	u.click("undo")
	u.do(host.Action{Name: "link", Args: []string{"thread"}, Value: "https://forum.example/t/1"})
	u.click("redo")
	u.wantJudged("Кот: vote Шаман")
	u.click("undo")
	if u.pasteMoves("[20:02] Joker: пас"); u.actions(host.Click, "redo") != nil || u.app.Link("thread") == "" {
		t.Error("redo outlives a new change, or has lost the link")
	}
}

func TestATickIsStoredWithoutTheGame(t *testing.T) {
	u := sampleAt(t, 1)
	u.sealTurn()
	stored := func() (game host.Record) {
		u.host.Read("game/", func(records []host.Record, _ error) { game = records[0] })
		u.host.Settle()
		return game
	}
	before := stored()
	if u.click("copy", "post"); stored().Rev != before.Rev || u.reload().app.Outbox(1).Sent != 1 {
		t.Error("the tick has rewritten the game, or is lost")
	}

	u = atTurnTwo(t, "")
	u.unfold("moves-tabs")
	before = stored()
	if u.set(host.Change, "true", "moves.checked", "player/Nemo"); stored().Rev != before.Rev || !u.checked("Nemo") || !u.reload().checked("Nemo") {
		t.Error("a conversation's tick has rewritten the game, or is lost")
	}
}

func TestNoRedoOnceATextHasGoneOut(t *testing.T) {
	u := dealNine(t)
	u.click("setup.redeal")
	u.click("undo")
	u.click("setup.agree")
	if u.sendAll(); u.actions(host.Click, "redo") != nil {
		t.Error("the deal can be changed under the roles that were sent")
	}
}
