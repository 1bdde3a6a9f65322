package post_test

import (
	"strings"
	"testing"
)

func TestARoleMessageIsTrueToTheRulesInForce(t *testing.T) {
	for _, c := range []struct{ role, setting, want, not string }{
		{"anarchist", "finds 3", "сюда: «Защита от блока: ник. Голос: ник»", "ник. Отсрочка"},
		{"anarchist", "finds 3", "за ход можно выбрать одну", "Победа: В"},
		{"batka", "finds 3", "сюда: «Перенаправление мафкилла: с кого, на кого. Голос: ник»", "ник. Вброс"},
		{"observer", "finds 3", "Нельзя называть свою роль", "Победа: В"},
		{"leader", "order-step 40", "только на шаге 40", "обычном шаге"},
		{"leader", "order-step own", "на своём обычном шаге", "шаге 40"},
		{"sleepwalker", "sleepwalker-win ever", "за игру набралось", "нынешних"},
		{"sleepwalker", "sleepwalker-win now", "нынешних марионеток", "за игру набралось"},
	} {
		got := sent(t, "seat/26", "turn 1\n! set "+c.setting+"\n! role sleepwalker "+c.role)
		if !strings.Contains(got, c.want) || strings.Contains(got, c.not) {
			t.Errorf("%s under %s: want %q and not %q in\n%s", c.role, c.setting, c.want, c.not, got)
		}
	}
}
