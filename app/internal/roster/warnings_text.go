package roster

import "metro2019/engine/lang"

var (
	textWinsAtOnce = lang.Text{RU: "Условие победы выполнено с самого начала: {side}.", EN: "A win is met from the very start: {side}."}
	textNeedsRole  = lang.Text{RU: "{role}, «{card}»: для этого нужна роль «{other}», а её нет.", EN: "{role}, “{card}”: it needs the role “{other}”, which is not dealt."}
	textNeedsOrder = lang.Text{RU: "{role}, «{card}»: сначала нужна АС «{other}», а её ни у кого нет.", EN: "{role}, “{card}”: it follows “{other}”, which nobody has."}
	textNoThreat   = lang.Text{RU: "{role}, «{card}»: в этом составе защищаться не от кого.", EN: "{role}, “{card}”: this roster has nothing for it to stop."}
	textNoTargets  = lang.Text{RU: "{role}, «{card}»: в этом составе действовать не на кого.", EN: "{role}, “{card}”: this roster has nobody for it to work on."}
	textTooStrong  = lang.Text{RU: "{role}, «{card}»: за таким малым столом снимает треть всех голосов или больше.", EN: "{role}, “{card}”: at so small a table it cancels a third of all votes or more."}
	textNoCompany  = lang.Text{RU: "Роль «{role}» имеет смысл, когда таких хотя бы двое.", EN: "The role {role} makes sense only with two holders or more."}
	textLoneClan   = lang.Text{RU: "В клане «{team}» всего один игрок.", EN: "The clan “{team}” has only one player."}
	textNoRebirth  = lang.Text{RU: "«{card}» не наступит: нет роли «{other}».", EN: "“{card}” will never happen: the role “{other}” is not dealt."}
	textBigRebirth = lang.Text{RU: "«{card}» вернёт больше четверти стола: {n} из {all}.", EN: "“{card}” brings back over a quarter of the table: {n} of {all}."}
)
