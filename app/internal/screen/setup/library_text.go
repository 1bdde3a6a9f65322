package setup

import "metro2019/engine/lang"

var (
	textWhichGame   = lang.Text{RU: "Во что играем", EN: "Which game"}
	textStartsWith  = lang.Text{RU: "Первый ход:", EN: "It starts with:"}
	textPhaseLength = lang.Text{RU: "{name}, {n} ч", EN: "{name}, {n} h"}

	textTableSize  = lang.Text{RU: "Сколько будет игроков", EN: "How many will play"}
	textBadSize    = lang.Text{RU: "Число игроков — от {least} до {most}.", EN: "The number of players is from {least} to {most}."}
	textPickRoles  = lang.Text{RU: "Выбрать роли", EN: "Pick the roles"}
	textNoSeatLeft = lang.Text{RU: "Для роли «{role}» нет свободного места. Сначала уберите другую.", EN: "There is no seat left for the role {role}. Take another away first."}
	textPickHint   = lang.Text{
		RU: "Отмеченная роль занимает место рядового игрока своей команды. На остальных местах — {role}.",
		EN: "A role that you tick takes the seat of a plain member of its team. Every spare seat is a {role}'s.",
	}
)
