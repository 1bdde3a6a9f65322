package shell

import (
	"strings"
	"testing"
	"unicode"

	"metro2019/app/internal/host"
	"metro2019/app/internal/screen/players"
	"metro2019/app/internal/ui"
)

func (u *gm) openPlayer(nick string) {
	u.t.Helper()
	u.click("go", "table")
	u.press(nick)
}

func TestTheTableShowsEachPlayer(t *testing.T) {
	u := sampleUpTo(t, 7)
	u.click("go", "table")
	for nick, facts := range map[string][]string{
		"Marusya_K":  {"Военврач", "мирные · военный", "Патроны: 6", "РПГ-28", "Иммунитет: мафкилл бандитов"},
		"Полярник":   {"Призрак", "Тайно в игре", "По раздаче: Пахан", "осталось 2"},
		"NightOwl":   {"Ориентировка с хода 8"},
		"Ириска":     {"нельзя повторить цель: Василиса", "Диверсия больше нет"},
		"Маяк_13":    {"для проверок: Военврач · военный", "хозяин — Северянин", "АС обнулены"},
		"Северянин":  {"Управляет: Маяк_13, безумие на ходу 8"},
		"Бармаглот":  {"Вес голоса: 3"},
		"Тихий Омут": {"Лидер", "Ход 5: голосование"},
	} {
		row := wordsIn(u.element(players.SeatID(u.seatNamed(nick))).Parent.Parent.Parent)
		u.has(row, facts...)
	}
	u.seeIn("surface", "Сектор 11Ловушка: Оксана", "Сектор 4РПГ-28Танк (появится на этом ходу)")
	u.press("бандиты")
	u.see("В игре: 1", "Вне игры: 2")
	u.miss("Военврач")
}

func TestAPlayersPage(t *testing.T) {
	u := reviewing(t, smallTable+"! grant Даша tank\n! grant Даша tank\n! points Даша 4\n")
	u.openPlayer("Даша")
	u.seeIn("standing", "Танк ×2", "Очки жизни: 4")
	u.click("table.player", "4")
	u.seeIn("history", "20:10", "Мафкилл: Гоша")
	u.miss("Каждый, кто в игре", "Даша")

	u.submit(map[string]string{"text": "вера"}, "table.alias")
	u.see("уже занят")
	u.submit(map[string]string{"text": "Шнырь"}, "table.alias")
	u.click("table.trace", "4", "2")
	u.click("turn.stage", "moves")
	u.pasteMoves("Женя: голос Шнырь")
	u.has(u.outcome(), "ballot Женя Гоша")
	u.openPlayer("Гоша")
	u.click("table.unalias")
	u.click("dismiss")
	u.miss("Шнырь")
}

func TestASubstituteCatchesUp(t *testing.T) {
	u := sampleUpTo(t, 7)
	u.openPlayer("NightOwl")
	u.set(host.Change, "https://forum.example/c/6", "link")
	u.decide("kind", "Заменить игрока", "nick", "Рысь")
	u = u.reload()
	u.openPlayer("Рысь")
	u.has(u.copied("briefing/6"), "на замену с хода 7", "Комендант", "Ход 1", "Ход 6", "Патроны: 8")
	if strings.Contains(u.host.Clipboard, "Призрак,") || strings.Contains(u.html(), "forum.example") {
		t.Error("the message holds a secret, or leads to the old player's conversation")
	}
	u.miss("чужие тайны")
}

func TestASubstituteWhoKnewSecrets(t *testing.T) {
	for nick, warning := range map[string][]string{
		"Gromozeka": {"место в этой игре — 4, роль — Вор", "переписке клана: бандиты", "ещё в игре: Полярник, Рыжая Соня"},
		"ириска":    {"роль — Комиссар", "коммунисты"},
		"Мастер":    {"среди ведущих"},
	} {
		u := sampleUpTo(t, 7)
		u.setting("Мастер", "settings.gms")
		u.decide("kind", "Заменить игрока", "seat", "Ириска", "nick", "Рысь")
		before := u.outcome()
		form := u.fillDecision("kind", "Заменить игрока", "seat", "NightOwl", "nick", nick)
		u.seeIn("decision-warning", warning...)
		if u.submit(form, "table.decide"); u.outcome() != before {
			t.Fatal("the warning was passed with no tick")
		}
		form["heeded"] = "on"
		u.submit(form, "table.decide")
		u.has(u.outcome(), "вместо игрока NightOwl играет "+nick)
		u.seeIn("briefing-6", warning...)
		made := u.app.Decisions(7)
		if u.click("table.withdraw", made[len(made)-1].ID); len(u.app.Decisions(7)) != 1 {
			t.Errorf("%s: withdrawing leaves %v", nick, u.app.Decisions(7))
		}
	}
}

func TestARenameIsNoSubstitution(t *testing.T) {
	const link = "https://forum.example/c/7"
	u := reviewing(t, smallTable)
	u.openPlayer("Женя")
	u.set(host.Change, link, "link")
	u.decide("kind", "Сменить ник", "nick", "Рысь")
	u.lacks(u.outcome(), "Замена")
	u.miss("Письмо для замены")
	if len(u.actions(host.Click, "visit", link)) == 0 || len(u.actions(host.Click, "table.unalias", "7", "Женя")) == 0 {
		t.Error("he has lost his conversation or his old name")
	}
	u.click("table.withdraw")
	if len(u.actions(host.Click, "visit", link)) == 0 || len(u.app.Game.Aliases()) > 0 {
		t.Error("withdrawing has not put things back")
	}
	if u.decide("kind", "Заменить игрока", "nick", "Рысь"); strings.Contains(u.html(), link) {
		t.Error("a substitute of that nick has got the old player's conversation")
	}
}

func TestRedrawingAGhost(t *testing.T) {
	u := sampleUpTo(t, 7)
	u.openPlayer("Полярник")
	u.fillDecision("kind", "Исключить")
	u.seeIn("decision-warning", "выдадут тайное возвращение")
	u.decide("kind", "Перетянуть")
	u.see("Ход 3: голосование", "Новая роль: ", "«Призраки и Обходчик» (Старый Башмак, Sputnik, d1esel)")
	u.has(u.copied(), "Призрак")
	u.lacks(u.host.Clipboard, "Полярник")
}

func TestEveryDecisionAndPlayerIsInRussian(t *testing.T) {
	u := reviewing(t, smallTable)
	russian := func(where string) {
		if text := strings.ReplaceAll(u.text(), "game", ""); strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Latin, r) || r == '{' }) {
			t.Errorf("%s: %s", where, brief(text))
		}
	}
	u.click("go", "table")
	for _, c := range directiveCases() {
		if c.table == nil && c.form != nil {
			u.fillDecision(c.form...)
			russian(c.form[1])
			u.click("table.cancel")
		}
	}
	for seat := 1; seat <= 8; seat++ {
		u.click("table.player", ui.Itoa(seat))
		russian(ui.Itoa(seat))
	}
}
