package private

import "metro2019/engine/lang"

var (
	textYourRole   = lang.Text{RU: "{reader}, ваша роль — {role}.", EN: "{reader}, your role is {role}."}
	textNewRole    = lang.Text{RU: "{reader}, ваша новая роль — {role}.", EN: "{reader}, your new role is {role}."}
	textRulings    = lang.Text{RU: "Как мы трактуем спорные места", EN: "How we read the unclear points"}
	textYourClan   = lang.Text{RU: "Ваш клан: {list}.", EN: "Your clan: {list}."}
	textYourAllies = lang.Text{RU: "С вами в переписке: {list}.", EN: "In your chat: {list}."}
	textFormerClan = lang.Text{
		RU: "В переписке прежнего клана ({team}) вас всё ещё считают своим, но вы с ним больше не заодно: {list}.",
		EN: "Your former clan ({team}) still takes you for its own in its chat, but you are no longer on its side: {list}.",
	}
	textRebornVote = lang.Text{
		RU: "В списке игроков вас нет, но ваш голос попадёт в итоги под вашим ником.", EN: "You are not listed in play, but the post will show your ballot under your nick.",
	}
	textWriteHere    = lang.Text{RU: "Ход пишите сюда: {example}.", EN: "Send your move here: {example}."}
	textOrPass       = lang.Text{RU: "Если ничего не делаете — {pass}.", EN: "To do nothing, write {pass}."}
	textAlsoWrite    = lang.Text{RU: "Ещё можно написать: {list}.", EN: "You can also write: {list}."}
	textVoteHere     = lang.Text{RU: "Голос пишите сюда: {example}.", EN: "Send your vote here: {example}."}
	textVoteInThread = lang.Text{RU: "Голосуйте в теме, {marked}: {example}.", EN: "Vote in the thread, {marked}: {example}."}
	textToUnvote     = lang.Text{RU: "Передумали — {example} или новый голос.", EN: "To change your mind, write {example} or vote again."}
	textWriteToClan  = lang.Text{RU: "Ход клана пишите в его общей переписке: {list}.", EN: "Send the clan's move in its chat: {list}."}
	textNoQuoting    = lang.Text{RU: "Цитировать и показывать это письмо запрещено. Подтвердите получение.", EN: "You may not quote or show this message. Please confirm that you have it."}
	textBlank        = lang.Text{RU: "Бланк хода: скопируйте и заполните нужные строки.", EN: "A blank for your move: copy it, and fill in the lines you need."}
	textNoReveal     = lang.Text{RU: "Вскрывать роль запрещено. Подтвердите получение.", EN: "You may not reveal your role. Please confirm that you have this."}
	textClanChat     = lang.Text{RU: "{team}, это ваша общая переписка.", EN: "{team}, this is your chat."}
	textClanMoves    = lang.Text{
		RU: "Обсуждайте свободно, а решение пишите отдельным сообщением со словом «Ход:» в начале.",
		EN: "Discuss freely, then post your decision as a message of its own that starts with “Move:”.",
	}
	textClanMoveIsFinal = lang.Text{RU: "Изменить его потом нельзя.", EN: "It cannot be changed afterwards."}
	textClanMayChange   = lang.Text{RU: "До дедлайна его можно заменить новым: действует последнее.", EN: "Until the deadline a new one may replace it: the last one stands."}
)
