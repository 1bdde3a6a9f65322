package setup

import "metro2019/engine/lang"

var (
	textUndealt     = lang.Text{RU: "В раздачу не входят: {roles}.", EN: "Left out of the deal: {roles}."}
	textSomeHolders = lang.Text{RU: "{role} ({n} из {all})", EN: "{role} ({n} of {all})"}
	textDraftWaits  = lang.Text{
		RU: "Правки правил ещё не применены: их нет ни в раздаче, ни в текстах.",
		EN: "Your edits to the rules are not applied yet, so neither the deal nor the texts have them.",
	}
	textToDraft     = lang.Text{RU: "К правкам", EN: "To the edits"}
	textDealBehind  = lang.Text{RU: "Правила теперь дают другой состав ролей.", EN: "The rules now give other roles."}
	textDealLacks   = lang.Text{RU: "В раздаче не хватает: {roles}.", EN: "The deal lacks: {roles}."}
	textDealExceeds = lang.Text{RU: "Лишние: {roles}.", EN: "Too many: {roles}."}
	textDealByRules = lang.Text{RU: "Раздать по новым правилам", EN: "Deal by the new rules"}
)
