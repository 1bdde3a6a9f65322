package trace

import "metro2019/engine/lang"

var (
	textGameOver = lang.Text{RU: "Игра окончена. Побеждают {list}!", EN: "The game is over. Victory goes to {list}!"}
	// textOneWinner has no verb, since a side's name may be singular or plural.
	textOneWinner  = lang.Text{RU: "Игра окончена. Победа: {list}!", EN: "The game is over. Victory goes to {list}!"}
	textNobodyWins = lang.Text{RU: "Игра окончена. Победителей нет.", EN: "The game is over. Nobody wins."}
	textStopped    = lang.Text{RU: "Игра остановлена.", EN: "The game is stopped."}
	textWinners    = lang.Text{RU: "Победители:", EN: "Winners:"}
	textThanks     = lang.Text{RU: "Спасибо всем! Теперь можно обсуждать баланс и ругать ведущего.", EN: "Thank you all! You may now discuss the balance and blame the GM."}
	textWhoWasWho  = lang.Text{RU: "Кто кем был", EN: "Who was who"}
	textSince      = lang.Text{RU: "с хода {n} — {what}", EN: "{what} from turn {n}"}
	textLeftIn     = lang.Text{RU: "ход {n}: {cause}", EN: "out in turn {n} by {cause}"}
	textBackIn     = lang.Text{RU: "с хода {n} снова в игре", EN: "back in play from turn {n}"}
	textToTheEnd   = lang.Text{RU: "в игре до конца", EN: "in play to the end"}
	textTrueTotals = lang.Text{RU: "Голоса с учётом веса: {list}.", EN: "The weighted vote: {list}."}
	textAuthor     = lang.Text{RU: "Автор анонимки № {n}: {actor}.", EN: "Anonymous message {n} was by {actor}."}
	textQuietTurn  = lang.Text{RU: "Ничего не происходит.", EN: "Nothing happens."}
	textSeed       = lang.Text{
		RU: "Ключ жеребьёвки: {seed}. Сверьте его с отпечатком в первом посте. Вмешательства ведущего отмечены в ходах.",
		EN: "The key of the draws: {seed}. Check it against the fingerprint in the first post. The GM's overrides are shown in their turns.",
	}
)
