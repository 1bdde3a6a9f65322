package library

import "metro2019/engine/lang"

var (
	textStorageAlreadyHere = lang.Text{RU: "Игра «{title}» уже есть на пульте", EN: "The game “{title}” is already here"}
	textStorageTwoTabs     = lang.Text{
		RU: "Игру «{title}» изменили в двух вкладках сразу",
		EN: "The game “{title}” was changed in two tabs at once",
	}
	textStorageHere     = lang.Text{RU: "На пульте", EN: "On this desk"}
	textStorageInFile   = lang.Text{RU: "В файле", EN: "In the file"}
	textStorageOtherTab = lang.Text{RU: "В другой вкладке", EN: "In the other tab"}
	textStorageThisTab  = lang.Text{RU: "В этой вкладке", EN: "In this tab"}
	textStorageSame     = lang.Text{RU: "Копии одинаковые.", EN: "The copies are the same."}
	textStorageAhead    = lang.Text{
		RU: "Копия на пульте новее: в ней есть всё, что в файле, и не только.",
		EN: "This desk's copy is ahead: it has all that the file has, and more.",
	}
	textStorageBehind = lang.Text{
		RU: "Файл новее: в нём есть всё, что на пульте, и не только.",
		EN: "The file is ahead: it has all that this desk has, and more.",
	}
	textStorageDiverged = lang.Text{
		RU: "Копии разошлись: в каждой есть то, чего нет в другой.",
		EN: "The copies have diverged: each has something that the other lacks.",
	}
	textStorageProgress = lang.Text{
		RU: "{side}: закрыто ходов — {sealed}, записей в открытом ходу — {entries}.",
		EN: "{side}: turns closed, {sealed}; entries in the open turn, {entries}.",
	}
	textStorageWillAdd = lang.Text{
		RU: "При объединении добавится сообщений и решений: {count}.",
		EN: "Messages and decisions that a merge adds: {count}.",
	}
	textStorageConflicts = lang.Text{
		RU: "В этом копии спорят, и выбрать придётся одну:",
		EN: "The copies disagree on these, so one must win:",
	}
	textStorageConflictTable = lang.Text{
		RU: "Роли розданы по-разному. Такие копии не объединить: останется одна целиком.",
		EN: "The deals differ. Such copies cannot be mixed: one is kept whole.",
	}
	textStorageMerge          = lang.Text{RU: "Объединить", EN: "Merge"}
	textStoragePreferHere     = lang.Text{RU: "Объединить, в споре прав пульт", EN: "Merge; this desk wins"}
	textStoragePreferFile     = lang.Text{RU: "Объединить, в споре прав файл", EN: "Merge; the file wins"}
	textStoragePreferOtherTab = lang.Text{RU: "Объединить, в споре права другая вкладка", EN: "Merge; the other tab wins"}
	textStoragePreferThisTab  = lang.Text{RU: "Объединить, в споре права эта вкладка", EN: "Merge; this tab wins"}
	textStorageKeepHere       = lang.Text{RU: "Оставить как есть", EN: "Leave it as it is"}
	textStorageKeepOtherTab   = lang.Text{RU: "Оставить копию другой вкладки", EN: "Keep the other tab's copy"}
	textStorageTakeFile       = lang.Text{RU: "Откатить к файлу", EN: "Go back to the file"}
	textStorageTakeThisTab    = lang.Text{RU: "Взять копию этой вкладки", EN: "Take this tab's copy"}
	textStorageKeptAnyway     = lang.Text{
		RU: "Что бы вы ни выбрали, нынешняя копия не пропадёт: перед изменением она станет точкой восстановления.",
		EN: "Whatever you choose, the present copy is not lost: before any change it becomes a restore point.",
	}

	textMergeAheadBut = lang.Text{
		RU: "Копия на пульте новее, но в файле осталось то, что здесь отменено.",
		EN: "This desk's copy is ahead, but the file still has things that were taken back here.",
	}
	textMergeBehindBut = lang.Text{
		RU: "Файл новее, но в нём отменено или изменено то, что есть на пульте.",
		EN: "The file is ahead, but it takes back or changes things that this desk has.",
	}
	textMergeReorders = lang.Text{
		RU: "Сообщения вставлены в разном порядке. Он станет общим: от него зависит, какое из сообщений одной минуты было раньше.",
		EN: "The messages were pasted in different orders. The copies will share one, which decides between messages of the same minute.",
	}
	textMergeLoses        = lang.Text{RU: "{side} объединение уберёт или изменит вот что:", EN: "{side}, a merge removes or changes these:"}
	textMergeReopens      = lang.Text{RU: "Ход {turn} закрыт, а откроется снова.", EN: "Turn {turn} is closed, and will be open again."}
	textMergeOtherResults = lang.Text{RU: "Ход {turn} закрыт, а получит итоги из второй копии.", EN: "Turn {turn} is closed, and will get the other copy's results."}
	textMergeAlso         = lang.Text{RU: "Если выбрать «{choice}», в нынешней копии изменится ещё и это:", EN: "With “{choice}”, the present copy also loses these:"}
	textMergeBecause      = lang.Text{RU: "К нему добавится:", EN: "It gains:"}
	textMergeKeep         = lang.Text{RU: "Объединить, но это сохранить", EN: "Merge, but keep these"}
	textMergeKeepHow      = lang.Text{
		RU: "Если сохранить, закрытые ходы останутся как есть. Новые сообщения к ним станут вопросами открытого хода, а решения не войдут.",
		EN: "If you keep them, closed turns stay as they are. New messages for them become questions of the open turn, and decisions are left out.",
	}
	textMergeKeepWins    = lang.Text{RU: "В споре тогда права та же копия.", EN: "That copy then wins the disputes too."}
	textMergeNow         = lang.Text{RU: "Сейчас", EN: "Now"}
	textMergeThen        = lang.Text{RU: "Станет", EN: "After"}
	textMergeGoes        = lang.Text{RU: "Удалится", EN: "Removed"}
	textMergeNone        = lang.Text{RU: "нет", EN: "none"}
	textMergeAsks        = lang.Text{RU: "ждёт вашего ответа", EN: "waits for your answer"}
	textMergeNoMove      = lang.Text{RU: "не ход", EN: "no move"}
	textMergeIsMove      = lang.Text{RU: "выбрано ходом клана", EN: "chosen as the clan's move"}
	textMergeQuoted      = lang.Text{RU: "«{text}»", EN: "“{text}”"}
	textMergeNewDeal     = lang.Text{RU: "Роли розданы заново: эта раздача пропадёт.", EN: "The roles have been dealt again: this deal goes."}
	textMergeLanguage    = lang.Text{RU: "русский", EN: "English"}
	textMergeOtherText   = lang.Text{RU: "другие тексты", EN: "other texts"}
	textMergeNoWinner    = lang.Text{RU: "победителей нет", EN: "nobody won"}
	textMergeTicks       = lang.Text{RU: "Отметки «отправлено», {turn}: {names}.", EN: "“Sent” ticks, {turn}: {names}."}
	textMergeAgain       = lang.Text{RU: "Ход {turn} закрыт с разными итогами или текстами", EN: "Turn {turn} was closed with different results or texts"}
	textMergeNothingMore = lang.Text{RU: "своих строк нет", EN: "no lines of its own"}

	textMergeEntry      = lang.Text{RU: "Запись хода {turn}", EN: "An entry of turn {turn}"}
	textMergeRules      = lang.Text{RU: "Правила с хода {turn}", EN: "The rules from turn {turn}"}
	textMergeDay        = lang.Text{RU: "Срок хода {turn}", EN: "The deadline of turn {turn}"}
	textMergeEnd        = lang.Text{RU: "Исход игры", EN: "How the game ended"}
	textMergeTitle      = lang.Text{RU: "Название", EN: "The title"}
	textMergeNick       = lang.Text{RU: "Ник игрока", EN: "A player's nick"}
	textMergeAlias      = lang.Text{RU: "Другое имя игрока {name}", EN: "Another name of {name}"}
	textMergeGM         = lang.Text{RU: "Ник ведущего", EN: "A game master's nick"}
	textMergeResultLink = lang.Text{RU: "Адрес итогов хода {name}", EN: "The address of turn {name}'s results"}
	textMergeLink       = lang.Text{RU: "Ссылка на переписку: {name}", EN: "A conversation's link: {name}"}
	textMergeSpectator  = lang.Text{RU: "Зритель {name}", EN: "The spectator {name}"}
	textMergeWord       = lang.Text{RU: "Выученное слово «{name}»", EN: "The taught word “{name}”"}
	textMergeIntro      = lang.Text{RU: "Вступление", EN: "The introduction"}
	textMergeHeader     = lang.Text{RU: "Шапка поста", EN: "The post's header"}
	textMergeFooter     = lang.Text{RU: "Подпись поста", EN: "The post's footer"}
	textMergeFlavour    = lang.Text{RU: "Художественный текст хода {turn}", EN: "The story of turn {turn}"}
	textMergeRebirth    = lang.Text{RU: "Текст Перерождения", EN: "The Rebirth's text"}
	textMergeWording    = lang.Text{RU: "Оформление хода {turn}", EN: "The style of turn {turn}"}
	textMergeLang       = lang.Text{RU: "Язык постов", EN: "The language of posts"}
	textMergeDialect    = lang.Text{RU: "Разметка форума", EN: "The forum's markup"}
	textMergeLimit      = lang.Text{RU: "Предел длины сообщения", EN: "The longest message"}
	textMergeZone       = lang.Text{RU: "Время форума, минут от московского", EN: "The forum's time, in minutes from Moscow's"}
	textMergeOther      = lang.Text{RU: "Заметки пульта, {turn}.", EN: "The desk's own notes, {turn}."}
)
