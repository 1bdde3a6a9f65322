package closing

import "metro2019/engine/lang"

var (
	textNotOpen       = lang.Text{RU: "Ход {turn} сейчас не открыт.", EN: "Turn {turn} is not the open one."}
	textQuestionsOpen = lang.Text{RU: "Ход не закрыт. Вопросов без ответа: {n}.", EN: "The turn is not closed. Questions with no answer: {n}."}
	textSealed        = lang.Text{RU: "Ход {turn} закрыт.", EN: "Turn {turn} is closed."}
	textResealed      = lang.Text{RU: "Ходы {turn}–{last} закрыты заново.", EN: "Turns {turn}–{last} are closed again."}
	textReopened      = lang.Text{RU: "Ход {turn} открыт заново. Разосланные тексты сохранены.", EN: "Turn {turn} is reopened. The texts that were sent are kept."}
	textReplayStopped = lang.Text{RU: "Пересчёт остановился на ходу {turn}, он оставлен открытым. {why}", EN: "The replay stopped at turn {turn}, which is left open. {why}"}
	textBadNextDay    = lang.Text{RU: "Укажите день следующего дедлайна: не раньше нынешнего.", EN: "Give the next deadline's day: no earlier than this one's."}
	textNextDaySet    = lang.Text{RU: "Следующий дедлайн перенесён.", EN: "The next deadline is moved."}
	textReworded      = lang.Text{RU: "Тексты хода написаны с нынешним оформлением.", EN: "The turn's texts now have the present wording."}
	textStands        = lang.Text{RU: "Ход {turn} оставлен таким, каким был опубликован.", EN: "Turn {turn} stands as it was published."}
	textCannotStand   = lang.Text{
		RU: "Ход не удаётся вернуть к опубликованному: с тех пор изменились правила или следующие ходы. Верните их как было или закройте ход с поправками.",
		EN: "The turn cannot be put back as published: the rules or later turns have changed since. Change them back, or close it with corrections.",
	}
	textReopenedNote = lang.Text{RU: "Ход открыт заново. Что от правок меняется в разосланном, видно на этапе «Закрытие».", EN: "This turn is reopened. The stage “Closing” shows what your edits change in the texts you sent."}
	textChangedNote  = lang.Text{RU: "Ход изменился после рассылки. Разошлите поправки или верните его к опубликованному.", EN: "This turn has changed since it was sent. Send the corrections, or put it back as it was published."}

	textOwed    = lang.Text{RU: "По моей ошибке в отчёт за ход {turn} не попало:\n{lines}", EN: "By my mistake, your report for turn {turn} lacked this:\n{lines}"}
	textApology = lang.Text{RU: "На ходу {turn} была моя ошибка. Его итоги остаются в силе.", EN: "I made a mistake in turn {turn}. Its results stand."}
	textNoAmend = lang.Text{RU: "Это возмещение уже внесено.", EN: "That has already been entered."}
	textAmended = lang.Text{RU: "Напоминание об ошибке убрано.", EN: "The reminder of the mistake is gone."}

	textDepends          = lang.Text{RU: "От чего зависит исход", EN: "What the outcome rests on"}
	textDependsBusy      = lang.Text{RU: "Идёт проверка…", EN: "Checking…"}
	textDependsOnNothing = lang.Text{
		RU: "Исход не зависит ни от настроек, ни от неизвестного времени сообщений, ни от реконструированных правил.",
		EN: "It rests on no setting, unknown message time or reconstructed rule.",
	}
	textDependsSettings = lang.Text{RU: "От настроек", EN: "On settings"}
	textDependsTimes    = lang.Text{RU: "От неизвестного времени сообщений", EN: "On unknown message times"}
	textDependsRules    = lang.Text{RU: "От реконструированных правил", EN: "On reconstructed rules"}
	textIfSetting       = lang.Text{RU: "{name}: «{value}»", EN: "{name}: “{value}”"}
	textIfFirst         = lang.Text{RU: "{nick}: если сообщение пришло раньше всех", EN: "{nick}: if the message came first of all"}
	textIfLast          = lang.Text{
		RU: "{nick}: если сообщение пришло перед самым дедлайном",
		EN: "{nick}: if the message came just before the deadline",
	}
	textIfLate   = lang.Text{RU: "{nick}: если сообщение опоздало", EN: "{nick}: if the message was late"}
	textIfNoRule = lang.Text{RU: "Без правила «{name}»", EN: "Without the rule “{name}”"}

	pluralQuestions     = lang.Plural{RU: [3]string{"вопрос", "вопроса", "вопросов"}, EN: [2]string{"question", "questions"}}
	textBeforeSealing   = lang.Text{RU: "Всё ли на месте?", EN: "Is everything in?"}
	textSeal            = lang.Text{RU: "Закрыть ход {turn}", EN: "Close turn {turn}"}
	textReseal          = lang.Text{RU: "Закрыть ходы {turn}–{last} заново", EN: "Close turns {turn}–{last} again"}
	textSealHint        = lang.Text{RU: "После закрытия тексты уже не изменятся, и их можно будет копировать.", EN: "Once the turn is closed its texts are final, and you can copy them."}
	textCountAsRead     = lang.Text{RU: "Не проверено: {questions}. Эти сообщения пойдут в ход так, как прочитаны сейчас.", EN: "Not checked: {questions}. Those messages will count as they are read now."}
	textRivalsLeft      = lang.Text{RU: "{clan}: не выбрано, какой пост считать ходом. Сработает то, что написано раньше: {orders}.", EN: "{clan}: no post is chosen as the move. What was written first will be carried out: {orders}."}
	textNoneOfThem      = lang.Text{RU: "ничего, все эти действия отклонены", EN: "nothing, as all those actions are refused"}
	textQuestionsLeft   = lang.Text{RU: "Без ответа: {questions}. Эти действия в ход не попадут.", EN: "Not settled: {questions}. Those actions will not count."}
	textSettleQuestions = lang.Text{RU: "Ответить", EN: "Settle them"}
	textSealAnyway      = lang.Text{RU: "Всё равно закрыть", EN: "Close it anyway"}
	textNoMovesYet      = lang.Text{RU: "На этом ходу нет ни одного действия.", EN: "This turn has no actions at all."}
	textAnswerFirst     = lang.Text{RU: "Ход нельзя закрыть, пока не решён исход этой способности.", EN: "The turn cannot be closed until you decide what this ability comes to."}
	textNextHasPassed   = lang.Text{
		RU: "Следующий дедлайн уже прошёл. Перенесите его, прежде чем закрыть ход: он попадёт в пост с итогами.",
		EN: "The next deadline has already passed. Move it before you close the turn, as the result post gives it.",
	}
	textEndedEarly = lang.Text{
		RU: "Большинство завершило голосование досрочно. На следующий ход нужно {hours} ч, поэтому его дедлайн можно приблизить: {when}.",
		EN: "A majority has ended the vote early. The next turn needs {hours} hours, so its deadline can come forward: {when}.",
	}
	textBringForward   = lang.Text{RU: "Приблизить дедлайн", EN: "Bring the deadline forward"}
	textNextDeadline   = lang.Text{RU: "День следующего дедлайна", EN: "Day of the next deadline"}
	textFlavour        = lang.Text{RU: "Ваша история этого хода", EN: "Your story of this turn"}
	textFlavourExample = lang.Text{RU: "Ночью повсюду погас свет…", EN: "In the night all the lights went out…"}
	textOldWording     = lang.Text{RU: "Язык, оформление и дедлайн в этих текстах оставлены прежними.", EN: "These texts keep the language, wording and deadline that they were sent with."}
	textReword         = lang.Text{RU: "Взять нынешние", EN: "Use the present ones"}
	textFoundMistake   = lang.Text{RU: "Нашлась ошибка?", EN: "Found a mistake?"}
	textReopenLead     = lang.Text{
		RU: "Откройте ход и исправьте её. Пульт покажет, какие из разосланных текстов от этого меняются, здесь и в следующих ходах. Дальше на выбор:",
		EN: "Reopen the turn and put it right. The desk shows which of the texts you sent would change, in this turn and later ones. Then you choose:",
	}
	textReopenCorrect = lang.Text{RU: "закрыть ход заново и разослать готовые поправки;", EN: "close it again, and send the drafted corrections;"}
	textReopenStand   = lang.Text{RU: "оставить всё как было и возместить потери на следующем ходу.", EN: "let it stand, and make amends in the next turn."}
	textReopen        = lang.Text{RU: "Открыть ход {turn} заново", EN: "Reopen turn {turn}"}
	textLetStand      = lang.Text{RU: "Оставить как было", EN: "Let it stand"}
	textRevision      = lang.Text{RU: "Меняется текстов: {n}", EN: "Texts that change: {n}"}
	textRevisionStops = lang.Text{RU: "Пересчёт остановится на ходу {turn}. {why}", EN: "The replay will stop at turn {turn}. {why}"}
	textNoChanges     = lang.Text{RU: "Всё разосланное остаётся верным.", EN: "All that you sent is still right."}
	textWas           = lang.Text{RU: "Было:", EN: "Was:"}
	textNow           = lang.Text{RU: "Верно:", EN: "Right:"}
	textNewText       = lang.Text{RU: "раньше не было", EN: "new"}
	textOtherReaders  = lang.Text{RU: "другие адресаты", EN: "other readers"}
	textMistake       = lang.Text{RU: "Ошибка хода {turn} оставлена в силе", EN: "The mistake of turn {turn} stands"}
	textLessons       = lang.Text{RU: "Кто что из-за неё узнал", EN: "Who learned what from it"}
	textWasTold       = lang.Text{RU: "Сообщено:", EN: "Told:"}
	textWasNotTold    = lang.Text{RU: "Не сообщено:", EN: "Not told:"}
	textAmends        = lang.Text{RU: "Чем можно возместить на этом ходу", EN: "Amends that you can make in this turn"}
	textEnterAmend    = lang.Text{RU: "Внести", EN: "Enter"}
	textAmendsDone    = lang.Text{RU: "С этим покончено", EN: "Done with this"}
)
