package shell

import (
	"fmt"
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
)

// secondReview is the sample game at the review of its fullest turn.
func secondReview(t *testing.T) *gm {
	u := newSample(t)
	u.click("turn.fill")
	u.sealTurn()
	u.app.ShowTurn(2, ui.StageMoves)
	u.click("turn.fill")
	u.click("turn.stage", "review")
	return u
}

func TestPicturesWaitToComeIntoViewAndGoWithTheSecrets(t *testing.T) {
	u := secondReview(t)
	u.lacks(fmt.Sprint(u.app.View()), `class="vote"`, `class="night"`)
	u.see("Голосование", "Агитация (Василиса): Полярник — голос переходит сюда", "Кража голоса (Gromozeka): Бармаглот теряет голос",
		"Ошибка в подсчётах (Капитан Очевидность): голоса против ×2", "Карта ночи", "Фонарём в глаза → Старый Башмак (остановлено)",
		"Кража голоса → Бармаглот", "Зов → Wolfram (гибель)", "Мафкилл → Оксана (атака отбита)")
	u.lacks(u.html(), "style=")
	u.set(host.Toggle, "false", "fold", "night")
	u.miss("Зов → Wolfram")
	u.click("hide", "true")
	for n := range u.nodes() {
		if colour, painted := attribute(n, "color"); (painted || n.Data == "Голосование") && n.Data != "font" { // the last public post keeps its own colours
			t.Fatalf("%s %s is still on the screen", n.Data, colour)
		}
	}
}

func TestATapOnTheMapNarrowsItAndTheTrace(t *testing.T) {
	u := secondReview(t)
	arrows := func() int { return strings.Count(fmt.Sprint(u.app.View()), "<g ") }
	u.see("узнаёт роль")
	all := arrows()
	u.click("night.follow", "24")
	if got := arrows(); got != 2 { // he blocks Sputnik, and is tracked
		t.Errorf("%d arrows of %d are left", got, all)
	}
	u.see("Sputnik под блоком")
	u.miss("узнаёт роль")
	u.click("night.follow", "0")
	if arrows() != all {
		t.Errorf("%d arrows of %d are back", arrows(), all)
	}
}

func TestTheCourseHoldsOnlySealedTurnsAndFollowsTheTeam(t *testing.T) {
	u := secondReview(t)
	u.click("go", "table")
	u.see("Как шла игра", "Ход\u00a01: гибель (мафкилл бандитов).", "Ход\u00a01: атака отбита (мафкилл коммунистов).")
	u.miss("Ход\u00a02:")
	u.click("table.team", "town")
	u.miss("Ход\u00a01: атака отбита")
}

func TestARoleHasItsTeamsColourOnEveryScreen(t *testing.T) {
	u := secondReview(t)
	r := u.app.Rules()
	boss := fmt.Sprint(u.app.RoleName(r, r.Role("boss")))
	u.has(boss, u.app.TeamColour(r, "bandits"), "бандиты", "Пахан")
	u.has(u.html(), boss)
	u.click("turn.stage", "moves")
	u.has(u.html(), boss)
	u.click("go", "table")
	u.has(u.html(), boss)
}

func TestTheCourseNamesDaysAndNights(t *testing.T) {
	u := forumSample(t, 3)
	u.click("go", "table")
	u.see("Н1", "Д1", "Ночь\u00a01: гибель (выстрел мафии).", "День\u00a01: посадка.", "Действия на ходах: Ночь 1.")
	u.miss("Ход\u00a0")
}
