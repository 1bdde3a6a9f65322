package public

import "metro2019/engine/lang"

var (
	textMetroIntro = lang.Text{RU: "Гермоворота закрыты, роли разосланы.", EN: "The blast doors are shut, and the roles are sent."}
	textIntro      = lang.Text{RU: "Игра начинается, роли разосланы.", EN: "The game begins, and the roles are sent."}
	textNotAuthors = lang.Text{
		RU: "Некоторых карт в авторских правилах нет. Как мы их играем, написано в отдельном посте.",
		EN: "The author's rules lack some cards. A separate post says how we play them.",
	}
	textClosedList = lang.Text{RU: "Список ролей закрыт: какие роли в игре, вы узнаете по её ходу.", EN: "The list of roles is closed: you will find out in play which are in the game."}
	textSideWins   = lang.Text{RU: "Победа — {side}.", EN: "A win for {side}."}
	textAnnounced  = lang.Text{RU: "Ведущий подтверждает: {target} — из команды «{team}».", EN: "The GM confirms that {target} is one of the {team}."}
	textAnonQuota  = lang.Text{RU: "Анонимки принимаю до {time}, не больше {n} за ход на всех.", EN: "I take anonymous messages until {time}, at most {n} a turn in all."}
	textAnonCutOff = lang.Text{RU: "Анонимки принимаю до {time}.", EN: "I take anonymous messages until {time}."}
	textCommitment = lang.Text{RU: "Отпечаток жеребьёвки (ключ открою после игры): {hash}", EN: "The deal's fingerprint (I will reveal its key after the game): {hash}"}
	textOnTime     = lang.Text{RU: "В {time} ещё вовремя, в {late} уже нет.", EN: "{time} is still on time, and {late} is not."}
)
