package post

import "metro2019/engine/lang"

var (
	textOpeningTitle = lang.Text{RU: "Стартовый пост", EN: "The opening post"}
	textAnonTitle    = lang.Text{RU: "Анонимка № {n}", EN: "Anonymous message {n}"}
	textOpenChat     = lang.Text{RU: "Переписка «{chat}»: открыть или добавить участника", EN: "The chat “{chat}”: open it, or add a member"}
	textRenewChat    = lang.Text{RU: "Переписка «{chat}»: открыть заново", EN: "The chat “{chat}”: open it anew"}
	textChatOpened   = lang.Text{RU: "Здесь можно говорить между собой. Участники: {seats}.", EN: "You may talk among yourselves here. In this chat: {seats}."}
	textChatJoined   = lang.Text{RU: "Теперь с вами {target}.", EN: "{target} is now with you."}
	textChatRenewed  = lang.Text{
		RU: "После Перерождения переписка открыта заново. В старую больше не пишите: её читают выбывшие. Участники: {seats}.",
		EN: "This chat is opened anew after the Rebirth. Write no more in the old one: those who left can read it. In this chat: {seats}.",
	}
	textDutyTitle = lang.Text{RU: "Переписка «{chat}»: напомнить о голосе", EN: "The chat “{chat}”: remind them to vote"}
	textDuty      = lang.Text{
		RU: "Хотя бы один из вернувшихся в игру обязан голосовать не реже, чем раз в {turns}.",
		EN: "At least one of the reborn must vote once in every {turns}.",
	}
)
