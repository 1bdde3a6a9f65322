package rulesets

import "metro2019/engine/lang"

var (
	textRulesNotKept = lang.Text{
		RU: "Черновик правил не сохранился в браузере. Скачайте его на вкладке «Файл».",
		EN: "The browser did not keep the draft. Download it from the File tab.",
	}
	textRulesClash = lang.Text{
		RU: "Правила игры тем временем изменились, и ваш черновик с ними не сходится. Внесите правки заново.",
		EN: "The game's rules have changed meanwhile, and your draft does not fit them. Make your edits again.",
	}
	textRulesNeedPlanned = lang.Text{
		RU: "С хода {from} эти правки ввести нельзя: они опираются на изменение, которое назначено на более поздний ход. Выберите ход {n} или позже.",
		EN: "These edits cannot start in turn {from}: they rest on a change that is planned for a later turn. Choose turn {n} or later.",
	}
	textRulesOwn       = lang.Text{RU: "Свои правила: {name}", EN: "My own rules: {name}"}
	textRulesGame      = lang.Text{RU: "Правила открытой игры", EN: "The open game's rules"}
	textRulesGameDraft = lang.Text{RU: "Они же с черновиком правок", EN: "The same with my draft"}
)
