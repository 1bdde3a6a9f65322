package desk

import "metro2019/engine/lang"

var (
	textRulesRefused   = lang.Text{RU: "Так изменить нельзя. {why}", EN: "That change cannot be made. {why}"}
	textRulesNotLoaded = lang.Text{RU: "Файл «{file}» не загружен: в правилах есть ошибки.", EN: "“{file}” was not loaded: the rules have faults."}
	textRulesNotKept   = lang.Text{
		RU: "Черновик правил не сохранился в браузере. Скачайте его на вкладке «Файл».",
		EN: "The browser did not keep the draft. Download it from the File tab.",
	}
	textRulesReplaced  = lang.Text{RU: "В черновике теперь правила «{name}».", EN: "The draft now holds the rules “{name}”."}
	textRulesApplied   = lang.Text{RU: "Новые правила действуют с хода {n}", EN: "The new rules apply from turn {n}"}
	textRulesOwn       = lang.Text{RU: "Свои правила: {name}", EN: "My own rules: {name}"}
	textRulesGame      = lang.Text{RU: "Правила открытой игры", EN: "The open game's rules"}
	textRulesGameDraft = lang.Text{RU: "Они же с черновиком правок", EN: "The same with my draft"}
	textNoRuleset      = lang.Text{RU: "Выберите правила.", EN: "Choose a ruleset."}

	textWhatIfAdopted    = lang.Text{RU: "Вариант «что если» принят в ход {n}", EN: "The what-if is adopted into turn {n}"}
	textWhatIfUnfinished = lang.Text{
		RU: "Выберите игрока, приказ и всё, что в нём нужно назвать.",
		EN: "Choose the player, the order and all that it names.",
	}
	textManualEmpty   = lang.Text{RU: "Впишите текст, который получит игрок.", EN: "Type the text that the player will get."}
	textManualSettled = lang.Text{RU: "Исход ручной способности записан", EN: "The manual ability is settled"}

	textSimGames   = lang.Text{RU: "Партий может быть от 1 до {max}.", EN: "There can be 1 to {max} games."}
	textSimPlayers = lang.Text{RU: "Эти правила нельзя раздать на столько игроков.", EN: "These rules cannot be dealt to that many players."}
	textSimFailed  = lang.Text{
		RU: "Расчёт прервался. Попробуйте ещё раз или закройте другие вкладки.",
		EN: "The simulation broke off. Try again, or close other tabs.",
	}
)
