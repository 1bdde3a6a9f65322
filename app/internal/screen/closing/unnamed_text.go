package closing

import "metro2019/engine/lang"

var (
	textUnnamedTitle = lang.Text{RU: "Цель не названа в анонимке", EN: "No anonymous message names the target"}
	textUnnamed      = lang.Text{
		RU: "{nick} применяет АС «{order}», цель — {target}. Ник цели нужно назвать в анонимке, но в принятых анонимках этого игрока его нет. Засчитать АС?",
		EN: "{nick} uses {order} on {target}. The target must be named in an anonymous message, and none accepted from this player names it. Does the ability stand?",
	}
	textUnnamedStands = lang.Text{RU: "Засчитать", EN: "Let it stand"}
	textUnnamedVoid   = lang.Text{RU: "Не засчитывать", EN: "Void it"}
	textUnnamedStood  = lang.Text{RU: "АС засчитана без анонимки.", EN: "The ability stands without an anonymous message."}
	textUnnamedOpen   = lang.Text{RU: "Сначала решите, засчитать ли АС, цель которой не названа в анонимке.", EN: "First decide whether an ability whose target went unnamed stands."}
)
