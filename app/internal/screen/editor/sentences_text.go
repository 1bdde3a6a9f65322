package editor

import "metro2019/engine/lang"

var (
	textRulesRefused   = lang.Text{RU: "Так изменить нельзя. {why}", EN: "That change cannot be made. {why}"}
	textRulesNotLoaded = lang.Text{RU: "Файл «{file}» не загружен: в правилах есть ошибки.", EN: "“{file}” was not loaded: the rules have faults."}
	textRulesReplaced  = lang.Text{RU: "В черновике теперь правила «{name}».", EN: "The draft now holds the rules “{name}”."}
	textRulesApplied   = lang.Text{RU: "Новые правила действуют с хода {n}", EN: "The new rules apply from turn {n}"}
	textNoRuleset      = lang.Text{RU: "Выберите правила.", EN: "Choose a ruleset."}
	textSimBadGames    = lang.Text{RU: "Партий может быть от 1 до {max}.", EN: "There can be 1 to {max} games."}
	textSimBadPlayers  = lang.Text{RU: "Эти правила нельзя раздать на столько игроков.", EN: "These rules cannot be dealt to that many players."}
	textSimFailed      = lang.Text{
		RU: "Расчёт прервался. Попробуйте ещё раз или закройте другие вкладки.",
		EN: "The simulation broke off. Try again, or close other tabs.",
	}

	textSimTitle = lang.Text{RU: "Проверка баланса", EN: "Test the balance"}
	textSimHint  = lang.Text{
		RU: "Боты играют целые партии и знают только то, что знал бы игрок. На ходу {turns} партия остаётся без исхода.",
		EN: "Bots play whole games, knowing only what a player would. A game stops undecided at turn {turns}.",
	}
	textSimRules    = lang.Text{RU: "Правила", EN: "Rules"}
	textSimAgainst  = lang.Text{RU: "Сравнить с", EN: "Compare with"}
	textSimAlone    = lang.Text{RU: "не сравнивать", EN: "nothing"}
	textSimPolicy   = lang.Text{RU: "Как играют боты", EN: "How the bots play"}
	textSimGames    = lang.Text{RU: "Партий", EN: "Games"}
	textSimPlayers  = lang.Text{RU: "Игроков (необязательно)", EN: "Players (optional)"}
	textSimSeed     = lang.Text{RU: "Ключ жеребьёвки", EN: "Seed"}
	textSimStart    = lang.Text{RU: "Запустить", EN: "Run"}
	textSimStop     = lang.Text{RU: "Остановить", EN: "Stop"}
	textSimPlayed   = lang.Text{RU: "Сыграно: {n} из {all}", EN: "Played: {n} of {all}"}
	textSimStopped  = lang.Text{RU: "Остановлено. Сыграно: {n} из {all}", EN: "Stopped. Played: {n} of {all}"}
	textSimWins     = lang.Text{RU: "Доля побед", EN: "Share of wins"}
	textSimWinsHint = lang.Text{
		RU: "Черта и числа справа — 95-процентный интервал. В одной партии может победить несколько сторон.",
		EN: "The line and the small figures are the 95% interval. Several sides can win one game.",
	}
	textSimLength       = lang.Text{RU: "Длина партии в ходах", EN: "Length of a game, in turns"}
	textSimRebirth      = lang.Text{RU: "Ход Перерождения", EN: "Turn of the Rebirth"}
	textSimSurvival     = lang.Text{RU: "Выживаемость ролей", EN: "Survival by role"}
	textSimSurvivalHint = lang.Text{
		RU: "Как часто получивший роль ни разу не выбывает.",
		EN: "How often a player who is dealt the role never leaves the game.",
	}
	textSimNever   = lang.Text{RU: "Не случилось ни разу.", EN: "It never happened."}
	textSimTurns   = lang.Text{RU: "В среднем {mean}; обычно от {low} до {high}.", EN: "Mean {mean}; usually {low} to {high}."}
	textSimHappens = lang.Text{RU: "Случается в {share}% партий.", EN: "It happens in {share}% of games."}

	textRulesTitle   = lang.Text{RU: "Правила: {name}", EN: "Rules: {name}"}
	textRulesOfGame  = lang.Text{RU: "Этой игры", EN: "Of this game"}
	textRulesForNew  = lang.Text{RU: "Для новой игры", EN: "For a new game"}
	textRulesTabs    = lang.Text{RU: "Разделы правил", EN: "Parts of the rules"}
	textRulesIndex   = lang.Text{RU: "Справочник", EN: "Index"}
	textRulesBalance = lang.Text{RU: "Баланс", EN: "Balance"}
	textRulesFile    = lang.Text{RU: "Файл", EN: "File"}
	textOriginsHint  = lang.Text{
		RU: "Пометки говорят, откуда правило. Реконструкция — наша догадка там, где у автора игры нет карточки. Откройте любую карточку, чтобы прочитать или изменить её.",
		EN: "The marks say where a rule comes from. A reconstructed one is our guess where the game's author gave no card. Open any card to read or change it.",
	}
	textRoleUndealt = lang.Text{RU: "не раздаётся", EN: "not dealt"}
	textStepsHint   = lang.Text{
		RU: "Ход обрабатывается сверху вниз. Чтобы перенести способность на другой шаг, откройте её. Чтобы атаки шага шли одновременно, откройте шаг.",
		EN: "A turn is resolved from the top down. To move an ability to another step, open it. To make a step's attacks simultaneous, open the step.",
	}
	textStepFixed     = lang.Text{RU: "не сдвигается", EN: "fixed"}
	textTurnEnd       = lang.Text{RU: "Конец хода", EN: "The end of the turn"}
	textRulesFileHint = lang.Text{
		RU: "Файл правил можно передать другому ведущему или сохранить для следующей игры.",
		EN: "A ruleset file can go to another GM, or be kept for the next game.",
	}
	textRulesExport      = lang.Text{RU: "Скачать правила", EN: "Download the rules"}
	textRulesImport      = lang.Text{RU: "Загрузить из файла", EN: "Load from a file"}
	textRulesBroken      = lang.Text{RU: "Файл не принят. Что в нём не так:", EN: "The file was refused. This is what is wrong with it:"}
	textRulesReplace     = lang.Text{RU: "Взять другие правила", EN: "Start from other rules"}
	textRulesReplaceHint = lang.Text{RU: "Они заменят черновик целиком. Это можно отменить.", EN: "They replace the whole draft. You can undo that."}
	textRulesManual      = lang.Text{RU: "Как менять правила", EN: "How to change the rules"}
	textRulesPlanned     = lang.Text{RU: "Правила, показанные здесь, вступят в силу с хода {n}.", EN: "The rules shown here take effect in turn {n}."}
	textNewRole          = lang.Text{RU: "Новая роль", EN: "A new role"}
	textNewClan          = lang.Text{RU: "Новый клан", EN: "A new clan"}
	textNewClanHint      = lang.Text{
		RU: "Клан получит статус, рядового бойца, мафкилл и условие победы. Всё это можно изменить.",
		EN: "It gets a status, a plain member, a kill and a win. You can change them all.",
	}
	textNewName        = lang.Text{RU: "Название", EN: "Name"}
	textNewKind        = lang.Text{RU: "Что делает", EN: "What it does"}
	textNewAdd         = lang.Text{RU: "Добавить", EN: "Add"}
	textNewForRole     = lang.Text{RU: "Придумать для этой роли", EN: "Make up for this role"}
	textNewForRoleHint = lang.Text{
		RU: "Готовые способности отмечаются в разделе «Как работает».",
		EN: "Existing abilities are ticked under “How it works”.",
	}
	textNewAbility    = lang.Text{RU: "Новую способность", EN: "A new ability"}
	textNewPassive    = lang.Text{RU: "Новую пассивную способность", EN: "A new passive"}
	textNewSide       = lang.Text{RU: "Своё условие победы", EN: "Its own way to win"}
	textRuleBack      = lang.Text{RU: "Назад", EN: "Back"}
	textRuleWords     = lang.Text{RU: "Правило", EN: "The rule"}
	textRuleGenerated = lang.Text{
		RU: "Это описание составлено по самому правилу. Игроки увидят его, пока у карточки нет своего текста.",
		EN: "This description is made from the rule itself. Players see it while the card has no text of its own.",
	}
	textRuleApplied = lang.Text{RU: "Как это применяет пульт: {words}", EN: "As the desk applies it: {words}"}
	textRuleKin     = lang.Text{RU: "Связанные правила", EN: "Related rules"}
	textRuleEdit    = lang.Text{RU: "Изменить", EN: "Change"}
	textRuleRemove  = lang.Text{RU: "Удалить карточку", EN: "Remove this card"}
	textRuleAmended = lang.Text{
		RU: "Прежний текст расходится с правилом, поэтому к нему дописана поправка. Лучше переписать его целиком.",
		EN: "The old text no longer matches the rule, so it has an amendment. It is better to rewrite it.",
	}
	textRuleRewrite = lang.Text{RU: "Заменить описанием от пульта", EN: "Use the desk's description instead"}
	textRulePast    = lang.Text{
		RU: "Так правило выглядело в том ходу. С тех пор правила менялись.",
		EN: "This is the rule as it stood in that turn. The rules have been edited since.",
	}
	textRulePresent  = lang.Text{RU: "Показать нынешнее", EN: "Show the present one"}
	textDraftOwn     = lang.Text{RU: "Ваши правки", EN: "Your edits"}
	textDraftPending = lang.Text{RU: "Правки ещё не действуют в игре", EN: "These edits are not yet in the game"}
	textDraftUnseen  = lang.Text{
		RU: "Игроки этих правок не увидят, так что объявление не нужно.",
		EN: "Players will not see these edits, so they need no announcement.",
	}
	textDraftUndo        = lang.Text{RU: "Отменить правку", EN: "Undo the edit"}
	textDraftDiscard     = lang.Text{RU: "Сбросить все", EN: "Discard all"}
	textDraftPlay        = lang.Text{RU: "Начать игру по этим правилам", EN: "Start a game with these rules"}
	textDraftApply       = lang.Text{RU: "Применить", EN: "Apply"}
	textDraftFrom        = lang.Text{RU: "с хода {n}", EN: "from turn {n}"}
	textDraftTurn        = lang.Text{RU: "С какого хода", EN: "From which turn"}
	textAnnouncements    = lang.Text{RU: "Объявления об изменении правил", EN: "Announcements of rule changes"}
	textAnnouncementDue  = lang.Text{RU: "Ждёт отправки в тему", EN: "To be posted in the thread"}
	textAnnouncementSent = lang.Text{RU: "Отправлено", EN: "Posted"}

	textCheckBalance = lang.Text{RU: "Проверить баланс", EN: "Check the balance"}
)
