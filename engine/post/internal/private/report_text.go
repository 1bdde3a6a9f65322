package private

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// toldTexts are for the reader of a report. A kind with none is no news to him.
var toldTexts = [play.AllKinds]lang.Text{
	play.ToldFailed:   {RU: "{order}: проверка сорвалась.", EN: "{order}: the check failed."},
	play.ToldVisits:   {RU: "{order}. Цель: {target}. Кого посещает: {seats}.", EN: "{order}. Target: {target}. Visits: {seats}."},
	play.ToldTotal:    {RU: "{order}. Цель: {target}. Итог голосов против цели: {n}.", EN: "{order}. Target: {target}. Vote total: {n}."},
	play.ToldRole:     {RU: "{order}. Цель: {target}. Роль: {wordRole}.", EN: "{order}. Target: {target}. Role: {wordRole}."},
	play.ToldStatus:   {RU: "{order}. Цель: {target}. Статус: {wordStatus}.", EN: "{order}. Target: {target}. Status: {wordStatus}."},
	play.ToldAnswer:   {RU: "{order}. Цель: {target}. {question} Ответ: {yes}.", EN: "{order}. Target: {target}. {question} Answer: {yes}."},
	play.ToldReport:   {RU: "{order}. Команда: {wordTeam}. В игре: {n}. {deeds}", EN: "{order}. Team: {wordTeam}. In play: {n}. {deeds}"},
	play.ToldTip:      {RU: "{order} для вас: {target}, статус при проверке — {wordStatus}.", EN: "{order} for you: a check gave {target} the status {wordStatus}."},
	play.ToldLetter:   {RU: "Вам письмо без подписи: {text}", EN: "An unsigned letter for you: {text}"},
	play.ToldText:     {RU: "{order}: {text}", EN: "{order}: {text}"},
	play.ToldVisitors: {RU: "{passive}. Посетителей за ход: {n}.", EN: "{passive}. Visitors in this turn: {n}."},
	play.ToldVisitor:  {RU: "Один из посетителей: {target}.", EN: "One visitor was {target}."},
	play.ToldSaved:    {RU: "{target} переживает покушение благодаря вам.", EN: "{target} survives an attack, thanks to you."},
	play.ToldWatch:    {RU: "{order}. Цель: {target}. Посетители: {seats}.", EN: "{order}. Target: {target}. Visitors: {seats}."},
	play.ToldNick:     {RU: "{order}. Игрок: {target}.", EN: "{order}. Player: {target}."},
	play.ToldMarked:   {RU: "Вы получаете метку «{mark}».", EN: "You get the mark “{mark}”."},
	play.ToldBlocked:  {RU: "На этом ходу вас заблокировали.", EN: "You were blocked in this turn."},
	play.RoleChanged:  {RU: "Ваша роль меняется: теперь вы — {wordRole}.", EN: "Your role changes: you are now {wordRole}."},
	play.Inherited:    {RU: "Вам достаётся одноразовый иммунитет: {cause}.", EN: "You inherit a one-time immunity to {cause}."},
	play.Learned:      {RU: "Вы осваиваете АС «{order}».", EN: "You learn {order}."},
	play.PuppetTaken:  {RU: "Новая марионетка: {target}. Сойдёт с ума на ходу {n}.", EN: "A new puppet: {target}, who will go mad in turn {n}."},
	play.PuppetFreed:  {RU: "{target} больше не ваша марионетка.", EN: "{target} is no longer your puppet."},
	play.ChatOpened:   {RU: "Для вас открывается переписка «{chat}». Участники: {seats}.", EN: "The chat “{chat}” opens for you. In it: {seats}."},
	play.ItemGained:   {RU: "Вы получаете предмет: {item}.", EN: "You get an item: {item}."},
	play.ItemLost:     {RU: "Вы лишаетесь предмета: {item}.", EN: "You lose an item: {item}."},
	play.NothingFound: {RU: "Поверхность, сектор {sector}. Находок нет.", EN: "The surface, sector {sector}. Nothing found."},
}

