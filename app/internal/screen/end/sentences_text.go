package end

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

	textEnd          = lang.Text{RU: "Конец игры", EN: "The end of the game"}
	textWinProposed  = lang.Text{RU: "Условие победы выполнено: {sides}.", EN: "A win condition is met: {sides}."}
	textNobodyLeft   = lang.Text{RU: "В игре никого не осталось.", EN: "Nobody is left in play."}
	textDecideFirst  = lang.Text{RU: "Решите до отправки итогов: пока игра идёт, пост объявляет следующий ход.", EN: "Decide before you post the results: while the game is on, the post announces the next turn."}
	textToEnd        = lang.Text{RU: "Завершить игру…", EN: "End the game…"}
	textStopEarly    = lang.Text{RU: "Остановить игру досрочно…", EN: "Stop the game early…"}
	textPlayOn       = lang.Text{RU: "Играть дальше", EN: "Play on"}
	textBackToGame   = lang.Text{RU: "Вернуться к игре", EN: "Back to the game"}
	textWhoWins      = lang.Text{RU: "Кто побеждает", EN: "Who wins"}
	textNoWinYet     = lang.Text{RU: "По правилам игра ещё не окончена.", EN: "By the rules the game is not over yet."}
	textTickWinners  = lang.Text{RU: "Победителей выбираете вы, можно и никого. Выбывшие побеждают вместе со своей стороной.", EN: "You choose the winners, or none. Those who have left win with their side."}
	textConditionMet = lang.Text{RU: "условие выполнено", EN: "condition met"}
	textDeclare      = lang.Text{RU: "Завершить игру", EN: "End the game"}
	textStopGame     = lang.Text{RU: "Остановить игру", EN: "Stop the game"}
	textDeclareHint  = lang.Text{
		RU: "Последним будет ход {turn}. Пульт напишет финальный пост с ролями и историей игры. Передумать можно.",
		EN: "Turn {turn} will be the last. The desk writes the final post, with the roles and the story. You can take it back.",
	}
	textOpenTurnDropped = lang.Text{
		RU: "Ход {turn} не закрыт, и внесённое в него в итоги не войдёт. Если он должен считаться, сначала закройте его.",
		EN: "Turn {turn} is not closed, so nothing entered in it will count. If it should, close it first.",
	}
	textAlreadyRevealed = lang.Text{
		RU: "Финальный пост или запись игры уже брали с пульта. Если игроки их видели, им известны все роли и будущие жребии.",
		EN: "The final post or the game's record has already left the desk. If the players saw it, they know every role and every draw to come.",
	}
	textOverWon       = lang.Text{RU: "Игра окончена. Победа: {sides}", EN: "The game is over. Victory: {sides}"}
	textOverNoWinner  = lang.Text{RU: "Игра окончена без победителей", EN: "The game is over, with no winner"}
	textReadPost      = lang.Text{RU: "Текст поста", EN: "The post's text"}
	textLastReports   = lang.Text{RU: "Отчёты последнего хода", EN: "The last turn's reports"}
	textReveal        = lang.Text{RU: "Финальный пост", EN: "The final post"}
	textRevealSplit   = lang.Text{RU: "В одно сообщение пост не помещается: выложите части по порядку.", EN: "It is too long for one message: post its parts in order."}
	textAuthorsHidden = lang.Text{RU: "Авторы анонимок и писем не названы.", EN: "The authors of anonymous messages and letters are not named."}
	textAuthorsShown  = lang.Text{RU: "Авторы анонимок и писем названы и в посте, и в записи игры.", EN: "The post and the record both name the authors of anonymous messages and letters."}
	textNameAuthors   = lang.Text{RU: "Назвать авторов", EN: "Name the authors"}
	textHideAuthors   = lang.Text{RU: "Не называть авторов", EN: "Do not name the authors"}
	textAuthorsSet    = lang.Text{RU: "Финальный пост и запись игры написаны заново.", EN: "The final post and the record are written anew."}
	textRecord        = lang.Text{RU: "Запись игры", EN: "The game's record"}
	textRecordLead    = lang.Text{
		RU: "Приложите этот файл к финальному посту. Любой сможет открыть его на пульте («Игра из файла»), пройти игру по ходам и проверить жребий.",
		EN: "Attach this file to the final post. Anyone can open it on the desk (“A game from a file”), step through the game and check the draws.",
	}
	textRecordHolds = lang.Text{
		RU: "В нём роли, действия игроков и ваши решения. Исходных сообщений игроков, текстов писем и ваших заметок в нём нет. Резервную копию не выкладывайте: в ней есть всё.",
		EN: "It has the roles, the actions and your decisions, but no original messages, letters' texts or notes of yours. Never post a backup: that has everything.",
	}
	textRecordExposes = lang.Text{
		RU: "Файл выдаёт автора письма ({turns}): письмо повлияло на игру, и убрать его нельзя. Текст скрыт. Если обещали тайну, не выкладывайте файл.",
		EN: "The file gives away a letter's author ({turns}): the letter changed the game, and cannot be left out. Its text is hidden. If you promised secrecy, do not post the file.",
	}
	textRecordHints = lang.Text{
		RU: "Письма из файла убраны ({turns}), но по результатам проверок внимательный читатель может угадать автора.",
		EN: "Letters are left out ({turns}), but a careful reader may guess an author from the results of checks.",
	}
	textRecordDrifted = lang.Text{
		RU: "Нынешняя версия пульта считает иначе, чем при закрытии: {turns}. Проверка это покажет, а финальный пост написан по новому расчёту.",
		EN: "Today's desk does not resolve these as they were closed: {turns}. The check will show it, and the final post follows the new result.",
	}
	textRecordDownload   = lang.Text{RU: "Скачать запись", EN: "Download the record"}
	textRecordPreview    = lang.Text{RU: "Посмотреть как игрок", EN: "See it as a player"}
	textEndMistaken      = lang.Text{RU: "Поторопились?", EN: "Too hasty?"}
	textWithdrawLead     = lang.Text{RU: "Можно выбрать других победителей или продолжить игру.", EN: "You can choose other winners, or go on with the game."}
	textWithdrawRevealed = lang.Text{RU: "Если пост или запись уже в теме, роли известны всем.", EN: "If the post or the record is already in the thread, everyone knows the roles."}
	textWithdrawEnd      = lang.Text{RU: "Отменить завершение", EN: "Take the end back"}
)
