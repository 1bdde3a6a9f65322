package sendlist

import "metro2019/engine/lang"

var (
	textDraftPost     = lang.Text{RU: "Черновик поста", EN: "Draft of the post"}
	textSentCount     = lang.Text{RU: "Отправлено: {n} из {all}", EN: "Sent: {n} of {all}"}
	textCopyTicks     = lang.Text{RU: "Копирование само ставит галочку.", EN: "Copying a text ticks it."}
	textPasteInThread = lang.Text{RU: "Скопировано. Вставьте в тему.", EN: "Copied. Paste it into the thread."}
	textPasteFor      = lang.Text{RU: "Вставьте в переписку: {reader}.", EN: "Now paste it for {reader}."}
	textAllSent       = lang.Text{RU: "На сегодня всё.", EN: "That is all for today."}
	textCopyPublic    = lang.Text{RU: "Копировать в тему: {title}", EN: "Copy for the thread: {title}"}
	textChats         = lang.Text{RU: "Кланы и общие переписки", EN: "Clans and shared chats"}
	textChatMembers   = lang.Text{RU: "Читают: {nicks}", EN: "Read by {nicks}"}
	textReports       = lang.Text{RU: "Личные отчёты", EN: "Private reports"}
	textHasLastWord   = lang.Text{RU: "Покидает игру, положено последнее слово.", EN: "Leaves the game, and has a last word."}
	textShowTextOf    = lang.Text{RU: "Текст и ссылка: {reader}", EN: "The text and link for {reader}"}
	textSentTo        = lang.Text{RU: "Отправлено: {reader}", EN: "Sent to {reader}"}
	textAnonymous     = lang.Text{RU: "Анонимки", EN: "Anonymous messages"}
	textCorrection    = lang.Text{RU: "поправка", EN: "correction"}
	textSpare         = lang.Text{RU: "Поправка, если прежний текст уже ушёл", EN: "A correction, if the earlier text went out"}
	textForumRefused  = lang.Text{RU: "Форум не принял? Снять галочку", EN: "The forum refused it? Untick"}
	textUnticked      = lang.Text{RU: "Текст снова ждёт отправки. Если он слишком длинный, уменьшите предел длины в настройках.", EN: "The text is waiting to be sent again. If it is too long, lower the length limit in the settings."}
	textNeverWent     = lang.Text{RU: "Прежний текст не ушёл, поправка не нужна", EN: "The earlier text never went out: no correction"}
	textLinkHint      = lang.Text{RU: "Откроется при копировании", EN: "It opens when you copy"}

	textRoleMessages = lang.Text{RU: "Письма с ролями", EN: "Role messages"}
	textConfirmed    = lang.Text{RU: "Есть подтверждение", EN: "Confirmed"}
)
