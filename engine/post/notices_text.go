package post

import "metro2019/engine/lang"

var (
	textTimeLeft        = lang.Text{RU: "До дедлайна {left}: ходы принимаю до {when} включительно.", EN: "The deadline is {left} away: I take moves up to and including {when}."}
	textDueBy           = lang.Text{RU: "Ходы принимаю до {when} включительно.", EN: "I take moves up to and including {when}."}
	textBothClosed      = lang.Text{RU: "Анонимки и последние слова закрыты.", EN: "Anonymous messages and last words are closed."}
	textLastWordsClosed = lang.Text{RU: "Последние слова закрыты.", EN: "Last words are closed."}
	textStillMissing    = lang.Text{RU: "Пока без голоса: {list}.", EN: "No vote yet from: {list}."}
	textNoMoveYet       = lang.Text{RU: "{reader}, ход {n}: от вас пока нет хода.", EN: "{reader}, turn {n}: I have no move from you yet."}
	textNoVoteYet       = lang.Text{RU: "{reader}, ход {n}: от вас пока нет голоса.", EN: "{reader}, turn {n}: I have no vote from you yet."}
	textDueToday        = lang.Text{RU: "Дедлайн сегодня в {when}.", EN: "The deadline is today at {when}."}
	textOrSkip          = lang.Text{RU: "Если пропускаете, напишите {pass}.", EN: "If you are skipping it, write {pass}."}

	textCatchUp = lang.Text{
		RU: "{reader}, вы входите в игру на замену с хода {n}. Вот всё, что известно на вашем месте.",
		EN: "{reader}, you join as a substitute from turn {n}. Here is all that your seat knows.",
	}
	textYouSent = lang.Text{RU: "Принято. {list}", EN: "Accepted. {list}"}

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

	textGameOver = lang.Text{RU: "Игра окончена. Побеждают {list}!", EN: "The game is over. Victory goes to {list}!"}
	// textOneWinner has no verb, since a side's name may be singular or plural.
	textOneWinner  = lang.Text{RU: "Игра окончена. Победа: {list}!", EN: "The game is over. Victory goes to {list}!"}
	textNobodyWins = lang.Text{RU: "Игра окончена. Победителей нет.", EN: "The game is over. Nobody wins."}
	textStopped    = lang.Text{RU: "Игра остановлена.", EN: "The game is stopped."}
	textWinners    = lang.Text{RU: "Победители:", EN: "Winners:"}
	textThanks     = lang.Text{RU: "Спасибо всем! Теперь можно обсуждать баланс и ругать ведущего.", EN: "Thank you all! You may now discuss the balance and blame the GM."}
	textWhoWasWho  = lang.Text{RU: "Кто кем был", EN: "Who was who"}
	textSince      = lang.Text{RU: "с хода {n} — {what}", EN: "{what} from turn {n}"}
	textLeftIn     = lang.Text{RU: "ход {n}: {cause}", EN: "out in turn {n} by {cause}"}
	textBackIn     = lang.Text{RU: "с хода {n} снова в игре", EN: "back in play from turn {n}"}
	textToTheEnd   = lang.Text{RU: "в игре до конца", EN: "in play to the end"}
	textTrueTotals = lang.Text{RU: "Голоса с учётом веса: {list}.", EN: "The weighted vote: {list}."}
	textAuthor     = lang.Text{RU: "Автор анонимки № {n}: {actor}.", EN: "Anonymous message {n} was by {actor}."}
	textQuietTurn  = lang.Text{RU: "Ничего не происходит.", EN: "Nothing happens."}
	textSeed       = lang.Text{
		RU: "Ключ жеребьёвки: {seed}. Сверьте его с отпечатком в первом посте. Вмешательства ведущего отмечены в ходах.",
		EN: "The key of the draws: {seed}. Check it against the fingerprint in the first post. The GM's overrides are shown in their turns.",
	}

	textRuleChange    = lang.Text{RU: "Изменение правил с хода {n}", EN: "A change of rules from turn {n}"}
	textAddedRule     = lang.Text{RU: "Добавлено: {rule}.", EN: "Added: {rule}."}
	textRemovedRule   = lang.Text{RU: "Убрано: {rule}.", EN: "Removed: {rule}."}
	textFormerName    = lang.Text{RU: "Прежнее название: «{name}».", EN: "It used to be called “{name}”."}
	textReplacedWords = lang.Text{RU: "Было: «{gone}». Стало: «{come}».", EN: "It was: “{gone}”. It is now: “{come}”."}
	textRemovedWords  = lang.Text{RU: "Больше не действует: «{gone}».", EN: "This no longer holds: “{gone}”."}
	textAddedWords    = lang.Text{RU: "Теперь ещё: «{come}».", EN: "It now also says: “{come}”."}
	textPastUsesCount = lang.Text{RU: "Прежние применения идут в счёт новых ограничений.", EN: "Earlier uses count towards the new limits."}
	textPastStands    = lang.Text{RU: "Прошлые ходы не пересчитываются.", EN: "Past turns stand as they are."}
	textAbilities     = lang.Text{RU: "АС: {list}.", EN: "Abilities: {list}."}
	textPassives      = lang.Text{RU: "ПС: {list}.", EN: "Passives: {list}."}
	textMembers       = lang.Text{RU: "Кто побеждает: {list}.", EN: "Who wins: {list}."}
	textGivesDefence  = lang.Text{RU: "Защита: {name}.", EN: "Defence: {name}."}
	textAttackKind    = lang.Text{RU: "Вид атаки: {name}.", EN: "Kind of attack: {name}."}
	textAtStep        = lang.Text{RU: "Шаг {n}.", EN: "Step {n}."}
	textIsClan        = lang.Text{RU: "Это клан с общей перепиской.", EN: "It is a clan, with a chat."}
	textIsFree        = lang.Text{RU: "Марионеток в ней не бывает.", EN: "It holds no puppets."}
	textIsPooled      = lang.Text{RU: "Каждый может заказать АС любой её роли.", EN: "Any member may order the abilities of any of its roles."}
	textOneOf         = lang.Text{RU: "За ход — одно на выбор: {list}.", EN: "One a turn of: {list}."}
	textIsOrdinary    = lang.Text{RU: "Зацепки при проверке не даёт.", EN: "It gives a check no clue."}
)

