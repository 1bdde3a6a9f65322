package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
)

func TestAMajorityEndsTheDayOnEveryScreen(t *testing.T) {
	u := openDay(t, threadTable, "! set majority yes")
	u.pastePage(threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Граф"), votes("Юла", "Граф")))
	u.seeIn("deadline", "Дедлайн", "через 3")
	u.seeIn("sheet", "нет голоса")
	u.pastePage(threadPage(4, votes("Боцман", "Граф")))
	u.unfold("moves-tabs")
	u.unfold("count-history")
	u.submit(map[string]string{"post": "4"}, "count.post")
	u.has(u.countText("count-then"), "Голосование окончено")
	for _, stage := range ui.Stages() {
		u.app.ShowTurn(2, stage)
		u.seeIn("deadline", "Большинство набрано", "25 декабря, 01:04 МСК")
		u.miss("через 3", "нет голоса", "До дедлайна", "до дедлайна", "После дедлайна", "Дедлайн ещё", "Напомнить")
	}

	u.click("undo")
	u.seeIn("deadline", "Дедлайн", "через 3")
}

func TestTheResultPostHasTheLastCount(t *testing.T) {
	page := threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Юла"), votes("Юла", "Граф"), votes("Боцман", "Юла"), "Боцман: <b>Снимаю голос</b>")
	for _, settings := range []string{"", "! set show-missed yes\n", "! set publish counts\n"} {
		post := func(night string) string {
			u := openDay(t, threadTable, settings+night)
			u.pastePage(page)
			u.sealTurn()
			return u.countText("post")
		}
		plain := post("")
		if got := post("Фонарщик: silence Барсук"); got != plain || !strings.Contains(got, "(1)") {
			t.Errorf("%swith a silence:\n%s\nwith none:\n%s", settings, got, plain)
		}
	}
}

func TestTheCountFollowsTheGMsRulings(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.waitUntil(25, 21, 30)
	u.pastePage(threadPost(1, onDay(25, 20, 2), votes("Юла", "Соня")) + threadPost(2, onDay(25, 21, 2), votes("Барсук", "Граф")))
	u.has(u.countText("count"), "Соня (1)")
	u.click("moves.strike")
	u.has(u.countText("count"), "Голосов пока нет")
	u.click("moves.accept")
	u.has(u.countText("count"), "Граф (1)")
}

func TestAVoteStruckOutCanBeCastAgain(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, votes("Юла", "Соня")))
	u.click("moves.strike")
	u.pastePage(threadPage(1, votes("Юла", "Соня")))
	u.has(u.countText("count"), "Голосов пока нет")
	u.pastePage(threadPage(1, votes("Юла", "Соня"), votes("Юла", "Соня")))
	u.has(u.countText("count"), "Соня (1)")
}

func TestASpectatorWhoSubstitutesInIsAskedAboutAgain(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, votes("Зевака", "Граф")))
	u.press("Это зритель")
	u.pasteMoves("! replace Юла Зевака")
	u.wantQuestions(1)
}

func TestAReplacedPlayersPostsAreAskedAboutOneByOne(t *testing.T) {
	u := openDay(t, threadTable, "! replace Юла Новичок")
	u.pastePage(threadPage(1, votes("Юла", "Граф"), votes("Юла", "Соня")))
	u.wantQuestions(2)
	u.miss("Это зритель")
}

func TestOneTapSettlesASpectatorForTheGame(t *testing.T) {
	u := openDay(t, threadTable, "")
	page := threadPage(1, "Зевака: Слежу за вами.", votes("Зевака", "Граф"), votes("Зевака", "Юла"), votes("Барсук", "Граф"))
	u.pastePage(page)
	u.wantQuestions(1)
	u.press("Это зритель")
	u = u.reload()
	u.pastePage(page + threadPost(5, postedAt(5), votes("Зевака", "Соня")))
	u.wantSettled("Барсук: vote Граф")

	u.unfold("moves-spectators")
	u.press("Не зритель")
	u.wantQuestions(1)
	u.click("undo")
	for turn := 3; turn <= 4; turn++ {
		u.sealTurn()
		u.showTurn(turn)
	}
	u.waitUntil(27, 12, 0)
	u.pastePage(threadPost(6, onDay(27, 11, 0), votes("Зевака", "Юла")))
	u.wantSettled()
}

