package ui

import "metro2019/engine/lang"

var (
	textDeadlinePassed = lang.Text{
		RU: "Дедлайн хода {turn} уже прошёл: {when}. Если это ошибка, перенесите его, иначе новые ходы окажутся опоздавшими.",
		EN: "Turn {turn}'s deadline has already passed: {when}. If that is a slip, move it, or new moves will be late.",
	}

	TextUnfinished = lang.Text{RU: "Заполнены не все поля.", EN: "Not every field is filled in."}
	TextNickTaken  = lang.Text{RU: "Ник «{nick}» уже занят: место {n}.", EN: "The nick “{nick}” is taken, by seat {n}."}

	textBadLink       = lang.Text{RU: "Это не ссылка. Скопируйте адрес страницы целиком, с «https://».", EN: "That is not a link. Copy the page's whole address, with “https://”."}
	textUnknownAction = lang.Text{RU: "Пульт не знает такой команды: {name}. Игра не изменилась.", EN: "The desk has no such command: {name}. The game is unchanged."}
	textTooLarge      = lang.Text{RU: "Файл больше 20 МБ, таких пульт не читает.", EN: "The file is over 20 MB, which the desk does not read."}
	textNotWiped      = lang.Text{
		RU: "Браузер не дал очистить буфер обмена. Скопируйте поверх любое слово.",
		EN: "The browser would not clear the clipboard. Copy any word over it.",
	}

	textUnreadable = lang.Text{RU: "Браузер не смог прочитать файл. Выберите его ещё раз.", EN: "The browser could not read the file. Pick it again."}

	TextToReveal = lang.Text{RU: "К финальному посту", EN: "To the final post"}

	TextTrace            = lang.Text{RU: "По шагам", EN: "Step by step"}
	textEveryone         = lang.Text{RU: "Все игроки", EN: "All players"}
	textFilter           = lang.Text{RU: "Чей разбор показать", EN: "Whose trace to show"}
	TextWithdrawn        = lang.Text{RU: "отправлять не следовало", EN: "should not have been sent"}
	TextToTurn           = lang.Text{RU: "Дальше: ход {turn}", EN: "Next: turn {turn}"}
	TextThreadLink       = lang.Text{RU: "Ссылка на тему", EN: "Link to the thread"}
	TextConversationLink = lang.Text{RU: "Ссылка на переписку: откроется при копировании", EN: "Link to the conversation, opened when you copy"}

	TextNewTitle = lang.Text{RU: "Новая игра", EN: "A new game"}
	textManual   = lang.Text{RU: "Справка", EN: "Manual"}
	TextOwnName  = lang.Text{RU: "Русский", EN: "English"}

	textDays        = lang.Text{RU: "{d} д {h} ч", EN: "{d} d {h} h"}
	textHours       = lang.Text{RU: "{h} ч {m} мин", EN: "{h} h {m} min"}
	textMinutes     = lang.Text{RU: "{m} мин", EN: "{m} min"}
	textNeverHeard  = lang.Text{RU: "За последние ходы сообщений нет.", EN: "No messages in recent turns."}
	textHeardInTurn = lang.Text{RU: "Последняя активность: ход {turn}.", EN: "Last heard from in turn {turn}."}
	textHeardAt     = lang.Text{RU: "Последняя активность: {time}", EN: "Last heard from: {time}"}
	textSilent      = lang.Text{RU: "больше суток", EN: "over a day ago"}

	textPickWhose   = lang.Text{RU: "Чьё действие", EN: "Whose action"}
	textPickOrder   = lang.Text{RU: "Действие", EN: "Action"}
	TextPickNone    = lang.Text{RU: "Выберите…", EN: "Choose…"}
	textPickNothing = lang.Text{RU: "Выбрать не из чего", EN: "Nothing to choose from"}

	TextCancel    = lang.Text{RU: "Отмена", EN: "Cancel"}
	textOutOf     = lang.Text{RU: "{n} из {all}", EN: "{n} of {all}"}
	PluralPlayers = lang.Plural{RU: [3]string{"игрок", "игрока", "игроков"}, EN: [2]string{"player", "players"}}

	TextSectionTable    = lang.Text{RU: "Игроки", EN: "Players"}
	TextSectionSettings = lang.Text{RU: "Настройки", EN: "Settings"}
	TextSectionGames    = lang.Text{RU: "Игры", EN: "Games"}
	textSecret          = lang.Text{RU: "тайно", EN: "secret"}
	TextPublic          = lang.Text{RU: "для всех", EN: "public"}
	textWritten         = lang.Text{RU: "по правилам", EN: "written"}
	textRuling          = lang.Text{RU: "трактовка", EN: "ruling"}
	textReconstructed   = lang.Text{RU: "реконструкция", EN: "reconstructed"}
	textHouse           = lang.Text{RU: "правило ведущего", EN: "house rule"}
	textCopy            = lang.Text{RU: "Копировать", EN: "Copy"}
	TextCopyFor         = lang.Text{RU: "Копировать: {reader}", EN: "Copy for {reader}"}
	textCopied          = lang.Text{RU: "Скопировано", EN: "Copied"}
	textCopiedFor       = lang.Text{RU: "Скопировано: {reader}", EN: "Copied for {reader}"}
	TextSent            = lang.Text{RU: "Отправлено", EN: "Sent"}
	textOutdated        = lang.Text{RU: "текст изменился после отправки", EN: "changed since it was sent"}
	textPart            = lang.Text{RU: "часть {n} из {all}", EN: "part {n} of {all}"}
	textOpenLink        = lang.Text{RU: "Открыть на форуме", EN: "Open on the forum"}
	textCopyByHand      = lang.Text{
		RU: "Браузер не дал скопировать. Текст выделен: скопируйте его сами.",
		EN: "The browser would not copy. The text is selected: copy it yourself.",
	}

	TextGameName     = lang.Text{RU: "Название игры", EN: "Name of the game"}
	TextGMs          = lang.Text{RU: "Ники ведущих, через запятую", EN: "The GMs' nicks, with commas between"}
	TextDeadlineTime = lang.Text{RU: "Время дедлайна, МСК", EN: "Time of the deadline, in Moscow"}

	textStart    = lang.Text{RU: "Начало игры", EN: "The start"}
	textTurn     = lang.Text{RU: "Ход {turn}", EN: "Turn {turn}"}
	TextTurnOpen = lang.Text{RU: "идёт", EN: "open"}
	TextAllTurns = lang.Text{RU: "Все ходы", EN: "All turns"}
	TextToClose  = lang.Text{RU: "Дальше: закрытие хода", EN: "Next: close the turn"}

	textGone     = lang.Text{RU: "Это уже изменилось. Посмотрите ещё раз.", EN: "That has changed. Look at it again."}
	textShowMore = lang.Text{RU: "Показать ещё", EN: "Show more"}

	textMetroTheme = lang.Text{RU: "Метро", EN: "Metro"}
	textPlainTheme = lang.Text{RU: "Простая", EN: "Plain"}
)
