package moves

import "metro2019/engine/lang"

var (
	textThreadExposed = lang.Text{
		RU: "Это страница темы, а в этой игре ходы присылают тайно. Разговоры в теме похожи на ходы, поэтому пульт ничего не принял.",
		EN: "This is a page of a thread, and in this game moves are sent in secret. Talk in a thread looks like moves, so the desk has taken nothing.",
	}
	textThreadAtNight = lang.Text{
		RU: "Это страница темы. В теме пульт читает только голоса, а способности — нет.",
		EN: "This is a page of a thread. There the desk reads only votes, and no abilities.",
	}
	textThreadAwaited = lang.Text{
		RU: "Голосуют в теме. После дедлайна вставьте её ещё раз или, если нового в ней нет, поставьте галочку.",
		EN: "Votes are cast in the thread. After the deadline paste it once more or, if it has nothing new, tick it.",
	}
	textThreadDecided  = lang.Text{RU: "Большинство набрано: посты после решающего уже ничего не меняют.", EN: "A majority is reached: posts after the deciding one change nothing."}
	textPastedAt       = lang.Text{RU: "Вставлена: {time}.", EN: "Pasted: {time}."}
	textThread         = lang.Text{RU: "Тема игры", EN: "The game's thread"}
	textThreadAndTabs  = lang.Text{RU: "Тема и переписки", EN: "The thread and conversations"}
	textNothingAwaited = lang.Text{RU: "В этой фазе ходов отсюда не ждём.", EN: "No move is due from here in this phase."}
	textPasteThread    = lang.Text{RU: "Вставьте страницу темы", EN: "Paste a page of the thread"}
	textNextNoVotesYet = lang.Text{RU: "Голосов пока нет: вставьте страницы темы.", EN: "No votes yet: paste the thread's pages."}
	textNextWaitThread = lang.Text{RU: "Вставляйте новые страницы темы, а после дедлайна — ещё раз.", EN: "Paste the thread's new pages, and once more after the deadline."}
	textNextGaps       = lang.Text{RU: "Вставьте пропущенные страницы темы.", EN: "Paste the pages of the thread that were left out."}
	textNextThread     = lang.Text{RU: "Дедлайн прошёл: вставьте тему ещё раз.", EN: "The deadline has passed: paste the thread once more."}
	textAsPrivate      = lang.Text{RU: "Это закрытая тема для ходов: прочитать", EN: "It is a closed thread for moves: read it"}
	textNotPrivate     = lang.Text{RU: "Не читать", EN: "Do not read it"}
	textThreadTalk     = lang.Text{RU: "Постов без голоса в теме: {n}.", EN: "Posts with no vote in the thread: {n}."}
)

var (
	textWhoIsStranger = lang.Text{
		RU: "{nick} голосует в теме, но в списке игроков такого ника нет. Это зритель или игрок под другим ником?",
		EN: "{nick} votes in the thread, but no player has that nick. Is it a spectator, or a player under another nick?",
	}
	textIsSpectator        = lang.Text{RU: "Это зритель", EN: "A spectator"}
	textSpectatorSet       = lang.Text{RU: "Голоса этого зрителя не считаются до конца игры.", EN: "This spectator's votes are passed over for the rest of the game."}
	textSpectators         = lang.Text{RU: "Зрители", EN: "Spectators"}
	textSpectatorMark      = lang.Text{RU: "зритель", EN: "spectator"}
	textSpectatorsHint     = lang.Text{RU: "Их голоса в теме не считаются, и пульт о них не спрашивает.", EN: "Their votes in the thread do not count, and the desk does not ask about them."}
	textNoSpectator        = lang.Text{RU: "Не зритель", EN: "Not a spectator"}
	textSpectatorForgotten = lang.Text{RU: "{nick} больше не в списке зрителей.", EN: "{nick} is no longer listed as a spectator."}
)
