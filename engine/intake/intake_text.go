package intake

import (
	"strconv"
	"strings"

	"metro2019/engine/lang"
)

var (
	textMissing     = lang.Text{RU: "Здесь указано не всё, что нужно.", EN: "Something that this order needs is missing."}
	textSurplus     = lang.Text{RU: "Названо больше, чем нужно. Что выбрать?", EN: "It names more than the order takes. Which is meant?"}
	textWhichPlayer = lang.Text{RU: "Неясно, о каком игроке речь.", EN: "It is not clear which player is meant."}
	textWhoIs       = lang.Text{RU: "«{word}» — это кто?", EN: "Who is “{word}”?"}
	textNoPlayer    = lang.Text{RU: "Такого игрока в игре нет.", EN: "There is no such player."}
	textNoNick      = lang.Text{RU: "«{word}» не похоже ни на один ник.", EN: "“{word}” is like no player's nick."}
	textRoleNamed   = lang.Text{RU: "Вместо игрока названа роль.", EN: "It names a role in place of a player."}
	textWhichOrder  = lang.Text{RU: "Подходит несколько действий. Какое выбрать?", EN: "Several orders fit. Which is meant?"}
	textWhichActor  = lang.Text{RU: "Неясно, кто из клана это делает.", EN: "It is not clear which member of the clan does this."}
	textNotHis      = lang.Text{RU: "У этого игрока нет подходящего действия.", EN: "None of this player's orders fits these words."}
	textNoOrder     = lang.Text{RU: "Похоже на ход, но действие не названо.", EN: "It looks like a move, but names no order."}
	textNegated     = lang.Text{RU: "Сказано, чего не делать, а что делать — нет.", EN: "It says what not to do, and not what to do."}
	textConditional = lang.Text{RU: "Ход дан с условием.", EN: "The order comes with a condition."}
	textUndecided   = lang.Text{RU: "Похоже, решение ещё не принято.", EN: "The player seems not to have decided."}
	textOtherTime   = lang.Text{RU: "Возможно, речь о другом ходе.", EN: "It may be about another turn."}
	textRivals      = lang.Text{RU: "В сообщении два разных варианта.", EN: "The message gives this order in two ways."}
	textCancelled   = lang.Text{RU: "Игрок просит отменить ход.", EN: "The player asks to take a move back."}
	textEveryone    = lang.Text{RU: "Голос, похоже, за нескольких игроков. Чей он?", EN: "The vote seems to be for several players. Whose is it?"}
	textStruck      = lang.Text{RU: "Часть текста зачёркнута.", EN: "Part of it is struck out."}
	textQuoted      = lang.Text{RU: "Это ход или цитата либо подпись?", EN: "Is this a move, or a quote or signature?"}
	textUnclear     = lang.Text{RU: "Это можно понять по-разному.", EN: "This can be read in more than one way."}
	textColumn      = lang.Text{RU: "Неясно, что означает этот столбец таблицы. Это ход?", EN: "It is not clear what this column of the table means. Is this a move?"}
	textSender      = lang.Text{RU: "Кто это написал?", EN: "Who wrote this?"}
	textWhoSent     = lang.Text{RU: "Отправитель «{word}» — это кто?", EN: "Who is the sender “{word}”?"}
	textEdited      = lang.Text{RU: "Сообщение изменено после дедлайна.", EN: "The message was edited after the deadline."}
	textTime        = lang.Text{RU: "По дате и времени неясно, к этому ли ходу относится сообщение.", EN: "Its date and time do not show that it belongs to this turn."}
	textAhead       = lang.Text{
		RU: "На странице есть время, которое ещё не наступило. Возможно, она загружена вчера или у форума другой часовой пояс.",
		EN: "The page shows a time that has not come yet. It may have been loaded yesterday, or the forum may be in another zone.",
	}
	textSpoiler = lang.Text{
		RU: "Закрытый спойлер не копируется, а в нём может быть ход. Откройте его на форуме и вставьте страницу ещё раз.",
		EN: "A closed spoiler is not copied, and may hold a move. Open it on the forum and paste the page again.",
	}
	textLayout = lang.Text{
		RU: "Пульт не знает такой страницы. Проверьте на форуме, кто это написал и успел ли он к дедлайну этого хода.",
		EN: "The desk does not know this kind of page. Check on the forum who wrote this, and that it came in time for this turn.",
	}

	textFurniture = lang.Text{RU: "оформление страницы", EN: "the page's own text"}
	textGM        = lang.Text{RU: "сообщение ведущего", EN: "the GM's message"}
	textEarlier   = lang.Text{RU: "относится к прошлому ходу", EN: "belongs to an earlier turn"}
	textRepeat    = lang.Text{RU: "повтор", EN: "pasted twice"}
	textQuote     = lang.Text{RU: "цитата", EN: "a quote"}
	textSignature = lang.Text{RU: "подпись", EN: "a signature"}
	textThread    = lang.Text{RU: "написано в теме игры", EN: "posted in the game's thread"}
	textChatter   = lang.Text{RU: "не похоже на ход", EN: "not like a move"}

	textBinary = lang.Text{
		RU: "Это не текстовый файл. Скопируйте из него текст или сохраните его как TXT или CSV.",
		EN: "This is not a text file. Copy the text out of it, or save it as TXT or CSV.",
	}
	textTooLarge = lang.Text{RU: "Текст больше 5 МБ. Вставьте его по частям.", EN: "The text is over 5 MB. Paste it in parts."}
	textTooMany  = lang.Text{RU: "В тексте больше 20 000 сообщений. Вставьте его по частям.", EN: "The text has over 20,000 messages. Paste it in parts."}
	textTooDeep  = lang.Text{
		RU: "Строка {line}: больше 50 цитат, вложенных друг в друга. Уберите лишние.",
		EN: "Line {line}: more than 50 quotes stand inside each other. Remove some.",
	}
	textPageTooDeep = lang.Text{
		RU: "На странице больше 50 цитат или сотни блоков, вложенных друг в друга. Скопируйте сообщения по отдельности.",
		EN: "The page has more than 50 quotes, or hundreds of blocks, inside each other. Copy the messages one by one.",
	}
	textArchive = lang.Text{
		RU: "Файл MHT обрезан, или в нём нет страницы. Сохраните её заново.",
		EN: "The MHT file is cut short, or holds no page. Save the page again.",
	}
	textJSON = lang.Text{
		RU: "Строка {line}: файл повреждён или обрезан. Сохраните его заново.",
		EN: "Line {line}: the JSON is broken or cut short. Save it again.",
	}
	textOtherGame = lang.Text{
		RU: "Похоже, это другая игра: никого из отправителей нет в списке игроков ({names}).",
		EN: "This looks like another game: none of its senders is a player ({names}).",
	}
	textNoMoves = lang.Text{
		RU: "В тексте нет ходов. Ход выглядит так: «[20:15] ник: Голос: ник».",
		EN: "The text holds no moves. A move looks like this: “[20:15] nick: Vote: nick”.",
	}
	textOldMoves = lang.Text{
		RU: "Все сообщения игроков отправлены до прошлого дедлайна. Проверьте дату хода и часовой пояс форума.",
		EN: "All the players' messages were sent by the previous deadline. Check the turn's date and the forum's time zone.",
	}
)

