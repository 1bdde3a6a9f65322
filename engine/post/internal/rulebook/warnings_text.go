package rulebook

import "metro2019/engine/lang"

var (
	textNoWayToWin = lang.Text{
		RU: "По этим правилам никто не может победить, и игра сама не кончится. Добавьте победу для тех, кто есть в раздаче.",
		EN: "Nobody can win under these rules, so the game will not end by itself. Add a win for those who are dealt.",
	}
	textNeverOpen = lang.Text{
		RU: "Эти действия разрешены только на чётных или нечётных ходах, а фаза таких ходов для них закрыта: {list}.",
		EN: "These actions are allowed only in odd or even turns, whose phase is closed to them: {list}.",
	}
	textWinless   = lang.Text{RU: "У этих ролей нет условия победы: {list}.", EN: "These roles have no way to win: {list}."}
	textNamesakes = lang.Text{
		RU: "Так называется не одна роль, и игроки их не различат: {list}. Переименуйте лишние.",
		EN: "More than one role has this name, and players cannot tell them apart: {list}. Rename the others.",
	}
	textFormerNameInUse = lang.Text{
		RU: "Роли «{name}» больше нет, но это имя осталось на картах: {list}.",
		EN: "No role is called “{name}” any more, but these cards still say so: {list}.",
	}
)
