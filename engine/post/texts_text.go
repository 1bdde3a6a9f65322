package post

import "metro2019/engine/lang"

var (
	textCorrection        = lang.Text{RU: "Поправка к итогам хода {n}.", EN: "A correction to the results of turn {n}."}
	textStartCorrection   = lang.Text{RU: "Поправка к стартовому посту.", EN: "A correction to the opening post."}
	textPrivateCorrection = lang.Text{RU: "Поправка.", EN: "A correction."}
	textWas               = lang.Text{RU: "Было:", EN: "It was:"}
	textIsRight           = lang.Text{RU: "Верно:", EN: "It should be:"}
	textStrikeOut         = lang.Text{RU: "Этого быть не должно.", EN: "That should not have been there."}
	textWasMissing        = lang.Text{RU: "Это было пропущено.", EN: "That was left out."}
	textMyMistake         = lang.Text{RU: "Ошибка моя.", EN: "My mistake."}

	textOuted = lang.Text{
		RU: "В этом публичном тексте рядом с ником стоит настоящая роль: {list}.", EN: "This public text names a player together with their true role: {list}.",
	}

	textOpeningTitle = lang.Text{RU: "Стартовый пост", EN: "The opening post"}
	textAnonTitle    = lang.Text{RU: "Анонимка № {n}", EN: "Anonymous message {n}"}
	textOpenChat     = lang.Text{RU: "Переписка «{chat}»: открыть или добавить участника", EN: "The chat “{chat}”: open it, or add a member"}
	textRenewChat    = lang.Text{RU: "Переписка «{chat}»: открыть заново", EN: "The chat “{chat}”: open it anew"}
	textDutyTitle    = lang.Text{RU: "Переписка «{chat}»: напомнить о голосе", EN: "The chat “{chat}”: remind them to vote"}

	textOutcome   = lang.Text{RU: "Итог", EN: "Outcome"}
	textSurprises = lang.Text{RU: "Что удивит игроков", EN: "What will surprise the players"}
)
