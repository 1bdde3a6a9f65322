package view

import "metro2019/engine/lang"

var (
	textPickWhose   = lang.Text{RU: "Чей приказ", EN: "Whose order"}
	textPickOrder   = lang.Text{RU: "Приказ", EN: "Order"}
	textPickNone    = lang.Text{RU: "Выберите…", EN: "Choose…"}
	textPickNothing = lang.Text{RU: "Выбрать не из чего", EN: "Nothing to choose from"}
)
