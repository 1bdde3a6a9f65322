package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/screen/moves"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/play"
	"metro2019/engine/script"
)

// These tests are of what a GM does on a second evening: the same conversations are pasted again as they grow.

func (u *gm) waitUntil(day, hour, minute int) {
	u.host.Advance(onDay(day, hour, minute).Sub(u.host.Time))
}

// closeTheEvening closes turn 2 at 21:40, and goes on to the next.
func (u *gm) closeTheEvening() {
	u.t.Helper()
	u.waitUntil(25, 21, 40)
	u.nextTurn()
}

// atTurnThree has turn 2 closed with no moves, and the clock at this time.
func atTurnThree(t testing.TB, day, hour, minute int) *gm {
	u := atTurnTwo(t, "")
	u.closeTheEvening()
	u.waitUntil(day, hour, minute)
	return u
}

func (u *gm) pasteAt(at time.Time, text string) {
	u.t.Helper()
	u.host.Advance(at.Sub(u.host.Time))
	u.pasteMoves(text)
}

func (u *gm) reopen(turn int) {
	u.t.Helper()
	u.app.Do(host.Action{Name: "turn.show", Args: []string{ui.Itoa(turn), string(ui.StageClose)}})
	u.click("turn.reopen")
}

// wantSent compares the orders that a turn's journal gives the engine.
func (u *gm) wantSent(turn int, want ...string) {
	u.t.Helper()
	var got []string
	state := u.app.State(turn)
	for _, m := range u.app.Game.Input(turn).Messages {
		for _, order := range m.Orders {
			got = append(got, state.Nick(m.From)+": "+script.FormatOrder(state, order))
		}
	}
	if !slices.Equal(got, want) {
		u.t.Fatalf("turn %d has the orders\n%q, want\n%q", turn, got, want)
	}
}

// teacher is Кот's conversation as plain text. Each post is "date|text", and has no number.
func teacher(posts ...string) string {
	for i := range posts {
		posts[i] = "Кот|" + strings.Replace(posts[i], "|", "||", 1)
	}
	return strings.ReplaceAll(forumPage("Учитель", "Кот", posts...), "#\n", "")
}

func TestALateOrderIsNotTheNextTurnsMove(t *testing.T) {
	for name, before := range map[string]func(*gm){
		"never pasted": func(*gm) {},
		"refused": func(u *gm) {
			u.pasteMoves(teacher("4 мин. назад|голос в Шамана"))
			u.click("moves.vouch")
		},
		"let in": func(u *gm) {
			u.pasteMoves(teacher("4 мин. назад|голос в Шамана"))
			u.click("moves.timely")
		},
		"accepted": func(u *gm) {
			u.pasteMoves(teacher("4 мин. назад|голос в Шамана"))
			u.click("moves.vouch")
			u.click("moves.accept")
		},
		"given a time": func(u *gm) {
			u.pasteMoves(teacher("4 мин. назад|голос в Шамана"))
			u.submit(map[string]string{"day": "2026-12-25", "time": "19:00"}, "moves.time")
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := atTurnTwo(t, "")
			before(u)
			u.closeTheEvening()
			u.waitUntil(26, 21, 10)
			u = u.reload()
			u.showTurn(3)
			for range 2 {
				u.pasteMoves(teacher("Вчера в 21:03|голос в Шамана", "Сегодня в 16:00|голос в Немо"))
				u.wantJudged("Кот: vote Nemo")
			}
			if name == "never pasted" {
				u.see("опоздало к ходу 2")
				u.click("moves.dismiss")
			}
			u.wantQuestions(0)
		})
	}
}

func TestALateOrderCountsInTheNextTurnIfTheGMSaysSo(t *testing.T) {
	u := pasted(t, teacher("Сегодня в 21:03|голос в Шамана"))
	u.click("moves.carry")
	u.miss("Засчитать в ход 3")
	u.closeTheEvening()
	u.pasteAt(onDay(26, 12, 0), teacher("Вчера в 21:03|голос в Шамана"))
	u.wantSettled("Кот: vote Шаман")
}

