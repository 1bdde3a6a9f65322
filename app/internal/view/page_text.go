package view

import "metro2019/engine/lang"

var (
	textBrand           = lang.Text{RU: "Метро 2019", EN: "Metro 2019"}
	textSections        = lang.Text{RU: "Разделы", EN: "Sections"}
	textSectionTurn     = lang.Text{RU: "Ход", EN: "Turn"}
	textSectionTable    = lang.Text{RU: "Игроки", EN: "Players"}
	textSectionRules    = lang.Text{RU: "Правила", EN: "Rules"}
	textSectionSettings = lang.Text{RU: "Настройки", EN: "Settings"}
	textSectionGames    = lang.Text{RU: "Игры", EN: "Games"}

	textUndo       = lang.Text{RU: "Отменить", EN: "Undo"}
	textUndoWhat   = lang.Text{RU: "Отменить (Alt+Z): {what}", EN: "Undo (Alt+Z): {what}"}
	textDismiss    = lang.Text{RU: "Убрать сообщение", EN: "Dismiss"}
	textHide       = lang.Text{RU: "Скрыть тайны", EN: "Hide secrets"}
	textShow       = lang.Text{RU: "Показать тайны", EN: "Show secrets"}
	textHideKeys   = lang.Text{RU: "Esc — скрыть, Alt+H — скрыть или показать", EN: "Esc hides; Alt+H hides or shows"}
	textHidden     = lang.Text{RU: "Тайны скрыты", EN: "Secrets are hidden"}
	textHiddenHint = lang.Text{RU: "На экране только то, что можно видеть всем.", EN: "The screen shows only what everyone may see."}

	textSecret = lang.Text{RU: "тайно", EN: "secret"}
	textPublic = lang.Text{RU: "для всех", EN: "public"}

	textWritten       = lang.Text{RU: "по правилам", EN: "written"}
	textRuling        = lang.Text{RU: "трактовка", EN: "ruling"}
	textReconstructed = lang.Text{RU: "реконструкция", EN: "reconstructed"}
	textHouse         = lang.Text{RU: "правило ведущего", EN: "house rule"}

	textCopy          = lang.Text{RU: "Копировать", EN: "Copy"}
	textCopyFor       = lang.Text{RU: "Копировать: {reader}", EN: "Copy for {reader}"}
	textCopied        = lang.Text{RU: "Скопировано", EN: "Copied"}
	textCopiedFor     = lang.Text{RU: "Скопировано: {reader}", EN: "Copied for {reader}"}
	textSent          = lang.Text{RU: "Отправлено", EN: "Sent"}
	textOutdated      = lang.Text{RU: "текст изменился после отправки", EN: "changed since it was sent"}
	textPart          = lang.Text{RU: "часть {n} из {all}", EN: "part {n} of {all}"}
	textOpenLink      = lang.Text{RU: "Открыть на форуме", EN: "Open on the forum"}
	textSecretHeld    = lang.Text{RU: "В буфере обмена тайна.", EN: "A secret is on the clipboard."}
	textSecretHeldFor = lang.Text{RU: "В буфере тайна. Адресат: {reader}", EN: "On the clipboard: a secret for {reader}"}
	textWipe          = lang.Text{RU: "Стереть", EN: "Clear"}
	textCopyByHand    = lang.Text{
		RU: "Браузер не дал скопировать. Текст выделен: скопируйте его сами.",
		EN: "The browser would not copy. The text is selected: copy it yourself.",
	}
)
