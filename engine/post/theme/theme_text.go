package theme

import "metro2019/engine/lang"

var (
	textAtLine      = lang.Text{RU: "Строка {n}. {what}", EN: "Line {n}. {what}"}
	textNoTheme     = lang.Text{RU: "Это не файл темы: до первой части в нём должна стоять одна строка «{word}».", EN: "This is no theme: only the line “{word}” must stand above its first part."}
	textNewer       = lang.Text{RU: "Тему сохранила более новая версия пульта (формат {word}). Обновите пульт.", EN: "A newer version of the desk saved this theme (format {word}). Update the desk."}
	textTooLarge    = lang.Text{RU: "Тема слишком велика: предел — {word} кБ.", EN: "The theme is too large: the limit is {word} kB."}
	textTwice       = lang.Text{RU: "Часть «{word}» встречается дважды.", EN: "The part “{word}” is given twice."}
	textUnknownPart = lang.Text{RU: "Части «{word}» в теме не бывает.", EN: "A theme has no part “{word}”."}
	textBadBase     = lang.Text{RU: "Основа темы — metro или plain, а не «{word}».", EN: "A theme's base is metro or plain, not “{word}”."}
	textBadSwitch   = lang.Text{RU: "Здесь нужно yes или no, а не «{word}».", EN: "This must be yes or no, not “{word}”."}
	textBadColour   = lang.Text{RU: "«{word}» — не цвет. Напишите, например, #2e8b57.", EN: "“{word}” is no colour. Write one such as #2e8b57."}
	textBadPicture  = lang.Text{
		RU: "«{word}» — не адрес картинки. Нужен адрес вида https://… без пробелов и скобок, не длиннее 400 знаков.",
		EN: "“{word}” is no picture's address. It must be like https://…, with no spaces or brackets, and at most 400 characters long.",
	}
	textNoSuchTeam = lang.Text{
		RU: "В правилах этой игры нет команды «{id}»: часть «{part}» остаётся в теме, но здесь не действует.",
		EN: "This game's rules have no team “{id}”: the part “{part}” stays in the theme, but does nothing here.",
	}
	textNoSuchRole = lang.Text{
		RU: "В правилах этой игры нет роли «{id}»: часть «{part}» остаётся в теме, но здесь не действует.",
		EN: "This game's rules have no role “{id}”: the part “{part}” stays in the theme, but does nothing here.",
	}
	textEmptyTemplate = lang.Text{RU: "Шаблон пуст.", EN: "The template is empty."}
	textUnknownSlot   = lang.Text{RU: "Поля {word} не существует.", EN: "There is no slot {word}."}
	textForeignSlot   = lang.Text{RU: "Поле {word} в этом тексте недоступно.", EN: "The slot {word} cannot be used in this text."}
	textMissingSlot   = lang.Text{RU: "В шаблоне нет поля {slots}: читатель этого не увидит.", EN: "The template lacks {slots}, so its reader will not see that."}
	textOr            = lang.Text{RU: " или ", EN: " or "}
)

// Written is the slot as a template has it, in braces.
func (s Slot) Written(l lang.Lang) string {
	for i := range slotTexts {
		if slotTexts[i].slot == s && l != lang.EN {
			return "{" + slotTexts[i].russian + "}"
		}
	}
	return "{" + string(s) + "}"
}

// About says what the slot holds.
func (s Slot) About(l lang.Lang) string {
	for i := range slotTexts {
		if slotTexts[i].slot == s {
			return slotTexts[i].about.In(l)
		}
	}
	return ""
}

