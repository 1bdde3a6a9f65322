package post

import (
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

var (
	textMetroIntro  = lang.Text{RU: "Гермоворота закрыты, роли разосланы.", EN: "The blast doors are shut, and the roles are sent."}
	textIntro       = lang.Text{RU: "Игра начинается, роли разосланы.", EN: "The game begins, and the roles are sent."}
	textNoLetter    = lang.Text{RU: "Если письма нет, напишите мне лично, не в тему.", EN: "If you have no message, tell me in private, not in the thread."}
	textPlayers     = lang.Text{RU: "Игроки ({n}):", EN: "Players ({n}):"}
	textRolesInPlay = lang.Text{RU: "Роли в игре", EN: "Roles in the game"}
	textAdditions   = lang.Text{RU: "Дополнения ведущего", EN: "The GM's additions"}
	textGeneral     = lang.Text{RU: "Общие правила", EN: "General rules"}
	textNotAuthors  = lang.Text{
		RU: "Некоторых карт в авторских правилах нет. Как мы их играем, написано в отдельном посте.",
		EN: "The author's rules lack some cards. A separate post says how we play them.",
	}
	textAddedCards = lang.Text{
		RU: "Этих карт в авторских правилах нет: они восстановлены по косвенным признакам или добавлены ведущим. Играем так.",
		EN: "These cards are not in the author's rules: they are reconstructed, or added by the GM. We play them like this.",
	}
	textHowToMove = lang.Text{
		RU: "Ход пишите в своей переписке со мной, например: «АС: ник. Голос: ник». Дополнить ход можно, изменить или отредактировать нельзя.",
		EN: "Send your move in your conversation with me, for example “Ability: nick. Vote: nick”. You may add to a move, but not change or edit it.",
	}
	textAnonQuota  = lang.Text{RU: "Анонимки принимаю до {time}, не больше {n} за ход на всех.", EN: "I take anonymous messages until {time}, at most {n} a turn in all."}
	textAnonCutOff = lang.Text{RU: "Анонимки принимаю до {time}.", EN: "I take anonymous messages until {time}."}
	textCommitment = lang.Text{RU: "Отпечаток жеребьёвки (ключ открою после игры): {hash}", EN: "The deal's fingerprint (I will reveal its key after the game): {hash}"}
	textOnTime     = lang.Text{RU: "В {time} ещё вовремя, в {late} уже нет.", EN: "{time} is still on time, and {late} is not."}
	textPrice      = lang.Text{RU: "Цена: {price}.", EN: "Price: {price}."}
	textNotSold    = lang.Text{RU: "Не продаётся.", EN: "Not for sale."}

	textYourRole      = lang.Text{RU: "{reader}, ваша роль — {role}.", EN: "{reader}, your role is {role}."}
	textNewRole       = lang.Text{RU: "{reader}, ваша новая роль — {role}.", EN: "{reader}, your new role is {role}."}
	textTeamAndStatus = lang.Text{RU: "Команда: {team}. Статус: {status}.", EN: "Team: {team}. Status: {status}."}
	textPassiveCard   = lang.Text{RU: "ПС «{name}».", EN: "Passive: {name}."}
	textOtherCard     = lang.Text{RU: "{name}.", EN: "{name}."}
	textWin           = lang.Text{RU: "Победа:", EN: "To win:"}
	textPuppetsNow    = lang.Text{
		RU: "ваших нынешних марионеток больше, чем остальных игроков, не считая вас.",
		EN: "your present puppets outnumber the other players, not counting you.",
	}
	textLentLate = lang.Text{
		RU: "Взятая АС срабатывает только на шаге {n} и уже не меняет того, что случилось раньше.",
		EN: "The borrowed ability acts only at step {n}, and cannot change what came before.",
	}
	textLentInTime = lang.Text{RU: "Взятая АС срабатывает на своём обычном шаге.", EN: "The borrowed ability acts at its own usual step."}
	textRulings    = lang.Text{RU: "Как мы трактуем спорные места", EN: "How we read the unclear points"}
	textYourClan   = lang.Text{RU: "Ваш клан: {list}.", EN: "Your clan: {list}."}
	textYourAllies = lang.Text{RU: "С вами в переписке: {list}.", EN: "In your chat: {list}."}
	textRebornVote = lang.Text{
		RU: "В списке игроков вас нет, но ваш голос попадёт в итоги под вашим ником.", EN: "You are not listed in play, but the post will show your ballot under your nick.",
	}
	textWriteHere = lang.Text{RU: "Ход пишите сюда: {example}.", EN: "Send your move here: {example}."}
	textOrPass    = lang.Text{RU: "Если ничего не делаете — {pass}.", EN: "To do nothing, write {pass}."}
	textAlsoWrite = lang.Text{RU: "Ещё можно написать: {list}.", EN: "You can also write: {list}."}
	textNoReveal  = lang.Text{RU: "Вскрывать роль запрещено. Подтвердите получение.", EN: "You may not reveal your role. Please confirm that you have this."}
	textClanChat  = lang.Text{RU: "{team}, это ваша общая переписка.", EN: "{team}, this is your chat."}
	textClanMoves = lang.Text{
		RU: "Обсуждайте свободно, а решение пишите отдельным сообщением со словом «Ход:» в начале. Изменить его потом нельзя.",
		EN: "Discuss freely, then post your decision as a message of its own that starts with “Move:”. It cannot be changed afterwards.",
	}
)

var orderCards = []entry[rules.OrderKind]{
	{rules.KindAbility, lang.Text{RU: "АС «{name}».", EN: "Ability: {name}."}},
	{rules.KindCommand, lang.Text{RU: "Команда «{name}».", EN: "Command: {name}."}},
	{rules.KindTeam, lang.Text{RU: "Ход клана «{name}».", EN: "Clan order: {name}."}},
}
