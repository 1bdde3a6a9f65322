package count

import "metro2019/engine/lang"

var (
	textCount     = lang.Text{RU: "Подсчёт голосов", EN: "The vote count"}
	textCopyCount = lang.Text{RU: "Скопировать подсчёт", EN: "Copy the count"}
	textNoTrial   = lang.Text{RU: "«Не судить»", EN: "“No trial”"}
	textOpenPost  = lang.Text{RU: "Открыть пост", EN: "Open the post"}
	textUnsettled = lang.Text{RU: "Открытых вопросов: {n}. Ответы могут изменить подсчёт.", EN: "Open questions: {n}. Their answers may change the count."}
	textMajority  = lang.Text{
		RU: "Большинство набрано: {target}, {n} из {all}. Решающий пост: {post}.",
		EN: "A majority is reached: {target}, with {n} of {all}. The deciding post: {post}.",
	}
	textVoteOver  = lang.Text{RU: "Голосование окончено.", EN: "The vote is over."}
	textMayChange = lang.Text{
		RU: "Пока не объявляйте: пропуски в теме и открытые вопросы могут это изменить.",
		EN: "Don't announce it yet: gaps in the thread and open questions may change that.",
	}

	textDiffers    = lang.Text{RU: "Чего нет в подсчёте", EN: "What the count does not show"}
	textDiffersFor = lang.Text{
		RU: "Подсчёт показывает голоса так, как их видят в теме. На деле у этих игроков голос другой или не действует: {list}. Почему — видно в ведомости.",
		EN: "The count shows the votes as the thread sees them. For these players something else stands: {list}. The sheet of moves says why.",
	}
	textSeeming = lang.Text{RU: "По подсчёту большинство есть, а на деле нет: голосование продолжается.", EN: "The count shows a majority, but there is none: the vote goes on."}

	textGapPosts   = lang.Text{RU: "В теме пропуск: не вставлены посты #{span}.", EN: "There is a gap in the thread: posts #{span} have not been pasted."}
	textGapPages   = lang.Text{RU: "В теме пропуск. Страницы, вставленные не целиком или пропущенные: {span}.", EN: "There is a gap in the thread. Pages not pasted in full: {span}."}
	textGapMaybe   = lang.Text{RU: "В теме может быть пропуск между {from} и {to}.", EN: "There may be a gap in the thread between {from} and {to}."}
	textGapAtStart = lang.Text{RU: "В теме может быть пропуск: посты до {to} не вставлены. Вставьте предыдущую страницу.", EN: "There may be a gap in the thread: no post before {to} has been pasted. Paste the page before."}
	textExcuse     = lang.Text{RU: "Там нет голосов", EN: "No votes there"}
	textExcused    = lang.Text{RU: "Пропуск в теме закрыт.", EN: "The gap in the thread is closed."}
	textMorePages  = lang.Text{RU: "В теме есть следующие страницы. Вставьте и их.", EN: "The thread has further pages. Paste those too."}
	textStale      = lang.Text{RU: "После дедлайна тему ещё не вставляли: в ней могут быть новые голоса.", EN: "The thread has not been pasted since the deadline, and may hold new votes."}
	textNotRead    = lang.Text{RU: "Вставьте страницы темы в поле для ходов.", EN: "Paste the thread's pages into the box for moves."}
	textReadTo     = lang.Text{RU: "Тема прочитана до {post}", EN: "The thread is read up to {post}"}

	textHistory     = lang.Text{RU: "История и подсчёт на любой пост", EN: "The history, and the count as of any post"}
	textCopyHistory = lang.Text{RU: "Скопировать историю", EN: "Copy the history"}
	textWithdraws   = lang.Text{RU: "снимает голос", EN: "unvotes"}
	textCountThen   = lang.Text{RU: "подсчёт", EN: "count"}
	textAsOf        = lang.Text{RU: "Подсчёт на пост: его номер или ссылка", EN: "The count as of a post: its number or link"}
	textShow        = lang.Text{RU: "Показать", EN: "Show"}
	textBeyond      = lang.Text{RU: "Тема прочитана только до поста #{n}.", EN: "The thread has been read only up to post #{n}."}
	textNoSuchPost  = lang.Text{
		RU: "Такой пост не найти. Укажите номер, если форум нумерует посты, или ссылку на сам пост, или выберите голос в истории.",
		EN: "No such post can be found. Give its number if the forum numbers posts, or the link to the post itself, or pick a vote in the history.",
	}
	textPeak     = lang.Text{RU: "Наибольшее число голосов: {n}.", EN: "At the most: {n}."}
	textChartKey = lang.Text{RU: "Каждая ступенька — чей-то голос. Пунктир — большинство: {n}.", EN: "Each step is somebody's vote. The dashes are a majority: {n}."}
)
