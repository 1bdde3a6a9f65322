package shell

import (
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
	"metro2019/app/internal/screen/moves"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
)

func (u *gm) nextTurn() {
	u.t.Helper()
	u.sealTurn()
	u.showTurn(u.app.Game.Turn())
}

func TestAnAnswerIsKeptAsAnAlias(t *testing.T) {
	u := pasted(t, "[20:00] Кот: голос в Серого")
	u.wantQuestions(1)
	u.see("Голос: Серый Лис", "Голос: Серый Волк")
	q := u.app.Inbox(2).Messages[0].Questions[0]
	second := u.actions(host.Click, "moves.answer", u.message(0), session.ID(q), session.ID(q.Candidates[1]))[0]
	second.Form = map[string]string{moves.KeepAlias: "on"}
	u.do(second)
	u.pasteMoves("[20:00] Кот: голос в Серого\n[20:05] Nemo: голос в Серого")
	u.wantSettled(`Кот: vote "Серый Волк"`, `Nemo: vote "Серый Волк"`)
}

func TestADismissedQuestionStaysDismissed(t *testing.T) {
	u := atTurnTwo(t, "")
	const text = "[20:00] Seraph_Max: может, лечу Кота? Голос: Шаман"
	u.pasteMoves(text)
	if u.app.Do(host.Bound("turn.seal|2")); u.app.Sealed(2) {
		t.Fatal("the turn was sealed over an open question")
	}
	u.click("moves.answer", u.message(0), session.ID(u.app.Inbox(2).Messages[0].Questions[0]), "")
	u.pasteMoves(text)
	u.wantSettled("Seraph_Max: vote Шаман")
}

func TestAnUnknownSenderIsAsked(t *testing.T) {
	u := atTurnTwo(t, "")
	for _, seat := range []string{"10", "25"} {
		u.pasteMoves("Голос: Шаман")
		u.see("Кто это написал?")
		u.set(host.Change, seat, "moves.from")
	}
	u.wantJudged("Кот: vote Шаман", "Nemo: vote Шаман")
}

func TestARelativeTimeIsConfirmedNearTheDeadline(t *testing.T) {
	page := func(when string) string {
		return forumPage("Учитель", "Кот", "Кот|"+when+"|1|голос в Шамана")
	}
	u := pasted(t, page("8 мин. назад"))
	u.wantJudged("Кот: vote Шаман late")
	u.click("moves.timely")
	u.wantSettled("Кот: vote Шаман")

	u.host.Advance(2 * time.Hour)
	u.pasteMoves(page("Сегодня в 21:01"))
	u.see("Время уточнено: 1")
	u.wantSettled("Кот: vote Шаман late")

	u = pasted(t, page("40 мин. назад"))
	u.wantQuestions(0)
}

func TestAnEditIsFlagged(t *testing.T) {
	page := func(text string) string {
		return forumPage("Учитель", "Кот", "Кот|Сегодня в 12:00|1|"+text)
	}
	u := pasted(t, page("голос в Шамана"))
	u.pasteMoves(page("Голос: Шаман"))
	u.see("отредактировано")
	u.wantQuestions(0)

	u.pasteMoves(page("голос в Немо"))
	u.wantQuestions(1)
	u.wantJudged("Кот: vote Шаман")
	u.click("moves.revise", u.message(0), "true")
	u.pasteMoves(page("голос в Немо"))
	u.wantSettled("Кот: vote Nemo")

	u = u.reload()
	u.click("fold", "row-10")
	u.click("fold", "tools-"+u.message(0))
	u.see("голос в Шамана", "Голос: Шаман", "голос в Немо")
}

