package private

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// toldTexts are for the reader of a report. A kind with none is no news to him.
var toldTexts = [play.AllKinds]lang.Text{
	play.ToldFailed:   {RU: "{order}: попытка сорвалась, результата нет.", EN: "{order}: the attempt failed, and there is no result."},
	play.ToldVisits:   {RU: "{order}. Цель: {target}. Кого цель навестила: {seats}.", EN: "{order}. Target: {target}. The target visited {seats}."},
	play.ToldTotal:    {RU: "{order}. Цель: {target}. Итог голосов против цели: {n}.", EN: "{order}. Target: {target}. Vote total: {n}."},
	play.ToldRole:     {RU: "{order}. Цель: {target}. Роль: {wordRole}.", EN: "{order}. Target: {target}. Role: {wordRole}."},
	play.ToldStatus:   {RU: "{order}. Цель: {target}. Статус: {wordStatus}.", EN: "{order}. Target: {target}. Status: {wordStatus}."},
	play.ToldAnswer:   {RU: "{order}. Цель: {target}. {question} Ответ: {yes}.", EN: "{order}. Target: {target}. {question} Answer: {yes}."},
	play.ToldReport:   {RU: "{order}. В команде «{wordTeam}» сейчас {players}. {deeds}", EN: "{order}. The {wordTeam} now have {players}. {deeds}"},
	play.ToldTip:      {RU: "{order} для вас: {target}, статус при проверке — {wordStatus}.", EN: "{order} for you: a check gave {target} the status {wordStatus}."},
	play.ToldLetter:   {RU: "Вам письмо без подписи: {text}", EN: "An unsigned letter for you: {text}"},
	play.ToldText:     {RU: "{order}: {text}", EN: "{order}: {text}"},
	play.ToldVisitors: {RU: "{passive}. Посетителей за ход: {n}.", EN: "{passive}. Visitors in this turn: {n}."},
	play.ToldVisitor:  {RU: "Один из посетителей: {target}.", EN: "One visitor was {target}."},
	play.ToldSaved:    {RU: "Вы спасли игрока от покушения: {target}.", EN: "You saved {target} from an attack."},
	play.ToldWatch:    {RU: "{order}. Цель: {target}. Кто приходил к цели: {seats}.", EN: "{order}. Target: {target}. The target was visited by {seats}."},
	play.ToldNick:     {RU: "{order}. Игрок: {target}.", EN: "{order}. Player: {target}."},
	play.ToldMarked:   {RU: "Вы получили метку «{mark}».", EN: "You got the mark “{mark}”."},
	play.ToldBlocked:  {RU: "На этом ходу вас заблокировали.", EN: "You were blocked in this turn."},
	play.RoleChanged:  {RU: "Ваша роль изменилась: теперь вы — {wordRole}.", EN: "Your role has changed: you are now {wordRole}."},
	play.Inherited:    {RU: "Вам достался иммунитет: один раз вам не повредит {cause}.", EN: "You have inherited a one-time immunity to {cause}."},
	play.Learned:      {RU: "Вы освоили АС «{order}».", EN: "You have learned {order}."},
	play.PuppetTaken:  {RU: "Новая марионетка: {target}. Сойдёт с ума на ходу {n}.", EN: "A new puppet: {target}, who will go mad in turn {n}."},
	play.PuppetFreed:  {RU: "{target} больше не ваша марионетка.", EN: "{target} is no longer your puppet."},
	play.ChatOpened:   {RU: "Для вас открыта переписка «{chat}». Участники: {seats}.", EN: "The chat “{chat}” is now open to you. In it: {seats}."},
	play.ItemGained:   {RU: "Вы получили предмет «{item}».", EN: "You got an item: {item}."},
	play.ItemLost:     {RU: "Вы лишились предмета «{item}».", EN: "You lost an item: {item}."},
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

	textPuppetsCheck   = lang.Text{RU: "Это проверка вашей марионетки ({other}).", EN: "This is a check by your puppet {other}."}
	textVisitsNobody   = lang.Text{RU: "{order}. Цель: {target}. Цель никого не навещала.", EN: "{order}. Target: {target}. The target visited nobody."}
	textContacts       = lang.Text{RU: "{order}. Цель: {target}. Кого цель навестила или кто приходил к ней: {seats}.", EN: "{order}. Target: {target}. The target visited, or was visited by, {seats}."}
	textNoContacts     = lang.Text{RU: "{order}. Цель: {target}. Цель никого не навещала, и к ней никто не приходил.", EN: "{order}. Target: {target}. The target visited nobody, and had no visitors."}
	textZeroed         = lang.Text{RU: "Ваши АС обнулены: они больше не сработают.", EN: "Your abilities are zeroed: they will work no more."}
	textForecast       = lang.Text{RU: "{order}. Цель: {target}. Кого из названных цель навестила: {seats}.", EN: "{order}. Target: {target}. Of those named, the target visited {seats}."}
	textForecastNobody = lang.Text{RU: "{order}. Цель: {target}. Никого из названных цель не навещала.", EN: "{order}. Target: {target}. The target visited none of those named."}
	textVisitor        = lang.Text{RU: "Один из них: {target}.", EN: "One of them: {target}."}
	textNoVisitors     = lang.Text{RU: "{passive}. На этом ходу вас никто не навещал.", EN: "{passive}. Nobody visited you in this turn."}
	textTargetAlone    = lang.Text{RU: "{order}. Цель: {target}. К цели никто не приходил.", EN: "{order}. Target: {target}. Nobody visited the target."}
	textFound          = lang.Text{RU: "Поверхность, сектор {sector}. Находка: {item}.", EN: "The surface, sector {sector}. Found: {item}."}
	textFoundSeveral   = lang.Text{RU: "Поверхность, сектор {sector}. Находки: {list}.", EN: "The surface, sector {sector}. Found: {list}."}
	textBought         = lang.Text{RU: "Вы купили предмет «{item}».", EN: "You bought an item: {item}."}
	textUsedUp         = lang.Text{RU: "Вы потратили предмет «{item}».", EN: "You used up an item: {item}."}
	textHandedOver     = lang.Text{RU: "Вы передали предмет «{item}».", EN: "You handed over an item: {item}."}
	textNewSanePuppet  = lang.Text{RU: "Новая марионетка: {target}.", EN: "A new puppet: {target}."}
	textYouSurvive     = lang.Text{RU: "Вы пережили покушение.", EN: "You survived an attack."}
	textBanned         = lang.Text{RU: "Ваши АС заблокированы ведущим по ход {n} включительно.", EN: "The GM has banned your abilities through turn {n}."}
	textUnbanned       = lang.Text{RU: "Блокировка с ваших АС снята.", EN: "The ban on your abilities is lifted."}
	textCartridgesSet  = lang.Text{RU: "По решению ведущего на начало хода у вас {cartridges}.", EN: "By the GM's decision you started the turn with {cartridges}."}
	textLapsed         = lang.Text{RU: "После Перерождения ПС «{name}» больше не действует.", EN: "After the Rebirth your passive {name} works no more."}
	textVulnerable     = lang.Text{
		RU: "После Перерождения вы потеряли неуязвимость (ПС «{name}»): теперь вас можно убить и посадить.",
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
	textOpensIn      = lang.Text{RU: "можно применить с хода {n}", EN: "can be used from turn {n}"}
	textOpenOn       = lang.Text{RU: "уже можно применить, целью может быть {list}", EN: "can now be used on {list}"}
	textNotAgain     = lang.Text{RU: "на ходу {n} нельзя выбрать ту же цель ({list})", EN: "in turn {n} you cannot choose {list} again"}
	textNotSelfAgain = lang.Text{RU: "на ходу {n} нельзя снова применить на себя", EN: "in turn {n} you cannot use it on yourself again"}
	textUsesLeft     = lang.Text{RU: "в запасе {uses}", EN: "{uses} left"}
	pluralUses       = lang.Plural{RU: [3]string{"применение", "применения", "применений"}, EN: [2]string{"use", "uses"}}

	textNoOrders   = lang.Text{RU: "хода не было.", EN: "no move."}
	textInClan     = lang.Text{RU: "В клане: {seats}.", EN: "In the clan: {seats}."}
	textClanGone   = lang.Text{RU: "В клане никого не осталось.", EN: "Nobody is left in the clan."}
	textRebornGone = lang.Text{RU: "В игре не осталось никого с ролью «{role}».", EN: "Nobody with the role {role} is left in play."}
	textInReserve  = lang.Text{RU: "В запасе: {order}.", EN: "In reserve: {order}."}
	textSpent      = lang.Text{RU: "Уже потрачено: {order}.", EN: "Already spent: {order}."}
)
