package shell

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/play"
)

type delivery struct {
	GMs     []string
	Letters []letter
}

// firstBundle is the delivery for turn 1, whichever turn is on the screen.
func (u *gm) firstBundle() (d delivery) {
	must(u.t, json.Unmarshal([]byte(u.app.Deliver(1)), &d))
	return d
}

func (u *gm) substitute(seat play.Seat, nick string) {
	must(u.t, u.app.Change("", func(g *game.Game) error {
		_, err := g.Add(g.Turn(), session.Decided(play.Directive{Kind: play.Replace, Seat: seat, Text: nick}))
		return err
	}))
}

func TestAGMWhoTakesASeatReadsOnlyHisOwn(t *testing.T) {
	u := sampleSealed(t, 1)
	u.app.Game.SetGMs([]string{"Ведущий", "Дед"})
	u.substitute(u.app.State(2).InPlay.First(), "дед")
	if got := u.firstBundle().GMs; !slices.Equal(got, []string{"Ведущий"}) {
		t.Errorf("the courier would let %q into every conversation", got)
	}
}

func TestALateReceiptGivesASubstituteNoLink(t *testing.T) {
	u := sampleSealed(t, 1)
	before := u.firstBundle().Letters
	report := before[len(before)-1]
	seat := u.seatNamed(report.Readers[0])
	u.substitute(seat, "Рысь")
	u.firstBundle()
	u.showTurn(2)
	u.pasteMoves(u.receipts("https://forum.example/conversations/9/", report))
	if link := u.app.Link(u.app.Private(seat)); link != "" || u.app.Outbox(1).Sent != 1 {
		t.Errorf("his reports would go to %q, or the receipt has not counted", link)
	}
}

func TestLateReceiptsCallForNoCorrectionOfTheWording(t *testing.T) {
	u := sampleSealed(t, 1)
	letters := u.delivered()
	u.setting("en", "settings.lang")
	u.showTurn(2)
	u.pasteMoves(u.receipts("", letters...))
	if left := u.firstBundle().Letters; len(left) > 0 {
		t.Errorf("%d texts are offered again, such as:\n%s", len(left), left[0].Text)
	}
}

func TestReceiptsAfterTwoReclosingsStayTheBase(t *testing.T) {
	u := sampleSealed(t, 2)
	letters := u.delivered()
	post := letters[slices.IndexFunc(letters, func(l letter) bool { return strings.Contains(l.Text, "Итоги хода 2") })]
	u.reseal("show-cause")
	u.reseal("show-missed")
	u.showTurn(3)
	u.pasteMoves(strings.Replace(u.receipts("", post), `"turn":1`, `"turn":2`, 1))
	u.showTurn(2)
	u.has(u.copied("fix/post"), "Было:", "мафкилл анархистов")
}

func TestACorrectionShowsANewReaderNothingOfTheOldText(t *testing.T) {
	u := sampleSealed(t, 1)
	u.has(u.tickAll(), "Участники: NightOwl, Hex42")
	u.retarget("Hex42", "patrol", "Михалыч")
	letters := u.firstBundle().Letters
	escort := letters[slices.IndexFunc(letters, func(l letter) bool { return slices.Equal(l.Readers, []string{"Михалыч", "Hex42"}) })]
	u.has(escort.Text, "Участники: Михалыч, Hex42")
	u.lacks(escort.Text, "NightOwl")
}

func TestANewcomerMayBeInvitedBeforeHisClansReportGoes(t *testing.T) {
	u := sampleSealed(t, 1)
	u.retarget("Глеб Егорыч", "enlist", "Маяк_13")
	letters := u.firstBundle().Letters
	report := letters[slices.IndexFunc(letters, func(l letter) bool { return l.Title == "Коммунисты" })]
	if !slices.Equal(report.Others, []string{"Маяк_13"}) {
		t.Errorf("besides %q, the chat may have %q", report.Readers, report.Others)
	}
}

// retarget reopens turn 1, gives a player's order another target and closes it again.
func (u *gm) retarget(nick, word, target string) {
	u.t.Helper()
	u.reopenTurn(1)
	must(u.t, u.app.Change("", func(g *game.Game) error {
		entries := g.Entries(1)
		his := slices.IndexFunc(entries, func(e game.Entry) bool { return e.Message.From == u.seatNamed(nick) })
		return g.Edit(1, entries[his].ID, func(e *game.Entry) {
			order := slices.IndexFunc(e.Message.Orders, func(o play.Order) bool { return o.Word == word })
			e.Message.Orders[order].Args[0].Seat = u.seatNamed(target)
		})
	}))
	u.sealTurn()
}
