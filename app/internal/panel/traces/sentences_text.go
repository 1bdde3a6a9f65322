package traces

import "metro2019/engine/lang"

var (
	textManualEmpty   = lang.Text{RU: "Впишите текст, который получит игрок.", EN: "Type the text that the player will get."}
	textManualSettled = lang.Text{RU: "Исход ручной способности записан", EN: "The manual ability is settled"}

	textEntryDropped = lang.Text{RU: "Запись убрана из хода.", EN: "The entry is taken out of the turn."}

	textManualTitle   = lang.Text{RU: "Чем закончилась ручная способность?", EN: "What does the manual ability come to?"}
	textManualNothing = lang.Text{RU: "Ничего не происходит", EN: "Nothing happens"}
	textManualBlock   = lang.Text{RU: "Заблокировать: {nick}", EN: "Block: {nick}"}
	textManualTell    = lang.Text{RU: "Сообщить: {user}", EN: "Tell: {user}"}
	textManualAttack  = lang.Text{RU: "Атаковать: {nick}", EN: "Attack: {nick}"}
	textManualRole    = lang.Text{RU: "Сменить роль: {nick}", EN: "Change the role: {nick}"}
	textManualText    = lang.Text{RU: "Текст для личного отчёта", EN: "A text for the private report"}
	textManualSource  = lang.Text{RU: "Вид атаки", EN: "Kind of attack"}
	textManualNewRole = lang.Text{RU: "Новая роль", EN: "The new role"}
	textDiffGone      = lang.Text{RU: "Не случилось бы", EN: "Would not happen"}
	textDiffNew       = lang.Text{RU: "Случилось бы", EN: "Would happen"}

	textDropEntry = lang.Text{RU: "Убрать эту запись", EN: "Take this entry out"}
	textSurprises = lang.Text{RU: "Что удивит игроков", EN: "What will look wrong to players"}
)
