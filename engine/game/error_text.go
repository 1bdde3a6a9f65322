package game

import "metro2019/engine/lang"

var (
	textNotSave = lang.Text{
		RU: "Это не файл сохранённой игры.",
		EN: "This is not a saved game.",
	}
	textTooLarge = lang.Text{
		RU: "Файл больше 20 МБ: сохранённая игра такой не бывает.",
		EN: "The file is over 20 MB, which is too large for a saved game.",
	}
	textNewer = lang.Text{
		RU: "Игра сохранена более новой версией программы. Обновите программу и откройте файл снова.",
		EN: "The game was saved by a newer version. Update the program and open the file again.",
	}
	textDamaged = lang.Text{
		RU: "Сохранённая игра повреждена: файл обрезан или изменён. Откройте резервную копию.",
		EN: "The saved game is damaged: the file was cut short or altered. Open a backup.",
	}
	textTable = lang.Text{
		RU: "С таким составом начать нельзя: {detail}",
		EN: "The game cannot start with this table: {detail}",
	}
	textStarted = lang.Text{
		RU: "Игра уже идёт: менять состав поздно. Воспользуйтесь заменой игрока или сменой роли.",
		EN: "The game is under way, so it is too late to change the table. Substitute a player or change his role instead.",
	}
	textRules = lang.Text{
		RU: "По этим правилам нельзя играть ход {turn}: {detail}",
		EN: "Turn {turn} cannot be played under these rules: {detail}",
	}
	textNoTurn = lang.Text{
		RU: "Такого хода в игре нет: {turn}.",
		EN: "The game has no such turn: {turn}.",
	}
	textSealed = lang.Text{
		RU: "Ход {turn} закрыт. Чтобы изменить его, откройте его заново.",
		EN: "Turn {turn} is sealed. Reopen it to change it.",
	}
	textNoEntry = lang.Text{
		RU: "В ходе {turn} такой записи уже нет.",
		EN: "Turn {turn} no longer has that entry.",
	}
	textMalformed = lang.Text{
		RU: "В записи указаны игрок, сторона или время, которых не существует.",
		EN: "The entry names a player, side or time that does not exist.",
	}
	textEntry = lang.Text{
		RU: "Ход {turn} нельзя разобрать из-за решения ведущего: {detail}",
		EN: "Turn {turn} cannot be resolved with a directive: {detail}",
	}
	textQuestion = lang.Text{
		RU: "В ходе {turn} есть способность, исход которой решает ведущий. Сначала выберите исход.",
		EN: "Turn {turn} has an ability whose outcome the GM decides. Choose the outcome first.",
	}
	textEnded = lang.Text{
		RU: "Игра окончена. Чтобы продолжить её, отмените объявление конца.",
		EN: "The game is over. Withdraw the declared end to go on.",
	}
	textNotEnded = lang.Text{
		RU: "Сначала объявите конец игры: этот файл раскрывает все роли.",
		EN: "Declare the end first: this file reveals every role.",
	}
	textPublic = lang.Text{
		RU: "Это опубликованный файл оконченной игры: его можно только смотреть.",
		EN: "This is the published file of a finished game, and can only be viewed.",
	}
	textOtherGame = lang.Text{
		RU: "Это разные игры, объединить их нельзя.",
		EN: "These are different games, and cannot be merged.",
	}
	textBackwards = lang.Text{
		RU: "Дедлайн хода {turn} не позже предыдущего. Проверьте даты и время: по ним видно, к какому ходу относится сообщение.",
		EN: "Turn {turn}'s deadline is not after the previous one. Check the dates and times: they tell which turn a message belongs to.",
	}
	textNoScript = lang.Text{
		RU: "В виде сценария ход {turn} получит другой исход: по ходу игры менялись правила или программа. Сохраните игру как файл.",
		EN: "As a script, turn {turn} would come out differently, because the rules or the program changed during the game. Keep it as a saved game.",
	}
)

var sentences = []struct {
	code ErrorCode
	text *lang.Text
}{
	{ErrNotSave, &textNotSave},
	{ErrTooLarge, &textTooLarge},
	{ErrNewer, &textNewer},
	{ErrDamaged, &textDamaged},
	{ErrTable, &textTable},
	{ErrStarted, &textStarted},
	{ErrRules, &textRules},
	{ErrNoTurn, &textNoTurn},
	{ErrSealed, &textSealed},
	{ErrNoEntry, &textNoEntry},
	{ErrMalformed, &textMalformed},
	{ErrEntry, &textEntry},
	{ErrQuestion, &textQuestion},
	{ErrEnded, &textEnded},
	{ErrNotEnded, &textNotEnded},
	{ErrPublic, &textPublic},
	{ErrOtherGame, &textOtherGame},
	{ErrBackwards, &textBackwards},
	{ErrNoScript, &textNoScript},
}

func sentence(code ErrorCode) *lang.Text {
	for _, s := range sentences {
		if s.code == code {
			return s.text
		}
	}
	return &textDamaged
}