func TestEarlierTurnsAreNotTaken(t *testing.T) {
	u := pasted(t, forumPage("Учитель", "Кот", "Кот|Сегодня в 12:00|1|голос в Шамана", "Кот|Сегодня в 21:05|2|Выход на поверхность: 3"))
	quote := `[QUOTE="Nemo, convMessage: 77, member: 4"]голос в Шамана[/QUOTE]`
	u.pasteMoves(quote)
	u.pasteMoves("Joker: пас")
	u.nextTurn()
	u.host.Advance(20 * time.Hour)

	u.pasteMoves(forumPage("Учитель", "Кот", "Кот|Вчера в 12:00|1|голос в Шамана", "Кот|Вчера в 21:05|2|Выход на поверхность: 3", "Кот|Сегодня в 10:00|3|голос в Немо"))
	u.wantJudged("Кот: vote Nemo")
	u.unfold("moves-skipped")
	u.see("уже записано на ходу 2")
	u.click("moves.promote", session.ID(u.app.Moves.Last.Ignored[1]))
	u.pasteMoves(quote)
	u.pasteMoves("Joker: пас")
	u.wantJudged("Кот: surface 3", "Кот: vote Nemo")
	u.see("те же слова уже были на ходу 2")
	u.click("moves.fresh")
	u.wantJudged("Кот: surface 3", "Joker: pass", "Кот: vote Nemo")
}

func TestAnOldLogIsNotPlayedAgain(t *testing.T) {
	for _, log := range []string{"[14:14] Кот: голос в Шамана\n[14:14] Joker: голос в Шамана\n", "[14:14] Кот: vote Шаман\n[14:14] Joker: vote Шаман\n"} {
		u := pasted(t, log)
		u.nextTurn()
		u.nextTurn()
		u.host.Advance(48 * time.Hour)
		u.pasteMoves(log + "[15:00] Кот: vote Nemo")
		u.wantJudged("Кот: vote Nemo")
		u.wantQuestions(2)
		u.see("те же слова уже были на ходу 2")
	}
}

func TestAnUnknownTimeIsAskedWhenItMatters(t *testing.T) {
	u := pasted(t, "[15:00] Кот: Голос: Шаман")
	u.pasteMoves("Кот: Голос: Nemo")
	u.see("Это действие повторяет другое")
	u.submit(map[string]string{"day": "2026-12-25", "time": "14:00"}, "moves.time")
	u.pasteMoves("Кот: Голос: Nemo")
	u.wantSettled("Кот: vote Nemo", "Кот: vote Шаман repeat")

	u = pasted(t, "Кот: Голос: Котлета\nКотлета: Голос: Joker")
	u.wantQuestions(0)
	u.pasteMoves("[18:00] Joker: Голос: Кот")
	u.see("Ничью решает то, кто проголосовал позже")
	u.wantQuestions(2)
	u.click("moves.vouch")
	u.wantQuestions(1)
}

func TestAClansMoveIsPicked(t *testing.T) {
	const members = "Серый Волк, Dima, Dimas, Лиса"
	talk := []string{"Dima|Сегодня в 12:00|1|килл Кота", "Dimas|Сегодня в 13:00|2|килл Немо, голос в Шамана"}
	u := pasted(t, forumPage("Бандиты", members, talk...))
	u.see("Какой пост — ход?")
	u.wantJudged("Dima: kill Кот", "Dimas: kill Nemo repeat", "Dimas: vote Шаман")

	u.pasteMoves(forumPage("Бандиты", members, append(talk, "Серый Волк|Сегодня в 19:00|3|Ход:\nКилл - Джокер, исполняет Вор")...))
	u.wantSettled("Dimas: vote Шаман", "Dima: kill Joker")

	u.unfold("moves-older")
	u.click("moves.move", u.message(1))
	u.wantJudged("Dimas: kill Nemo", "Dimas: vote Шаман")
	u.click("undo")
	u.wantJudged("Dimas: vote Шаман", "Dima: kill Joker")
}

func TestALateMarkedPostDisplacesNothing(t *testing.T) {
	u := pasted(t, forumPage("Бандиты", "Dima, Dimas", "Dima|Сегодня в 12:00|1|килл Кота", "Dimas|Сегодня в 21:05|2|Ход: килл Немо"))
	u.wantJudged("Dima: kill Кот", "Dimas: kill Nemo late")
	u.wantQuestions(1)
}

func TestAChangeInPrivateIsRefused(t *testing.T) {
	u := pasted(t, forumPage("Вор", "Dima", "Dima|Сегодня в 12:00|1|голос в Кота", "Dima|Сегодня в 13:00|2|Ход: голос в Немо"))
	u.wantSettled("Dima: vote Кот", "Dima: vote Nemo repeat")
}

