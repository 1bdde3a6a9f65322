package lang_test

import (
	"testing"

	"metro2019/engine/lang"
)

func TestPhasesNameTheTurnsOfASentence(t *testing.T) {
	phases := lang.Phases{{RU: "Ночь", EN: "Night"}, {RU: "День", EN: "Day"}, {RU: "Совет старейшин"}}
	for _, c := range []struct{ sentence, n, want string }{
		{"Ход {n}", "4", "Ночь 2"},
		{"Ход {n}", "0", "Ход 0"},
		{"Ход {n}. Дедлайн", "3", "Совет старейшин 1. Дедлайн"},
		{"{nick}, ход {n}: пас", "5", "ход 7, день 2: пас"},
		{"Итоги хода {n}", "2", "Итоги дня 1"},
		{"Итоги хода {n}", "3", "Итоги хода «Совет старейшин 1»"},
		{"С хода {n}.", "2", "Со дня 1."},
		{"можно с хода {n}", "4", "можно с ночи 2"},
		{"Закрыть ход {n} заново", "4", "Закрыть ночь 2 заново"},
		{"отчёт за ход {n}.", "1", "отчёт за ночь 1."},
		{"Ход {n} закрыт.", "1", "Ход «Ночь 1» закрыт."},
		{"Закрыт ход {n}", "1", "Закрыт ход «Ночь 1»"},
		{"На ходу {n} нельзя", "4", "В ночь 2 нельзя"},
		{"В ходе {n} нет", "2", "В ходе «День 1» нет"},
		{"Доход {n}, за ход: {n}", "2", "Доход 2, за ход: 2"},
	} {
		if got := phases.Fill(lang.Text{RU: c.sentence}, lang.RU, "n", c.n, "nick", "ход 7"); got != c.want {
			t.Errorf("%s with %s: %s", c.sentence, c.n, got)
		}
	}
	english := lang.Text{EN: "Turn {n} is closed. From turn {n}, {n} a turn."}
	if got := phases.Fill(english, lang.EN, "n", "5"); got != "Day 2 is closed. From Day 2, 5 a turn." {
		t.Error(got)
	}
	if got := lang.Phases(nil).Fill(english, lang.EN, "n", "5"); got != "Turn 5 is closed. From turn 5, 5 a turn." {
		t.Error(got)
	}
}
