package shell

import (
	"testing"
	"time"

	"metro2019/app/internal/host"
)

func TestTheCutOffsFollowTheDeadline(t *testing.T) {
	u := pasted(t, "[20:30] Joker: Анонимка: «Держитесь»\n[21:04] Кот: Голос: Шаман")
	u.see("пятница, 25 декабря, 21:00 МСК", "прошёл")
	u.wantJudged("Joker: anon Держитесь closed", "Кот: vote Шаман late")

	u.unfold("moves-deadline")
	u.submit(map[string]string{"day": "2026-12-25", "time": "22:00"}, "moves.deadline")
	u.see("22:00 МСК", "через 50 мин", "Приём закрыт в 21:00")
	u.wantJudged("Joker: anon Держитесь", "Кот: vote Шаман")
	u.submit(map[string]string{"day": "2026-12-25", "time": "21:00"}, "moves.deadline")
	u.wantDirectives(0)

	u.click("moves.postpone")
	u.see("суббота, 26 декабря", "через 23 ч 50 мин")
	u.wantJudged("Joker: anon Держитесь", "Кот: vote Шаман")
	u.submit(map[string]string{"day": "2026-12-23", "time": "21:00"}, "moves.deadline")
	u.see("позже прошлого")

	u.host.Time = u.host.Time.In(time.FixedZone("", 10*60*60))
	u.see("у вас 27.12 04:00")
}

func TestMissingPlayersAreReminded(t *testing.T) {
	u := atTurnTwo(t, "")
	u.host.Time = onDay(25, 20, 0)
	u.pasteMoves("[12:00] Котлета: Защита: Кот\n[12:05] Seraph_Max: Хирургия: Кот. Голос: Шаман")
	u.unfold("moves-missing")
	u.see("Последняя активность: 12:00")
	if len(u.actions(host.Click, "copy", "nudge/6")) > 0 {
		t.Error("a player who has moved and voted is reminded")
	}
	for id, want := range map[string]string{"nudge/11": "нет голоса", "nudge/10": "нет хода", "reminder": "До дедлайна час"} {
		u.has(u.copied(id), want)
	}
	u.lacks(u.copied("reminder"), "Кот") // the thread is not told who is missing

	u.host.Time = onDay(26, 12, 30)
	u.see("больше суток")
	u.click("moves.seen", "11")
	u.miss("больше суток")
}

func TestAConversationShowsWhenItWasPasted(t *testing.T) {
	u := atTurnTwo(t, "")
	silent := forumPage("Учитель", "Кот", "Ведущий|Сегодня в 12:00|1|Жду ход.")
	u.host.Time = onDay(25, 20, 50)
	u.pasteMoves(silent)
	u.pasteMoves(forumPage("Банда", "Dima, Лиса", "Dima|Сегодня в 12:00|1|голос в Кота"))
	u.host.Time = onDay(25, 21, 1)
	u.unfold("moves-tabs")
	u.see("0 из 32", "Вставлена до дедлайна: 20:50")
	u.pasteMoves(silent)
	u.set(host.Change, "true", "moves.checked", "player/Nemo")
	u.see("2 из 32", "Проверена после дедлайна: 21:01")

	u.click("fold", "moves-links")
	u.set(host.Change, "https://forum.example/c/1", "link", "player/Кот")
	u.click("visit", "https://forum.example/c/1")
	u.click("turn.stage", "close")
	u.see("не вставленные после дедлайна (30): бандиты", "Lady Quiet storm, Котлета")
}

func TestAPostedAnonKeepsItsNumber(t *testing.T) {
	u := pasted(t, "[15:00] Joker: Анонимка: «Вторая по времени»")
	u.see("1/18 · выложить: 1")
	u.click("copy", "anon/1")
	u.pasteMoves("[11:00] Кот: Анонимка: «Первая по времени»")
	u = u.reload()
	u.see("2/18 · выложить: 1")
	u.has(u.copied("anon/2"), "2/18", "Первая")
	u.miss("выложить")
}

func TestLastWordsAndThePreview(t *testing.T) {
	u := atTurnTwo(t, "Кот: vote Шаман\nDima: kill Olga19842\n")
	u.unfold("moves-preview")
	u.see("Шаман (Анархист)")
	u.nextTurn()
	u.unfold("moves-last-words")
	u.see("0 из 1", "Приём до 20:00")
	u.set(host.Change, "true", "tick", "3/last-word/22")
	u.see("1 из 1")
}

func TestTheRebornAreRemindedOfTheirDuty(t *testing.T) {
	u := sampleAt(t, 7)
	u.see("обязанность голосовать")
	u.click("undo")
	u.see("срок не вышел")
	u.nextTurn()
	u.see("нужен голос")
	u.has(u.copied("duty"), "Призраки")
}
