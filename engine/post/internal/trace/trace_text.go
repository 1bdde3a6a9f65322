package trace

import "metro2019/engine/lang"

var (
	textDirectives = lang.Text{RU: "Решения ведущего", EN: "The GM's decisions"}
	textJudging    = lang.Text{RU: "Приём ходов", EN: "Judging the moves"}
	textEndOfTurn  = lang.Text{RU: "Конец хода", EN: "The end of the turn"}

	textHead           = lang.Text{RU: "{who} — {sent}.", EN: "{who} — {sent}."}
	textHeadRepeat     = lang.Text{RU: "{who}, повтор с прошлого хода — {sent}.", EN: "{who}, repeated from the last turn — {sent}."}
	textHeadLeft       = lang.Text{RU: "{target} ({wordRole}) выбывает.", EN: "{target} ({wordRole}) is out."}
	textAccepted       = lang.Text{RU: "{who} — принято. {list}", EN: "{who} — accepted. {list}"}
	textChangesNothing = lang.Text{RU: "Ничего не меняется: {why}.", EN: "Nothing changes: {why}."}
	textReaimed        = lang.Text{RU: "На деле цель — {who}.", EN: "Its real target is {who}."}
	textByOrder        = lang.Text{RU: "Мешает «{order}», исполнитель — {who}.", EN: "That is the doing of {who}, with {order}."}
	textByTrap         = lang.Text{RU: "Мешает ловушка, её хозяин — {who}.", EN: "That is the doing of a trap set by {who}."}
	textByPlayer       = lang.Text{RU: "Мешает {who}.", EN: "That is the doing of {who}."}
	textZeroedEarlier  = lang.Text{RU: "Это случилось на одном из прошлых ходов.", EN: "That happened in an earlier turn."}
	textNobodyToAttack = lang.Text{RU: "Атаки нет: {other} вне игры.", EN: "There is no attack: {other} is out of the game."}
	textJammedAll      = lang.Text{RU: "На этом ходу у игрока {target} не сработают {list}.", EN: "{target} cannot use {list} in this turn."}
	textWardedAll      = lang.Text{RU: "{target} под защитой от угроз {list}.", EN: "{target} is warded from {list}."}
	textShieldedAll    = lang.Text{RU: "На этом ходу {target} под защитой от АС {list}.", EN: "{target} is shielded from {list}."}
	textUnsigned       = lang.Text{RU: "без подписи", EN: "unsigned"}
	textCount          = lang.Text{RU: "{who} — итог {n}. Голоса: {list}.", EN: "{who} — total {n}. Ballots: {list}."}
	textBareCount      = lang.Text{RU: "{who} — итог {n}. Никто не голосовал против.", EN: "{who} — total {n}, with no ballots."}
	textVoidCount      = lang.Text{RU: "{who} вне игры, итог {n}. Не в счёт голоса: {list}.", EN: "{who} is out of the game: total {n}. Void ballots: {list}."}
	textLowered        = lang.Text{RU: "Ещё −{n} по ПС «{passive}».", EN: "Less {n}, by the passive {passive}."}

	textQuestion     = lang.Text{RU: "Ход не досчитан: нужно решение ведущего. {who} — {sent}.", EN: "The turn waits for the GM's decision on {who} — {sent}."}
	textNobodyLeaves = lang.Text{RU: "Никто не покидает игру.", EN: "Nobody leaves the game."}
	textRefusedList  = lang.Text{RU: "Не принято: {list}.", EN: "Refused: {list}."}
	textWithTotal    = lang.Text{RU: "Итог голосов: {n}.", EN: "Vote total: {n}."}
	textDoer         = lang.Text{RU: "Исполнитель: {who}.", EN: "The work of {who}."}

	textWalksFree     = lang.Text{RU: "Игроки будут ждать, что сядет {target}.", EN: "Players will expect {target} to be jailed."}
	textNotTheLeader  = lang.Text{RU: "Приговор решают не голоса, а задержание.", EN: "An arrest decides the verdict, not the ballots."}
	textOnlyTwo       = lang.Text{RU: "Лидеров голосования больше двух, но выбраны только двое.", EN: "More than two lead the vote, but only two are chosen."}
	textBallotMissing = lang.Text{RU: "{target} не найдёт своего голоса в итогах.", EN: "The ballot of {target} will be missing from the post."}
	textBallotForeign = lang.Text{RU: "{target} увидит под своим ником чужой выбор.", EN: "The post will show a choice that {target} did not make."}
	textWeighed       = lang.Text{
		RU: "По числу голосов в итогах впереди {seeming}, но решает вес: {list}.",
		EN: "By the post's count of ballots the lead goes to {seeming}, but weight decides: {list}.",
	}
	textFalseFace = lang.Text{
		RU: "В итогах {target} — {shown}: это подмена. Настоящая роль — {role}.",
		EN: "The post shows {target} as {shown}, which is a disguise. The true role is {role}.",
	}
	textStrangerVotes = lang.Text{
		RU: "{who} не числится в игре, но голосует: после Перерождения так и должно быть.",
		EN: "{who} is not listed in play, yet votes, as the reborn do.",
	}
	textStrangerLeaves = lang.Text{
		RU: "{who} покидает игру во второй раз: после Перерождения так и должно быть.",
		EN: "{who} leaves the game a second time, as the reborn do.",
	}
)
