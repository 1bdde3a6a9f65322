package view

import "metro2019/engine/lang"

var (
	textStart      = lang.Text{RU: "Начало игры", EN: "The start"}
	textTurn       = lang.Text{RU: "Ход {turn}", EN: "Turn {turn}"}
	textTurnOpen   = lang.Text{RU: "идёт", EN: "open"}
	textTurnSealed = lang.Text{RU: "закрыт", EN: "closed"}
	textAllTurns   = lang.Text{RU: "Все ходы", EN: "All turns"}
	textPrevTurn   = lang.Text{RU: "Предыдущий ход", EN: "Previous turn"}
	textNextTurn   = lang.Text{RU: "Следующий ход", EN: "Next turn"}

	textStages       = lang.Text{RU: "Этапы хода", EN: "Stages of the turn"}
	textStageMoves   = lang.Text{RU: "Ходы", EN: "Moves"}
	textStageReview  = lang.Text{RU: "Разбор", EN: "Review"}
	textStageClose   = lang.Text{RU: "Закрытие", EN: "Closing"}
	textStageResults = lang.Text{RU: "Итоги", EN: "Results"}
	textToReview     = lang.Text{RU: "Дальше: разбор", EN: "Next: review"}
	textToClose      = lang.Text{RU: "Дальше: закрытие хода", EN: "Next: close the turn"}
)
