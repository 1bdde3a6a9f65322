package view

import "metro2019/engine/lang"

var (
	textWhy       = lang.Text{RU: "Почему?", EN: "Why?"}
	textWhyNeeded = lang.Text{
		RU: "Этого не случилось бы без любого из этих действий:",
		EN: "It would not have happened without any one of these:",
	}
	textWhyNoneNeeded = lang.Text{RU: "Ни одно действие в одиночку этого не решило.", EN: "No single order decided it."}

	textManualTitle   = lang.Text{RU: "Чем закончилась ручная способность?", EN: "What does the manual ability come to?"}
	textManualNothing = lang.Text{RU: "Ничего не происходит", EN: "Nothing happens"}
	textManualBlock   = lang.Text{RU: "Заблокировать: {nick}", EN: "Block: {nick}"}
	textManualTell    = lang.Text{RU: "Сообщить: {user}", EN: "Tell: {user}"}
	textManualAttack  = lang.Text{RU: "Атаковать: {nick}", EN: "Attack: {nick}"}
	textManualRole    = lang.Text{RU: "Сменить роль: {nick}", EN: "Change the role: {nick}"}
	textManualText    = lang.Text{RU: "Текст для личного отчёта", EN: "A text for the private report"}
	textManualSource  = lang.Text{RU: "Вид атаки", EN: "Kind of attack"}
	textManualNewRole = lang.Text{RU: "Новая роль", EN: "The new role"}

	textDepends          = lang.Text{RU: "От чего зависит исход", EN: "What the outcome rests on"}
	textDependsBusy      = lang.Text{RU: "Идёт проверка…", EN: "Checking…"}
	textDependsOnNothing = lang.Text{
		RU: "Исход не зависит ни от настроек, ни от неизвестного времени сообщений, ни от реконструированных правил.",
		EN: "It rests on no setting, unknown message time or reconstructed rule.",
	}
	textDependsSettings = lang.Text{RU: "От настроек", EN: "On settings"}
	textDependsTimes    = lang.Text{RU: "От неизвестного времени сообщений", EN: "On unknown message times"}
	textDependsRules    = lang.Text{RU: "От реконструированных правил", EN: "On reconstructed rules"}
	textIfSetting       = lang.Text{RU: "{name}: «{value}»", EN: "{name}: “{value}”"}
	textIfFirst         = lang.Text{RU: "{nick}: если сообщение пришло раньше всех", EN: "{nick}: if the message came first of all"}
	textIfLast          = lang.Text{
		RU: "{nick}: если сообщение пришло перед самым дедлайном",
		EN: "{nick}: if the message came just before the deadline",
	}
	textIfLate   = lang.Text{RU: "{nick}: если сообщение опоздало", EN: "{nick}: if the message was late"}
	textIfNoRule = lang.Text{RU: "Без правила «{name}»", EN: "Without the rule “{name}”"}
	textDiffGone = lang.Text{RU: "Не случилось бы", EN: "Would not happen"}
	textDiffNew  = lang.Text{RU: "Случилось бы", EN: "Would happen"}

	textWhatIf       = lang.Text{RU: "Что если…", EN: "What if…"}
	textWhatIfTitle  = lang.Text{RU: "Что если: копия хода {n}", EN: "What if: a copy of turn {n}"}
	textWhatIfBack   = lang.Text{RU: "К ходу", EN: "Back to the turn"}
	textWhatIfResult = lang.Text{RU: "Что изменится", EN: "What would differ"}
	textWhatIfHint   = lang.Text{
		RU: "Измените приказы, жребий или настройки — здесь появятся только отличия. Настоящая игра не меняется.",
		EN: "Change orders, draws or settings, and only what differs will show here. The real game is untouched.",
	}
	textWhatIfChange   = lang.Text{RU: "Что предположить", EN: "What to suppose"}
	textWhatIfAdd      = lang.Text{RU: "Добавить или заменить приказ", EN: "Add or replace an order"}
	textWhatIfOrders   = lang.Text{RU: "Убрать или принять присланный приказ", EN: "Drop or accept an order that was sent"}
	textWhatIfDraws    = lang.Text{RU: "Другой жребий", EN: "Another draw"}
	textWhatIfSettings = lang.Text{RU: "Другие настройки", EN: "Other settings"}
	textWhatIfTry      = lang.Text{RU: "Попробовать", EN: "Try it"}
	textWhatIfForget   = lang.Text{RU: "Забыть это предположение", EN: "Forget this supposition"}
	textWhatIfDrop     = lang.Text{RU: "Убрать", EN: "Drop"}
	textWhatIfAccept   = lang.Text{RU: "Принять", EN: "Accept"}
	textWhatIfRefused  = lang.Text{RU: "отклонён", EN: "refused"}
	textWhatIfNone     = lang.Text{RU: "В этом ходу их нет.", EN: "This turn has none."}
	textWhatIfWaits    = lang.Text{RU: "Сначала решите исход ручной способности.", EN: "Settle the manual ability first."}
	textWhatIfSame     = lang.Text{RU: "Исход тот же.", EN: "The outcome is the same."}
	textWhatIfAll      = lang.Text{RU: "Все отличия в разборе", EN: "Every difference in the trace"}
	textWhatIfAdopt    = lang.Text{RU: "Принять в игру", EN: "Adopt into the game"}
	textWhatIfReopens  = lang.Text{
		RU: "Этот ход закрыт. Если принять вариант, ход откроется заново, и пульт подготовит исправления.",
		EN: "This turn is closed. Adopting reopens it, and the desk drafts the corrections.",
	}
)
