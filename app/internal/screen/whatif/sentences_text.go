package whatif

import "metro2019/engine/lang"

var (
	textWhatIfAdopted    = lang.Text{RU: "Вариант «что если» принят в ход {n}", EN: "The what-if is adopted into turn {n}"}
	textWhatIfUnfinished = lang.Text{
		RU: "Выберите игрока, действие и всё, что в нём нужно назвать.",
		EN: "Choose the player, the action and all that it names.",
	}

	textWhatIfTitle  = lang.Text{RU: "Что если: копия хода {n}", EN: "What if: a copy of turn {n}"}
	textWhatIfBack   = lang.Text{RU: "К ходу", EN: "Back to the turn"}
	textWhatIfResult = lang.Text{RU: "Что изменится", EN: "What would differ"}
	textWhatIfHint   = lang.Text{
		RU: "Измените действия, жребий или настройки — здесь появятся только отличия. Настоящая игра не меняется.",
		EN: "Change actions, draws or settings, and only what differs will show here. The real game is untouched.",
	}
	textWhatIfChange   = lang.Text{RU: "Что предположить", EN: "What to suppose"}
	textWhatIfAdd      = lang.Text{RU: "Добавить или заменить действие", EN: "Add or replace an action"}
	textWhatIfOrders   = lang.Text{RU: "Убрать или принять присланное действие", EN: "Drop or accept an action that was sent"}
	textWhatIfDraws    = lang.Text{RU: "Другой жребий", EN: "Another draw"}
	textWhatIfSettings = lang.Text{RU: "Другие настройки", EN: "Other settings"}
	textWhatIfTry      = lang.Text{RU: "Попробовать", EN: "Try it"}
	textWhatIfForget   = lang.Text{RU: "Забыть это предположение", EN: "Forget this supposition"}
	textWhatIfDrop     = lang.Text{RU: "Убрать", EN: "Drop"}
	textWhatIfAccept   = lang.Text{RU: "Принять", EN: "Accept"}
	textWhatIfRefused  = lang.Text{RU: "отклонено", EN: "refused"}
	textWhatIfNone     = lang.Text{RU: "На этом ходу их нет.", EN: "This turn has none."}
	textWhatIfWaits    = lang.Text{RU: "Сначала решите исход ручной способности.", EN: "Settle the manual ability first."}
	textWhatIfSame     = lang.Text{RU: "Исход тот же.", EN: "The outcome is the same."}
	textWhatIfAll      = lang.Text{RU: "Все отличия в разборе", EN: "Every difference in the trace"}
	textWhatIfAdopt    = lang.Text{RU: "Принять в игру", EN: "Adopt into the game"}
	textWhatIfWithout  = lang.Text{RU: "Без действия: {order}", EN: "Without the action: {order}"}
	textWhatIfNthDraw  = lang.Text{RU: "Это {n}-й такой жребий за ход.", EN: "It is draw {n} of its kind in the turn."}
	textWhatIfIdlePin  = lang.Text{RU: "Не действует: при остальных предположениях так не выпадает.", EN: "No effect: the other suppositions rule it out."}
	textWhatIfReopens  = lang.Text{
		RU: "Этот ход закрыт. Если принять вариант, ход откроется заново, и пульт подготовит исправления.",
		EN: "This turn is closed. Adopting reopens it, and the desk drafts the corrections.",
	}
)
