package private

import "metro2019/engine/lang"

var (
	textChatOpened  = lang.Text{RU: "Здесь можно говорить между собой. Участники: {seats}.", EN: "You may talk among yourselves here. In this chat: {seats}."}
	textChatJoined  = lang.Text{RU: "Теперь с вами {target}.", EN: "{target} is now with you."}
	textChatRenewed = lang.Text{
		RU: "После Перерождения переписка открыта заново. В старую больше не пишите: её читают выбывшие. Участники: {seats}.",
		EN: "This chat is opened anew after the Rebirth. Write no more in the old one: those who left can read it. In this chat: {seats}.",
	}
)
