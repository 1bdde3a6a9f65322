package view

import "metro2019/engine/lang"

var (
	textSimTitle = lang.Text{RU: "Проверка баланса", EN: "Test the balance"}
	textSimHint  = lang.Text{
		RU: "Боты играют целые партии и знают только то, что знал бы игрок. На ходу {turns} партия остаётся без исхода.",
		EN: "Bots play whole games, knowing only what a player would. A game stops undecided at turn {turns}.",
	}
	textSimRules    = lang.Text{RU: "Правила", EN: "Rules"}
	textSimAgainst  = lang.Text{RU: "Сравнить с", EN: "Compare with"}
	textSimAlone    = lang.Text{RU: "не сравнивать", EN: "nothing"}
	textSimPolicy   = lang.Text{RU: "Как играют боты", EN: "How the bots play"}
	textSimGames    = lang.Text{RU: "Партий", EN: "Games"}
	textSimPlayers  = lang.Text{RU: "Игроков (необязательно)", EN: "Players (optional)"}
	textSimSeed     = lang.Text{RU: "Ключ жеребьёвки", EN: "Seed"}
	textSimStart    = lang.Text{RU: "Запустить", EN: "Run"}
	textSimStop     = lang.Text{RU: "Остановить", EN: "Stop"}
	textSimPlayed   = lang.Text{RU: "Сыграно: {n} из {all}", EN: "Played: {n} of {all}"}
	textSimStopped  = lang.Text{RU: "Остановлено. Сыграно: {n} из {all}", EN: "Stopped. Played: {n} of {all}"}
	textSimWins     = lang.Text{RU: "Доля побед", EN: "Share of wins"}
	textSimWinsHint = lang.Text{
		RU: "Черта и числа справа — 95-процентный интервал. В одной партии может победить несколько сторон.",
		EN: "The line and the small figures are the 95% interval. Several sides can win one game.",
	}
	textSimLength       = lang.Text{RU: "Длина партии в ходах", EN: "Length of a game, in turns"}
	textSimRebirth      = lang.Text{RU: "Ход Перерождения", EN: "Turn of the Rebirth"}
	textSimSurvival     = lang.Text{RU: "Выживаемость ролей", EN: "Survival by role"}
	textSimSurvivalHint = lang.Text{
		RU: "Как часто получивший роль ни разу не выбывает.",
		EN: "How often a player who is dealt the role never leaves the game.",
	}
	textSimNever   = lang.Text{RU: "Не случилось ни разу.", EN: "It never happened."}
	textSimTurns   = lang.Text{RU: "В среднем {mean}; обычно от {low} до {high}.", EN: "Mean {mean}; usually {low} to {high}."}
	textSimHappens = lang.Text{RU: "Случается в {share}% партий.", EN: "It happens in {share}% of games."}
)
