package view

import (
	"metro2019/app/internal/desk/roster"
	"metro2019/engine/lang"
)

var (
	textSetupPlayers  = lang.Text{RU: "Игроки", EN: "Players"}
	textSignUp        = lang.Text{RU: "Вставьте список или всю страницу темы записи, как есть", EN: "Paste the list, or the whole page of the sign-up thread, as it is"}
	textSignUpNewer   = lang.Text{RU: "Правьте ники ниже или вставьте свежий список: новые игроки добавятся", EN: "Correct the nicks below, or paste a newer list to add those who are new"}
	textSignUpExample = lang.Text{RU: "1. @Кот\n2. @Серый Лис\n3. @Аня Ветрова", EN: "1. @Cat\n2. @Grey Fox\n3. @Anna Wind"}
	textSignUpNext    = lang.Text{RU: "Если в теме есть ещё страницы, вставьте следующую", EN: "If the thread has more pages, paste the next one"}
	textSignUpFile    = lang.Text{RU: "Список из файла", EN: "List from a file"}
	textPostsRead     = lang.Text{RU: "Прочитано постов: {n}", EN: "Posts read: {n}"}
	textClearList     = lang.Text{RU: "Начать заново", EN: "Start again"}
	textUnclearList   = lang.Text{RU: "Вернуть список", EN: "Bring the list back"}
	textNoList        = lang.Text{
		RU: "Игроков здесь не нашлось. Скопируйте только сам список или выберите их из строк ниже. Если список под спойлером, сначала раскройте его.",
		EN: "No players were found here. Copy only the list itself, or pick them from the lines below. If the list is in a spoiler, open it first.",
	}

	textDoubtful      = lang.Text{RU: "Проверьте отмеченные ники: {n}.", EN: "Check the marked nicks: {n}."}
	textStillDoubtful = lang.Text{RU: "В списке остались непроверенные ники: {n}. Они получат роли как есть.", EN: "The list still has unchecked nicks: {n}. They will be dealt roles as they stand."}
	textAllRight      = lang.Text{RU: "Все верны", EN: "All are right"}
	textNickRight     = lang.Text{RU: "Верно", EN: "Right"}
	textOtherNick     = lang.Text{RU: "Нет, «{nick}»", EN: "No, “{nick}”"}
	textNickOf        = lang.Text{RU: "Ник игрока {n}", EN: "Nick of player {n}"}
	textRemoveNick    = lang.Text{RU: "Убрать из списка: {nick}", EN: "Remove from the list: {nick}"}
	textNewNick       = lang.Text{RU: "Ещё один ник", EN: "One more nick"}
	textAddNick       = lang.Text{RU: "Добавить", EN: "Add"}

	textLeftOut      = lang.Text{RU: "Не вошли в список", EN: "Left out"}
	textSeatNick     = lang.Text{RU: "В игру", EN: "Bring in"}
	textSeatAll      = lang.Text{RU: "Всех в игру", EN: "Bring them all in"}
	textMoreLines    = lang.Text{RU: "Не показано строк: {n}.", EN: "Lines not shown: {n}."}
	textFromLine     = lang.Text{RU: "строка {n}: {text}", EN: "line {n}: {text}"}
	textFromPost     = lang.Text{RU: "{author} пишет: {text}", EN: "{author} writes: {text}"}
	textFromPostLine = lang.Text{RU: "{author}, строка {n}: {text}", EN: "{author}, line {n}: {text}"}
)

var textOfCause = map[roster.Cause]lang.Text{
	roster.Remark:     {RU: "После ника есть приписка, в ник она не вошла.", EN: "A remark after the nick was left out of it."},
	roster.Tail:       {RU: "Конец ника может быть припиской.", EN: "The end of the nick may be a remark."},
	roster.Odd:        {RU: "Не похоже на обычный ник.", EN: "This does not look like a usual nick."},
	roster.Number:     {RU: "Число в начале — часть ника или номер в списке?", EN: "Is the number part of the nick, or a place in the list?"},
	roster.Miscounted: {RU: "Номер идёт не по порядку. Никто не пропущен?", EN: "The number is out of order. Is anyone missing?"},
	roster.Apart:      {RU: "Строка стоит отдельно от списка, но продолжает его счёт.", EN: "The line stands apart from the list, but goes on with its count."},
	roster.PartStruck: {RU: "Часть строки зачёркнута.", EN: "Part of the line is struck out."},
	roster.SharedLine: {RU: "В строке несколько имён. Это отдельный игрок?", EN: "The line has several names. Is this a player of his own?"},
	roster.Unmarked:   {RU: "Строка без номера: это может быть текст страницы.", EN: "The line has no number, and may be the page's own text."},
	roster.InQuote:    {RU: "Список взят из цитаты и мог устареть.", EN: "The list is from a quote, and may be out of date."},
	roster.Contested:  {RU: "В тексте есть и другой похожий список.", EN: "The text has another list that is as likely."},
	roster.Disputed:   {RU: "В другой версии списка этого игрока нет.", EN: "Another version of the list does not have this player."},
	roster.Author:     {RU: "Списка в теме нет, это автор поста. Он записался?", EN: "The thread has no list, and this is a post's author. Is it a sign-up?"},
	roster.Repeated:   {RU: "Такой ник уже есть выше.", EN: "This nick is already listed above."},
	roster.Blank:      {RU: "Впишите ник или уберите строку.", EN: "Type the nick, or remove the line."},

	roster.Removed:   {RU: "Убраны вами", EN: "Removed by you"},
	roster.Reserve:   {RU: "Запасные", EN: "Reserves"},
	roster.Struck:    {RU: "Зачёркнуты", EN: "Struck out"},
	roster.Withdrawn: {RU: "Отказались", EN: "Withdrawn"},
	roster.Beside:    {RU: "Рядом со списком", EN: "Next to the list"},
	roster.OtherList: {RU: "Из других списков и версий", EN: "From other lists and versions"},
	roster.Posted:    {RU: "Писали в теме", EN: "Wrote in the thread"},
	roster.FreePlace: {RU: "Свободные места", EN: "Free places"},
	roster.Again:     {RU: "Повторы", EN: "Repeats"},
	roster.OtherText: {RU: "Остальной текст", EN: "The rest of the text"},
}
