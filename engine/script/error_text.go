package script

import (
	"metro2019/engine/lang"
	"metro2019/engine/rules"
)

var (
	textLine    = lang.Text{RU: "строка {line}: {text}", EN: "line {line}: {text}"}
	textNearest = lang.Text{RU: "Может быть, «{word}»?", EN: "Did you mean “{word}”?"}

	textEncoding = lang.Text{
		RU: "это не текст в кодировке UTF-8. Сохраните файл в UTF-8.",
		EN: "this is not UTF-8 text. Save the file as UTF-8.",
	}
	textQuote = lang.Text{
		RU: "у слова «{word}» не закрыта или не на месте кавычка.",
		EN: "a quote is left open or out of place at “{word}”.",
	}
	textEscape = lang.Text{
		RU: `в кавычках нельзя писать «{word}». После обратной черты допустимы только \", \\ и \n.`,
		EN: `“{word}” cannot stand in quotes. The only escapes are \", \\ and \n.`,
	}
	textMark = lang.Text{
		RU: "знак «{word}» здесь лишний. Если он часть слова, возьмите слово в кавычки.",
		EN: "“{word}” is out of place. If it is part of a word, put the word in quotes.",
	}
	textUnknown = lang.Text{
		RU: "«{word}» здесь не подходит: ожидается {kind}.",
		EN: "“{word}” is not known here: expected {kind}.",
	}
	textTooFew = lang.Text{
		RU: "после «{word}» не хватает значения: ожидается {kind}.",
		EN: "“{word}” lacks a value: expected {kind}.",
	}
	textTooMany = lang.Text{
		RU: "после «{detail}» лишнее значение «{word}». Действия разделяйте точкой с запятой, а слова с пробелами берите в кавычки.",
		EN: "“{word}” is one value too many for “{detail}”. Put a semicolon between orders, and quotes round a word with spaces.",
	}
	textNumber = lang.Text{
		RU: "«{word}» здесь не подходит: нужно целое число от 0 до 1 000 000.",
		EN: "“{word}” does not fit: expected a whole number from 0 to 1,000,000.",
	}
	textTime = lang.Text{
		RU: "«{word}» — не время. Пишите так: 20:15.",
		EN: "“{word}” is not a time. Write it as 20:15.",
	}
	textDate = lang.Text{
		RU: "«{word}» — не дата. Пишите год, месяц и день: 2026-12-25.",
		EN: "“{word}” is not a date. Write it as 2026-12-25.",
	}
	textNoDay = lang.Text{
		RU: "у сообщения есть дата ({word}), а у хода нет. Укажите день дедлайна после номера хода.",
		EN: "the message has a date ({word}) and its turn has none. Give the deadline's day after the turn's number.",
	}
	textSender = lang.Text{
		RU: "сообщение начинается с ника и двоеточия. Ник с пробелами возьмите в кавычки.",
		EN: "a message begins with a nick and a colon. Put a nick with spaces in quotes.",
	}
	textNotMove = lang.Text{
		RU: "строка со слова «{word}» — не сообщение игрока и не решение ведущего.",
		EN: "the line that begins with “{word}” is neither a message nor a directive.",
	}
	textEmptyNick = lang.Text{
		RU: "ник не может быть пустым.",
		EN: "a nick cannot be empty.",
	}
	textTakenNick = lang.Text{
		RU: "ник «{word}» уже занят. Выберите другой.",
		EN: "the nick “{word}” is taken or reserved. Choose another.",
	}
	textUnique = lang.Text{
		RU: "роль «{word}» может быть только у одного игрока в игре.",
		EN: "only one player in play can have the role “{word}”.",
	}
	textNoPlayers = lang.Text{
		RU: "в игре нет игроков. Перечислите их до первого хода.",
		EN: "the game has no players. List them before the first turn.",
	}
	textCrowd = lang.Text{
		RU: "для «{word}» нет места: игроков не может быть больше, чем {detail}.",
		EN: "there is no seat for “{word}”: a game has at most {detail} players.",
	}
	textNoTurn = lang.Text{
		RU: "сообщения и решения ведущего пишутся после строки «turn 1».",
		EN: "messages and directives come after the line “turn 1”.",
	}
	textTooLate = lang.Text{
		RU: "строка «{word}» должна стоять до первого хода.",
		EN: "a “{word}” line must stand before the first turn.",
	}
	textSecondSeed = lang.Text{
		RU: "ключ жеребьёвки уже задан, «{word}» — второй. Оставьте один.",
		EN: "the seed is already given, and “{word}” is a second one. Keep one.",
	}
	textTurnOrder = lang.Text{
		RU: "здесь должен начаться ход {detail}, а не {word}.",
		EN: "turn {detail} is due here, not turn {word}.",
	}
	textOption = lang.Text{
		RU: "«{word}» здесь не подходит. Возможны: {detail}.",
		EN: "“{word}” is not possible here. The choices are: {detail}.",
	}
	textValue = lang.Text{
		RU: "правила не допускают здесь значения «{word}».",
		EN: "the rules do not allow “{word}” here.",
	}
	textOutcome = lang.Text{
		RU: "исход способности «{word}» решает ведущий. Добавьте строку «! outcome {detail} {word} …».",
		EN: "the GM decides what “{word}” comes to. Add a line “! outcome {detail} {word} …”.",
	}
	textState = lang.Text{
		RU: "данные игры противоречат друг другу.",
		EN: "the game's state contradicts itself.",
	}

	namePlayer    = lang.Text{RU: "ник игрока", EN: "a player's nick"}
	nameRole      = lang.Text{RU: "роль", EN: "a role"}
	nameStatus    = lang.Text{RU: "статус", EN: "a status"}
	nameTeam      = lang.Text{RU: "команда", EN: "a team"}
	nameAbility   = lang.Text{RU: "способность", EN: "an ability"}
	nameItem      = lang.Text{RU: "предмет", EN: "an item"}
	nameThreat    = lang.Text{RU: "угроза", EN: "a threat"}
	nameSector    = lang.Text{RU: "номер сектора", EN: "a sector's number"}
	nameChoice    = lang.Text{RU: "«double» или «halve»", EN: "“double” or “halve”"}
	nameText      = lang.Text{RU: "текст", EN: "a text"}
	nameLineStart = lang.Text{RU: "сообщение «Ник: действие», решение ведущего или строка о составе игры", EN: "a message “NICK: ORDER”, a directive, or a line about the table"}
	nameOrder     = lang.Text{RU: "действие", EN: "an order"}
	nameDirective = lang.Text{RU: "решение ведущего", EN: "a directive"}
	nameDraw      = lang.Text{RU: "жребий, который можно задать", EN: "a draw that can be pinned"}
	nameSetting   = lang.Text{RU: "настройка", EN: "a setting"}
	nameCount     = lang.Text{RU: "число", EN: "a number"}
	nameOther     = lang.Text{RU: "допустимое значение", EN: "a value that the rules know"}
)

