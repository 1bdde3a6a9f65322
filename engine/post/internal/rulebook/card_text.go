package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

var (
	TextAdditions  = lang.Text{RU: "Дополнения ведущего", EN: "The GM's additions"}
	textGeneral    = lang.Text{RU: "Общие правила", EN: "General rules"}
	textAddedCards = lang.Text{
		RU: "Этих карт в авторских правилах нет: они восстановлены по косвенным признакам или добавлены ведущим. Играем так.",
		EN: "These cards are not in the author's rules: they are reconstructed, or added by the GM. We play them like this.",
	}
	textAmendment     = lang.Text{RU: "Поправка ведущего, важнее прежнего текста: ", EN: "The GM's amendment, which overrules the earlier text: "}
	textPrice         = lang.Text{RU: "Цена: {price}.", EN: "Price: {price}."}
	textNotSold       = lang.Text{RU: "Не продаётся.", EN: "Not for sale."}
	textTeamAndStatus = lang.Text{RU: "Команда: {team}. Статус: {status}.", EN: "Team: {team}. Status: {status}."}
	textPassiveCard   = lang.Text{RU: "ПС «{name}».", EN: "Passive: {name}."}
	textItemCard      = lang.Text{RU: "Предмет «{name}».", EN: "Item: {name}."}
	textSharesChat    = lang.Text{RU: "Игроки с этой ролью с начала игры состоят в переписке «{chat}».", EN: "Its holders are in the chat “{chat}” from the start."}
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
)

var orderCards = prose.Table[rules.OrderKind]{
	{rules.KindAbility, lang.Text{RU: "АС «{name}».", EN: "Ability: {name}."}},
	{rules.KindCommand, lang.Text{RU: "Указание «{name}».", EN: "Command: {name}."}},
	{rules.KindTeam, lang.Text{RU: "Ход клана «{name}».", EN: "Clan move: {name}."}},
}

var (
	textWriteItSo = lang.Text{RU: "Пишите так: {example}.", EN: "Write it like this: {example}."}
)
