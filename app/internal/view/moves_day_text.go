package view

import "metro2019/engine/lang"

var (
	textMovesDeadline    = lang.Text{RU: "Дедлайн: {when}", EN: "Deadline: {when}"}
	textMovesLocal       = lang.Text{RU: "у вас {time}", EN: "{time} your time"}
	textMovesPassed      = lang.Text{RU: "прошёл", EN: "passed"}
	textMovesLeft        = lang.Text{RU: "через {span}", EN: "in {span}"}
	textMovesDays        = lang.Text{RU: "{d} д {h} ч", EN: "{d} d {h} h"}
	textMovesHours       = lang.Text{RU: "{h} ч {m} мин", EN: "{h} h {m} min"}
	textMovesMinutes     = lang.Text{RU: "{m} мин", EN: "{m} min"}
	textMovesDuringDay   = lang.Text{RU: "В течение дня", EN: "During the day"}
	textMovesOutOf       = lang.Text{RU: "{n} из {all}", EN: "{n} of {all}"}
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
		RU: "{list}. Если никто из них не проголосует в этом ходе, обязанность нарушена. Наказание назначаете вы.",
		EN: "{list}. Unless one of them votes in this turn, the duty is missed. The penalty is yours to set.",
	}
	textMovesDutyDoneHint  = lang.Text{RU: "{list}. В этом ходе от них есть голос.", EN: "{list}. One of them has voted in this turn."}
	textMovesDutyLaterHint = lang.Text{RU: "{list}. В этом ходе им можно не голосовать.", EN: "{list}. They need not vote in this turn."}
	textMovesPreview       = lang.Text{RU: "Если закрыть ход сейчас", EN: "If the turn closed now"}
	textMovesMoveDeadline  = lang.Text{RU: "Перенос дедлайна и пояс", EN: "Move the deadline, set the zone"}
	textMovesMove          = lang.Text{RU: "Перенести", EN: "Move it"}
	textMovesDayLater      = lang.Text{RU: "На день позже", EN: "A day later"}
	textMovesMoveHint      = lang.Text{
		RU: "Сроки анонимок и последних слов сдвигаются следом. Новое время действует и в следующих ходах.",
		EN: "The cut-offs for anonymous messages and last words follow. A new hour holds in later turns too.",
	}
	textMovesWarnEarly = lang.Text{RU: "Дедлайн ещё не наступил: он через {span}.", EN: "The deadline has not come: it is in {span}."}
	textMovesWarnStale = lang.Text{
		RU: "Переписки, не вставленные после дедлайна ({n}): {list}.",
		EN: "Conversations not pasted since the deadline ({n}): {list}.",
	}
	textMovesWarnAnons = lang.Text{RU: "Анонимки, не выложенные в тему: {n}.", EN: "Anonymous messages not posted: {n}."}
	textMovesWarnDraft = lang.Text{RU: "В поле для вставки остался непрочитанный текст.", EN: "The paste box still holds text that has not been read."}

	textMovesMissing     = lang.Text{RU: "Ждём хода или голоса", EN: "Yet to move or vote"}
	textMovesAllMoved    = lang.Text{RU: "Ходы и голоса есть от всех", EN: "Everyone has moved and voted"}
	textMovesNoMove      = lang.Text{RU: "нет хода", EN: "no move"}
	textMovesNoVote      = lang.Text{RU: "нет голоса", EN: "no vote"}
	textMovesNeither     = lang.Text{RU: "нет ни хода, ни голоса", EN: "no move, no vote"}
	textMovesPassedMark  = lang.Text{RU: "пас", EN: "pass"}
	textMovesAskedMark   = lang.Text{RU: "есть вопрос", EN: "a question is open"}
	textMovesRemindAll   = lang.Text{RU: "Напомнить в теме", EN: "Remind the thread"}
	textMovesRemind      = lang.Text{RU: "Напомнить", EN: "Remind"}
	textMovesSeen        = lang.Text{RU: "Пишет в теме", EN: "Active in the thread"}
	textMovesSeenHint    = lang.Text{RU: "Отметить, что игрок сейчас активен", EN: "Note that the player is active now"}
	textMovesNeverHeard  = lang.Text{RU: "За последние ходы сообщений нет.", EN: "No messages in recent turns."}
	textMovesHeardInTurn = lang.Text{RU: "Последняя активность: ход {turn}.", EN: "Last heard from in turn {turn}."}
	textMovesHeardAt     = lang.Text{RU: "Последняя активность: {time}", EN: "Last heard from: {time}"}
	textMovesSilent      = lang.Text{RU: "больше суток", EN: "over a day ago"}
	textMovesTabs        = lang.Text{RU: "Переписки", EN: "Conversations"}
	textMovesTabsBefore  = lang.Text{
		RU: "Галочка ставится сама при вставке. После дедлайна каждую переписку нужно вставить или проверить ещё раз.",
		EN: "A paste ticks its conversation. After the deadline each must be pasted or checked once more.",
	}
	textMovesTabsAfter = lang.Text{
		RU: "Неоткрытая вкладка выглядит как молчащий игрок. Вставьте каждую переписку или, если нового в ней нет, поставьте галочку.",
		EN: "An unopened tab looks just like a silent player. Paste each conversation or, if it has nothing new, tick it.",
	}
	textMovesInChat       = lang.Text{RU: "Ход уже есть в переписке клана.", EN: "The move is in the clan's chat."}
	textMovesNotPasted    = lang.Text{RU: "В этом ходе не вставлялась.", EN: "Not pasted in this turn."}
	textMovesPastedBefore = lang.Text{RU: "Вставлена до дедлайна: {time}.", EN: "Pasted before the deadline: {time}."}
	textMovesPastedAfter  = lang.Text{RU: "Проверена после дедлайна: {time}.", EN: "Checked after the deadline: {time}."}
	textMovesEditLinks    = lang.Text{RU: "Ссылки на форум", EN: "Forum links"}
	textMovesThreadLink   = lang.Text{RU: "Ссылка на тему", EN: "The thread's link"}
	textMovesLink         = lang.Text{RU: "Ссылка на переписку", EN: "The conversation's link"}
	textMovesOpenTab      = lang.Text{RU: "Открыть переписку: {name}", EN: "Open the conversation: {name}"}
)
