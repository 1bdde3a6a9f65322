package rules_test

import (
	"strings"
	"testing"

	"metro2019/engine"
	"metro2019/engine/intake"
	"metro2019/engine/internal/cases"
	"metro2019/engine/rules"
	"metro2019/engine/script"
)

func TestClassicCases(t *testing.T) {
	for _, c := range cases.Load(t, "testdata/classic.txtar") {
		c.Check(t, rules.Classic())
	}
}

func TestClassicDealsEveryTable(t *testing.T) {
	r := rules.Classic()
	// These are the figures on the card "The table".
	for players, want := range map[int]struct{ mafia, blockers, killers int }{
		7: {2, 0, 0}, 8: {2, 0, 0}, 9: {2, 1, 0}, 10: {3, 1, 0}, 11: {3, 1, 0},
		12: {3, 1, 1}, 13: {3, 1, 1}, 14: {3, 1, 1}, 15: {4, 1, 1}, 16: {4, 1, 1},
	} {
		roster, dealt := r.Roster(players), map[string]int{}
		for _, role := range roster {
			dealt[role]++
		}
		if len(roster) != players || dealt["don"] != 1 || dealt["sheriff"] != 1 || dealt["doctor"] != 1 ||
			dealt["mafioso"] != want.mafia-1 || dealt["blocker"] != want.blockers || dealt["killer"] != want.killers {
			t.Errorf("%d players get %v", players, roster)
		}
	}
}

func TestClassicMovesAreReadInPlayersWords(t *testing.T) {
	r := rules.Classic()
	state, err := engine.Start(r, "0",
		[]string{"Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор", "Max"},
		[]string{"sheriff", "doctor", "blocker", "don", "mafioso", "killer", "citizen"})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{"Анна: Проверка: Глеб. Голос: Егор", "check Глеб; vote Егор"},
		{"Анна: чекаю Глеба", "check Глеб"},
		{"Анна: investigate Max", "check Max"},
		{"Борис: лечу себя", "heal Борис"},
		{"Вера: блокирую Егора", "block Егор"},
		{"Глеб: Поиск Шерифа: Анна. Выстрел: Борис", "search Анна; kill Борис"},
		{"Глеб: проверяю Анну", "search Анна"},
		{"Глеб: Проверка: Анна", "search Анна"},
		{"Анна: Расследование: Егор", "check Егор"},
		{"Глеб: investigate Max", "search Max"},
		{"Дарья: убиваем Анну", "kill Анна"},
		{"Егор: Удар ножом: Вера", "stab Вера"},
		{"Егор: убиваю Веру", "stab Вера"},
		{"Егор: murder Max", "stab Max"},
		{"Max: пас", "pass"},
	} {
		read, err := intake.Read(intake.Context{Rules: r, State: state}, []byte("[12:00] "+c[0]))
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
			continue
		}
		var orders []string
		for _, o := range read.Messages[0].Orders {
			orders = append(orders, script.FormatOrder(state, o.Order))
		}
		if got := strings.Join(orders, "; "); got != c[1] || len(read.Messages[0].Questions) > 0 {
			t.Errorf("%s: read as %q, with %d questions", c[0], got, len(read.Messages[0].Questions))
		}
	}
}
