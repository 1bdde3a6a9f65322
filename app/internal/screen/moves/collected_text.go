package moves

import "metro2019/engine/lang"

var (
	textCollected = lang.Text{RU: "Проверено переписок: {n}.", EN: "Conversations checked: {n}."}
	textUnread    = lang.Text{
		RU: "Эти переписки прочитаны не целиком, и в них могут быть ходы. Соберите их ещё раз, за больший срок, или вставьте вручную.",
		EN: "These conversations were not read whole, and may hold moves. Collect again, further back, or paste them by hand.",
	}
	textCrowded      = lang.Text{RU: "Здесь есть кто-то, кроме игроков и ведущих:", EN: "These have somebody who is neither a player nor a GM:"}
	textParticipants = lang.Text{RU: "Участники: {names}", EN: "Participants: {names}"}
)
