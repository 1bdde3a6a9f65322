package editor

import "metro2019/engine/lang"

var textCheckBalance = lang.Text{RU: "Проверить баланс", EN: "Check the balance"}
