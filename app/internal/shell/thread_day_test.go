package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/session"
	"metro2019/engine/game"
	"metro2019/engine/post/theme"
)

func TestTheReminderShowsNoSilence(t *testing.T) {
	reminder := func(night string) string {
		u := openDay(t, threadTable, "! set show-missed yes\n"+night)
		u.pastePage(threadPage(1, votes("Юла", "Граф")))
		u.unfold("moves-missing")
		return u.countText("reminder")
	}
	plain := reminder("")
	if !strings.Contains(plain, "Барсук") || strings.Contains(plain, "Юла") {
		t.Errorf("the reminder: %s", plain)
	}
	for _, silenced := range []string{"Барсук", "Юла"} {
		if got := reminder("Фонарщик: silence " + silenced); got != plain {
			t.Errorf("with %s silenced:\n%s\nwith nobody:\n%s", silenced, got, plain)
		}
	}
}

func TestAReminderOfASecretVoteNamesTheSilenced(t *testing.T) {
	u := openDay(t, threadTable, "! set show-missed yes\n! set voting private\nФонарщик: silence Барсук")
	u.unfold("moves-missing")
	u.has(u.countText("reminder"), "Барсук", "Юла")
}

func TestAnOpenDayWaitsForTheThreadAlone(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.see("Вставьте страницу темы", "Голосов пока нет: вставьте страницы темы")
	u.unfold("moves-tabs")
	u.seeIn("moves-tabs", "0 из 1")
	u.lacks(wordsIn(u.element("moves-tabs")), "Барсук")
	page := threadPage(1, votes("Юла", "Граф"))
	u.pastePage(page)
	u.seeIn("moves-tabs", "1 из 1")
	u.waitUntil(25, 21, 5)
	u.click("turn.stage", "close")
	u.see("тему ещё не вставляли")
	u.miss("Переписки, не вставленные")
	u.click("turn.stage", "moves")
	u.see("0 из 1", "вставьте тему ещё раз")
	u.seeIn("count", "тему ещё не вставляли")
	u.pastePage(page)
	u.seeIn("moves-tabs", "1 из 1")
	u.miss("вставьте тему ещё раз")

	// By night only the mafia has a move: its chat, and the conversation of the one who has an ability.
	u.sealTurn()
	u.showTurn(3)
	u.seeIn("moves-tabs", "0 из 2")
}

func TestAMajorityBringsTheNextDeadlineForward(t *testing.T) {
	u := openDay(t, threadTable, "! set majority yes")
	u.host.Time = onDay(24, 12, 0)
	u.click("turn.stage", "close")
	u.miss("Приблизить дедлайн")
	u.click("turn.stage", "moves")
	var page string
	for i, voter := range []string{"Соня", "Барсук", "Юла", "Боцман"} {
		page += threadPost(i+1, onDay(24, 11, i), votes(voter, "Граф"))
	}
	u.pastePage(page)
	u.miss("Ждём хода или голоса", "Все прислали")
	u.click("turn.stage", "close")
	u.press("Приблизить дедлайн")
	u.miss("Приблизить дедлайн")
	u.click("turn.seal")
	u.has(u.copied("post"), "25 декабря")
	u.showTurn(3)
	if night, day := u.app.Deadline(3).At, u.app.Deadline(4).At; !night.Equal(onDay(25, 21, 0)) || !day.Equal(onDay(27, 21, 0)) {
		t.Errorf("the night ends at %v, and the next day at %v", night, day)
	}
	u.waitUntil(24, 19, 0)
	u.pastePage(markupPage("Фонарщик, Лаванда", markupPost(1, "Лаванда", onDay(24, 18, 30), "Убиваю Соню")))
	u.wantSettled("Лаванда: kill Соня")
}

func TestTwoDesksThatReadTheThreadHaveNoDispute(t *testing.T) {
	a := openDay(t, threadTable, "")
	b := a.secondDesk()
	b.waitUntil(25, 19, 0)
	for i, u := range []*gm{a, b} {
		u.pastePage(threadPage(1, []string{votes("Юла", "Граф"), votes("Соня", "Граф")}[:i+1]...))
		must(t, u.app.Change("", func(g *game.Game) error {
			g.SetValue(0, session.KeyNames+"clan/mafia", []string{"Лаванда", "Лаванда, Фонарщик"}[i])
			return nil
		}))
	}
	swap(a, b)
	a.wantSettled("Юла: vote Граф", "Соня: vote Граф")
}

func TestAMergeNamesThemes(t *testing.T) {
	a, b := twoDesks(t)
	for u, chosen := range map[*gm]*theme.Theme{a: theme.Metro(), b: theme.Plain()} {
		must(t, u.app.Change("", func(g *game.Game) error { session.SetTheme(g, chosen); return nil }))
	}
	a.offer(b.app.Game.Save())
	a.seeIn("storage-incoming", "Метро", "Простая")
}

func TestTheSheetQuotesTheVoteThatStands(t *testing.T) {
	u := openDay(t, threadTable, "")
	u.pastePage(threadPage(1, "Юла: <b>Голосую против Сони</b>", "Юла: <b>Голосую против Графа</b>"))
	u.seeInRow("Юла", "Голос: Соня", "заменено", "против Графа")
	u.lacks(wordsIn(u.element("sheet")), "против Сони")
}

func TestANightWaitsForTheClansKill(t *testing.T) {
	const awaited = "жертва не выбрана"
	u := openDay(t, threadTable, "")
	u.miss(awaited)
	u.sealTurn()
	u.showTurn(3)
	u.waitUntil(26, 12, 0)
	u.pastePage(markupPage("Фонарщик, Лаванда", markupPost(1, "Фонарщик", onDay(26, 11, 0), "Шантажирую Юлу")))
	u.seeIn("rows-mafia", awaited)
	u.seeIn("moves-day", awaited)
	u.miss("Все прислали")
	u.pastePage(markupPage("Фонарщик, Лаванда", markupPost(2, "Лаванда", onDay(26, 11, 5), "Убиваю Соню")))
	u.miss(awaited)
	u.see("Все прислали")
}