// text returns the cause's sentence. One that is named has a place for the word in doubt.
func (c Cause) text(named bool) lang.Text {
	for _, row := range [...]struct {
		cause Cause
		named bool
		text  *lang.Text
	}{
		{CauseWhichPlayer, true, &textWhoIs}, {CauseNoPlayer, true, &textNoNick}, {CauseSender, true, &textWhoSent},
		{CauseMissing, false, &textMissing}, {CauseSurplus, false, &textSurplus}, {CauseWhichPlayer, false, &textWhichPlayer},
		{CauseNoPlayer, false, &textNoPlayer}, {CauseRoleNamed, false, &textRoleNamed}, {CauseWhichOrder, false, &textWhichOrder},
		{CauseWhichActor, false, &textWhichActor}, {CauseNotHis, false, &textNotHis}, {CauseNoOrder, false, &textNoOrder},
		{CauseNegated, false, &textNegated}, {CauseConditional, false, &textConditional}, {CauseUndecided, false, &textUndecided},
		{CauseOtherTime, false, &textOtherTime}, {CauseRivals, false, &textRivals}, {CauseCancelled, false, &textCancelled},
		{CauseEveryone, false, &textEveryone}, {CauseStruck, false, &textStruck}, {CauseQuoted, false, &textQuoted},
		{CauseColumn, false, &textColumn}, {CauseUnmarked, false, &textUnmarked}, {CauseNotAlone, false, &textNotAlone},
		{CauseMarksLost, false, &textMarksLost}, {CauseEditedVote, false, &textEditedVote}, {CauseNotInThread, false, &textNotInThread},
		{CauseSender, false, &textSender}, {CauseEdited, false, &textEdited}, {CauseTime, false, &textTime},
		{CauseAhead, false, &textAhead}, {CauseSpoiler, false, &textSpoiler}, {CauseLayout, false, &textLayout},
	} {
		if row.cause == c && (named || !row.named) {
			return *row.text
		}
	}
	return textUnclear
}

// In says in a few words why the text is ignored.
func (r Reason) In(l lang.Lang) string {
	switch r {
	case ReasonFurniture:
		return textFurniture.In(l)
	case ReasonGM:
		return textGM.In(l)
	case ReasonEarlier:
		return textEarlier.In(l)
	case ReasonRepeat:
		return textRepeat.In(l)
	case ReasonThread:
		return textThread.In(l)
	case ReasonQuote:
		return textQuote.In(l)
	case ReasonSignature:
		return textSignature.In(l)
	default:
		return textChatter.In(l)
	}
}

// In returns the error as a sentence that names the cause and what to do.
func (e *Error) In(l lang.Lang) string {
	text := textNoMoves
	switch e.Code {
	case ErrBinary:
		text = textBinary
	case ErrWrongFile:
		return e.file.In(l)
	case ErrTooLarge:
		text = textTooLarge
	case ErrTooMany:
		text = textTooMany
	case ErrTooDeep:
		if text = textTooDeep; e.Line == 0 {
			text = textPageTooDeep
		}
	case ErrArchive:
		text = textArchive
	case ErrJSON:
		text = textJSON
	case ErrOtherGame:
		text = textOtherGame
	case ErrOldMoves:
		text = textOldMoves
	case ErrBundle:
		text = e.cause
	case ErrNoMoves:
	}
	return text.Fill(l, "line", strconv.Itoa(e.Line), "names", strings.Join(e.Names, ", "))
}
