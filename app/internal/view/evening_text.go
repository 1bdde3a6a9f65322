package view

import "metro2019/engine/lang"

// The review.
var (
	textOutcome         = lang.Text{RU: "Чем кончился ход", EN: "The outcome"}
	textTrace           = lang.Text{RU: "По шагам", EN: "Step by step"}
	textEveryone        = lang.Text{RU: "Все игроки", EN: "All players"}
	textFilter          = lang.Text{RU: "Чей разбор показать", EN: "Whose trace to show"}
	textEmptySteps      = lang.Text{RU: "Показать пустые шаги", EN: "Show empty steps"}
	textNothingHappened = lang.Text{RU: "Ничего не произошло.", EN: "Nothing happened."}
	textRoutine         = lang.Text{RU: "Принятые сообщения: {n}", EN: "Accepted messages: {n}"}
	textLineTools       = lang.Text{RU: "Почему так и что можно сделать", EN: "Why, and what you can do"}
	textDropEntry       = lang.Text{RU: "Убрать эту запись", EN: "Take this entry out"}
	textDrifted         = lang.Text{
		RU: "Разбор пересчитан нынешней версией пульта и расходится с тем, что было при закрытии хода. В силе опубликованные итоги.",
		EN: "This trace is worked out by today's desk, and differs from the turn as it was closed. What was published stands.",
	}
)

// Closing and reopening.
var (
	pluralQuestions = lang.Plural{RU: [3]string{"вопрос", "вопроса", "вопросов"}, EN: [2]string{"question", "questions"}}

	textBeforeSealing   = lang.Text{RU: "Всё ли на месте?", EN: "Is everything in?"}
	textSeal            = lang.Text{RU: "Закрыть ход {turn}", EN: "Close turn {turn}"}
	textReseal          = lang.Text{RU: "Закрыть ходы {turn}–{last} заново", EN: "Close turns {turn}–{last} again"}
	textSealHint        = lang.Text{RU: "После закрытия тексты уже не изменятся, и их можно будет копировать.", EN: "Once the turn is closed its texts are final, and you can copy them."}
	textQuestionsLeft   = lang.Text{RU: "Без ответа: {questions}. Эти приказы в ход не попадут.", EN: "Not settled: {questions}. Those orders will not count."}
	textSettleQuestions = lang.Text{RU: "Ответить", EN: "Settle them"}
	textSealAnyway      = lang.Text{RU: "Всё равно закрыть", EN: "Close it anyway"}
	textNoMovesYet      = lang.Text{RU: "В этом ходу нет ни одного приказа.", EN: "This turn has no orders at all."}
	textAnswerFirst     = lang.Text{RU: "Ход нельзя закрыть, пока не решён исход этой способности.", EN: "The turn cannot be closed until you decide what this ability comes to."}
	textSurprises       = lang.Text{RU: "Что удивит игроков", EN: "What will look wrong to players"}
	textDraftPost       = lang.Text{RU: "Черновик поста", EN: "Draft of the post"}
	textNextHasPassed   = lang.Text{
		RU: "Следующий дедлайн уже прошёл. Перенесите его, прежде чем закрыть ход: он попадёт в пост с итогами.",
		EN: "The next deadline has already passed. Move it before you close the turn, as the result post gives it.",
	}
	textNextDeadline   = lang.Text{RU: "День следующего дедлайна", EN: "Day of the next deadline"}
	textFlavour        = lang.Text{RU: "Пара слов от ведущего в этот пост", EN: "A few words of your own for this post"}
	textFlavourExample = lang.Text{RU: "Ночью на станции погас свет…", EN: "In the night the station's lights went out…"}
	textOldWording     = lang.Text{RU: "Язык, оформление и дедлайн в этих текстах оставлены прежними.", EN: "These texts keep the language, wording and deadline that they were sent with."}
	textReword         = lang.Text{RU: "Взять нынешние", EN: "Use the present ones"}
	textOuted          = lang.Text{
		RU: "В вашем тексте для темы живой игрок назван вместе со своей ролью: {nicks}.",
		EN: "Your own words for the thread name a living player together with his role: {nicks}.",
	}

	textFoundMistake = lang.Text{RU: "Нашлась ошибка?", EN: "Found a mistake?"}
	textReopenLead   = lang.Text{
		RU: "Откройте ход и исправьте её. Пульт покажет, какие из разосланных текстов от этого меняются, здесь и в следующих ходах. Дальше на выбор:",
		EN: "Reopen the turn and put it right. The desk shows which of the texts you sent would change, in this turn and later ones. Then you choose:",
	}
	textReopenCorrect = lang.Text{RU: "закрыть ход заново и разослать готовые поправки;", EN: "close it again, and send the drafted corrections;"}
	textReopenStand   = lang.Text{RU: "оставить всё как было и возместить потери на следующем ходу.", EN: "let it stand, and make amends in the next turn."}
	textReopen        = lang.Text{RU: "Открыть ход {turn} заново", EN: "Reopen turn {turn}"}
	textReopenedNote  = lang.Text{RU: "Ход открыт заново. Что от правок меняется в разосланном, видно на этапе «Закрытие».", EN: "This turn is reopened. The stage “Closing” shows what your edits change in the texts you sent."}
	textLetStand      = lang.Text{RU: "Оставить как было", EN: "Let it stand"}
	textRevision      = lang.Text{RU: "Меняется текстов: {n}", EN: "Texts that change: {n}"}
	textRevisionStops = lang.Text{RU: "Пересчёт остановится на ходу {turn}. {why}", EN: "The replay will stop at turn {turn}. {why}"}
	textNoChanges     = lang.Text{RU: "Всё разосланное остаётся верным.", EN: "All that you sent is still right."}
	textWas           = lang.Text{RU: "Было:", EN: "Was:"}
	textNow           = lang.Text{RU: "Верно:", EN: "Right:"}
	textNewText       = lang.Text{RU: "раньше не было", EN: "new"}
	textWithdrawn     = lang.Text{RU: "отправлять не следовало", EN: "should not have been sent"}
	textOtherReaders  = lang.Text{RU: "другие адресаты", EN: "other readers"}

	textMistake    = lang.Text{RU: "Ошибка хода {turn} оставлена в силе", EN: "The mistake of turn {turn} stands"}
	textLessons    = lang.Text{RU: "Кто что из-за неё узнал", EN: "Who learned what from it"}
	textWasTold    = lang.Text{RU: "Сообщено:", EN: "Told:"}
	textWasNotTold = lang.Text{RU: "Не сообщено:", EN: "Not told:"}
	textAmends     = lang.Text{RU: "Чем можно возместить на этом ходу", EN: "Amends that you can make in this turn"}
	textEnterAmend = lang.Text{RU: "Внести", EN: "Enter"}
	textAmendsDone = lang.Text{RU: "С этим покончено", EN: "Done with this"}
)