func TestAPlayerUnderAnotherNickIsAskedAboutOnce(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, votes("Енот", "Граф"), votes("Енот", "Юла")))
	u.wantQuestions(1)
	u.has(u.html(), `checked name="alias"`)
	u.fire(host.Change, func(a *host.Action) { a.Value, a.Form = "1", map[string]string{"alias": "on"} }, "moves.from")
	u.pastePage(threadPage(3, votes("Енот", "Соня")))
	u.wantSettled("Барсук: vote Граф", "Барсук: vote Юла", "Барсук: vote Соня")
}

func TestAMajorityAfterAGapIsNotYetTheEnd(t *testing.T) {
	u := openDay(t, threadTable, "! set majority yes")
	u.pastePage(threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Граф")))
	u.pastePage(threadPage(4, votes("Юла", "Граф"), votes("Боцман", "Граф")))
	u.seeIn("majority", "Граф, 4 из 7", "Пока не объявляйте")
	u.seeIn("moves-step", "Вставьте пропущенные страницы")
	u.pastePage(threadPage(3, talks))
	u.seeIn("majority", "Голосование окончено")
	u.seeIn("moves-step", "К разбору")
}

func TestTheNextDayAsksOnlyAboutVotesThatCouldHaveCounted(t *testing.T) {
	u := openDay(t, threadTable, "! set majority yes")
	page := threadPage(2, votes("Соня", "Граф"), votes("Барсук", "Граф"), votes("Юла", "Граф"), votes("Боцман", "Граф"))
	u.pastePage(page)
	u.sealTurn()
	u.showTurn(3)
	u.waitUntil(26, 21, 5)
	u.sealTurn()
	u.showTurn(4)
	u.waitUntil(27, 12, 0)
	page += threadPost(6, postedAt(5), votes("Лаванда", "Граф")) + threadPost(7, postedAt(30), votes("Фонарщик", "Граф")) +
		threadPost(8, onDay(26, 10, 0), votes("Юла", "Соня")) + threadPost(9, onDay(27, 10, 0), votes("Соня", "Юла"))
	for range 2 {
		u.pastePage(page)
		u.wantSettled("Соня: vote Юла")
	}

	// One came before the majority, and the other after the night's deadline.
	u.pastePage(threadPage(1, votes("Граф", "Юла")) + threadPost(10, onDay(26, 21, 2), votes("Барсук", "Юла")))
	u.wantQuestions(2)
}

func TestVotingBeginsWhenANightIsClosedEarly(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.waitUntil(25, 21, 5)
	u.sealTurn()
	u.showTurn(3)
	u.waitUntil(26, 12, 0)
	u.sealTurn()
	u.showTurn(4)
	u.waitUntil(26, 15, 0)
	last := threadPost(4, onDay(26, 14, 0), votes("Соня", "Граф"))
	u.pastePage(last)
	u.seeIn("count", "посты до 26.12 14:00 не вставлены")
	for range 2 {
		u.pastePage(threadPost(2, onDay(26, 11, 0), votes("Барсук", "Граф")) + threadPost(3, onDay(26, 13, 0), votes("Юла", "Граф")) + last)
		u.wantSettled("Юла: vote Граф", "Соня: vote Граф")
	}
	u.has(u.countText("count"), "День 2", "Граф (2)")
	u.miss("пропуск")
}

func TestAMissedReturnToAnEarlierVoteIsAskedAbout(t *testing.T) {
	u := openDay(t, threadTable, "")
	page := threadPage(1, votes("Юла", "Граф"), votes("Юла", "Соня"), votes("Барсук", "Соня"))
	u.pastePage(page)
	u.sealTurn()
	u.showTurn(3)
	for range 2 {
		u.pastePage(page + threadPage(4, votes("Барсук", "Соня"), votes("Юла", "Граф")))
		u.wantQuestions(1)
		u.seeIn("moves-doubts", "Юла", "Вы пропустили")
	}
}

func TestAMergeDropsNoVoteAfterTheMajority(t *testing.T) {
	a := openDay(t, threadTable, "! set majority yes")
	b := a.secondDesk()
	b.waitUntil(25, 18, 0)
	page := threadPage(1, votes("Соня", "Граф"), votes("Барсук", "Граф"), votes("Юла", "Граф"), votes("Боцман", "Граф"))
	a.pastePage(page)
	a.sealTurn()
	b.pastePage(page + threadPost(5, postedAt(5), votes("Лаванда", "Граф")))
	a.offer(b.app.Game.Save())
	a.press("Объединить, но это сохранить")
	a.showTurn(3)
	a.seeIn("moves-doubts", "Лаванда")
}
