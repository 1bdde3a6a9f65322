package shell

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
)

// twoDesks are two GMs with copies of the reader's sample game, at its second turn.
func twoDesks(t testing.TB) (a, b *gm) {
	a = atTurnTwo(t, "")
	return a, a.secondDesk()
}

func (u *gm) secondDesk() *gm {
	other := newGM(u.t)
	other.host.Time = u.host.Time
	other.offer(u.app.Game.Save())
	other.showTurn(other.app.Game.Turn())
	return other
}

func (u *gm) offer(save []byte) {
	u.app.Do(host.Action{Name: "storage.import", File: &host.File{Name: "game.metro", Data: save}})
	u.host.Settle()
}

func (u *gm) choose(choice string) {
	u.t.Helper()
	u.click("storage.merge", choice)
	u.see("Копии объединены")
	u.showTurn(u.app.Game.Turn())
}

// swap has each GM merge the other's file, with nothing to choose, and checks that they then agree.
func swap(a, b *gm) {
	a.t.Helper()
	files := map[*gm][]byte{a: b.app.Game.Save(), b: a.app.Game.Save()}
	for u, file := range files {
		u.offer(file)
		u.miss("копии спорят", "Копии одинаковые")
		if len(u.actions(host.Click, "storage.merge", "mine")) > 0 {
			u.choose("mine")
		}
		u.showTurn(u.app.Game.Turn())
	}
	wantAlike(a, b)
}

// results are the facts and texts of each turn, with the open one as it stands.
func (u *gm) results() (lines []string) {
	g := u.app.Game
	for turn := 1; turn <= g.Turn(); turn++ {
		if p, err := g.Play(turn); err == nil && turn == g.Turn() {
			lines = append(lines, p.Facts()...)
		}
		lines = append(lines, g.Facts(turn)...)
		for _, text := range u.app.Texts(turn) {
			lines = append(lines, text.Doc.Lines()...)
		}
	}
	return append(lines, session.ToJSON([]int{g.Sealed(), u.app.OpenQuestions()}))
}

func wantAlike(a, b *gm) {
	a.t.Helper()
	if diff := cmp.Diff(a.results(), b.results()); diff != "" {
		a.t.Fatalf("the desks differ:\n%s", diff)
	}
}

func (u *gm) wantSealed(turn int) {
	u.t.Helper()
	if got := u.app.Game.Sealed(); got != turn {
		u.t.Fatalf("%d turns are closed, want %d", got, turn)
	}
}

func (u *gm) answerFirst(message, candidate int) {
	u.t.Helper()
	q := u.app.Inbox(u.app.Turn).Messages[message].Questions[0]
	u.app.Do(host.Action{Name: "moves.answer", Args: []string{u.message(message), session.ID(q), session.ID(q.Candidates[candidate]), "false"}})
	u.host.Settle()
}

const unsureHeal = "[20:00] Seraph_Max: лечу Кота или Котлету"

func TestAMergeKeepsAQuestionOfAClosedTurn(t *testing.T) {
	for choice, sealed := range map[string]int{"mine": 1, "all-mine": 2} {
		a, b := twoDesks(t)
		a.closeTheEvening()
		b.pasteMoves(unsureHeal)
		a.offer(b.app.Game.Save())
		a.seeIn("storage-all-mine", "Ход 2 закрыт, а откроется снова", "лечу Кота или Котлету", "ждёт вашего ответа")
		a.choose(choice)
		a.wantSealed(sealed)
		a.wantQuestions(1)
		b.offer(a.app.Game.Save())
		b.choose("mine")
		wantAlike(a, b)
	}
}

func TestAMergeFindsTheClansMove(t *testing.T) {
	a, b := twoDesks(t)
	a.pasteMoves("[19:00] Dima: убить Кота")
	b.pasteMoves("[20:00] Серый Волк: Ход: убить Шамана")
	swap(a, b)
	a.wantSettled(`"Серый Волк": kill Шаман`)
}

func TestTwoPicksOfTheClansMoveAreAConflict(t *testing.T) {
	a := pasted(t, "[19:00] Dima: убить Кота\n[20:00] Серый Волк: убить Шамана")
	b := a.secondDesk()
	a.click("moves.move", a.message(0))
	b.click("moves.move", b.message(1))
	a.offer(b.app.Game.Save())
	a.see("копии спорят", "выбрано ходом клана")
	a.choose("theirs")
	a.wantSettled(`"Серый Волк": kill Шаман`)
}