var (
	textReport        = lang.Text{RU: "{reader}, отчёт за ход {n}.", EN: "{reader}, your report for turn {n}."}
	textReaderAndTurn = lang.Text{RU: "{reader}, ход {n}.", EN: "{reader}, turn {n}."}
	textNoNews        = lang.Text{RU: "Новостей нет.", EN: "There is no news."}
	textLastWord      = lang.Text{RU: "Вы покидаете игру. Последнее слово — до {when}.", EN: "You leave the game. Your last word is due by {when}."}
	textNoLastWord    = lang.Text{RU: "Вы покидаете игру. Последнего слова у вас нет.", EN: "You leave the game. You have no last word."}
	textRefusal       = lang.Text{RU: "Не принято: {order}. Причина: {why}.", EN: "Refused: {order}. Reason: {why}."}
	textReceived      = lang.Text{RU: "Принято: {order}.", EN: "Accepted: {order}."}
	textFromGM        = lang.Text{RU: "От ведущего: {note}", EN: "From the GM: {note}"}

	textPuppetsCheck   = lang.Text{RU: "Проверяет марионетка {other}.", EN: "A check by your puppet {other}."}
	textVisitsNobody   = lang.Text{RU: "{order}. Цель: {target}. Никого не посещает.", EN: "{order}. Target: {target}. Visits nobody."}
	textContacts       = lang.Text{RU: "{order}. Цель: {target}. Контакты (кого посещает и кто приходит к ней): {seats}.", EN: "{order}. Target: {target}. Contacts (visited or visiting): {seats}."}
	textNoContacts     = lang.Text{RU: "{order}. Цель: {target}. Контактов нет.", EN: "{order}. Target: {target}. No contacts."}
	textZeroed         = lang.Text{RU: "Ваши АС обнулены: они больше не сработают.", EN: "Your abilities are zeroed: they will work no more."}
	textForecast       = lang.Text{RU: "{order}. Цель: {target}. Кого из названных посещает: {seats}.", EN: "{order}. Target: {target}. Of those named, visits: {seats}."}
	textForecastNobody = lang.Text{RU: "{order}. Цель: {target}. Никого из названных не посещает.", EN: "{order}. Target: {target}. Visits none of those named."}
	textVisitor        = lang.Text{RU: "Один из них: {target}.", EN: "One of them: {target}."}
	textFound          = lang.Text{RU: "Поверхность, сектор {sector}. Находка: {item}.", EN: "The surface, sector {sector}. Found: {item}."}
	textAlsoFound      = lang.Text{RU: "И ещё: {item}.", EN: "Also: {item}."}
	textBought         = lang.Text{RU: "Куплено: {item}.", EN: "Bought: {item}."}
	textUsedUp         = lang.Text{RU: "Израсходовано: {item}.", EN: "Used up: {item}."}
	textHandedOver     = lang.Text{RU: "Передано: {item}.", EN: "Handed over: {item}."}
	textNewSanePuppet  = lang.Text{RU: "Новая марионетка: {target}.", EN: "A new puppet: {target}."}
	textYouSurvive     = lang.Text{RU: "Вы переживаете покушение.", EN: "You survive an attack."}
	textBanned         = lang.Text{RU: "Ваши АС заблокированы ведущим по ход {n} включительно.", EN: "The GM has banned your abilities through turn {n}."}
	textUnbanned       = lang.Text{RU: "Ведущий снимает блокировку с ваших АС.", EN: "The GM lifts the ban on your abilities."}
	textCartridgesSet  = lang.Text{RU: "Решение ведущего. Патронов на начало хода: {n}.", EN: "By the GM's decision your cartridges at the start of the turn were {n}."}
	textLapsed         = lang.Text{RU: "После Перерождения ПС «{name}» больше не действует.", EN: "After the Rebirth your passive {name} works no more."}
	textVulnerable     = lang.Text{
		RU: "После Перерождения вы теряете неуязвимость (ПС «{name}»): теперь вас можно убить и посадить.",
		EN: "After the Rebirth you are no longer invulnerable ({name}): you can now be killed and jailed.",
	}
	textSecretRole = lang.Text{
		RU: "Раскрывать новую роль нельзя никому, в том числе прежней команде.",
		EN: "You may not reveal your new role to anyone, your former team included.",
	}

	textCartridges   = lang.Text{RU: "Патроны: {n}.", EN: "Cartridges: {n}."}
	textItems        = lang.Text{RU: "Предметы: {list}.", EN: "Items: {list}."}
	textNoItems      = lang.Text{RU: "Предметов нет.", EN: "No items."}
	textPoints       = lang.Text{RU: "Очки жизни: {n}.", EN: "Life points: {n}."}
	textLearnedList  = lang.Text{RU: "Освоенные АС: {list}.", EN: "Learned abilities: {list}."}
	textPuppets      = lang.Text{RU: "Марионетки: {list}.", EN: "Puppets: {list}."}
	textGoesMad      = lang.Text{RU: "{target} (безумие на ходу {n})", EN: "{target} (mad in turn {n})"}
	textOpensIn      = lang.Text{RU: "можно с хода {n}", EN: "open from turn {n}"}
	textOpenOn       = lang.Text{RU: "можно применить, цель на выбор — {list}", EN: "open, on any of {list}"}
	textNotAgain     = lang.Text{RU: "на ходу {n} нельзя повторить цель ({list})", EN: "in turn {n} it cannot aim again at {list}"}
	textNotSelfAgain = lang.Text{RU: "на ходу {n} нельзя снова на себя", EN: "in turn {n} it cannot aim at you again"}
	textUsesLeft     = lang.Text{RU: "осталось применений — {n}", EN: "uses left: {n}"}

	textNoOrders   = lang.Text{RU: "хода нет.", EN: "no orders."}
	textInClan     = lang.Text{RU: "В клане: {seats}.", EN: "In the clan: {seats}."}
	textClanGone   = lang.Text{RU: "В клане никого не осталось.", EN: "Nobody is left in the clan."}
	textRebornGone = lang.Text{RU: "В игре не осталось никого с ролью «{role}».", EN: "Nobody with the role {role} is left in play."}
	textInReserve  = lang.Text{RU: "В запасе: {order}.", EN: "In reserve: {order}."}
	textSpent      = lang.Text{RU: "Израсходовано: {order}.", EN: "Spent: {order}."}
)