// The checklist.
var (
	textDraftsOnly       = lang.Text{RU: "Это черновики: они ещё могут измениться. Копировать можно после закрытия хода.", EN: "These are drafts, and may still change. You can copy them once the turn is closed."}
	textDraftReports     = lang.Text{RU: "Черновики отчётов", EN: "Drafts of the reports"}
	textSentCount        = lang.Text{RU: "Отправлено: {n} из {all}", EN: "Sent: {n} of {all}"}
	textCopyTicks        = lang.Text{RU: "Копирование само ставит галочку.", EN: "Copying a text ticks it."}
	textPasteInThread    = lang.Text{RU: "Скопировано. Вставьте в тему.", EN: "Copied. Paste it into the thread."}
	textPasteFor         = lang.Text{RU: "Вставьте в переписку: {reader}.", EN: "Now paste it for {reader}."}
	textAllSent          = lang.Text{RU: "На сегодня всё.", EN: "That is all for today."}
	textCopyPublic       = lang.Text{RU: "Копировать в тему: {title}", EN: "Copy for the thread: {title}"}
	textToTurn           = lang.Text{RU: "Дальше: ход {turn}", EN: "Next: turn {turn}"}
	textLaterCorrections = lang.Text{RU: "Поправки ждут и в следующих ходах:", EN: "Corrections wait in later turns too:"}
	textChats            = lang.Text{RU: "Кланы и общие переписки", EN: "Clans and shared chats"}
	textChatMembers      = lang.Text{RU: "Читают: {nicks}", EN: "Read by {nicks}"}
	textReports          = lang.Text{RU: "Личные отчёты", EN: "Private reports"}
	textHasLastWord      = lang.Text{RU: "Покидает игру, положено последнее слово.", EN: "Leaves the game, and has a last word."}
	textShowTextOf       = lang.Text{RU: "Текст и ссылка: {reader}", EN: "The text and link for {reader}"}
	textSentTo           = lang.Text{RU: "Отправлено: {reader}", EN: "Sent to {reader}"}
	textAnonymous        = lang.Text{RU: "Анонимки", EN: "Anonymous messages"}
	textCorrection       = lang.Text{RU: "поправка", EN: "correction"}
	textSpare            = lang.Text{RU: "Поправка, если прежний текст уже ушёл", EN: "A correction, if the earlier text went out"}
	textThreadLink       = lang.Text{RU: "Ссылка на тему", EN: "Link to the thread"}
	textConversationLink = lang.Text{RU: "Ссылка на переписку: откроется при копировании", EN: "Link to the conversation, opened when you copy"}
	textLinkHint         = lang.Text{RU: "Откроется при копировании", EN: "It opens when you copy"}
	textUnsent           = lang.Text{RU: "{turn}: осталось отправить — {n}.", EN: "{turn}: {n} still to send."}
	textToChecklist      = lang.Text{RU: "К списку", EN: "To the checklist"}
)
