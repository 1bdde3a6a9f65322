package public

import "metro2019/engine/lang"

var (
	TextResults      = lang.Text{RU: "Итоги хода {n}", EN: "Results of turn {n}"}
	textVote         = lang.Text{RU: "Голосование", EN: "The vote"}
	textNoFirstVote  = lang.Text{RU: "Голосования на первом ходу нет.", EN: "There is no vote in the first turn."}
	textNoVote       = lang.Text{RU: "Голосования на этом ходу нет.", EN: "There is no vote in this turn."}
	textConcealed    = lang.Text{RU: "Голоса на этом ходу скрыты.", EN: "The ballots are concealed in this turn."}
	textCandidate    = lang.Text{RU: "Против кого", EN: "Against"}
	textVoters       = lang.Text{RU: "Кто голосует", EN: "Voters"}
	textNoBallots    = lang.Text{RU: "Голосов нет.", EN: "There are no ballots."}
	textTurned       = lang.Text{RU: "голоса «за»", EN: "ballots in favour"}
	textNoWeights    = lang.Text{RU: "В скобках число голосовавших. Вес голосов не показан.", EN: "The number of voters is in brackets. Weights are not shown."}
	textJailedOne    = lang.Text{RU: "За решётку отправляется:", EN: "Goes to jail:"}
	textJailedMany   = lang.Text{RU: "За решётку отправляются:", EN: "Go to jail:"}
	textNobodyJailed = lang.Text{RU: "За решётку не отправляется никто.", EN: "Nobody goes to jail."}
	textDiesOne      = lang.Text{RU: "Не доживает до утра:", EN: "Does not live to see the morning:"}
	textDieMany      = lang.Text{RU: "Не доживают до утра:", EN: "Do not live to see the morning:"}
	textDiesByDay    = lang.Text{RU: "Погибает:", EN: "Dies:"}
	textDieByDay     = lang.Text{RU: "Погибают:", EN: "Die:"}
	textAllLive      = lang.Text{RU: "До утра доживают все.", EN: "Everyone lives to see the morning."}
	textDropped      = lang.Text{RU: "Покидает игру по неактиву:", EN: "Dropped for inactivity:"}
	textRoleHidden   = lang.Text{RU: "Роль не раскрывается.", EN: "The role is not revealed."}
	textModkill      = lang.Text{RU: "Модкилл:", EN: "Modkill:"}
	textRemoved      = lang.Text{RU: "Покидает игру по решению ведущего:", EN: "Leaves by the GM's decision:"}
	textSurvivors    = lang.Text{RU: "Пережили покушение: {seats}.", EN: "Survived an attack: {seats}."}

	textRebirthFlavour = lang.Text{RU: "В туннелях слышны шаги тех, кого уже оплакали.", EN: "The tunnels echo with the steps of those already mourned."}
	textChatsRenewed   = lang.Text{RU: "Командные переписки будут открыты заново.", EN: "Team chats will be opened anew."}

	textLastWordsDue = lang.Text{RU: "Последнее слово (кому оно положено) — до {time}.", EN: "Last words, for those who have one, are due by {time}."}
	textAnonsDue     = lang.Text{RU: "Анонимки — до {time}.", EN: "Anonymous messages are due by {time}."}
	textBothDue      = lang.Text{
		RU: "Последнее слово (кому оно положено) и анонимки — до {time}.",
		EN: "Last words, for those who have one, and anonymous messages are due by {time}.",
	}
	textNoTrialOpen    = lang.Text{RU: "«Не судить» доступно.", EN: "“No trial” is available."}
	textNoTrialClosed  = lang.Text{RU: "«Не судить» недоступно.", EN: "“No trial” is not available."}
	textNextTurn       = lang.Text{RU: "Ход {n}. Дедлайн: {deadline}.", EN: "Turn {n}. Deadline: {deadline}."}
	textNextTurnNoVote = lang.Text{RU: "Ход {n}, без голосования. Дедлайн: {deadline}.", EN: "Turn {n}, with no vote. Deadline: {deadline}."}
)
