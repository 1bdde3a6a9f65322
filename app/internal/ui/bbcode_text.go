package ui

import "metro2019/engine/lang"

var (
	TextPostTheme = lang.Text{RU: "Оформление постов", EN: "The look of the posts"}

	textTags       = lang.Text{RU: "Теги", EN: "Tags"}
	textTagBold    = lang.Text{RU: "Жирный", EN: "Bold"}
	textTagItalic  = lang.Text{RU: "Курсив", EN: "Italic"}
	textTagColour  = lang.Text{RU: "Цвет", EN: "Colour"}
	textTagSize    = lang.Text{RU: "Крупно", EN: "Large"}
	textTagCenter  = lang.Text{RU: "По центру", EN: "Centre"}
	textTagPicture = lang.Text{RU: "Картинка", EN: "Picture"}
	textTagLink    = lang.Text{RU: "Ссылка", EN: "Link"}
	textTagQuote   = lang.Text{RU: "Цитата", EN: "Quote"}
	textTagSpoiler = lang.Text{RU: "Спойлер", EN: "Spoiler"}
)
