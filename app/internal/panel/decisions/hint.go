package decisions

import (
	"metro2019/app/internal/ui"
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/rules"
)

// hintOf gives a decision's own hint, unless this game's rules or settings make it untrue.
func hintOf(pg *ui.Page, d decisionKind) lang.Text {
	r, showsRole := pg.Rules(), pg.Setting(rules.SettingReveal) == "role"
	switch {
	case d.kind == play.Drop && r.ShowsDropped, !showsRole && (d.kind == play.Modkill || d.kind == play.Remove):
		return textLeavesFirst
	case d.kind == play.RemoveLate && !showsRole:
		return textLeavesLast
	case d.kind == play.Revive && len(r.Items) == 0:
		return textComesBack
	}
	return d.hint
}