var sentences = []struct {
	code ErrorCode
	text *lang.Text
}{
	{ErrEncoding, &textEncoding},
	{ErrQuote, &textQuote},
	{ErrEscape, &textEscape},
	{ErrMark, &textMark},
	{ErrUnknown, &textUnknown},
	{ErrTooFew, &textTooFew},
	{ErrTooMany, &textTooMany},
	{ErrNumber, &textNumber},
	{ErrTime, &textTime},
	{ErrDate, &textDate},
	{ErrNoDay, &textNoDay},
	{ErrSender, &textSender},
	{ErrNotMove, &textNotMove},
	{ErrEmptyNick, &textEmptyNick},
	{ErrTakenNick, &textTakenNick},
	{ErrUnique, &textUnique},
	{ErrNoPlayers, &textNoPlayers},
	{ErrCrowd, &textCrowd},
	{ErrNoTurn, &textNoTurn},
	{ErrTooLate, &textTooLate},
	{ErrSecondSeed, &textSecondSeed},
	{ErrTurnOrder, &textTurnOrder},
	{ErrOption, &textOption},
	{ErrValue, &textValue},
	{ErrOutcome, &textOutcome},
	{ErrState, &textState},
}

func sentence(code ErrorCode) *lang.Text {
	for _, s := range sentences {
		if s.code == code {
			return s.text
		}
	}
	return &textValue
}

var kindNames = []struct {
	kind rules.ValueKind
	name *lang.Text
}{
	{rules.ValueAim, &namePlayer},
	{rules.ValuePlayer, &namePlayer},
	{rules.ValueBallot, &namePlayer},
	{rules.ValueRole, &nameRole},
	{rules.ValueStatus, &nameStatus},
	{rules.ValueTeam, &nameTeam},
	{rules.ValueAbility, &nameAbility},
	{rules.ValueBorrowed, &nameAbility},
	{rules.ValueItem, &nameItem},
	{rules.ValueThreat, &nameThreat},
	{rules.ValueSector, &nameSector},
	{rules.ValueChoice, &nameChoice},
	{rules.ValueText, &nameText},
	{kindLine, &nameLineStart},
	{kindOrder, &nameOrder},
	{kindDirective, &nameDirective},
	{kindDraw, &nameDraw},
	{kindSetting, &nameSetting},
	{kindNumber, &nameCount},
}

func kindName(kind rules.ValueKind) *lang.Text {
	for _, k := range kindNames {
		if k.kind == kind {
			return k.name
		}
	}
	return &nameOther
}
