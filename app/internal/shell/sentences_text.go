package shell

import "metro2019/engine/lang"

var (
	textUndone = lang.Text{RU: "Отменено: {what}", EN: "Undone: {what}"}

	textUnsent      = lang.Text{RU: "{turn}: осталось отправить — {n}.", EN: "{turn}: {n} still to send."}
	textToChecklist = lang.Text{RU: "К списку", EN: "To the checklist"}

	textDeadline  = lang.Text{RU: "Дедлайн: {when}", EN: "Deadline: {when}"}
	textLocalTime = lang.Text{RU: "у вас {time}", EN: "{time} your time"}
	textPassed    = lang.Text{RU: "прошёл", EN: "passed"}
	textTimeLeft  = lang.Text{RU: "через {span}", EN: "in {span}"}

	textEndedByMajority = lang.Text{RU: "Большинство набрано: {when}", EN: "A majority was reached: {when}"}
	textEndedUntimed    = lang.Text{RU: "Большинство набрано", EN: "A majority was reached"}

	textSections      = lang.Text{RU: "Разделы", EN: "Sections"}
	textSectionTurn   = lang.Text{RU: "Ход", EN: "Turn"}
	textSectionRules  = lang.Text{RU: "Правила", EN: "Rules"}
	textUndo          = lang.Text{RU: "Отменить", EN: "Undo"}
	textUndoWhat      = lang.Text{RU: "Отменить (Alt+Z): {what}", EN: "Undo (Alt+Z): {what}"}
	textDismiss       = lang.Text{RU: "Убрать сообщение", EN: "Dismiss"}
	textHide          = lang.Text{RU: "Скрыть тайны", EN: "Hide secrets"}
	textShow          = lang.Text{RU: "Показать тайны", EN: "Show secrets"}
	textHideKeys      = lang.Text{RU: "Esc — скрыть, Alt+H — скрыть или показать", EN: "Esc hides; Alt+H hides or shows"}
	textHidden        = lang.Text{RU: "Тайны скрыты", EN: "Secrets are hidden"}
	textHiddenHint    = lang.Text{RU: "На экране только то, что можно видеть всем.", EN: "The screen shows only what everyone may see."}
	textSecretHeld    = lang.Text{RU: "В буфере обмена тайна.", EN: "A secret is on the clipboard."}
	textSecretHeldFor = lang.Text{RU: "В буфере тайна. Адресат: {reader}", EN: "On the clipboard: a secret for {reader}"}
	textWipe          = lang.Text{RU: "Стереть", EN: "Clear"}

	textTurnSealed   = lang.Text{RU: "закрыт", EN: "closed"}
	textPrevTurn     = lang.Text{RU: "Предыдущий ход", EN: "Previous turn"}
	textNextTurn     = lang.Text{RU: "Следующий ход", EN: "Next turn"}
	textStages       = lang.Text{RU: "Этапы хода", EN: "Stages of the turn"}
	textStageMoves   = lang.Text{RU: "Приём", EN: "Moves"}
	textStageReview  = lang.Text{RU: "Разбор", EN: "Review"}
	textStageClose   = lang.Text{RU: "Закрытие", EN: "Closing"}
	textStageResults = lang.Text{RU: "Итоги", EN: "Results"}

	textRedo     = lang.Text{RU: "Повторить", EN: "Redo"}
	textRedoWhat = lang.Text{RU: "Повторить (Alt+Y): {what}", EN: "Redo (Alt+Y): {what}"}
	textRedone   = lang.Text{RU: "Повторено: {what}", EN: "Redone: {what}"}

	textOnlyInTab = lang.Text{RU: "Пока это есть только в этой вкладке.", EN: "So far this exists only in this tab."}
)