func TestMessagesOfOneMinuteStandAsTheyWerePasted(t *testing.T) {
	const first, second = "[20:00] Кот: голос в Шамана", "[20:00] Шаман: голос в Кота"
	a, b := twoDesks(t)
	one := a.secondDesk()
	b.pasteAt(onDay(25, 21, 11), first)
	a.pasteAt(onDay(25, 21, 12), second)
	a.pasteAt(onDay(25, 21, 13), first)
	b.pasteAt(onDay(25, 21, 14), second)
	a.offer(b.app.Game.Save())
	a.see("в разном порядке")
	swap(a, b)
	one.pasteMoves(first + "\n" + second)
	wantAlike(a, one)
}

func TestOnePastesOrderOutlivesALaterCopyOfItsPart(t *testing.T) {
	const first, second = "[20:00] Шаман: голос в Кота", "[20:00] Кот: голос в Шамана"
	a, b := twoDesks(t)
	a.pasteMoves(first + "\n" + second)
	b.pasteAt(onDay(25, 21, 11), second+"\n[20:10] Ночь: всем привет")
	swap(a, b)
	a.wantSent(2, "Шаман: vote Кот", "Кот: vote Шаман")
}

func TestTwoDeadlinesAreAConflict(t *testing.T) {
	a, b := twoDesks(t)
	for u, clock := range map[*gm]string{a: "20:00", b: "22:00"} {
		u.app.Do(host.Action{Name: "moves.deadline", Form: map[string]string{"day": "2026-12-25", "time": clock}})
	}
	a.offer(b.app.Game.Save())
	a.see("копии спорят", "20:00", "22:00")
	a.choose("mine")
	b.offer(a.app.Game.Save())
	b.miss("копии спорят")
	b.seeIn("storage-all-mine", "Удалится", "22:00")
	b.choose("mine")
	b.wantDirectives(1)
	wantAlike(a, b)
}

func TestAnUndonePasteIsOnlyItsOwnDesks(t *testing.T) {
	evening, _ := wholeEvening(t)
	a, b := twoDesks(t)
	size := len(b.app.Game.Save())
	a.pasteMoves(evening)
	want := a.judged()
	b.pasteMoves(evening)
	whole := len(b.app.Game.Save())
	b.click("undo")
	if save := b.app.Game.Save(); bytes.Contains(save, []byte("Докладываю")) || len(save)-size > (whole-size)/3 {
		t.Errorf("a paste of %d bytes leaves %d, or its words", whole-size, len(save)-size)
	}
	b.click("redo")
	b.wantJudged(want...)
	b.click("undo")
	swap(a, b)
	a.wantJudged(want...)
}

func TestAPasteUndoneTwiceIsNoConflict(t *testing.T) {
	const vote = "[20:00] Кот: голос в Шамана"
	a, b := twoDesks(t)
	a.pasteMoves(vote)
	for range 2 {
		b.pasteMoves(vote)
		b.click("undo")
		b.pasteMoves("[20:10] Ночь: всем привет, " + strings.Repeat("да", len(b.app.Game.Entries(2))))
		a.offer(b.app.Game.Save())
		a.miss("копии спорят", "уберёт")
		a.choose("mine")
	}
	a.wantJudged("Кот: vote Шаман")
}

func TestARestorePointWipesNothingUnasked(t *testing.T) {
	a := pasted(t, "[20:00] Кот: голос в Шамана")
	b := atStartOf(a)
	a.sealTurn()
	a.sendAll()
	a.showTurn(3)
	a.nextTurn()
	want := a.results()
	b.offer(a.app.Game.Save())
	b.choose("mine")
	b.click("go", "home")
	b.click("storage.history")
	b.click("storage.restore")
	b.wantSealed(1)
	wiped := b.app.Game.Save()

	b.offer(a.app.Game.Save())
	b.miss("есть всё")
	b.seeIn("storage-all-theirs", "Ход 2 закрыт", "Ход 3 закрыт")
	b.choose("all-theirs")
	wantAlike(a, b)

	a.offer(wiped)
	a.miss("есть всё")
	a.seeIn("storage-all-mine", "Ход 2 закрыт", "Ход 3 закрыт", "голос в Шамана", "Отметки «отправлено»")
	a.choose("all-mine")
	if diff := cmp.Diff(want, a.results()); diff != "" || a.app.Outbox(2).Next != nil {
		t.Errorf("ticks or results are lost:\n%s", diff)
	}
	a.offer(wiped)
	a.see("Копия на пульте новее: в ней есть всё")
}

// atStartOf is a second desk that has the game as it was before the last change.
func atStartOf(u *gm) *gm {
	u.click("undo")
	other := u.secondDesk()
	u.click("redo")
	return other
}

