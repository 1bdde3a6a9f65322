package shell

import (
	"slices"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
)

// forumSample is the sample of days and nights, played up to a turn.
func forumSample(t testing.TB, turn int) *gm {
	u := newGM(t)
	u.click("setup.forum-sample")
	for n := 1; n < turn; n++ {
		u.click("turn.fill")
		u.sealTurn()
		u.showTurn(n + 1)
	}
	return u
}

func TestTheSheetShowsWhatStandsAndWhatItReplaced(t *testing.T) {
	u := forumSample(t, 2)
	u.see("День 1", "среда, 4 ноября, 21:00")
	u.pasteMoves("[10:00] Граф: Голос: Юла\n[11:00] Граф: Голос: Зяблик\n[12:00] Граф: Переношу голос на Соню\n" +
		"[10:30] Юла: Голос: Граф\n[13:00] Юла: снимаю голос")
	u.wantQuestions(0)
	u.seeInRow("Граф", "Ещё раньше: 1", "Голос: Зяблик", "заменено", "Голос: Соня")
	u.seeInRow("Юла", "Голос: Граф", "голос снят", "нет голоса")

	graf := u.seatNamed("Граф")
	u.press("Ещё раньше: 1")
	receipt := func(n int) string { return u.copied("receipt/" + u.message(n) + "/" + ui.Itoa(graf)) }
	u.has(receipt(2), "день 1", "Принято: Голос, цель Соня", "Больше не действует: Голос, цель Зяблик")
	u.lacks(receipt(0), "Принято")
}

func TestAClansLastOrderStandsIfOrdersMayChange(t *testing.T) {
	u := forumSample(t, 1)
	u.pasteMoves("[18:00] Hopper: Убиваю Барсука\n[19:00] Лаванда: Убиваю Юлу")
	u.wantQuestions(0)
	u.seeInRow("Hopper", "заменено: Лаванда — Убийство: Юла")
	u.pasteMoves("[19:30] Фонарщик: Ход: убиваю Графа")
	u.wantQuestions(0)
	u.pasteMoves("[20:00] Hopper: Убиваю Соню") // a proposal, or a change of the move?
	u.wantQuestions(1)
	u.pasteMoves("[20:30] Hopper: Ход: убиваю Зяблика")
	u.wantQuestions(0)
	u.sealTurn()
	sent := ""
	for _, text := range u.app.Texts(1) {
		if text.Key == "clan/mafia" {
			sent = text.Doc.Render(u.app.Dialect())
		}
	}
	u.has(sent, "отчёт за ночь 1", "Зяблик")
	u.lacks(sent, "Барсук", "Юла", "Граф", "Соня")
}

func TestEachGameOfTheListNamesItsOwnTurn(t *testing.T) {
	u := newSample(t)
	u.app.Go(ui.ScreenHome)
	u.click("setup.forum-sample")
	u.app.Go(ui.ScreenHome)
	u.see("Ход 1, 29 игроков", "Ночь 1, 12 игроков")
}

func TestAVoteThatComesBackInTheSameWordsCounts(t *testing.T) {
	const there, away, back = "[10:00] Граф: Голос: Юла\n", "[10:01] Граф: Голос: Зяблик\n", "[10:02] Граф: Голос: Юла\n"
	for _, pastes := range [][]string{{there + away + back}, {there, away, back}, {there + away, there + away + back}, {back, there + away}} {
		u := forumSample(t, 2)
		for _, paste := range pastes {
			u.pasteMoves(paste)
		}
		u.wantQuestions(0)
		if p, err := u.app.Game.Play(2); err != nil || !slices.Contains(p.Facts(), "out Юла vote citizen") {
			t.Errorf("%q: %v, %q", pastes, err, p.Facts())
		}
	}
}

func TestMetroOffersChangesToo(t *testing.T) {
	u := atTurnTwo(t, "")
	u.click("go", "settings")
	u.set(host.Change, "1", "settings.rule", "vote-changes")
	u.showTurn(2)
	u.pasteMoves("[19:00] Кот: Голос: Шаман\n[19:30] Кот: снимаю голос\n[20:00] Кот: Голос: Nemo\n[20:30] Кот: Голос: Joker")
	u.wantQuestions(0)
	u.seeInRow("Кот", "голос снят", "Голос: Nemo", "Голос: Joker")
	if p, err := u.app.Game.Play(2); err != nil || !slices.Contains(p.Facts(), "refused Кот vote repeat") {
		t.Errorf("%v, %q", err, p.Facts())
	}
}
