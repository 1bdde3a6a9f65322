package intake

import (
	"strings"
	"testing"
)

func TestAWardMayNameTheGhostsAlone(t *testing.T) {
	c := evening(t)
	const sent, asked = "[2026-12-25 20:00] Бабушка: ", "? Бабушка"
	for text, want := range map[string]string{
		"Защита Коту от Призраков":                   sent + "ward Кот ghosts",
		"Исследование аномалий: Кот, Призраки":       sent + "ward Кот ghosts",
		"Укрою Кота от Призраков. Голос: Шаман":      sent + "vote Шаман|" + sent + "ward Кот ghosts",
		"Защита Коту от Призраков и Химеры":          sent + "ward Кот ghosts chimera",
		"Защита Коту от Химеры":                      asked,
		"Защита Коту от Призраков и того, с фонарём": asked,
		"Защита Коту от Призраков и ещё кого-нибудь": asked,
	} {
		if got := outline(lines(t, c, "[20:00] Бабушка: "+text)); strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
