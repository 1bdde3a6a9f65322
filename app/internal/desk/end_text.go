package desk

import "metro2019/engine/lang"

var (
	textEndDeclared  = lang.Text{RU: "Игра завершена.", EN: "The game is ended."}
	textEndWithdrawn = lang.Text{RU: "Игра снова идёт.", EN: "The game is on again."}
	textPlayingOn    = lang.Text{RU: "Играем дальше. Завершить игру можно в настройках.", EN: "Playing on. You can end the game from the settings."}
	textEndReopened  = lang.Text{RU: "Ход {turn} открыт заново. Сначала закройте его.", EN: "Turn {turn} is reopened. Close it first."}
	textEndTooSoon   = lang.Text{
		RU: "Ещё не закрыт ни один ход. Несостоявшуюся игру можно просто удалить в списке игр.",
		EN: "No turn has been closed yet. A game that never began can simply be deleted from the list of games.",
	}
	textRecordFile  = lang.Text{RU: "{title} — запись для игроков", EN: "{title} - record for players"}
	textRecordSaved = lang.Text{RU: "Файл «{file}» скачан. Приложите его к посту.", EN: "“{file}” is downloaded. Attach it to the post."}
)