var slotTexts = []struct {
	slot    Slot
	russian string
	about   lang.Text
}{
	{Title, "название", lang.Text{RU: "название игры", EN: "the game's name"}},
	{Turn, "ход", lang.Text{RU: "номер хода", EN: "the turn's number"}},
	{Header, "заголовок", lang.Text{RU: "первая строка; в личном письме — с именем читателя", EN: "the first line; a private one names its reader"}},
	{Story, "история", lang.Text{RU: "ваша история хода, а без неё — строка из темы", EN: "your story of the turn, or else a line from the theme"}},
	{Vote, "голосование", lang.Text{RU: "голоса таблицей", EN: "the ballots as a table"}},
	{VoteLines, "голосование строками", lang.Text{RU: "голоса строками, под спойлером", EN: "the ballots as lines, in a spoiler"}},
	{Out, "выбывшие", lang.Text{RU: "все, кто выбыл на этом ходу, каждый своей строкой", EN: "all who leave in this turn, each on a line"}},
	{Jailed, "посадка", lang.Text{RU: "из них — кто сел", EN: "of those, the jailed"}},
	{Dead, "потери", lang.Text{RU: "из них — все остальные", EN: "of those, all the rest"}},
	{OutBriefly, "выбывшие кратко", lang.Text{RU: "они же перечнем, без картинок и прощальных строк", EN: "the same in short lists, with no pictures or farewells"}},
	{News, "новости", lang.Text{RU: "замены, объявления и ваши приписки", EN: "substitutions, announcements and your notes"}},
	{Living, "живые", lang.Text{RU: "кто в игре, столбиком с номерами мест", EN: "who is in play, in a column with seat numbers"}},
	{LivingInLine, "живые в строку", lang.Text{RU: "они же через запятую", EN: "the same, with commas"}},
	{LivingCount, "число живых", lang.Text{RU: "сколько их", EN: "how many they are"}},
	{AllOut, "все выбывшие", lang.Text{RU: "кто выбыл с начала игры, по порядку", EN: "all who have left since the start, in order"}},
	{AllOutCount, "число выбывших", lang.Text{RU: "сколько их", EN: "how many they are"}},
	{CutOffs, "сроки", lang.Text{RU: "сроки, которые истекают раньше дедлайна; «Не судить»", EN: "what closes before the deadline; “No trial”"}},
	{NextTurn, "следующий ход", lang.Text{RU: "номер следующего хода и его дедлайн", EN: "the next turn's number and deadline"}},
	{Deadline, "дедлайн", lang.Text{RU: "только день и час дедлайна", EN: "just the deadline's day and time"}},
	{Footer, "подпись", lang.Text{RU: "ваша подпись из настроек", EN: "your footer from the settings"}},
	{Intro, "вступление", lang.Text{RU: "ваше вступление или обычное", EN: "your introduction, or the usual one"}},
	{Seating, "рассадка", lang.Text{RU: "стартовый состав: по нему сверяют жеребьёвку", EN: "the players at the start, by which the deal is checked"}},
	{Cast, "роли", lang.Text{RU: "роли в игре, по командам", EN: "the roles in the game, by team"}},
	{Additions, "дополнения", lang.Text{RU: "ваши настройки правил", EN: "your settings of the rules"}},
	{HowToMove, "как ходить", lang.Text{RU: "как прислать ход", EN: "how to send a move"}},
	{AnonRule, "анонимки", lang.Text{RU: "срок и число анонимок", EN: "when and how many anonymous messages are taken"}},
	{Fingerprint, "отпечаток", lang.Text{RU: "отпечаток жеребьёвки", EN: "the deal's fingerprint"}},
	{OnTime, "вовремя", lang.Text{RU: "какая минута ещё не опоздание", EN: "which minute is still on time"}},
	{Links, "ссылки", lang.Text{RU: "ссылки на итоги ходов", EN: "links to each turn's results"}},
	{Player, "игрок", lang.Text{RU: "ник", EN: "the nick"}},
	{Fate, "судьба", lang.Text{RU: "«отправляется за решётку», «не доживает до утра»…", EN: "“goes to jail”, “does not live to see the morning”…"}},
	{RoleName, "роль", lang.Text{RU: "роль; в посте — показанная", EN: "the role; in a post, the one shown"}},
	{Team, "команда", lang.Text{RU: "название команды", EN: "the team's name"}},
	{Colour, "цвет", lang.Text{RU: "цвет команды, для тега COLOR", EN: "the team's colour, for the COLOR tag"}},
	{Picture, "картинка", lang.Text{RU: "картинка роли", EN: "the role's picture"}},
	{Farewell, "прощание", lang.Text{RU: "одна из прощальных строк роли", EN: "one of the role's farewell lines"}},
	{Number, "номер", lang.Text{RU: "номер анонимки", EN: "the message's number"}},
	{Body, "текст", lang.Text{RU: "само сообщение", EN: "the message itself"}},
	{Blank, "бланк", lang.Text{RU: "бланк хода, когда он нужен", EN: "the blank for a move, when one is due"}},
}
