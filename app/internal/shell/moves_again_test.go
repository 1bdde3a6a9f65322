package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/screen/moves"
	"metro2019/app/internal/ui"
)

func catPost(id, day, hour, minute int, body string) string {
	return markupPost(id, "Кот", onDay(day, hour, minute), body)
}

func (u *gm) wantReadOrAsked() {
	u.t.Helper()
	if len(u.judged()) == 0 && u.app.OpenQuestions() == 0 {
		u.t.Fatal("the order is neither read nor asked about")
	}
}

func TestAPendingEditSurvivesANewPost(t *testing.T) {
	u := atTurnTwo(t, "")
	u.host.Time = onDay(25, 19, 50)
	u.pasteMoves(teacher("1 мин. назад|привет"))
	u.pasteAt(onDay(25, 19, 51), teacher("2 мин. назад|голос в Шамана"))
	u.wantQuestions(1)
	u.pasteAt(onDay(25, 19, 54), teacher("5 мин. назад|голос в Шамана", "1 мин. назад|спасибо"))
	u.pasteAt(onDay(25, 21, 10), teacher("Сегодня в 19:49|голос в Шамана", "Сегодня в 19:53|спасибо"))
	u.wantReadOrAsked()
}

func TestThreePostsCopiedOneByOne(t *testing.T) {
	u := atTurnTwo(t, "")
	u.host.Time = onDay(25, 19, 50)
	for _, post := range []string{"5 мин. назад|привет", "3 мин. назад|голос в Шамана", "1 мин. назад|спасибо"} {
		u.pasteMoves(teacher(post))
	}
	u.pasteAt(onDay(25, 21, 10), teacher("Сегодня в 19:45|привет", "Сегодня в 19:47|голос в Шамана", "Сегодня в 19:49|спасибо"))
	u.wantReadOrAsked()
}

func TestLateForAReopenedAndPostponedTurn(t *testing.T) {
	u := atTurnTwo(t, "")
	u.closeTheEvening()
	u.reopen(2)
	u.postpone()
	u.waitUntil(26, 21, 10)
	u.pastePage(markupPage("Кот", catPost(1, 26, 21, 3, "Голос: Шаман")))
	u.nextTurn()
	u.wantSent(3)
}

func TestLateForATurnClosedADayLate(t *testing.T) {
	u := atTurnTwo(t, "")
	u.waitUntil(26, 21, 20)
	u.nextTurn()
	page := markupPage("Кот", catPost(1, 25, 21, 3, "Голос: Шаман"))
	u.pastePage(page)
	u.postpone()
	u.pastePage(page)
	u.wantSent(3)
}

func TestAMoveAfterAnEarlyClosing(t *testing.T) {
	u := atTurnTwo(t, "")
	u.host.Time = onDay(25, 18, 0)
	first := catPost(1, 25, 12, 0, "Голос: Nemo")
	u.pastePage(markupPage("Кот", first))
	u.waitUntil(25, 18, 30)
	u.nextTurn()
	u.waitUntil(26, 12, 0)
	u.pastePage(markupPage("Кот", first, catPost(2, 25, 20, 0, "Голос: Nemo")))
	u.wantReadOrAsked()
}

const anon = "Анонимка: «всем привет»"

func TestAnOrderSentAgainAfterTheClosing(t *testing.T) {
	t.Run("only the new post is copied", func(t *testing.T) {
		u := pasted(t, teacher("Сегодня в 20:58|выход на поверхность: 3"))
		u.waitUntil(25, 21, 15)
		u.nextTurn()
		u.pasteAt(onDay(25, 21, 50), teacher("2 мин. назад|выход на поверхность: 3"))
		u.wantReadOrAsked()
	})
	t.Run("the page is pasted twice", func(t *testing.T) {
		u := pasted(t, teacher("2 мин. назад|голос в Шамана"))
		u.click("moves.vouch")
		u.waitUntil(25, 21, 15)
		u.nextTurn()
		u.pasteAt(onDay(25, 21, 45), teacher("37 мин. назад|голос в Шамана", "5 мин. назад|голос в Шамана"))
		u.wantJudged("Кот: vote Шаман")
		u.pasteAt(onDay(25, 21, 51), teacher("43 мин. назад|голос в Шамана", "10 мин. назад|голос в Шамана"))
		u.wantJudged("Кот: vote Шаман")
	})
}

func TestYesterdaysTab(t *testing.T) {
	u := atTurnTwo(t, "")
	page := forumPage("Вор", "Dima", "Dima|Сегодня в 16:00|2|краду у Кота")
	u.pasteMoves(page)
	u.closeTheEvening()
	u.pasteAt(onDay(26, 21, 5), page)
	u.wantSent(3)
}

func TestAMergedMessageKeepsItsTurn(t *testing.T) {
	u := atTurnTwo(t, "")
	phone := newGM(t)
	phone.host.Time = onDay(26, 17, 0)
	load := func(to, from *gm) {
		to.app.Do(host.Action{Name: "storage.import", File: &host.File{Name: "g.json", Data: from.app.Game.Save()}})
		to.host.Settle()
	}
	load(phone, u)
	phone.showTurn(2)
	u.closeTheEvening()
	u.waitUntil(26, 17, 30)
	page := markupPage("Кот", catPost(1, 26, 16, 0, "Голос: Шаман"))
	phone.pastePage(page)
	load(u, phone)
	u.click("storage.merge", "mine")
	u.showTurn(u.app.Game.Turn())
	if u.app.Game.Turn() == 2 {
		u.nextTurn()
	}
	u.pastePage(page)
	u.wantSent(3, "Кот: vote Шаман")
}

