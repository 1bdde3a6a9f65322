package pictures

import "metro2019/engine/lang"

var (
	textDecimalPoint = lang.Text{RU: ",", EN: "."}

	textStopped = lang.Text{RU: "остановлено", EN: "stopped"}
	textLapsed  = lang.Text{RU: "не состоялось", EN: "lapsed"}
	textFailed  = lang.Text{RU: "не сработало", EN: "came to nothing"}
	textSaved   = lang.Text{RU: "атака отбита", EN: "attack survived"}
	textDied    = lang.Text{RU: "гибель", EN: "killed"}
	textJailed  = lang.Text{RU: "посадка", EN: "jailed"}
	textRemoved = lang.Text{RU: "вывод из игры", EN: "removed"}
	textChanged = lang.Text{RU: "новая роль", EN: "new role"}
	textBack    = lang.Text{RU: "возвращение", EN: "back in play"}

	textNight     = lang.Text{RU: "Карта ночи", EN: "The map of the night"}
	textDeeds     = lang.Text{RU: "Кто что сделал", EN: "Who did what"}
	textNightHint = lang.Text{RU: "Нажмите на игрока: на карте и в шагах останется только то, что его касается.", EN: "Press a player to narrow the map and the steps to what concerns him."}
	textEveryone  = lang.Text{RU: "Показать всех", EN: "Show everyone"}
	textTrap      = lang.Text{RU: "Ловушка", EN: "Trap"}
	textOnSelf    = lang.Text{RU: "на себя", EN: "on self"}

	textVote      = lang.Text{RU: "Голосование", EN: "The vote"}
	textCandidate = lang.Text{RU: "Против кого", EN: "Against"}
	textTotal     = lang.Text{RU: "Итог", EN: "Total"}
	textBallots   = lang.Text{RU: "Голоса", EN: "Ballots"}
	textChanges   = lang.Text{RU: "Что на них повлияло", EN: "What bore on them"}
	textUnsigned  = lang.Text{RU: "без подписи", EN: "unsigned"}
	textTakenOff  = lang.Text{RU: "вычитается", EN: "taken off"}
	textLost      = lang.Text{RU: "голос ушёл", EN: "ballot lost"}
	textVoid      = lang.Text{RU: "Голоса не в счёт: игрок уже вне игры", EN: "The ballots do not count: the player is already out"}

	textBallotMissed    = lang.Text{RU: "{nick} не голосует: голос против себя", EN: "{nick} cast no ballot: a self-vote"}
	textBallotMade      = lang.Text{RU: "{nick} — голос создан", EN: "a ballot is made for {nick}"}
	textBallotStolen    = lang.Text{RU: "{nick} теряет голос", EN: "{nick} loses the ballot"}
	textBallotMovedAway = lang.Text{RU: "{nick} — голос уходит отсюда", EN: "the ballot of {nick} moves away"}
	textBallotMovedHere = lang.Text{RU: "{nick} — голос переходит сюда", EN: "the ballot of {nick} moves here"}
	textBallotGains     = lang.Text{RU: "{nick}\u00a0+{n}", EN: "{nick}\u00a0+{n}"}
	textBallotFlipped   = lang.Text{RU: "{nick} — голос «за»", EN: "the ballot of {nick} counts in favour"}
	textBallotStuffed   = lang.Text{RU: "+{n} без подписи", EN: "+{n} unsigned"}
	textBallotsScaled   = lang.Text{RU: "голоса против ×{n}", EN: "positive ballots ×{n}"}
	textTotalLowered    = lang.Text{RU: "итог −{n}", EN: "total −{n}"}
	textSuspected       = lang.Text{RU: "{nick} под подозрением", EN: "{nick} is the suspect"}
	textStaysFree       = lang.Text{RU: "{nick} не может сесть", EN: "{nick} cannot be jailed"}

	textCourse    = lang.Text{RU: "Как шла игра", EN: "The course of the game"}
	textActed     = lang.Text{RU: "есть действие", EN: "acted"}
	textActedIn   = lang.Text{RU: "Действия на ходах: {turns}.", EN: "Acted in turns: {turns}."}
	textUnsettled = lang.Text{RU: "Ход {turn} не удаётся пересчитать до конца.", EN: "Turn {turn} cannot be worked out to its end."}
)
