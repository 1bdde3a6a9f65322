package shell

import (
	"strings"
	"testing"
	"time"

	"metro2019/app/internal/host"
)

const twelveNicks = "Барсук\nСоня\nФонарщик\nKira\nМельхиор\nЗяблик\nHopper\nТётушка\nГраф\nЛаванда\nБоцман\nЮла"

// Each night the mafia kills, and each day a majority jails one of it. The browser plays the same game.
func TestTwelvePlayersFromSignUpToTheReveal(t *testing.T) {
	u := newGM(t)
	u.host.Time = onDay(1, 12, 0)
	u.click("go", "setup")
	u.press("Форумная мафия")
	u.set(host.Input, twelveNicks, "setup.list")
	u.submit(map[string]string{"title": "Город", "day": "2026-12-02", "time": "21:00", "gms": "Ведущий"}, "setup.create")
	u.click("setup.agree")
	u.has(u.copied("post"), "выделен жирным")
	u.showTurn(1)
	u.setting("yes", "settings.rule", "majority")

	var town, mafia []string
	for _, p := range u.app.State(1).Players {
		if u.app.Rules().Role(p.Role).Team == "mafia" {
			mafia = append(mafia, p.Nick)
		} else {
			town = append(town, p.Nick)
		}
	}
	posts := 0
	write := func(texts ...string) (page string) {
		for _, text := range texts {
			u.host.Advance(time.Minute)
			posts++
			page += threadPost(posts, u.host.Time, text)
		}
		return page
	}
	for round := 1; len(mafia) > 0; round++ {
		u.host.Advance(u.app.Deadline(u.app.Turn).At.Sub(u.host.Time) + 5*time.Minute)
		u.pastePage(markupPage(strings.Join(mafia, ", "), markupPost(round, mafia[0], u.host.Time.Add(-time.Hour), "Убиваю: "+town[0])))
		u.wantSettled(mafia[0] + ": kill " + town[0])
		town = town[1:]
		u.sealTurn()
		u.showTurn(2 * round)

		u.host.Advance(10 * time.Hour)
		u.pastePage(write(votes(town[0], town[1]), town[1]+": За что?", votes(mafia[0], town[1])))
		u.has(u.countText("count"), town[1]+" (2)", "До дедлайна")
		var wagon []string
		for _, nick := range town {
			wagon = append(wagon, votes(nick, mafia[0]))
		}
		u.pastePage(write(wagon...))
		u.wantQuestions(0)
		u.seeIn("majority", mafia[0], town[(len(town)+len(mafia))/2])
		u.miss("пропуск")
		u.sealTurn()
		if mafia = mafia[1:]; len(mafia) > 0 {
			u.showTurn(2*round + 1)
		}
	}
	u.see("Условие победы выполнено: мирные")
	u.declare("town")
	u.has(strings.Join(u.copyReveal(), ""), "Игра окончена", "Дон")
}
