package shell

import (
	"slices"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
)

func (u *gm) seeInRow(nick string, words ...string) {
	u.t.Helper()
	u.seeIn("row-"+ui.Itoa(u.seatNamed(nick))+"-cells", words...)
}

func TestTheSheetShowsEachPlayersTurn(t *testing.T) {
	u := pasted(t, "[20:00] Seraph_Max: лечу Кота\nГолос: Seraph_Max\n[20:01] Серый Волк: Мафкилл: Dima\n"+
		"[20:03] Joker: может, голос в Шамана\n[21:04] Nemo: Голос: Шаман")
	u.seeInRow("Seraph_Max", "Военврач", "Хирургия: Кот", "20:00", "лечу Кота", "голос против себя")
	u.seeInRow("Серый Волк", "против своего клана", "нет голоса")
	u.seeInRow("Nemo", "Голос: Шаман", "нет голоса")
	u.seeInRow("Joker", "Химик", "Голос: Шаман", "голос в Шамана")
	u.see("Нужно ваше решение: 2")
	u.click("moves.answer")
	u.click("moves.answer")
	if u.wantQuestions(0); !slices.Contains(u.judged(), "Joker: vote Шаман") || u.host.Focused != "moves-next" {
		t.Errorf("the orders are %q, and the focus is on %q", u.judged(), u.host.Focused)
	}
}

func TestAMissingOrderIsEnteredInItsRow(t *testing.T) {
	u := atTurnTwo(t, "")
	u.click("moves.form", "new", "", "vote", "10")
	u.submit(map[string]string{"seat": "10", "order": "vote", "value0": "22"}, "moves.save")
	u.wantJudged("Кот: vote Шаман")
}

func TestOneWhoUsuallyActsIsMissed(t *testing.T) {
	u := atTurnTwo(t, "Seraph_Max: heal Кот\nturn 3 2026-12-26\nSeraph_Max: heal Nemo\nturn 4 2026-12-27\n")
	u.miss("обычно ходит")
	u.pasteMoves("Кот: пас")
	u.seeInRow("Seraph_Max", "обычно ходит")
	u.pasteMoves("Seraph_Max: пас")
	u.miss("обычно ходит")
}

func TestAClansTalkIsNotAskedOnceALaterPostSettlesIt(t *testing.T) {
	const talk = "[19:00] Dima: может, убьём Кота?\n"
	u := pasted(t, talk)
	u.wantQuestions(1)
	u.pasteMoves(talk + "[20:00] Серый Волк: Мафкилл: Nemo")
	u.wantQuestions(0)
	u.click("undo")
	u.wantQuestions(1)
}

func TestClosingSaysWhichRivalWillBeCarriedOut(t *testing.T) {
	u := pasted(t, "[19:00] Dima: Мафкилл: Кот\n[20:00] Серый Волк: Мафкилл: Nemo")
	u.click("turn.stage", "close")
	u.seeIn("seal", "Сработает то, что написано раньше: Dima — Мафкилл", "Кот")
	u.miss("в ход не попадут")
}

func TestATaughtWordHoldsInThisGameAndLaterOnes(t *testing.T) {
	u := pasted(t, "[20:00] Seraph_Max: фигачу Кота")
	u.press("Да, и запомнить «фигачу»")
	u.pasteMoves("[20:05] Seraph_Max: фигачу Немо")
	u.wantQuestions(0)
	later := func() string {
		tab := sit(t, u.host.NewTab())
		tab.do(host.Bound("setup.sample"))
		return tab.app.GameValue("word/фигачу")
	}
	if later() != "heal" {
		t.Error("a later game does not know the word")
	}
	u.unfold("moves-words")
	if u.click("moves.forget"); u.host.Pref("words") != "{}" {
		t.Errorf("the forgotten word is passed on: %s", u.host.Pref("words"))
	}
}

func TestAClansDeclaredMoveIsAlwaysAsked(t *testing.T) {
	pasted(t, "[19:00] Серый Волк: Ход клана:\nМафкилл: Котл\n[20:00] Dima: Мафкилл: Nemo").wantQuestions(1)
}

func TestAStrangersEditedPostAsksWhoWroteIt(t *testing.T) {
	page := func(text string) string {
		return forumPage("Ходы", "Кот", "Чужак|25.12.2026 в 20:00|1|"+text)
	}
	u := pasted(t, page("Голос: Шаман"))
	u.click("moves.dismiss")
	u.pasteMoves(page("Голос: Nemo"))
	u.click("moves.revise", u.message(0), "true")
	u.see("Кто это написал?")
}

func TestALongRunOfRefusalsIsCounted(t *testing.T) {
	var log string
	for i, nick := range []string{"Nemo", "Шаман", "Joker", "Пётр", "Ночь", "Бабушка"} {
		log += "[20:0" + ui.Itoa(i) + "] Кот: Голос: " + nick + "\n"
	}
	pasted(t, log).seeInRow("Кот", "Голос: Nemo", "Ещё отклонено: 2")
}

func TestASuggestionJoinsTheHalvesOfAnOrder(t *testing.T) {
	u := pasted(t, "[10:00] Марк Туннельный: Приказ: Проверка документов\n[11:00] Марк Туннельный: Анонимка: «Приказ — Kassandra»")
	u.click("moves.go")
	bound, _ := attribute(u.element(u.host.Focused), "data-click")
	if u.do(host.Bound(bound)); len(u.judged()) != 1 || len(u.app.Anons(2)) != 0 {
		t.Errorf("the orders are %q", u.judged())
	}
}
