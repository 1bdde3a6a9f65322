package main

import "metro2019/engine/lang"

var (
	textSimTitle = lang.Text{
		RU: "{rules}. Игроков: {players}. Партий: {games}. Боты: {policy}. Ключ: {seed}.",
		EN: "{rules}. Players: {players}. Games: {games}. Bots: {policy}. Seed: {seed}.",
	}
	textSimWins = lang.Text{
		RU: "Доля побед и её 95%-й интервал. В одной партии победителей может быть несколько.",
		EN: "Share of wins, with its 95% interval. A game can have several winners.",
	}
	textSimLength = lang.Text{
		RU: "Ходов в партии: в среднем {mean}, медиана {median}, в 8 партиях из 10 от {low} до {high}.",
		EN: "Turns in a game: mean {mean}, median {median}, from {low} to {high} in 8 games of 10.",
	}
	textSimRebirth = lang.Text{
		RU: "Перерождение случается в {share}% партий. Его ход: в среднем {mean}, медиана {median}, в 8 случаях из 10 от {low} до {high}.",
		EN: "The Rebirth comes in {share}% of games. Its turn: mean {mean}, median {median}, from {low} to {high} in 8 cases of 10.",
	}
	textSimSurvival = lang.Text{
		RU: "Доживают до конца партии, по выданной роли.",
		EN: "Survival to the end, by the role dealt.",
	}
)
