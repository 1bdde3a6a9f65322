package private

import "metro2019/engine/lang"

var (
	textNoMoveYet = lang.Text{RU: "{reader}, ход {n}: от вас пока нет хода.", EN: "{reader}, turn {n}: I have no move from you yet."}
	textNoVoteYet = lang.Text{RU: "{reader}, ход {n}: от вас пока нет голоса.", EN: "{reader}, turn {n}: I have no vote from you yet."}
	textDueToday  = lang.Text{RU: "Дедлайн сегодня в {when}.", EN: "The deadline is today at {when}."}
	textOrSkip    = lang.Text{RU: "Если пропускаете, напишите {pass}.", EN: "If you are skipping it, write {pass}."}

	textCatchUp = lang.Text{
		RU: "{reader}, вы входите в игру на замену с хода {n}. Вот всё, что известно на вашем месте.",
		EN: "{reader}, you join as a substitute from turn {n}. Here is all that your seat knows.",
	}
	textAlreadySent = lang.Text{RU: "На ходу {n} с вашего места уже принято:", EN: "Already accepted from your seat in turn {n}:"}
	textOnlyAdd     = lang.Text{RU: "Изменить это нельзя, можно только дополнить.", EN: "You cannot change that, only add to it."}
	textYouSent     = lang.Text{RU: "Принято. {list}", EN: "Accepted. {list}"}
)
