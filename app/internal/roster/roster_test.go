package roster

import (
	"strings"
	"testing"

	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

func TestWarnings(t *testing.T) {
	r := rules.Metro()
	if got := Warnings(lang.RU, r, r.Standard()); len(got) > 0 {
		t.Errorf("the standard game is warned of %q", got)
	}
	got := strings.Join(Warnings(lang.RU, r, []string{"commandant", "medic", "chemist", "boss", "khan"}), "\n")
	for _, want := range []string{"нужна роль «Часовой»", "всего один игрок", "не наступит", "с самого начала: Хан", "не от кого"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q among:\n%s", want, got)
		}
	}
}
