package desk

import "metro2019/engine/lang"

var (
	textBrand         = lang.Text{RU: "Метро 2019", EN: "Metro 2019"}
	textBadLink       = lang.Text{RU: "Это не ссылка. Скопируйте адрес страницы целиком, с «https://».", EN: "That is not a link. Copy the page's whole address, with “https://”."}
	textNoGame        = lang.Text{RU: "Сначала откройте игру.", EN: "Open a game first."}
	textUnknownAction = lang.Text{RU: "Пульт не знает такой команды: {name}. Игра не изменилась.", EN: "The desk has no such command: {name}. The game is unchanged."}
	textTooLarge      = lang.Text{RU: "Файл больше 20 МБ, таких пульт не читает.", EN: "The file is over 20 MB, which the desk does not read."}
	textUndone        = lang.Text{RU: "Отменено: {what}", EN: "Undone: {what}"}
	textNotWiped      = lang.Text{
		RU: "Браузер не дал очистить буфер обмена. Скопируйте поверх любое слово.",
		EN: "The browser would not clear the clipboard. Copy any word over it.",
	}
)