func TestATurnReopenedByAMergeCanStand(t *testing.T) {
	for _, how := range []string{"a new order", "a reopening"} {
		a, b := twoDesks(t)
		a.pasteMoves("[20:00] Кот: голос в Шамана")
		a.sealTurn()
		a.sendAll()
		want := a.app.Game.Facts(2)
		if how == "a reopening" {
			b = a.secondDesk()
			b.reopenTurn(2)
		}
		b.pasteMoves("[20:30] Dima: убить Кота")
		a.offer(b.app.Game.Save())
		a.see("Ход 2 закрыт, а откроется снова", "убить Кота")
		a.choose("mine")
		a.click("turn.stage", "close")
		a.click("turn.stand")
		if diff := cmp.Diff(want, a.app.Game.Facts(2)); diff != "" || a.app.Outbox(2).Next != nil {
			t.Errorf("%s: the turn is not as it was sent:\n%s", how, diff)
		}
	}
}

func TestAConflictShowsBothVersions(t *testing.T) {
	a, b := twoDesks(t)
	for u, own := range map[*gm]string{a: "first", b: "second"} {
		u.app.Do(host.Action{Name: "settings.phrase", Args: []string{string(session.PhraseHeader)}, Value: "Шапка " + own})
		u.app.Do(host.Action{Name: "link", Args: []string{string(u.app.Private(10))}, Value: "https://forum.example/" + own})
	}
	a.offer(b.app.Game.Save())
	a.see("Шапка поста", "Шапка first", "Шапка second", "переписку: Кот", "example/first", "example/second")
}

func TestOneMessageInTwoFormsCountsOnce(t *testing.T) {
	a, b := twoDesks(t)
	a.pastePage(markupPage("Кот", catPost(1, 25, 20, 0, "Голос: Шаман")))
	b.host.Advance(time.Second)
	b.pasteMoves(forumPage("Метро", "Кот", "Кот|Сегодня в 20:00|1|Голос:  Шаман"))
	b.offer(a.app.Game.Save())
	b.miss("уберёт")
	swap(a, b)
	a.wantSettled("Кот: vote Шаман")
}

func TestTheSameWordsSentTwiceStayTwo(t *testing.T) {
	a, b := twoDesks(t)
	a.pasteMoves("[20:30] Кот: голос в Шамана")
	b.pasteMoves("[19:00] Кот: голос в Шамана")
	swap(a, b)
	a.wantSent(2, "Кот: vote Шаман", "Кот: vote Шаман")
}

func TestAnAnswerWinsOverAMerePaste(t *testing.T) {
	a, b := twoDesks(t)
	a.pasteMoves(unsureHeal)
	b.pasteMoves(unsureHeal)
	b.answerFirst(0, 0)
	other := b.app.Game.Save()
	c := a.secondDesk()
	swap(a, b)
	a.wantSettled("Seraph_Max: heal Кот")

	c.answerFirst(0, 1)
	c.offer(other)
	c.see("копии спорят", "Котлета")
}

func TestWhatWasSentAfterAClosingGoesToTheNextTurn(t *testing.T) {
	a, b := twoDesks(t)
	a.closeTheEvening()
	b.waitUntil(26, 17, 0)
	b.pastePage(markupPage("Кот", catPost(1, 26, 16, 0, "Голос: Шаман")))
	swap(a, b)
	a.wantSealed(2)
	a.wantSettled("Кот: vote Шаман")
}

func TestAMatesOrderGoesWithItsMessage(t *testing.T) {
	a, b := twoDesks(t)
	a.pasteMoves("[19:00] Серый Волк: убить Кота, исполняет Dima")
	b.pasteMoves("[19:00] Серый Волк: убить Кота, исполняет Dima")
	b.app.Do(host.Bound("moves.dismiss|" + b.message(0)))
	b.host.Settle()
	swap(a, b)
	a.wantSettled()
}

func TestACorrectionAfterAMergeIsAgainstWhatWasSent(t *testing.T) {
	a := pasted(t, "[20:00] Кот: голос в Шамана")
	b := atStartOf(a)
	a.sealTurn()
	a.sendAll()
	b.pasteMoves("[20:30] Dima: убить Nemo")
	b.sealTurn()
	for _, choice := range []string{"mine", "theirs"} {
		u := a.secondDesk()
		u.offer(b.app.Game.Save())
		u.choose(choice)
		u.click("turn.stage", "close")
		u.see("Оставить как было")
		u.click("turn.seal")
		post := u.app.Outbox(2).Texts[0]
		if !post.Corrects {
			t.Fatalf("%s: a whole new post is offered", choice)
		}
		u.has(post.Parts[0].Text, "Nemo")
		u.lacks(post.Parts[0].Text, "Дедлайн")
	}
}

func TestAFileTooLargeToOpenIsNoBackup(t *testing.T) {
	u := newSample(t)
	u.app.Game.SetValue(0, "padding", strings.Repeat("x", host.MaxFile))
	u.exportGame()
	u.see("больше 20 МБ")
	if card, _ := u.app.Library.Card(u.app.OpenID()); !card.Exported.IsZero() {
		t.Error("it is counted as a backup")
	}
}