func TestAMessageAfterTheClosingIsTheNextTurns(t *testing.T) {
	u := atTurnThree(t, 25, 21, 50)
	u.pasteMoves(teacher("Сегодня в 21:41|голос в Шамана"))
	u.wantSettled("Кот: vote Шаман")

	// A page that stood open shows too few minutes, until a fresh copy gives the true time.
	page := func(when string) string {
		return forumPage("Химик", "Joker", "Joker|"+when+"|1|голос в Немо")
	}
	u.pasteMoves(page("4 мин. назад"))
	u.see("Сообщение отправлено после этого?")
	u.pasteMoves(page("Сегодня в 21:03"))
	u.wantJudged("Кот: vote Шаман")
	u.see("опоздало к ходу 2")
}

func TestAReopenedTurnTakesOnlyItsOwn(t *testing.T) {
	u := atTurnThree(t, 26, 17, 0)
	u.reopen(2)
	page := teacher("Вчера в 20:00|голос в Шамана", "Сегодня в 16:00|голос в Немо")
	for range 2 {
		u.pasteMoves(page)
		u.wantJudged("Кот: vote Шаман")
	}
	u.nextTurn()
	u.pasteMoves(page)
	u.wantSettled("Кот: vote Nemo")

	// The first closing still parts the turns.
	u.pasteMoves(forumPage("Химик", "Joker", "Joker|Сегодня в 10:00|1|голос в Немо"))
	u.wantSent(3, "Кот: vote Nemo", "Joker: vote Nemo")
}

func TestAMissedOrderIsShown(t *testing.T) {
	page := teacher("Вчера в 12:00|привет", "Вчера в 20:00|голос в Шамана", "Сегодня в 16:00|голос в Немо")
	missed := func() *gm {
		u := atTurnThree(t, 26, 17, 0)
		u.pasteMoves(page)
		u.pasteMoves(page)
		u.see("Вы пропустили это сообщение")
		u.wantQuestions(1)
		u.wantJudged("Кот: vote Nemo")
		return u
	}
	u := missed()
	u.click("moves.return")
	u.wantJudged("Кот: vote Шаман")
	u.click("undo")
	u.wantSent(2)
	u.wantQuestions(1)

	u = missed()
	u.click("moves.fresh")
	u.pasteMoves(page)
	u.wantJudged("Кот: vote Шаман", "Кот: vote Nemo repeat")

	u = missed()
	u.click("moves.dismiss")
	u.pasteMoves(page)
	u.wantQuestions(0)
	u.reopen(2)
	u.pasteMoves(page)
	u.wantSent(2, "Кот: vote Шаман")
	u.wantSent(3, "Кот: vote Nemo")
}

func TestAnOrderEnteredByHandIsNotMissed(t *testing.T) {
	u := atTurnTwo(t, "Кот: vote Шаман\n")
	u.closeTheEvening()
	u.pasteAt(onDay(26, 17, 0), teacher("Вчера в 20:00|голос в Шамана"))
	u.wantSettled()
}

func TestAnEditIsKnownOnceItsTimeIsShown(t *testing.T) {
	edited := func() *gm {
		u := atTurnTwo(t, "")
		u.host.Time = onDay(25, 19, 50)
		u.pasteMoves(teacher("5 мин. назад|голос в Шамана"))
		u.pasteAt(onDay(25, 21, 10), teacher("Сегодня в 19:44|голос в Немо"))
		u.wantJudged("Кот: vote Шаман")
		u.see("отредактировано")
		return u
	}
	u := edited()
	u.click("moves.revise", u.message(0), "false")
	u.pasteMoves(teacher("Сегодня в 19:44|голос в Немо"))
	u.wantSettled("Кот: vote Шаман")

	u = edited()
	u.click("moves.separate")
	u.wantSent(2, "Кот: vote Шаман", "Кот: vote Nemo")
}

