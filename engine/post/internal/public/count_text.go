package public

import "metro2019/engine/lang"

var (
	textCount        = lang.Text{RU: "Ход {turn}: подсчёт голосов", EN: "Turn {turn}: vote count"}
	textAsOfPost     = lang.Text{RU: " по пост #{n}", EN: " as of post #{n}"}
	textAsOfTime     = lang.Text{RU: " ({time})", EN: " as of {time}"}
	textNoVotesYet   = lang.Text{RU: "Голосов пока нет.", EN: "No votes yet."}
	textNotVoting    = lang.Text{RU: "Без голоса ({n}): {list}", EN: "Not voting ({n}): {list}"}
	textMajorityIs   = lang.Text{RU: "Большинство — {n} из {all}.", EN: "A majority is {n} of {all}."}
	textMajorityEnds = lang.Text{RU: "Большинство — {n} из {all}, оно сразу завершает голосование.", EN: "A majority is {n} of {all}, and ends the vote at once."}
	textVoteLeft     = lang.Text{RU: "До дедлайна {left} ({when}).", EN: "The deadline is {left} away ({when})."}
	textVoteDue      = lang.Text{RU: "Дедлайн: {when}.", EN: "The deadline: {when}."}
	textVoteClosed   = lang.Text{RU: "Голосование окончено.", EN: "The vote is closed."}
	textHistory      = lang.Text{RU: "Ход {turn}: история голосования", EN: "Turn {turn}: the history of the vote"}
	textWithdraws    = lang.Text{RU: " снимает голос", EN: " unvotes"}
)