func TestALeadersOrderIsJoined(t *testing.T) {
	u := pasted(t, "[10:00] Марк Туннельный: Приказ: Проверка документов")
	u.pasteMoves("[11:00] Марк Туннельный: Анонимка: «Приказ — Kassandra»")
	u.click("moves.join")
	u.wantSettled(`"Марк Туннельный": order Kassandra papers`)
}

func TestIgnoredWordsArePromoted(t *testing.T) {
	u := pasted(t, forumPage("Военврач", "Seraph_Max", "Seraph_Max|Сегодня в 12:00|1|Ведущий сказал(а):\nлечу Кота\nНажмите для раскрытия...\nголос в Шамана"))
	u.wantJudged("Seraph_Max: vote Шаман")
	u.click("fold", "tools-"+u.message(0))
	u.see("цитата")
	u.click("moves.piece")
	if lines := strings.Join(u.judged(), "\n"); !strings.Contains(lines, "heal Кот") && u.app.OpenQuestions() == 0 {
		t.Errorf("the promoted words gave neither an order nor a question: %s", lines)
	}
}

func TestOrdersAreEnteredFromPickLists(t *testing.T) {
	u := atTurnTwo(t, "")
	u.click("moves.form", "new")
	u.fire(host.Change, func(a *host.Action) { a.Form = map[string]string{"seat": "6"} }, "moves.pick")
	u.see("Хирургия")
	u.miss("Мафкилл")
	u.submit(map[string]string{"seat": "6", "order": "kill", "value0": "10"}, "moves.save")
	u.see("Действие не дописано")
	u.submit(map[string]string{"seat": "1", "order": "order", "value0": "10", "value1": "scale", "value2": "halve", "time": "20:00"}, "moves.save")
	u.wantJudged(`"Марк Туннельный": order Кот scale halve`)

	u.click("moves.form", "correct")
	u.submit(map[string]string{"seat": "1", "order": "surface", "value0": "7"}, "moves.save")
	u.wantJudged(`"Марк Туннельный": surface 7`)
	u.click("moves.form", "correct")
	u.click("moves.strike")
	if n := len(u.app.Game.Entries(2)); n != 0 {
		t.Errorf("%d entries are left", n)
	}
}

func TestACorrectionMovesAnOrderToAMate(t *testing.T) {
	u := atTurnTwo(t, "")
	const text = "[20:00] Серый Волк: Мафкилл: Кот. Голос: Шаман"
	u.pasteMoves(text)
	u.click("moves.form", "correct", u.message(0), session.ID(u.app.Inbox(2).Messages[0].Items[0]))
	u.submit(map[string]string{"seat": "14", "order": "kill", "value0": "10"}, "moves.save")
	u.pasteMoves(text)
	u.wantJudged("Dima: kill Кот", `"Серый Волк": vote Шаман`)
	u.click("fold", "row-14")
	u.click("fold", "tools-"+u.message(0))
	u.click("moves.dismiss")
	u.pasteMoves(text)
	u.wantJudged()
}

func TestTheGMOverrulesAnOrder(t *testing.T) {
	u := pasted(t, "[20:00] Кот: Голос: Шаман\n[21:04] Nemo: Голос: Кот")
	u.click("moves.accept")
	u.click("moves.void")
	u.wantJudged("Кот: vote Шаман voided", "Nemo: vote Кот")
	u.click("undo")
	u.click("moves.restore")
	u.wantJudged("Кот: vote Шаман", "Nemo: vote Кот late")
	u.wantDirectives(0)
}

func TestAReceiptHoldsOnlyItsReadersOrders(t *testing.T) {
	u := atTurnTwo(t, "! role Dima chimera\n")
	u.pasteMoves("[20:00] Серый Волк: Голос: Шаман")
	u.click("fold", "tools-"+u.message(0))
	u.click("moves.form", "add")
	u.submit(map[string]string{"seat": "14", "order": "hunt", "value0": "10"}, "moves.save")
	u.has(u.copied("receipt/"+u.message(0)+"/13"), "Принято")
	u.lacks(u.host.Clipboard, "Охота")
	u.has(u.copied("receipt/"+u.message(0)+"/14"), "Охота")
	u.lacks(u.host.Clipboard, "Шаман")
}

func (u *gm) showTurn(turn int) { u.app.Do(host.Bound("turn.show|" + ui.Itoa(turn))) }