func TestTwoConversationsMayShareATitle(t *testing.T) {
	u := pasted(t, forumPage("Метро", "Dima", "Dima|Сегодня в 12:00|2|голос в Шамана"))
	u.pasteMoves(forumPage("Метро", "Dima", "Dima|Сегодня в 15:00|2|выход на поверхность: 3"))
	u.pasteMoves(forumPage("Метро", "Dima, Dimas", "Dima|Сегодня в 12:00|2|краду у Кота"))
	u.wantSent(2, "Dima: vote Шаман", "Dima: surface 3", "Dima: steal Кот")
	u.wantQuestions(0)

	u.closeTheEvening()
	u.pasteAt(onDay(26, 17, 0), forumPage("Метро", "Dima", "Dima|Сегодня в 13:00|2|голос в Шамана"))
	u.wantSent(3, "Dima: vote Шаман")
}

func TestAPageFromBeforeMidnightIsAsked(t *testing.T) {
	u := atTurnTwo(t, "")
	u.pasteAt(onDay(26, 0, 5), teacher("Сегодня в 20:15|голос в Шамана"))
	u.wantJudged()
	u.click("moves.dated", u.message(0), "true")
	u.pasteMoves(teacher("Вчера в 20:15|голос в Шамана"))
	u.wantSettled("Кот: vote Шаман")
}

func (u *gm) checked(nick string) bool {
	return slices.ContainsFunc(u.app.Moves.Tabs(u.app.Turn), func(tab moves.Tab) bool { return tab.Name == nick && tab.Final })
}

func TestAConversationWithNoMoveIsKept(t *testing.T) {
	for _, page := range []string{teacher("Сегодня в 12:00|+"), "Кот\nУчастник\nСегодня в 12:00\n+\nЖалоба", "[12:00] Кот: +"} {
		u := pasted(t, page)
		if u.app.Moves.Fault != "" || u.app.Draft(ui.PasteBox) != "" || !u.checked("Кот") || len(u.app.Inbox(2).Messages) != 1 {
			t.Errorf("%q is not kept: %s", page, u.app.Moves.Fault)
		}
	}
}

func TestPastesDoNotPileUpBehindARefusedOne(t *testing.T) {
	u := pasted(t, "всем привет")
	u.see("нет ходов")
	u.pasteMoves(teacher("Сегодня в 12:00|голос в Шамана"))
	u.wantJudged("Кот: vote Шаман")
	if got := u.app.Draft(ui.PasteBox); got != "" {
		t.Errorf("the box holds %q", got)
	}

	u.app.SetDraft(ui.PasteBox, "Nemo: голос в")
	u.pasteMoves("[13:00] Joker: голос в Шамана\n[13:01] Пётр: пас")
	u.wantSent(2, "Кот: vote Шаман", "Joker: vote Шаман", "Пётр: pass")
	if got := u.app.Draft(ui.PasteBox); got != "Nemo: голос в" {
		t.Errorf("the box holds %q", got)
	}
}

func TestThePageKnowsItsOwnTexts(t *testing.T) {
	u := pasted(t, forumPage("Бандиты", "Dima, Dimas", "Dima|Сегодня в 12:00|1|килл Кота", "Dimas|Сегодня в 12:00|2|блок Немо"))
	u.sealTurn()
	report := u.copied("clan/bandits")
	var shown string
	for _, text := range u.app.Game.Texts(2) {
		if text.Key == "clan/bandits" {
			shown = strings.Join(text.Doc.Lines(), "\n")
		}
	}
	u = u.reload()
	u.showTurn(3)
	for _, u.host.Clipboard = range []string{report, strings.ReplaceAll(report, "\n", "\r\n"), shown} {
		u.click("moves.clipboard")
		u.see("Это текст самого пульта")
		u.wantSettled()
	}
}

