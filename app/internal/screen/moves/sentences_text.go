package moves

import "metro2019/engine/lang"

var (
	textMovesNoClipboard = lang.Text{
		RU: "Браузер не дал прочитать буфер обмена. Вставьте текст в поле сами.",
		EN: "The browser would not read the clipboard. Paste into the box yourself.",
	}
	textMovesBadTime  = lang.Text{RU: "Нужны настоящие дата и время, например 21:00.", EN: "A real date and time are needed, such as 21:00."}
	textMovesTooEarly = lang.Text{RU: "Дедлайн должен быть позже прошлого: {when}.", EN: "The deadline must come after the last one: {when}."}
	textMovesZoneSet  = lang.Text{
		RU: "Пояс форума записан. Если переписки уже вставлены, вставьте их заново: время пересчитается.",
		EN: "The forum's zone is set. Paste again any conversations that are already in, and their times will follow.",
	}
	textMovesNothingNew  = lang.Text{RU: "Новых сообщений нет.", EN: "No new messages."}
	textMovesNew         = lang.Text{RU: "Новых сообщений: {n}.", EN: "New messages: {n}."}
	textMovesDirectives  = lang.Text{RU: "Решений ведущего: {n}.", EN: "GM's decisions: {n}."}
	textMovesEdited      = lang.Text{RU: "Отредактировано игроками: {n}.", EN: "Edited by players: {n}."}
	textMovesKnown       = lang.Text{RU: "Уже были: {n}.", EN: "Already in: {n}."}
	textMovesRetimed     = lang.Text{RU: "Время уточнено: {n}.", EN: "Times made exact: {n}."}
	textMovesEarlier     = lang.Text{RU: "Из прошлых ходов: {n}.", EN: "From earlier turns: {n}."}
	textMovesLater       = lang.Text{RU: "Отправлено после закрытия и записано в следующий ход: {n}.", EN: "Sent after the closing, and put in the later turn: {n}."}
	textMovesMissed      = lang.Text{RU: "Не записано в закрытых ходах: {n}.", EN: "Missed in closed turns: {n}."}
	textMovesLinkLearned = lang.Text{RU: "Ссылка на переписку сохранена.", EN: "The conversation's link is saved."}
	textMovesOwnText     = lang.Text{
		RU: "Это текст самого пульта, а не ход игрока. Скопируйте переписку на форуме и вставьте ещё раз.",
		EN: "This is one of the desk's own texts, and no player's move. Copy the conversation on the forum and paste again.",
	}
	textMovesReturned     = lang.Text{RU: "Сообщение внесено в ход {turn}, он открыт заново.", EN: "The message is in turn {turn}, which is reopened."}
	textMovesCarried      = lang.Text{RU: "Сообщение засчитано в ход {turn}.", EN: "The message counts in turn {turn}."}
	textMovesSeparated    = lang.Text{RU: "Записано как отдельное сообщение.", EN: "It is kept as a message of its own."}
	textMovesPromoted     = lang.Text{RU: "Сообщение взято в этот ход.", EN: "The message is taken into this turn."}
	textMovesReread       = lang.Text{RU: "Эти слова прочитаны как ход.", EN: "Those words are read as a move."}
	textMovesSettled      = lang.Text{RU: "Вопрос решён.", EN: "The question is settled."}
	textMovesJoined       = lang.Text{RU: "Две части соединены в одно действие.", EN: "The two pieces are now one action."}
	textMovesNoSender     = lang.Text{RU: "Выберите, кто это написал.", EN: "Choose who wrote it."}
	textMovesSenderSet    = lang.Text{RU: "Автор сообщения: {nick}.", EN: "The message is from {nick}."}
	textMovesVouched      = lang.Text{RU: "Время оставлено как есть.", EN: "The time stays as it is."}
	textMovesTimeSet      = lang.Text{RU: "Время сообщения записано.", EN: "The message's time is set."}
	textMovesRevised      = lang.Text{RU: "Версия сообщения выбрана. Сохранены обе.", EN: "The version is chosen. Both are kept."}
	textMovesPicked       = lang.Text{RU: "Ход клана выбран.", EN: "The clan's move is chosen."}
	textMovesDismissed    = lang.Text{RU: "Сообщение не считается ходом.", EN: "The message does not count as a move."}
	textMovesAcceptedByGM = lang.Text{RU: "Принято решением ведущего — {order}.", EN: "Accepted by the GM — {order}."}
	textMovesVoided       = lang.Text{RU: "Снято решением ведущего — {order}.", EN: "Voided by the GM — {order}."}
	textMovesRestored     = lang.Text{RU: "Решение ведущего убрано: действие снова судится по правилам.", EN: "The GM's decision is gone: the rules judge the action again."}
	textMovesUnfinished   = lang.Text{RU: "Действие не дописано: заполните все поля.", EN: "The action is unfinished: fill in every field."}
	textMovesEntered      = lang.Text{RU: "Записано: {nick} — {order}.", EN: "Entered: {nick} — {order}."}
	textMovesStruck       = lang.Text{RU: "Действие убрано из сообщения.", EN: "The action is taken out of the message."}
	textMovesDeadlineSet  = lang.Text{RU: "Новый дедлайн: {when}.", EN: "The new deadline is {when}."}

	textMovesDuringDay   = lang.Text{RU: "В течение дня", EN: "During the day"}
	textMovesOpenUntil   = lang.Text{RU: "Приём до {time} МСК включительно.", EN: "Open until {time} Moscow time, inclusive."}
	textMovesClosedAt    = lang.Text{RU: "Приём закрыт в {time} МСК.", EN: "Closed at {time} Moscow time."}
	textMovesAnons       = lang.Text{RU: "Анонимки", EN: "Anonymous messages"}
	textMovesAnonsDue    = lang.Text{RU: "{count} · выложить: {n}", EN: "{count} · to post: {n}"}
	textMovesLastWords   = lang.Text{RU: "Последние слова", EN: "Last words"}
	textMovesSaid        = lang.Text{RU: "Сказано", EN: "Said"}
	textMovesDuty        = lang.Text{RU: "{team}: обязанность голосовать", EN: "{team}: the duty to vote"}
	textMovesDutyDue     = lang.Text{RU: "нужен голос", EN: "a vote is due"}
	textMovesDutyDone    = lang.Text{RU: "голос есть", EN: "voted"}
	textMovesDutyLater   = lang.Text{RU: "срок не вышел", EN: "not due yet"}
	textMovesDutyDueHint = lang.Text{
		RU: "{list}. Если никто из них не проголосует на этом ходу, обязанность нарушена. Наказание назначаете вы.",
		EN: "{list}. Unless one of them votes in this turn, the duty is missed. The penalty is yours to set.",
	}
	textMovesDutyDoneHint  = lang.Text{RU: "{list}. На этом ходу от них есть голос.", EN: "{list}. One of them has voted in this turn."}
	textMovesDutyLaterHint = lang.Text{RU: "{list}. На этом ходу им можно не голосовать.", EN: "{list}. They need not vote in this turn."}
	textMovesPreview       = lang.Text{RU: "Если закрыть ход сейчас", EN: "If the turn closed now"}
	textMovesMoveDeadline  = lang.Text{RU: "Перенос дедлайна и пояс", EN: "Move the deadline, set the zone"}
	textMovesMove          = lang.Text{RU: "Перенести", EN: "Move it"}
	textMovesDayLater      = lang.Text{RU: "На день позже", EN: "A day later"}
	textMovesMoveHint      = lang.Text{
		RU: "Все остальные сроки сдвигаются следом, и в следующих ходах тоже.",
		EN: "Every other cut-off follows, in later turns too.",
	}
	textMovesWarnEarly = lang.Text{RU: "Дедлайн ещё не наступил: он через {span}.", EN: "The deadline has not come: it is in {span}."}
	textMovesWarnStale = lang.Text{
		RU: "Переписки, не вставленные после дедлайна ({n}): {list}.",
		EN: "Conversations not pasted since the deadline ({n}): {list}.",
	}
	textMovesWarnAnons  = lang.Text{RU: "Анонимки, не выложенные в тему: {n}.", EN: "Anonymous messages not posted: {n}."}
	textMovesWarnDraft  = lang.Text{RU: "В поле для вставки остался непрочитанный текст.", EN: "The paste box still holds text that has not been read."}
	textMovesMissing    = lang.Text{RU: "Ждём хода или голоса", EN: "Yet to move or vote"}
	textMovesAllMoved   = lang.Text{RU: "Все прислали и ход, и голос", EN: "Everyone has moved and voted"}
	textMovesNoMove     = lang.Text{RU: "нет хода", EN: "no move"}
	textMovesNoVote     = lang.Text{RU: "нет голоса", EN: "no vote"}
	textMovesNeither    = lang.Text{RU: "нет ни хода, ни голоса", EN: "no move, no vote"}
	textMovesPassedMark = lang.Text{RU: "пас", EN: "pass"}
	textMovesAskedMark  = lang.Text{RU: "есть вопрос", EN: "a question is open"}
	textMovesRemindAll  = lang.Text{RU: "Напомнить в теме", EN: "Remind the thread"}
	textMovesRemind     = lang.Text{RU: "Напомнить", EN: "Remind"}
	textMovesSeen       = lang.Text{RU: "Пишет в теме", EN: "Active in the thread"}
	textMovesSeenHint   = lang.Text{RU: "Отметить, что игрок сейчас активен", EN: "Note that the player is active now"}
	textMovesTabs       = lang.Text{RU: "Переписки", EN: "Conversations"}
	textMovesTabsBefore = lang.Text{
		RU: "Галочка ставится сама при вставке. После дедлайна каждую переписку нужно вставить или проверить ещё раз.",
		EN: "A paste ticks its conversation. After the deadline each must be pasted or checked once more.",
	}
	textMovesTabsAfter = lang.Text{
		RU: "Неоткрытая вкладка выглядит как молчащий игрок. Вставьте каждую переписку или, если нового в ней нет, поставьте галочку.",
		EN: "An unopened tab looks just like a silent player. Paste each conversation or, if it has nothing new, tick it.",
	}
	textMovesInChat       = lang.Text{RU: "Ход уже есть в переписке клана.", EN: "The move is in the clan's chat."}
	textMovesNotPasted    = lang.Text{RU: "На этом ходу не вставлялась.", EN: "Not pasted in this turn."}
	textMovesPastedBefore = lang.Text{RU: "Вставлена до дедлайна: {time}.", EN: "Pasted before the deadline: {time}."}
	textMovesPastedAfter  = lang.Text{RU: "Проверена после дедлайна: {time}.", EN: "Checked after the deadline: {time}."}
	textMovesEditLinks    = lang.Text{RU: "Ссылки на форум", EN: "Forum links"}
	textMovesLink         = lang.Text{RU: "Ссылка на переписку", EN: "The conversation's link"}
	textMovesOpenTab      = lang.Text{RU: "Открыть переписку: {name}", EN: "Open the conversation: {name}"}

	textMovesSealed = lang.Text{
		RU: "Ход закрыт. Сообщения хранятся в исходном виде, на случай спора.",
		EN: "The turn is closed. Its messages are kept as written, in case of a dispute.",
	}
	textMovesNone        = lang.Text{RU: "На этом ходу не было сообщений.", EN: "There were no messages in this turn."}
	textMovesMessages    = lang.Text{RU: "Сообщения", EN: "Messages"}
	textMovesFresh       = lang.Text{RU: "Только что добавлены", EN: "Just added"}
	textMovesOlder       = lang.Text{RU: "Добавлены раньше", EN: "Added earlier"}
	textMovesAll         = lang.Text{RU: "С действиями", EN: "With actions"}
	textMovesIdle        = lang.Text{RU: "Без действий", EN: "Without actions"}
	textMovesSkipped     = lang.Text{RU: "Пропущено при вставке", EN: "Left out of the paste"}
	textMovesSkippedText = lang.Text{RU: "Сообщения и текст", EN: "Messages and text"}
	textMovesFurniture   = lang.Text{RU: "Надписи самого форума", EN: "The forum's own words"}
	textMovesOnlyLast    = lang.Text{RU: "Показаны последние {n}.", EN: "The last {n} are shown."}
	textMovesInTurn      = lang.Text{RU: "уже записано на ходу {turn}", EN: "already in turn {turn}"}
	textMovesPromote     = lang.Text{RU: "Взять в ход", EN: "Take it"}
	textMovesPaste       = lang.Text{RU: "Вставьте переписку", EN: "Paste a conversation"}
	textMovesPasteHint   = lang.Text{
		RU: "Страницу целиком, сколько угодно раз: добавится только новое. Файл можно перетащить сюда.",
		EN: "The whole page, as often as you like: only what is new is added. Or drop a file here.",
	}
	textMovesFromClipboard = lang.Text{RU: "Вставить из буфера", EN: "Paste from the clipboard"}
	textMovesRead          = lang.Text{RU: "Прочитать", EN: "Read it"}
	textMovesClear         = lang.Text{RU: "Очистить", EN: "Clear"}
	textMovesFile          = lang.Text{RU: "Файл", EN: "File"}
	textMovesByHand        = lang.Text{RU: "Внести вручную", EN: "Enter by hand"}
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
	textMovesZone         = lang.Text{RU: "Часовой пояс форума", EN: "The forum's time zone"}
	textMovesZoneConfirm  = lang.Text{RU: "Верно, читать", EN: "Right, read it"}
	textMovesMoscow       = lang.Text{RU: "Москва, {zone}", EN: "Moscow, {zone}"}
	textMovesDeviceZone   = lang.Text{RU: "Как на этом устройстве, {zone}", EN: "As on this device, {zone}"}
	textMovesSave         = lang.Text{RU: "Записать", EN: "Save"}
	textMovesStrike       = lang.Text{RU: "Убрать действие", EN: "Remove the action"}
	textMovesMore         = lang.Text{RU: "Подробнее о сообщении", EN: "More about the message"}
	textMovesNobody       = lang.Text{RU: "Автор неизвестен", EN: "Unknown sender"}
	textMovesUntimed      = lang.Text{RU: "без времени", EN: "no time"}
	textMovesUntimedOK    = lang.Text{RU: "без времени: считается вовремя", EN: "no time: counts as on time"}
	textMovesEnteredMark  = lang.Text{RU: "вручную", EN: "by hand"}
	textMovesEditedMark   = lang.Text{RU: "отредактировано", EN: "edited"}
	textMovesClanMove     = lang.Text{RU: "ход клана", EN: "the clan's move"}
	textMovesIsMove       = lang.Text{RU: "Этот пост — ход", EN: "This post is the move"}
	textMovesNoOrders     = lang.Text{RU: "Действий нет.", EN: "No actions."}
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
	textMovesCorrect      = lang.Text{RU: "Исправить действие", EN: "Correct the action"}
	textMovesReceipt      = lang.Text{RU: "Квитанция", EN: "Receipt"}
	textMovesReceiptFor   = lang.Text{RU: "Квитанция лично: {nick}", EN: "Receipt, in private: {nick}"}
	textMovesSignedAs     = lang.Text{RU: "имя во вставке: {nick}", EN: "name as pasted: {nick}"}
	textMovesOtherVersion = lang.Text{RU: "Другая версия, не в силе:", EN: "Another version, not in force:"}
	textMovesPiece        = lang.Text{RU: "«{words}» — {why}", EN: "“{words}”: {why}"}
	textMovesReadPiece    = lang.Text{RU: "Это ход", EN: "It is a move"}
	textMovesAddOrder     = lang.Text{RU: "Добавить действие", EN: "Add an action"}
	textMovesDismiss      = lang.Text{RU: "Это не ход", EN: "It is no move"}
	textMovesOtherSender  = lang.Text{RU: "Сменить автора…", EN: "Change the sender…"}
	textMovesDay          = lang.Text{RU: "День", EN: "Day"}
	textMovesClock        = lang.Text{RU: "Время, МСК", EN: "Moscow time"}
	textMovesSetTime      = lang.Text{RU: "Записать время (МСК)", EN: "Set the time (Moscow)"}
	textMovesDoubts       = lang.Text{RU: "Нужно ваше решение: {n}", EN: "Waiting for you: {n}"}
	textMovesNoDoubts     = lang.Text{RU: "Вопросов нет.", EN: "No questions."}
	textMovesQuestion     = lang.Text{RU: "«{words}». {cause}", EN: "“{words}”. {cause}"}
	textMovesWhoWrote     = lang.Text{RU: "Кто это написал?", EN: "Who wrote this?"}
	textMovesKeepAlias    = lang.Text{RU: "Запомнить имя «{word}»", EN: "Remember the name “{word}”"}
	textMovesOtherOrder   = lang.Text{RU: "Другое действие…", EN: "Another action…"}
	textMovesPickOrder    = lang.Text{RU: "Выбрать действие…", EN: "Pick the action…"}
	textMovesEveryone     = lang.Text{RU: "Все сразу", EN: "All of them"}
	textMovesNoOrder      = lang.Text{RU: "Это не действие", EN: "It is no action"}
	textMovesJoin         = lang.Text{RU: "Соединить две части — {order}", EN: "Join the two pieces — {order}"}
	textMovesWasEdited    = lang.Text{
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
		RU: "По сообщению не видно, за какой оно день, а те же слова уже были на ходу {turn}. Оно новое?",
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
		RU: "Это действие повторяет другое, и в силе более раннее. Когда отправлено сообщение?",
		EN: "This action shares a slot with another, and the earlier one stands. When was the message sent?",
	}
	textMovesUntimedVote = lang.Text{
		RU: "Ничью решает то, кто проголосовал позже. Когда отправлен этот голос?",
		EN: "The tie is broken by who voted last. When was this ballot sent?",
	}
	textMovesAsPasted = lang.Text{RU: "Неизвестно: оставить в порядке вставки", EN: "Not known: keep the order pasted"}
	textMovesRivals   = lang.Text{
		RU: "В переписке клана «{clan}» разные варианты одного действия. Какой пост — ход? Пока в силе самый ранний.",
		EN: "The chat of the clan “{clan}” holds rival actions. Which post is the move? For now the earliest stands.",
	}

	textSampleBanner = lang.Text{RU: "Это пример, игроки выдуманы. Их ходы уже готовы.", EN: "This is the sample, and its players are invented. Their moves are ready."}
	textSampleFill   = lang.Text{RU: "Вставить ходы игроков", EN: "Paste the players' moves"}

	textToReview = lang.Text{RU: "Дальше: разбор", EN: "Next: review"}
)
