package private

import "metro2019/engine/lang"

var (
	textNoMoveYet = lang.Text{RU: "{reader}, ход {n}: от вас пока нет хода.", EN: "{reader}, turn {n}: I have no move from you yet."}
	textNoVoteYet = lang.Text{RU: "{reader}, ход {n}: от вас пока нет голоса.", EN: "{reader}, turn {n}: I have no vote from you yet."}
	textDueToday  = lang.Text{RU: "Дедлайн сегодня в {when}.", EN: "The deadline is today at {when}."}
	textOrSkip    = lang.Text{RU: "Если пропускаете, напишите {pass}.", EN: "If you are skipping it, write {pass}."}

	textNoLongerStands = lang.Text{RU: "Больше не действует: {order}.", EN: "No longer stands: {order}."}
	textVoteWithdrawn  = lang.Text{RU: "Принято: голос снят.", EN: "Accepted: your vote is withdrawn."}
	textYouLeave       = lang.Text{RU: "Вы покидаете игру.", EN: "You leave the game."}

	textCatchUp = lang.Text{
		RU: "{reader}, вы входите в игру на замену с хода {n}. Вот всё, что известно на вашем месте.",
		EN: "{reader}, you join as a substitute from turn {n}. Here is all that your seat knows.",
	}
	textAlreadySent   = lang.Text{RU: "На ходу {n} с вашего места уже принято:", EN: "Already accepted from your seat in turn {n}:"}
	textOnlyAdd       = lang.Text{RU: "Изменить это нельзя, можно только дополнить.", EN: "You cannot change that, only add to it."}
	textMayChange     = lang.Text{RU: "До дедлайна это можно изменить.", EN: "You may change that until the deadline."}
	textMayChangeSome = lang.Text{RU: "Что из этого можно изменить, сказано в стартовом посте.", EN: "The opening post says which of that you may change."}
	textYouSent       = lang.Text{RU: "Принято. {list}", EN: "Accepted. {list}"}
)
