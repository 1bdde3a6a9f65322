package desk

import "metro2019/engine/lang"

var (
	textMovesGone        = lang.Text{RU: "Это сообщение уже изменилось. Посмотрите на него ещё раз.", EN: "That message has changed. Look at it again."}
	textMovesUnreadable  = lang.Text{RU: "Браузер не смог прочитать файл. Выберите его ещё раз.", EN: "The browser could not read the file. Pick it again."}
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

	textMovesReturned   = lang.Text{RU: "Сообщение внесено в ход {turn}, он открыт заново.", EN: "The message is in turn {turn}, which is reopened."}
	textMovesCarried    = lang.Text{RU: "Сообщение засчитано в ход {turn}.", EN: "The message counts in turn {turn}."}
	textMovesSeparated  = lang.Text{RU: "Записано как отдельное сообщение.", EN: "It is kept as a message of its own."}
	textMovesPromoted   = lang.Text{RU: "Сообщение взято в этот ход.", EN: "The message is taken into this turn."}
	textMovesReread     = lang.Text{RU: "Эти слова прочитаны как ход.", EN: "Those words are read as a move."}
	textMovesSettled    = lang.Text{RU: "Вопрос решён.", EN: "The question is settled."}
	textMovesJoined     = lang.Text{RU: "Две части соединены в один приказ.", EN: "The two pieces are now one order."}
	textMovesNoSender   = lang.Text{RU: "Выберите, кто это написал.", EN: "Choose who wrote it."}
	textMovesSenderSet  = lang.Text{RU: "Автор сообщения: {nick}.", EN: "The message is from {nick}."}
	textMovesVouched    = lang.Text{RU: "Время оставлено как есть.", EN: "The time stays as it is."}
	textMovesTimeSet    = lang.Text{RU: "Время сообщения записано.", EN: "The message's time is set."}
	textMovesRevised    = lang.Text{RU: "Версия сообщения выбрана. Сохранены обе.", EN: "The version is chosen. Both are kept."}
	textMovesPicked     = lang.Text{RU: "Ход клана выбран.", EN: "The clan's move is chosen."}
	textMovesDismissed  = lang.Text{RU: "Сообщение не считается ходом.", EN: "The message does not count as a move."}
	textMovesAccepted   = lang.Text{RU: "Принято решением ведущего — {order}.", EN: "Accepted by the GM — {order}."}
	textMovesVoided     = lang.Text{RU: "Снято решением ведущего — {order}.", EN: "Voided by the GM — {order}."}
	textMovesRestored   = lang.Text{RU: "Решение ведущего убрано: приказ снова судится по правилам.", EN: "The GM's decision is gone: the rules judge the order again."}
	textMovesUnforcible = lang.Text{
		RU: "Этот приказ нельзя исполнить даже решением ведущего: его место занято другим вашим решением, или выполнять нечего. Исправьте сам приказ.",
		EN: "Not even the GM can have this order carried out: another decision of yours holds its slot, or there is nothing to do. Correct the order itself.",
	}
	textMovesUnfinished  = lang.Text{RU: "Приказ не дописан: заполните все поля.", EN: "The order is unfinished: fill in every field."}
	textMovesEntered     = lang.Text{RU: "Записано: {nick} — {order}.", EN: "Entered: {nick} — {order}."}
	textMovesStruck      = lang.Text{RU: "Приказ убран из сообщения.", EN: "The order is taken out of the message."}
	textMovesDeadlineSet = lang.Text{RU: "Новый дедлайн: {when}.", EN: "The new deadline is {when}."}
)
