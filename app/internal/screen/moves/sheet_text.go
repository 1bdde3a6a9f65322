package moves

import "metro2019/engine/lang"

var (
	textSheet        = lang.Text{RU: "Ведомость хода", EN: "The turn's sheet"}
	textSheetPlayer  = lang.Text{RU: "Игрок и роль", EN: "Player and role"}
	textSheetAbility = lang.Text{RU: "Способность", EN: "Ability"}
	textSheetVote    = lang.Text{RU: "Голос", EN: "Vote"}
	textSheetOther   = lang.Text{RU: "Прочее", EN: "Other actions"}
	textSheetTime    = lang.Text{RU: "Время", EN: "Time"}
	textSheetWords   = lang.Text{RU: "Его слова", EN: "His words"}
	textSheetNoClan  = lang.Text{RU: "Вне кланов", EN: "In no clan"}
	textNoKill       = lang.Text{RU: "жертва не выбрана", EN: "no victim chosen"}
	textSheetKeys    = lang.Text{
		RU: "Стрелки ведут по таблице. Ввод подтверждает догадку или открывает правку, удаление значит «это не действие».",
		EN: "The arrows walk the table. Enter confirms a suggestion or edits an action, and Delete says that it is no action.",
	}
	textMovesFirst        = lang.Text{RU: "Сначала решите это", EN: "Settle these first"}
	textMovesThenThese    = lang.Text{RU: "Затем", EN: "And then"}
	textMovesExactTime    = lang.Text{RU: "Указать точное время", EN: "Give the exact time"}
	textSheetOtherAnswers = lang.Text{RU: "Почему вопрос, и другие ответы", EN: "Why it is asked, and other answers"}
	textSheetMoreRefused  = lang.Text{RU: "Ещё отклонено: {n}", EN: "{n} more refused"}
	textSheetTeach        = lang.Text{RU: "Да, и запомнить «{word}»", EN: "Yes, and remember “{word}”"}

	textEntryFirm      = lang.Text{RU: "Принято. Нажмите, чтобы исправить", EN: "Accepted. Press to correct"}
	textEntrySuggested = lang.Text{RU: "Догадка. Нажмите, чтобы подтвердить", EN: "A suggestion. Press to confirm"}
	textEntryRefused   = lang.Text{RU: "Не принято. Нажмите, чтобы исправить", EN: "Refused. Press to correct"}
	textEntryAside     = lang.Text{RU: "Не идёт в ход. Нажмите, чтобы исправить", EN: "Not played. Press to correct"}
	textEntryMissing   = lang.Text{RU: "Не прислано. Нажмите, чтобы внести", EN: "Not sent. Press to enter"}

	textEntryReplaced     = lang.Text{RU: "Больше не действует. Нажмите, чтобы исправить", EN: "No longer stands. Press to correct"}
	textReplaced          = lang.Text{RU: "заменено", EN: "replaced"}
	textWithdrawn         = lang.Text{RU: "голос снят", EN: "withdrawn"}
	textReplacedByMate    = lang.Text{RU: "заменено: {nick} — {order}", EN: "replaced: {nick} — {order}"}
	textCollecting        = lang.Text{RU: "Сбор ходов", EN: "Collecting moves"}
	textSheetMoreReplaced = lang.Text{RU: "Ещё раньше: {n}", EN: "{n} before that"}

	textOddOwnClan = lang.Text{RU: "против своего клана", EN: "against his own clan"}
	textOddOwnVote = lang.Text{RU: "голос против себя", EN: "a vote against himself"}
	textOddIdle    = lang.Text{RU: "обычно ходит", EN: "usually acts"}

	textNextAnswer     = lang.Text{RU: "К вопросу", EN: "To the question"}
	textNextShow       = lang.Text{RU: "Показать", EN: "Show"}
	textNextPaste      = lang.Text{RU: "К вставке", EN: "To the paste box"}
	textNextReview     = lang.Text{RU: "К разбору", EN: "To the review"}
	textNextAnons      = lang.Text{RU: "Анонимки ждут публикации: {n}.", EN: "Anonymous messages to post: {n}."}
	textNextNothingYet = lang.Text{RU: "Ходов пока нет: вставьте переписку.", EN: "No moves yet: paste a conversation."}
	textNextWait       = lang.Text{RU: "После дедлайна вставьте переписки ещё раз.", EN: "After the deadline, paste the conversations again."}
	textNextUnchecked  = lang.Text{RU: "Переписок, не проверенных после дедлайна: {n}.", EN: "Conversations not checked since the deadline: {n}."}

	textTeachWord     = lang.Text{RU: "Запомнить слово «{word}» для этого действия", EN: "Remember “{word}” as a word for this action"}
	textTaughtWords   = lang.Text{RU: "Выученные слова", EN: "Words it has been taught"}
	textForgetWord    = lang.Text{RU: "Забыть", EN: "Forget"}
	textWordForgotten = lang.Text{RU: "Слово «{word}» забыто.", EN: "The word “{word}” is forgotten."}
)
