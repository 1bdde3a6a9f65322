package review

import "metro2019/engine/lang"

var (
	textRuleLink = lang.Text{RU: "правило", EN: "rule"}
	textRuleOpen = lang.Text{RU: "Открыть правило", EN: "Open the rule"}

	textWhy       = lang.Text{RU: "Почему?", EN: "Why?"}
	textWhyNeeded = lang.Text{
		RU: "Этого не случилось бы без любого из этих действий:",
		EN: "It would not have happened without any one of these:",
	}
	textWhyNoneNeeded = lang.Text{RU: "Ни одно действие в одиночку этого не решило.", EN: "No single action decided it."}
	textWhatIf        = lang.Text{RU: "Что если…", EN: "What if…"}

	textOutcome         = lang.Text{RU: "Чем кончился ход", EN: "The outcome"}
	textEmptySteps      = lang.Text{RU: "Показать пустые шаги", EN: "Show empty steps"}
	textNothingHappened = lang.Text{RU: "Ничего не произошло.", EN: "Nothing happened."}
	textRoutine         = lang.Text{RU: "Принятые сообщения: {n}", EN: "Accepted messages: {n}"}
	textLineTools       = lang.Text{RU: "Почему так и что можно сделать", EN: "Why, and what you can do"}
	textDrifted         = lang.Text{
		RU: "Разбор пересчитан нынешней версией пульта и расходится с тем, что было при закрытии хода. В силе опубликованные итоги.",
		EN: "This trace is worked out by today's desk, and differs from the turn as it was closed. What was published stands.",
	}
)
