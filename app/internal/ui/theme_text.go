package ui

import "metro2019/engine/lang"

var (
	textMetroTheme = lang.Text{RU: "Метро", EN: "Metro"}
	textPlainTheme = lang.Text{RU: "Простая", EN: "Plain"}
)