func TestAReplacedPlayersNickStillNamesHisSeat(t *testing.T) {
	u := newGM(t)
	u.host.Time = onDay(25, 21, 10)
	const table = "seed a-seed-that-is-long-enough\nplayer Кот medic\nplayer Котофей guard\nplayer Аня scout\nplayer \"Аня Ветрова\" boss\nplayer Nemo sentry\n" +
		"turn 1 2026-12-24\n! replace Кот Гамлет\nturn 2 2026-12-25\n! replace Аня Офелия\n"
	u.pickFile("storage.import", "game.txt", []byte(table))
	u.showTurn(2)
	u.pasteMoves("[12:00] Nemo: Голос: Кот\n[12:01] Аня: Голос: Nemo\n[12:02] Офелия: Голос: Котофей")
	u.wantSent(2, "Nemo: vote Гамлет", "Офелия: vote Котофей")
	u.see("Игрок Аня заменён")
	u.wantQuestions(1)
}

// markupPost is a message of a XenForo conversation, sent on a day of December.
func markupPost(id int, nick string, sent time.Time, body string) string {
	return fmt.Sprintf(`<article class="message" data-author="%s"><span class="u-anchorTarget" id="convMessage-%d"></span>`+
		`<header class="message-attribution"><time data-time="%d">недавно</time></header>`+
		`<article class="message-body"><div class="bbWrapper">%s</div></article></article>`, nick, id, sent.Unix(), body)
}

const conversationLink = "https://forum.example.org/conversations/metro.7/"

func markupPage(members string, more ...string) string {
	return `<h1 class="p-title-value">Метро</h1><div class="p-description"><ul class="listInline--comma"><li>Ведущий</li><li>` +
		strings.ReplaceAll(members, ", ", "</li><li>") + `</li></ul></div>` + strings.Join(more, "") +
		`<form class="js-quickReply" action="` + conversationLink + `add-reply"></form>`
}

// pastePage presses the paste button with a page on the clipboard.
func (u *gm) pastePage(html string) {
	u.t.Helper()
	u.host.Clipboard, u.host.ClipboardHTML = "the page's text", html
	u.click("moves.clipboard")
}

func TestOnlyStruckOrdersAreAsked(t *testing.T) {
	page := markupPage("Dima, Dimas", markupPost(1, "Dima", onDay(25, 12, 0), "Голос: <s>Шаман</s>"), markupPost(2, "Dimas", onDay(25, 12, 1), "Голос: Шаман"))
	for _, paste := range []func(*gm){
		func(u *gm) { u.pastePage(page) },
		func(u *gm) { u.fire(host.Paste, func(a *host.Action) { a.HTML = page }, "moves.paste") },
		func(u *gm) { u.pickFile("moves.file", "", []byte(page)) },
		func(u *gm) {
			u.pastePage("<p>Dima: Голос: <del>Шаман</del></p><p>Dimas: Голос: Шаман</p>")
		},
	} {
		u := atTurnTwo(t, "")
		paste(u)
		u.wantJudged("Dimas: vote Шаман")
		u.wantQuestions(1)
		u.see("зачёркнута")
	}
}

func TestALinkIsLearnedOnlyForItsReaders(t *testing.T) {
	const teacher, bandits = play.Seat(10), "Серый Волк, Dima, Dimas, Лиса"
	for members, want := range map[string]session.Conversation{
		"Кот": "player/Кот", bandits: "clan/bandits/0", "Кот, Прохожий": "", "Кот, Nemo": "", "Dima, Dimas": "", bandits + ", Кот": "",
	} {
		u := atTurnTwo(t, "")
		u.pastePage(markupPage(members, markupPost(1, "Ведущий", onDay(25, 12, 0), "Жду ход")))
		var got session.Conversation
		for key, link := range u.app.Game.Values(0, "link/") {
			if got = session.Conversation(key); link != conversationLink {
				t.Errorf("%s: the link is %s", members, link)
			}
		}
		if got != want {
			t.Errorf("%s: the link is kept for %q, want %q", members, got, want)
		}
	}
	u := atTurnTwo(t, "")
	u.app.Do(host.Action{Name: "link", Args: []string{string(u.app.Private(teacher))}, Value: "https://forum.example.org/own"})
	u.pastePage(markupPage("Кот", markupPost(1, "Кот", onDay(25, 12, 0), "+")))
	if link := u.app.Link(u.app.Private(teacher)); link != "https://forum.example.org/own" || !u.checked("Кот") {
		t.Errorf("the GM's own link is now %s", link)
	}
}