func TestAnEditAfterTheDeadlineIsStillAsked(t *testing.T) {
	t.Run("after the day is settled", func(t *testing.T) {
		u := atTurnTwo(t, "")
		u.pasteAt(onDay(26, 0, 5), teacher("Сегодня в 20:15|голос в Шамана\nПоследнее редактирование: Сегодня в 23:30"))
		u.click("moves.dated", u.message(0), "true")
		u.wantQuestions(1)
	})
	t.Run("after the sender is named", func(t *testing.T) {
		u := pasted(t, forumPage("Учитель", "Кот", "Кот_2|Сегодня в 20:15|2|голос в Шамана\nПоследнее редактирование: Сегодня в 21:08"))
		u.set(host.Change, "10", "moves.from")
		u.wantQuestions(1)
	})
}

func TestNamingTheSenderMakesNoSignature(t *testing.T) {
	const body = "Привет<br>-----<br>голос в Шамана, он подозрительный"
	control := atTurnTwo(t, "")
	control.pastePage(markupPage("Кот", catPost(1, 25, 20, 0, body)))
	control.wantReadOrAsked()
	u := atTurnTwo(t, "")
	u.pastePage(markupPage("Кот", markupPost(1, "Кот_2", onDay(25, 20, 0), body)))
	u.set(host.Change, "10", "moves.from")
	u.wantReadOrAsked()
}

func TestAMissedDoubtIsShown(t *testing.T) {
	for name, post := range map[string]string{
		"closed spoiler": catPost(1, 25, 20, 0, `<div class="bbCodeSpoiler"><button>Спойлер: ход</button></div>`),
		"unsure sender":  markupPost(1, "Кот_", onDay(25, 20, 0), "Голос: Шаман"),
	} {
		t.Run(name, func(t *testing.T) {
			u := atTurnThree(t, 26, 12, 0)
			u.pastePage(markupPage("Кот", post))
			u.wantQuestions(1)
		})
	}
}

func TestAnOrderInMarkupIsNotDropped(t *testing.T) {
	for name, body := range map[string]string{
		"typed arrow":   "&gt; Голос: Шаман",
		"spoiler title": `<div class="bbCodeSpoiler"><button>Спойлер: Голос: Шаман</button><div class="bbCodeSpoiler-content">удачи</div></div>`,
	} {
		t.Run(name, func(t *testing.T) {
			u := atTurnTwo(t, "")
			u.pastePage(markupPage("Кот", catPost(1, 25, 12, 0, body)))
			u.wantReadOrAsked()
		})
	}
}

func (u *gm) wantNoLink() {
	u.t.Helper()
	for key, link := range u.app.Game.Values(0, "link/") {
		if link != "" {
			u.t.Errorf("reports for %s go to %s", key, link)
		}
	}
}

func TestALinkHasOnlyItsReaders(t *testing.T) {
	t.Run("another player is invited", func(t *testing.T) {
		u := atTurnTwo(t, "")
		u.pastePage(markupPage("Кот", catPost(1, 25, 12, 0, "+")))
		u.pastePage(markupPage("Кот, Nemo", catPost(1, 25, 12, 0, "+"), markupPost(2, "Nemo", onDay(25, 13, 0), "привет")))
		u.wantNoLink()
	})
	t.Run("the selection starts in the list of members", func(t *testing.T) {
		u := atTurnTwo(t, "")
		_, cut, _ := strings.Cut(markupPage("Dimas, Dima", markupPost(1, "Dima", onDay(25, 12, 0), "+")), "<li>Dimas</li>")
		u.pastePage(`<div class="p-description"><ul class="listInline--comma">` + cut)
		u.wantNoLink()
	})
	for _, account := range []string{"Шут", "Kот"} { // Joker's alias; a Latin K
		t.Run("an account called "+account, func(t *testing.T) {
			u := atTurnTwo(t, "")
			u.pastePage(markupPage(account, markupPost(1, account, onDay(25, 12, 0), "Голос: Шаман")))
			u.wantNoLink()
		})
	}
}

func TestOneMessageCountsOnce(t *testing.T) {
	t.Run("an alias is kept between two pastes", func(t *testing.T) {
		u := atTurnTwo(t, "")
		page := markupPage("Кот", markupPost(1, "Котик", onDay(25, 12, 0), "пас"), markupPost(2, "Котик", onDay(25, 13, 0), anon))
		u.pastePage(page)
		u.fire(host.Change, func(a *host.Action) { a.Value, a.Form = "10", map[string]string{moves.KeepAlias: "on"} }, "moves.from")
		u.pastePage(page)
		if n := len(u.app.Inbox(2).Messages); n != 2 {
			t.Errorf("%d messages, want 2", n)
		}
	})
	t.Run("markup, then the text of a tab that stood open", func(t *testing.T) {
		u := atTurnTwo(t, "")
		u.host.Time = onDay(25, 19, 50)
		u.pastePage(markupPage("Кот", catPost(1, 25, 19, 30, anon)))
		u.pasteMoves(teacher("10 мин. назад|" + anon + "\n___\nмяу"))
		u.wantJudged(`Кот: anon "всем привет"`)
	})
}

func (u *gm) postpone() {
	u.do(host.Bound("moves.postpone|" + ui.Itoa(u.app.Deadline(u.app.Turn).Day+1)))
}
