package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
	"metro2019/engine/sample"
)

// sampleWon opens the sample with its last turn just sealed.
func sampleWon(t testing.TB) *gm { return sampleSealed(t, len(sample.Pastes())) }

func (u *gm) declare(winners ...string) {
	u.t.Helper()
	if u.app.Screen != ui.ScreenEnd {
		u.click("go", "settings")
		u.click("go", "end")
	}
	u.submit(map[string]string{"winners": strings.Join(winners, "\n")}, "end.declare")
}

// tickedBoxes lists the values of the ticked boxes with this name.
func (u *gm) tickedBoxes(name string) (values []string) {
	for n := range u.nodes() {
		_, checked := attribute(n, "checked")
		if has, _ := attribute(n, "name"); has == name && checked {
			value, _ := attribute(n, "value")
			values = append(values, value)
		}
	}
	return values
}

// copyReveal copies the final post, and returns its parts.
func (u *gm) copyReveal() (parts []string) {
	u.t.Helper()
	l, err := u.app.End.Reveal()
	must(u.t, err)
	for _, part := range l.Parts {
		parts = append(parts, u.copied(part.ID))
	}
	return parts
}

func TestAProposedWinIsDeclaredAndRevealed(t *testing.T) {
	u := sampleWon(t)
	u.see("Условие победы выполнено: мирные")
	u.click("go", "end")
	if len(u.actions(host.Click, "copy")) > 0 || strings.Contains(u.html(), u.app.Game.Setup().Seed) {
		t.Error("the reveal is offered before the end is declared")
	}
	u.declare(u.tickedBoxes("winners")...)
	u.see("Игра окончена. Победа: мирные", "Кто кем был", "часть 2 из")

	u.has(u.copied("post"), "Итоги хода 12")
	u.lacks(u.host.Clipboard, "Дедлайн")
	parts := u.copyReveal()
	for _, part := range parts {
		if len([]rune(part)) > 10_000 || strings.Count(part, "[SPOILER") != strings.Count(part, "[/SPOILER]") {
			t.Errorf("a part of %d characters:\n%s", len([]rune(part)), part)
		}
	}
	whole := strings.Join(parts, "\n")
	u.has(whole, "мирные", "Военврач", "Ход 12", u.app.Game.Setup().Seed)

	u = u.reload()
	u.click("go", "end")
	if l, _ := u.app.End.Reveal(); !u.app.Ticked(l.Parts[len(parts)-1].Copy) {
		t.Error("the reveal's ticks are lost")
	}
	u.miss("изменился после отправки")
}

func TestTheGMMayPlayOn(t *testing.T) {
	u := sampleWon(t)
	u.click("end.play-on")
	u = u.reload()
	u.miss("Условие победы выполнено")
	u.has(u.copied("post"), "Ход 13")
	u.declare("town")
	u.see("Победа: мирные")
	u.miss("изменился после отправки") // the post stays as it went out
}

func TestTheEndIsTakenBackAndChanged(t *testing.T) {
	u := sampleWon(t)
	u.declare("town")
	u.click("end.withdraw")
	u.miss("уже брали с пульта")
	u.declare("town", "bandits")
	u.see("Побеждают мирные и бандиты")
	u.copyReveal()
	u.click("end.withdraw")
	u.click("end.play-on")
	u.see("уже брали с пульта")
	u.declare("town")
	u.see("изменился после отправки")
}

func TestAnEarlyStop(t *testing.T) {
	u := sampleAt(t, 1)
	u.click("go", "settings")
	u.click("go", "end")
	u.see("не закрыт ни один ход")

	u = sampleAt(t, 3)
	u.click("go", "settings")
	u.click("go", "end")
	u.see("игра ещё не окончена", "Ход 3 не закрыт")
	u.declare(u.tickedBoxes("winners")...)
	whole := strings.Join(u.copyReveal(), "")
	if end := u.app.Game.End(); !end.Early || end.Turn != 2 || !strings.Contains(whole, "Игра остановлена") || strings.Contains(whole, "Ход 3") {
		t.Errorf("the end is %+v, and the reveal:\n%s", end, whole)
	}
	u.click("end.withdraw")
	if len(u.app.Game.Input(3).Messages) == 0 {
		t.Error("the open turn's moves are lost")
	}

	u.click("go", "turn")
	u.reopenTurn(2)
	u.click("go", "settings")
	u.click("go", "end")
	if u.app.Do(host.Bound("end.declare")); u.app.Game.End() != nil {
		t.Error("a game is ended with a published turn left open")
	}
}
