package view

import "metro2019/engine/lang"

// The declaration.
var (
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
)

// The reveal and the published file.
var (
	textOverWon       = lang.Text{RU: "Игра окончена. Победа: {sides}", EN: "The game is over. Victory: {sides}"}
	textOverNoWinner  = lang.Text{RU: "Игра окончена без победителей", EN: "The game is over, with no winner"}
	textToReveal      = lang.Text{RU: "К финальному посту", EN: "To the final post"}
	textReadPost      = lang.Text{RU: "Текст поста", EN: "The post's text"}
	textLastReports   = lang.Text{RU: "Отчёты последнего хода", EN: "The last turn's reports"}
	textReveal        = lang.Text{RU: "Финальный пост", EN: "The final post"}
	textRevealSplit   = lang.Text{RU: "В одно сообщение пост не помещается: выложите части по порядку.", EN: "It is too long for one message: post its parts in order."}
	textAuthorsHidden = lang.Text{RU: "Авторы анонимок и писем не названы.", EN: "The authors of anonymous messages and letters are not named."}
	textAuthorsShown  = lang.Text{RU: "Авторы анонимок и писем названы и в посте, и в записи игры.", EN: "The post and the record both name the authors of anonymous messages and letters."}
	textRecord        = lang.Text{RU: "Запись игры", EN: "The game's record"}
	textRecordLead    = lang.Text{
		RU: "Приложите этот файл к финальному посту. Любой сможет открыть его на пульте («Игра из файла»), пройти игру по ходам и проверить жребий.",
		EN: "Attach this file to the final post. Anyone can open it on the desk (“A game from a file”), step through the game and check the draws.",
	}
	textRecordHolds = lang.Text{
		RU: "В нём роли, приказы и ваши решения. Исходных сообщений игроков, текстов писем и ваших заметок в нём нет. Резервную копию не выкладывайте: в ней есть всё.",
		EN: "It has the roles, the orders and your decisions, but no original messages, letters' texts or notes of yours. Never post a backup: that has everything.",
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

// The viewer.
var (
	textRecordOf       = lang.Text{RU: "Запись игры «{title}»", EN: "The record of “{title}”"}
	textAsPlayersSee   = lang.Text{RU: "Так запись увидят игроки.", EN: "This is the record as players will see it."}
	textWholeGame      = lang.Text{RU: "Итог и проверка", EN: "Result and checks"}
	textHowItEnded     = lang.Text{RU: "Чем кончилась игра", EN: "How it ended"}
	textOutcomeOf      = lang.Text{RU: "Чем кончился ход {turn}", EN: "The outcome of turn {turn}"}
	textAsPosted       = lang.Text{RU: "Пост для темы", EN: "The post for the thread"}
	textBackOneTurn    = lang.Text{RU: "Назад", EN: "Back"}
	textCommitment     = lang.Text{RU: "Отпечаток жеребьёвки", EN: "The fingerprint of the draws"}
	textCommitmentLead = lang.Text{RU: "Ключ и роли из этого файла дают такой отпечаток:", EN: "The key and the roles in this file give this fingerprint:"}

	textPasteCommitment  = lang.Text{RU: "Вставьте отпечаток из первого поста или весь пост", EN: "Paste the fingerprint from the opening post, or the whole post"}
	textNotCompared      = lang.Text{RU: "С первым постом пока не сверено.", EN: "Not yet compared with the opening post."}
	textCommitmentSame   = lang.Text{RU: "Совпадает: ключ и роли те же, что были в начале игры.", EN: "It matches: the key and the roles are those that the game began with."}
	textCommitmentOther  = lang.Text{RU: "Не совпадает: это другая игра, либо ключ или роли изменены.", EN: "It does not match: this is another game, or the key or the roles were changed."}
	textCommitmentAbsent = lang.Text{RU: "Здесь нет отпечатка целиком: в нём 64 цифры и латинские буквы.", EN: "There is no whole fingerprint here: it has 64 digits and letters."}

	textReplay        = lang.Text{RU: "Проверка ходов и жребия", EN: "The check of turns and draws"}
	textReplaySame    = lang.Text{RU: "Все ходы пересчитаны по приказам и сошлись с записью.", EN: "Every turn was played again from its orders, and agrees with the record."}
	textReplayDiffers = lang.Text{
		RU: "Пересчёт не сходится с записью: {turns}. Либо файл изменён, либо игру вели на версии пульта, которая считала иначе.",
		EN: "The replay disagrees with the record: {turns}. Either the file was altered, or the game was run on a version of the desk that resolved it otherwise.",
	}
	textDealVerified    = lang.Text{RU: "Роли розданы жребием по ключу.", EN: "The roles were dealt by the key."}
	textDealChosen      = lang.Text{RU: "Роли назначены ведущим, а не жребием.", EN: "The roles were assigned by the GM, not by lot."}
	textDealForged      = lang.Text{RU: "В файле сказано, что роли розданы жребием, но ключ даёт другую раздачу.", EN: "The file says that the roles were dealt by lot, but the key gives another deal."}
	textGMDecided       = lang.Text{RU: "Решения ведущего, смена настроек или правил: {turns}.", EN: "The GM's decisions, or changes of settings or rules: {turns}."}
	textDrawCount       = lang.Text{RU: "Жребиев пересчитано по ключу: {n}. Задано ведущим: {pinned}.", EN: "Draws worked out again from the key: {n}. Pinned by the GM: {pinned}."}
	textDraws           = lang.Text{RU: "Жребии", EN: "Draws"}
	textAllDraws        = lang.Text{RU: "Все жребии", EN: "All the draws"}
	textPinnedDraw      = lang.Text{RU: "не по ключу", EN: "pinned"}
	textLettersWithheld = lang.Text{
		RU: "Письма этого хода убраны, чтобы не выдать авторов. Результаты проверок здесь могут отличаться от тех, что получили игроки.",
		EN: "This turn's letters are left out to hide their authors. The results of checks here may differ from those that players got.",
	}
)