// tableTitles head the rows of a rule change, in this order.
var tableTitles = []entry[string]{
	{tableGeneral, lang.Text{RU: "правило «{name}»", EN: "the rule “{name}”"}},
	{tableTeams, lang.Text{RU: "команда «{name}»", EN: "the team “{name}”"}},
	{tableStatuses, lang.Text{RU: "статус «{name}»", EN: "the status “{name}”"}},
	{tableRoles, lang.Text{RU: "роль «{name}»", EN: "the role “{name}”"}},
	{tableOrders, lang.Text{RU: "действие «{name}»", EN: "the order “{name}”"}},
	{tablePassives, lang.Text{RU: "ПС «{name}»", EN: "the passive “{name}”"}},
	{tableItems, lang.Text{RU: "предмет «{name}»", EN: "the item “{name}”"}},
	{tableSources, lang.Text{RU: "вид атаки «{name}»", EN: "the attack “{name}”"}},
	{tableDefences, lang.Text{RU: "защита «{name}»", EN: "the defence “{name}”"}},
	{tableThreats, lang.Text{RU: "угроза «{name}»", EN: "the threat “{name}”"}},
	{tableSides, lang.Text{RU: "победа: {name}", EN: "the win of {name}"}},
	{tableBoard, lang.Text{RU: "{name}", EN: "{name}"}},
	{tableRebirth, lang.Text{RU: "{name}", EN: "{name}"}},
}
