package session

import "metro2019/engine/lang"

var (
	textRebirthFixed = lang.Text{RU: "Перерождение уже было, и менять, из кого оно выбирает, нельзя: это выдало бы вернувшихся.", EN: "The Rebirth has happened, so whom it draws from cannot change: that could give away who came back."}

	TextBrand = lang.Text{RU: "Метро 2019", EN: "Metro 2019"}

	TextNoGame = lang.Text{RU: "Сначала откройте игру.", EN: "Open a game first."}

	textUnforcible = lang.Text{
		RU: "Это действие нельзя исполнить даже решением ведущего: его место занято другим вашим решением, или выполнять нечего. Исправьте само действие.",
		EN: "Not even the GM can have this action carried out: another decision of yours holds its slot, or there is nothing to do. Correct the action itself.",
	}

	textFileName = lang.Text{RU: "{title} - ход {turn}", EN: "{title} - turn {turn}"}

	textAnnouncement = lang.Text{RU: "Изменение правил", EN: "A change of rules"}

	textGreeting = lang.Text{RU: "Это переписка с ведущим игры. Сейчас сюда придёт сообщение.", EN: "This is a conversation with the game's GM. A message follows."}
)
