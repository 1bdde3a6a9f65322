package setup

import (
	"metro2019/app/internal/roster"
	"metro2019/engine/lang"
)

var (
	textFewPlayers   = lang.Text{RU: "Вставьте список игроков: нужно хотя бы двое.", EN: "Paste the list of players: it takes at least two."}
	textManyPlayers  = lang.Text{RU: "Игроков в списке: {n}, а мест за столом не больше {most}.", EN: "The list has {n} players, and a table seats at most {most}."}
	textRepeatedNick = lang.Text{RU: "Ник «{nick}» стоит в списке дважды: строки {first} и {second}.", EN: "The nick “{nick}” is listed twice, on lines {first} and {second}."}
	textBlankNick    = lang.Text{RU: "В строке {n} нет ника. Впишите его или уберите строку.", EN: "Line {n} has no nick. Type it in, or remove the line."}
	textNoNick       = lang.Text{RU: "Впишите ник игрока.", EN: "Type the player's nick."}
	textNickListed   = lang.Text{RU: "Ник «{nick}» уже в списке, под номером {n}.", EN: "The nick “{nick}” is listed already, as number {n}."}
	textListUnread   = lang.Text{RU: "Список из файла «{name}» не прочитан.\n{why}", EN: "The list in “{name}” could not be read.\n{why}"}
	textRolesDiffer  = lang.Text{RU: "Игроков: {players}, ролей: {roles}. Должно быть поровну.", EN: "There are {players} players and {roles} roles. They must match."}
	textBadDeadline  = lang.Text{RU: "Укажите день и время первого дедлайна.", EN: "Give the day and time of the first deadline."}
	textRulesUnread  = lang.Text{RU: "Файл правил не удалось прочитать, или он больше 20 МБ.", EN: "The file of rules could not be read, or is over 20 MB."}
	textRulesUnfit   = lang.Text{RU: "Правила из файла «{name}» не подходят.\n{why}", EN: "The rules in “{name}” cannot be used.\n{why}"}
	textRedealt      = lang.Text{RU: "Роли розданы заново, с новым ключом жеребьёвки.", EN: "The roles are dealt anew, with a new seed."}
	textExchanged    = lang.Text{RU: "Обмен ролями: {a} и {b}.", EN: "{a} and {b} have exchanged roles."}
	textNotDealt     = lang.Text{RU: "Такой роли нет в составе. Сначала измените состав.", EN: "That role is not in the roster. Change the roster first."}

	textDealIsOut     = lang.Text{RU: "Роли могли уже уйти игрокам. Отмечено отправленных текстов: {n} из {all}.", EN: "The roles may have gone out already. Texts ticked as sent: {n} of {all}."}
	textWillRedeal    = lang.Text{RU: "Все получат роли заново, и всё придётся разослать ещё раз.", EN: "Everyone will be dealt a role anew, and all will have to be sent again."}
	textWillExchange  = lang.Text{RU: "{a} и {b} обменяются ролями. Их письма и стартовый пост придётся отправить ещё раз.", EN: "{a} and {b} will exchange roles. Their messages and the opening post will have to be sent again."}
	textOldDealKept   = lang.Text{RU: "Прежняя раздача останется в точках восстановления.", EN: "The present deal will stay among the restore points."}
	textHowToKeepDeal = lang.Text{RU: "Чтобы исправить ник или заменить игрока без новой раздачи, впишите ник прямо в его строку.", EN: "To correct a nick or replace a player without a new deal, type the nick into his own line."}
	textKeepDeal      = lang.Text{RU: "Оставить раздачу", EN: "Keep the deal"}
	textChangeDeal    = lang.Text{RU: "Изменить раздачу", EN: "Change the deal"}
	textRespelled     = lang.Text{RU: "Ники исправлены, роли прежние: {nicks}.", EN: "The nicks are corrected, and the roles stay: {nicks}."}
	textDealStays     = lang.Text{RU: "Места и роли останутся прежними.", EN: "The seats and the roles stay as they are."}
	textSaveNicks     = lang.Text{RU: "Сохранить ники", EN: "Save the nicks"}
	textDealGoes      = lang.Text{RU: "Состав изменился, поэтому нужна новая раздача.", EN: "The roster has changed, so it needs a new deal."}
	textDealAnew      = lang.Text{RU: "Раздать роли заново", EN: "Deal the roles anew"}

	textSetupPlayers  = lang.Text{RU: "Игроки", EN: "Players"}
	textSignUp        = lang.Text{RU: "Вставьте список или всю страницу темы записи, как есть", EN: "Paste the list, or the whole page of the sign-up thread, as it is"}
	textSignUpNewer   = lang.Text{RU: "Правьте ники ниже или вставьте свежий список: новые игроки добавятся", EN: "Correct the nicks below, or paste a newer list to add those who are new"}
	textSignUpExample = lang.Text{RU: "1. @Кот\n2. @Серый Лис\n3. @Аня Ветрова", EN: "1. @Cat\n2. @Grey Fox\n3. @Anna Wind"}
	textSignUpNext    = lang.Text{RU: "Если в теме есть ещё страницы, вставьте следующую", EN: "If the thread has more pages, paste the next one"}
	textSignUpFile    = lang.Text{RU: "Список из файла", EN: "List from a file"}
	textPostsRead     = lang.Text{RU: "Прочитано постов: {n}", EN: "Posts read: {n}"}
	textClearList     = lang.Text{RU: "Начать заново", EN: "Start again"}
	textUnclearList   = lang.Text{RU: "Вернуть список", EN: "Bring the list back"}
	textNoList        = lang.Text{
		RU: "Игроков здесь не нашлось. Скопируйте только сам список или выберите их из строк ниже. Если список под спойлером, сначала раскройте его.",
		EN: "No players were found here. Copy only the list itself, or pick them from the lines below. If the list is in a spoiler, open it first.",
	}
	textDoubtful      = lang.Text{RU: "Проверьте отмеченные ники: {n}.", EN: "Check the marked nicks: {n}."}
	textStillDoubtful = lang.Text{RU: "В списке остались непроверенные ники: {n}. Они получат роли как есть.", EN: "The list still has unchecked nicks: {n}. They will be dealt roles as they stand."}
	textAllRight      = lang.Text{RU: "Все верны", EN: "All are right"}
	textNickRight     = lang.Text{RU: "Верно", EN: "Right"}
	textOtherNick     = lang.Text{RU: "Нет, «{nick}»", EN: "No, “{nick}”"}
	textNickOf        = lang.Text{RU: "Ник игрока {n}", EN: "Nick of player {n}"}
	textRemoveNick    = lang.Text{RU: "Убрать из списка: {nick}", EN: "Remove from the list: {nick}"}
	textNewNick       = lang.Text{RU: "Ещё один ник", EN: "One more nick"}
	textAddNick       = lang.Text{RU: "Добавить", EN: "Add"}
	textLeftOut       = lang.Text{RU: "Не вошли в список", EN: "Left out"}
	textSeatNick      = lang.Text{RU: "В игру", EN: "Bring in"}
	textSeatAll       = lang.Text{RU: "Всех в игру", EN: "Bring them all in"}
	textMoreLines     = lang.Text{RU: "Не показано строк: {n}.", EN: "Lines not shown: {n}."}
	textFromLine      = lang.Text{RU: "строка {n}: {text}", EN: "line {n}: {text}"}
	textFromPost      = lang.Text{RU: "{author} пишет: {text}", EN: "{author} writes: {text}"}
	textFromPostLine  = lang.Text{RU: "{author}, строка {n}: {text}", EN: "{author}, line {n}: {text}"}
	textOfCause       = map[roster.Cause]lang.Text{
		roster.Remark:     {RU: "После ника есть приписка, в ник она не вошла.", EN: "A remark after the nick was left out of it."},
		roster.Tail:       {RU: "Конец ника может быть припиской.", EN: "The end of the nick may be a remark."},
		roster.Odd:        {RU: "Не похоже на обычный ник.", EN: "This does not look like a usual nick."},
		roster.Number:     {RU: "Число в начале — часть ника или номер в списке?", EN: "Is the number part of the nick, or a place in the list?"},
		roster.Miscounted: {RU: "Номер идёт не по порядку. Никто не пропущен?", EN: "The number is out of order. Is anyone missing?"},
		roster.Apart:      {RU: "Строка стоит отдельно от списка, но продолжает его счёт.", EN: "The line stands apart from the list, but goes on with its count."},
		roster.PartStruck: {RU: "Часть строки зачёркнута.", EN: "Part of the line is struck out."},
		roster.SharedLine: {RU: "В строке несколько имён. Это отдельный игрок?", EN: "The line has several names. Is this a player of his own?"},
		roster.Unmarked:   {RU: "Строка без номера: это может быть текст страницы.", EN: "The line has no number, and may be the page's own text."},
		roster.InQuote:    {RU: "Список взят из цитаты и мог устареть.", EN: "The list is from a quote, and may be out of date."},
		roster.Contested:  {RU: "В тексте есть и другой похожий список.", EN: "The text has another list that is as likely."},
		roster.Disputed:   {RU: "В другой версии списка этого игрока нет.", EN: "Another version of the list does not have this player."},
		roster.Author:     {RU: "Списка в теме нет, это автор поста. Он записался?", EN: "The thread has no list, and this is a post's author. Is it a sign-up?"},
		roster.Repeated:   {RU: "Такой ник уже есть выше.", EN: "This nick is already listed above."},
		roster.Blank:      {RU: "Впишите ник или уберите строку.", EN: "Type the nick, or remove the line."},

		roster.Removed:   {RU: "Убраны вами", EN: "Removed by you"},
		roster.Reserve:   {RU: "Запасные", EN: "Reserves"},
		roster.Struck:    {RU: "Зачёркнуты", EN: "Struck out"},
		roster.Withdrawn: {RU: "Отказались", EN: "Withdrawn"},
		roster.Beside:    {RU: "Рядом со списком", EN: "Next to the list"},
		roster.OtherList: {RU: "Из других списков и версий", EN: "From other lists and versions"},
		roster.Posted:    {RU: "Писали в теме", EN: "Wrote in the thread"},
		roster.FreePlace: {RU: "Свободные места", EN: "Free places"},
		roster.Again:     {RU: "Повторы", EN: "Repeats"},
		roster.OtherText: {RU: "Остальной текст", EN: "The rest of the text"},
	}

	textSetupRoles        = lang.Text{RU: "Роли", EN: "Roles"}
	textSetupRulesFile    = lang.Text{RU: "Правила из файла", EN: "Rules from a file"}
	textChooseRoles       = lang.Text{RU: "Выбрать роли: {n} из {all}", EN: "Choose the roles: {n} of {all}"}
	textUsualRoles        = lang.Text{RU: "Вернуть обычный состав", EN: "Back to the usual roster"}
	textFewer             = lang.Text{RU: "Убрать: {role}", EN: "One fewer: {role}"}
	textMore              = lang.Text{RU: "Добавить: {role}", EN: "One more: {role}"}
	textRosterWarnings    = lang.Text{RU: "Играть можно, но в таком составе:", EN: "You can play, but with this roster:"}
	textSetupBasics       = lang.Text{RU: "Название и дедлайн", EN: "Name and deadline"}
	textFirstDay          = lang.Text{RU: "День первого дедлайна", EN: "Day of the first deadline"}
	textDealHint          = lang.Text{RU: "Потом можно перераздать или назначить роли вручную.", EN: "You can then deal again, or assign roles by hand."}
	textDealRoles         = lang.Text{RU: "Раздать роли", EN: "Deal the roles"}
	textAgreeTitle        = lang.Text{RU: "Как играем", EN: "How we play"}
	textAgreeLead         = lang.Text{RU: "Здесь правила оставляют выбор ведущему. Ваши решения попадут в стартовый пост.", EN: "Here the rules leave the choice to you. Your choices go into the opening post."}
	textAgree             = lang.Text{RU: "Подтвердить и перейти к рассылке", EN: "Confirm, and go on to sending"}
	textAgreed            = lang.Text{RU: "Настройки подтверждены", EN: "The settings are confirmed"}
	textIntro             = lang.Text{RU: "Своё вступление к стартовому посту", EN: "Your own introduction to the opening post"}
	textReadCards         = lang.Text{RU: "Прочитать эти карты", EN: "Read those cards"}
	textEditCards         = lang.Text{RU: "Изменить в редакторе правил", EN: "Change them in the rules editor"}
	textReconstructedLead = lang.Text{RU: "Часть карт написана не автором игры. Проверьте, что хотите играть именно так.", EN: "Some cards are not by the game's author. Check that this is how you want to play."}
	textSeedShort         = lang.Text{RU: "Ключ жеребьёвки короткий: по отпечатку в стартовом посте игроки могут подобрать его и узнать роли.", EN: "The seed is short: from the fingerprint in the opening post, players could guess it and learn the roles."}
	textDeal              = lang.Text{RU: "Раздача", EN: "The deal"}
	textDealtBySeed       = lang.Text{RU: "{players}. Роли розданы жребием, который после игры сможет проверить любой.", EN: "{players}. The roles are dealt by a draw that anyone can check after the game."}
	textDealtByHand       = lang.Text{RU: "{players}. Роли назначены вручную.", EN: "{players}. The roles are assigned by hand."}
	textRedeal            = lang.Text{RU: "Перераздать", EN: "Deal again"}
	textEditRoster        = lang.Text{RU: "Изменить состав", EN: "Change the roster"}
	textAssign            = lang.Text{RU: "Назначить вручную", EN: "Assign by hand"}
	textAssignHint        = lang.Text{RU: "Игрок меняется ролью с тем, у кого она сейчас.", EN: "The player exchanges roles with whoever holds it now."}
	textConfirmedCount    = lang.Text{RU: "Подтвердили роль: {n} из {all}.", EN: "Confirmed their roles: {n} of {all}."}
	textAwaited           = lang.Text{RU: "Ждём: {nicks}.", EN: "Waiting for {nicks}."}
)
