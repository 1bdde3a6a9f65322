package view

import "metro2019/engine/lang"

var (
	textMovesSealed = lang.Text{
		RU: "Ход закрыт. Сообщения хранятся в исходном виде, на случай спора.",
		EN: "The turn is closed. Its messages are kept as written, in case of a dispute.",
	}
	textMovesNone        = lang.Text{RU: "В этом ходе не было сообщений.", EN: "There were no messages in this turn."}
	textMovesMessages    = lang.Text{RU: "Сообщения", EN: "Messages"}
	textMovesFresh       = lang.Text{RU: "Только что добавлены", EN: "Just added"}
	textMovesOlder       = lang.Text{RU: "Добавлены раньше", EN: "Added earlier"}
	textMovesAll         = lang.Text{RU: "С приказами", EN: "With orders"}
	textMovesIdle        = lang.Text{RU: "Без приказов", EN: "Without orders"}
	textMovesSkipped     = lang.Text{RU: "Пропущено при вставке", EN: "Left out of the paste"}
	textMovesSkippedText = lang.Text{RU: "Сообщения и текст", EN: "Messages and text"}
	textMovesFurniture   = lang.Text{RU: "Надписи самого форума", EN: "The forum's own words"}
	textMovesOnlyLast    = lang.Text{RU: "Показаны последние {n}.", EN: "The last {n} are shown."}
	textMovesInTurn      = lang.Text{RU: "уже записано в ходе {turn}", EN: "already in turn {turn}"}
	textMovesPromote     = lang.Text{RU: "Взять в ход", EN: "Take it"}

	textMovesPaste     = lang.Text{RU: "Вставьте переписку", EN: "Paste a conversation"}
	textMovesPasteHint = lang.Text{
		RU: "Страницу целиком, сколько угодно раз: добавится только новое. Файл можно перетащить сюда.",
		EN: "The whole page, as often as you like: only what is new is added. Or drop a file here.",
	}
	textMovesFromClipboard = lang.Text{RU: "Вставить из буфера", EN: "Paste from the clipboard"}
	textMovesRead          = lang.Text{RU: "Прочитать", EN: "Read it"}
	textMovesClear         = lang.Text{RU: "Очистить", EN: "Clear"}
	textMovesFile          = lang.Text{RU: "Файл", EN: "File"}
	textMovesByHand        = lang.Text{RU: "Приказ вручную", EN: "Order by hand"}
	textMovesAnySender     = lang.Text{RU: "Авторы — из текста", EN: "Senders as in the text"}
	textMovesSender        = lang.Text{RU: "Чей это текст, если в нём нет ников", EN: "Whose text it is, if it has no nicks"}
	textMovesSentAt        = lang.Text{RU: "Время по Москве, если известно", EN: "Moscow time, if known"}
	textMovesUnchanged     = lang.Text{RU: "Игра не изменилась.", EN: "The game is unchanged."}
	textMovesNoScript      = lang.Text{RU: "Это не сценарий: прочитать как обычный текст", EN: "It is no script: read it as ordinary text"}
	textMovesZoneAsk       = lang.Text{RU: "В каком поясе форум показывает вам время?", EN: "In which zone does the forum show you times?"}
	textMovesZoneHint      = lang.Text{
		RU: "От этого зависит, кто успел к дедлайну. В Москве сейчас {time}. Пульт спросит об этом один раз.",
		EN: "It decides who made the deadline. It is {time} in Moscow now. You are asked only once.",
	}
	textMovesZoneNamed  = lang.Text{RU: "Внизу вставленной страницы указан другой пояс. Он выбран в списке.", EN: "The foot of the pasted page names another zone. It is chosen below."}
	textMovesSharedLink = lang.Text{
		RU: "В этой переписке появился посторонний игрок. Не отправляйте туда отчёты: пульт забыл ссылку на неё.",
		EN: "Another player has joined this conversation. Send no reports there: the desk has forgotten its link.",
	}
	textMovesLaterPages = lang.Text{
		RU: "У переписки есть следующие страницы. Вставьте и их: до тех пор она не считается проверенной.",
		EN: "The conversation has further pages. Paste them too: until then it does not count as checked.",
	}
	textMovesEarlierPages = lang.Text{
		RU: "Сообщения этого хода могут быть и на предыдущей странице. Вставьте её, если ещё не вставляли.",
		EN: "The page before may hold messages of this turn too. Paste it, if you have not yet.",
	}
	textMovesZone        = lang.Text{RU: "Часовой пояс форума", EN: "The forum's time zone"}
	textMovesZoneConfirm = lang.Text{RU: "Верно, читать", EN: "Right, read it"}
	textMovesMoscow      = lang.Text{RU: "Москва, {zone}", EN: "Moscow, {zone}"}
	textMovesDeviceZone  = lang.Text{RU: "Как на этом устройстве, {zone}", EN: "As on this device, {zone}"}
	textMovesCancel      = lang.Text{RU: "Отмена", EN: "Cancel"}
	textMovesSave        = lang.Text{RU: "Записать", EN: "Save"}
	textMovesStrike      = lang.Text{RU: "Убрать приказ", EN: "Remove the order"}

	textMovesMore         = lang.Text{RU: "Подробнее о сообщении", EN: "More about the message"}
	textMovesNobody       = lang.Text{RU: "Автор неизвестен", EN: "Unknown sender"}
	textMovesUntimed      = lang.Text{RU: "без времени", EN: "no time"}
	textMovesUntimedOK    = lang.Text{RU: "без времени: считается вовремя", EN: "no time: counts as on time"}
	textMovesEnteredMark  = lang.Text{RU: "вручную", EN: "by hand"}
	textMovesEditedMark   = lang.Text{RU: "отредактировано", EN: "edited"}
	textMovesClanMove     = lang.Text{RU: "ход клана", EN: "the clan's move"}
	textMovesIsMove       = lang.Text{RU: "Этот пост — ход", EN: "This post is the move"}
	textMovesNoOrders     = lang.Text{RU: "Приказов нет.", EN: "No orders."}
	textMovesAccepted     = lang.Text{RU: "Принято.", EN: "Accepted."}
	textMovesAside        = lang.Text{RU: "Не идёт в ход: ходом считается другой пост.", EN: "Not played: another post is the move."}
	textMovesWaits        = lang.Text{RU: "Пока не идёт в ход.", EN: "Not played yet."}
	textMovesRefused      = lang.Text{RU: "Не принято: {why}.", EN: "Refused: {why}."}
	textMovesForced       = lang.Text{RU: "Принято решением ведущего.", EN: "Accepted by the GM."}
	textMovesWrittenBy    = lang.Text{RU: "Автор записи: {nick}.", EN: "Written by {nick}."}
	textMovesYourReading  = lang.Text{RU: "Уточнено ведущим.", EN: "Settled by the GM."}
	textMovesAccept       = lang.Text{RU: "Принять", EN: "Accept"}
	textMovesVoid         = lang.Text{RU: "Снять", EN: "Void"}
	textMovesRestore      = lang.Text{RU: "Вернуть", EN: "Restore"}
	textMovesCorrect      = lang.Text{RU: "Исправить приказ", EN: "Correct the order"}
	textMovesReceipt      = lang.Text{RU: "Квитанция", EN: "Receipt"}
	textMovesReceiptFor   = lang.Text{RU: "Квитанция лично: {nick}", EN: "Receipt, in private: {nick}"}
	textMovesSignedAs     = lang.Text{RU: "имя во вставке: {nick}", EN: "name as pasted: {nick}"}
	textMovesOtherVersion = lang.Text{RU: "Другая версия, не в силе:", EN: "Another version, not in force:"}
	textMovesPiece        = lang.Text{RU: "«{words}» — {why}", EN: "“{words}”: {why}"}
	textMovesReadPiece    = lang.Text{RU: "Это ход", EN: "It is a move"}
	textMovesAddOrder     = lang.Text{RU: "Добавить приказ", EN: "Add an order"}
	textMovesDismiss      = lang.Text{RU: "Это не ход", EN: "It is no move"}
	textMovesOtherSender  = lang.Text{RU: "Сменить автора…", EN: "Change the sender…"}
	textMovesDay          = lang.Text{RU: "День", EN: "Day"}
	textMovesClock        = lang.Text{RU: "Время, МСК", EN: "Moscow time"}
	textMovesSetTime      = lang.Text{RU: "Записать время (МСК)", EN: "Set the time (Moscow)"}

	textMovesDoubts     = lang.Text{RU: "Нужно ваше слово: {n}", EN: "Waiting for you: {n}"}
	textMovesNoDoubts   = lang.Text{RU: "Вопросов нет.", EN: "No questions."}
	textMovesQuestion   = lang.Text{RU: "«{words}». {cause}", EN: "“{words}”. {cause}"}
	textMovesWhoWrote   = lang.Text{RU: "Кто это написал?", EN: "Who wrote this?"}
	textMovesKeepAlias  = lang.Text{RU: "Запомнить имя «{word}»", EN: "Remember the name “{word}”"}
	textMovesOtherOrder = lang.Text{RU: "Другой приказ…", EN: "Another order…"}
	textMovesPickOrder  = lang.Text{RU: "Выбрать приказ…", EN: "Pick the order…"}
	textMovesEveryone   = lang.Text{RU: "Все сразу", EN: "All of them"}
	textMovesNoOrder    = lang.Text{RU: "Это не приказ", EN: "It is no order"}
	textMovesJoin       = lang.Text{RU: "Соединить две части — {order}", EN: "Join the two pieces — {order}"}
	textMovesWasEdited  = lang.Text{
		RU: "После первой вставки сообщение отредактировано. По правилам в силе первая версия. Теперь в нём написано:",
		EN: "The message has been edited since it was first pasted. By the rules the first version stands. It now says:",
	}
	textMovesKeepFirst = lang.Text{RU: "Оставить первую версию", EN: "Keep the first version"}
	textMovesTakeNew   = lang.Text{RU: "Взять новую", EN: "Take the new one"}
	textMovesIsOther   = lang.Text{RU: "Это другое сообщение", EN: "It is another message"}
	textMovesWasMissed = lang.Text{
		RU: "Вы пропустили это сообщение: оно пришло вовремя для хода {turn}, но там не записано. Что с ним сделать?",
		EN: "You missed this message: it came in time for turn {turn}, which has no record of it. What is to be done?",
	}
	textMovesWasLate = lang.Text{
		RU: "Это сообщение опоздало к ходу {turn} и там не записано: оно пришло после дедлайна, но до закрытия ({until}). Что с ним сделать?",
		EN: "This message was late for turn {turn}, which has no record of it: it came after the deadline and before the closing ({until}). What is to be done?",
	}
	textMovesLeaveOut    = lang.Text{RU: "Не учитывать", EN: "Leave it out"}
	textMovesReopenFor   = lang.Text{RU: "Открыть ход {turn} заново и внести", EN: "Reopen turn {turn} and put it in"}
	textMovesPutIn       = lang.Text{RU: "Внести в ход {turn}", EN: "Put it in turn {turn}"}
	textMovesCountIn     = lang.Text{RU: "Засчитать в ход {turn}", EN: "Count it in turn {turn}"}
	textMovesDayBefore   = lang.Text{RU: "Это было днём раньше", EN: "It was a day earlier"}
	textMovesTimeRight   = lang.Text{RU: "Время верное", EN: "The time is right"}
	textMovesNearClosing = lang.Text{
		RU: "Форум показал только, сколько минут прошло. Выходит около {time}, а ход {turn} кончился в {until}. Сообщение отправлено после этого?",
		EN: "The forum showed only how many minutes ago. That makes it about {time}, and turn {turn} ended at {until}. Was it sent after that?",
	}
	textMovesIsAfter      = lang.Text{RU: "Да, это новый ход", EN: "Yes, it is a new move"}
	textMovesIsBefore     = lang.Text{RU: "Нет, не учитывать", EN: "No, leave it out"}
	textMovesFromReplaced = lang.Text{
		RU: "Игрок {nick} заменён, и его сообщения сами в ход не идут. Засчитать это сообщение другому игроку?",
		EN: "{nick} has been replaced, and his messages do not count by themselves. Count this one for another player?",
	}
	textMovesEchoed = lang.Text{
		RU: "По сообщению не видно, за какой оно день, а те же слова уже были в ходе {turn}. Оно новое?",
		EN: "The message does not show its day, and the same words stand in turn {turn}. Is it new?",
	}
	textMovesIsNew = lang.Text{RU: "Новое", EN: "It is new"}
	textMovesIsOld = lang.Text{RU: "Старое", EN: "It is old"}
	textMovesNear  = lang.Text{
		RU: "Форум показал только, сколько минут прошло. Выходит около {time}, а приём — до {cutoff} включительно. Точное время видно на форуме, если навести на дату.",
		EN: "The forum showed only how many minutes ago. That makes it about {time}, and the cut-off is {cutoff} inclusive. The forum shows the exact time if you point at the date.",
	}
	textMovesOnTime       = lang.Text{RU: "Вовремя", EN: "On time"}
	textMovesIsLate       = lang.Text{RU: "С опозданием", EN: "Late"}
	textMovesUntimedRival = lang.Text{
		RU: "Этот приказ повторяет другой, и в силе более ранний. Когда отправлено сообщение?",
		EN: "This order shares a slot with another, and the earlier one stands. When was the message sent?",
	}
	textMovesUntimedVote = lang.Text{
		RU: "Ничью решает то, кто проголосовал позже. Когда отправлен этот голос?",
		EN: "The tie is broken by who voted last. When was this ballot sent?",
	}
	textMovesAsPasted = lang.Text{RU: "Неизвестно: оставить в порядке вставки", EN: "Not known: keep the order pasted"}
	textMovesRivals   = lang.Text{
		RU: "В переписке клана «{clan}» разные приказы на одно место. Какой пост — ход? Пока в силе самый ранний.",
		EN: "The chat of the clan “{clan}” holds rival orders. Which post is the move? For now the earliest stands.",
	}
)
