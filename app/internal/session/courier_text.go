package session

import "metro2019/engine/lang"

var textGreeting = lang.Text{RU: "Это переписка с ведущим игры. Сейчас сюда придёт сообщение.", EN: "This is a conversation with the game's GM. A message follows."}
