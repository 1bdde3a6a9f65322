package wording

import "metro2019/engine/lang"

var (
	textTeamShown    = lang.Text{RU: "из команды «{team}»", EN: "one of the {team}"}
	textRoleHidden   = lang.Text{RU: "роль скрыта", EN: "an undisclosed role"}
	textForGood      = lang.Text{RU: "до конца игры", EN: "for good"}
	textThroughTurn  = lang.Text{RU: "по ход {n} включительно", EN: "through turn {n}"}
	textThroughPhase = lang.Text{RU: "до конца фазы «{phase} {n}»", EN: "until the end of {phase} {n}"}
	textLacksItem    = lang.Text{RU: "у цели нет такого предмета ({wordItem})", EN: "the target has no such item ({wordItem})"}
)
