package markup

import "metro2019/engine/lang"

var (
	textAtLine       = lang.Text{RU: "Строка {n}: {what}", EN: "Line {n}: {what}"}
	textUnknownTag   = lang.Text{RU: "тега {tag} пульт не знает, он останется текстом.", EN: "the desk does not know the tag {tag}, so it stays text."}
	textUnclosedTag  = lang.Text{RU: "тег {tag} не закрыт.", EN: "the tag {tag} is not closed."}
	textStrayTag     = lang.Text{RU: "у {tag} нет открывающего тега, он останется текстом.", EN: "{tag} closes nothing, so it stays text."}
	textMisplacedTag = lang.Text{RU: "тег {tag} стоит вне своего списка или таблицы и останется текстом.", EN: "{tag} is outside its list or table, so it stays text."}
	textTooDeep      = lang.Text{RU: "слишком много вложенных тегов, {tag} останется текстом.", EN: "too many tags are open at once, so {tag} stays text."}
	textBadColour    = lang.Text{RU: "в {tag} нужен цвет, например #b8312f или red.", EN: "{tag} needs a colour, such as #b8312f or red."}
	textBadSize      = lang.Text{RU: "в {tag} нужен размер от 1 до 7.", EN: "{tag} needs a size from 1 to 7."}
	textBadFont      = lang.Text{RU: "в {tag} нужно название шрифта латиницей.", EN: "{tag} needs a font's name in Latin letters."}
	textBadAddress   = lang.Text{
		RU: "в {tag} нужен адрес вида https://… без пробелов и скобок, не длиннее 400 знаков.",
		EN: "{tag} needs an address like https://… with no spaces or brackets, of at most 400 characters.",
	}
)
