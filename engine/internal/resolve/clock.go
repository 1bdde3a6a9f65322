package resolve

import (
	"fmt"

	"metro2019/engine/rules"
)

// advanceClock moves the hour of the deadline on, if the next phase does not last whole days.
func (t *turn) advanceClock() {
	hours := t.rules.Hours(t.now+1) % 24
	if hours == 0 {
		return
	}
	if t.Settings == nil {
		t.Settings = map[string]string{}
	}
	minutes, _ := rules.Minutes(t.setting(rules.SettingDeadline))
	t.Settings[rules.SettingDeadline] = fmt.Sprintf("%02d:%02d", (minutes/60+hours)%24, minutes%60)
}