func TestFurtherPagesAreNamed(t *testing.T) {
	u := atTurnTwo(t, "")
	u.pastePage(markupPage("Кот", markupPost(1, "Кот", onDay(25, 12, 0), "+"), `<a class="pageNav-jump--next">Вперёд</a>`))
	u.see("есть следующие страницы")
	if u.checked("Кот") {
		t.Error("the first page of two counts as checked")
	}
	const back = `<a class="pageNav-jump--prev">Назад</a>`
	u.pastePage(markupPage("Кот", markupPost(21, "Кот", onDay(25, 13, 0), "пас"), back))
	u.see("на предыдущей странице")
	u.pastePage(markupPage("Joker", markupPost(41, "Ведущий", onDay(24, 13, 0), "Жду"), markupPost(42, "Joker", onDay(25, 13, 0), "пас"), back))
	u.miss("на предыдущей странице", "есть следующие страницы")
}

func TestAnOpenedSpoilerIsNoEdit(t *testing.T) {
	page := func(content string) string {
		return markupPage("Кот", markupPost(1, "Кот", onDay(25, 12, 0), `<div class="bbCodeSpoiler"><button>Спойлер</button>`+content+`</div>`))
	}
	u := atTurnTwo(t, "")
	u.pastePage(page(""))
	u.see("Закрытый спойлер")
	for _, content := range []string{`<div class="bbCodeSpoiler-content">Голос: Шаман</div>`, ""} {
		u.pastePage(page(content))
		u.wantSettled("Кот: vote Шаман")
		u.miss("отредактировано")
	}
}

func TestAPagesTextAndMarkupAreOneMessage(t *testing.T) {
	u := pasted(t, forumPage("Метро", "Кот", "Кот|Сегодня в 12:00|1|Голос: Шаман\n___\nмяу"))
	u.pastePage(markupPage("Кот", markupPost(1, "Кот", onDay(25, 12, 0), "Голос: Шаман")))
	u.wantJudged("Кот: vote Шаман")
	u.miss("отредактировано")
	u.pastePage(markupPage("Кот", markupPost(1, "Кот", onDay(25, 12, 0), "Голос: Nemo")))
	u.wantJudged("Кот: vote Шаман")
	u.see("отредактировано")
}

func TestAPagesOwnZoneIsOffered(t *testing.T) {
	u := atTurnTwo(t, "")
	u.app.Do(host.Action{Name: "moves.zone", Form: map[string]string{"zone": "0"}})
	u.pastePage(`<div class="post" id="p1"><div class="postbody"><p class="author"><a class="username">Кот</a> » Сегодня, 17:30</p>` +
		`<div class="content">Голос: Шаман</div></div></div><div id="page-footer"><li class="rightside">Часовой пояс: UTC</li></div>`)
	u.see("указан другой пояс")
	u.submit(map[string]string{"zone": ui.Itoa(u.app.Moves.LikelyZone)}, "moves.zone")
	u.see("20:30")
}

func TestASavedPagesTodayIsTheDayItWasSaved(t *testing.T) {
	u := atTurnTwo(t, "")
	u.app.Do(host.Action{Name: "moves.zone", Form: map[string]string{"zone": "0"}})
	u.waitUntil(26, 22, 0)
	page := strings.Replace(markupPost(1, "Кот", time.Time{}, "Голос: Шаман"), "недавно", "Сегодня в 20:15", 1)
	u.fire(host.Pick, func(a *host.Action) { a.File = &host.File{Data: []byte(page), Modified: onDay(25, 21, 5)} }, "moves.file")
	u.wantJudged("Кот: vote Шаман")
}
