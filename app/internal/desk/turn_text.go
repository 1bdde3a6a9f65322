package desk

import "metro2019/engine/lang"

var (
	textNotOpen       = lang.Text{RU: "Ход {turn} сейчас не открыт.", EN: "Turn {turn} is not the open one."}
	textQuestionsOpen = lang.Text{RU: "Ход не закрыт. Вопросов без ответа: {n}.", EN: "The turn is not closed. Questions with no answer: {n}."}
	textSealed        = lang.Text{RU: "Ход {turn} закрыт.", EN: "Turn {turn} is closed."}
	textResealed      = lang.Text{RU: "Ходы {turn}–{last} закрыты заново.", EN: "Turns {turn}–{last} are closed again."}
	textReopened      = lang.Text{RU: "Ход {turn} открыт заново. Разосланные тексты сохранены.", EN: "Turn {turn} is reopened. The texts that were sent are kept."}
	textReplayStopped = lang.Text{RU: "Пересчёт остановился на ходу {turn}, он оставлен открытым. {why}", EN: "The replay stopped at turn {turn}, which is left open. {why}"}
	textEntryDropped  = lang.Text{RU: "Запись убрана из хода.", EN: "The entry is taken out of the turn."}
	textBadNextDay    = lang.Text{RU: "Укажите день следующего дедлайна: не раньше нынешнего.", EN: "Give the next deadline's day: no earlier than this one's."}
	textNextDaySet    = lang.Text{RU: "Следующий дедлайн перенесён.", EN: "The next deadline is moved."}
	textReworded      = lang.Text{RU: "Тексты хода написаны с нынешним оформлением.", EN: "The turn's texts now have the present wording."}

	textStands      = lang.Text{RU: "Ход {turn} оставлен таким, каким был опубликован.", EN: "Turn {turn} stands as it was published."}
	textCannotStand = lang.Text{
		RU: "Ход не удаётся вернуть к опубликованному: с тех пор изменились правила или следующие ходы. Верните их как было или закройте ход с поправками.",
		EN: "The turn cannot be put back as published: the rules or later turns have changed since. Change them back, or close it with corrections.",
	}
	textOwed    = lang.Text{RU: "По моей ошибке в отчёт за ход {turn} не попало:\n{lines}", EN: "By my mistake, your report for turn {turn} lacked this:\n{lines}"}
	textApology = lang.Text{RU: "На ходу {turn} была моя ошибка. Его итоги остаются в силе.", EN: "I made a mistake in turn {turn}. Its results stand."}
	textNoAmend = lang.Text{RU: "Это возмещение уже внесено.", EN: "That has already been entered."}
	textAmended = lang.Text{RU: "Напоминание об ошибке убрано.", EN: "The reminder of the mistake is gone."}
)
