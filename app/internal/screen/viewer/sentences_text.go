package viewer

import "metro2019/engine/lang"

var (
	textRecordOf         = lang.Text{RU: "Запись игры «{title}»", EN: "The record of “{title}”"}
	textAsPlayersSee     = lang.Text{RU: "Так запись увидят игроки.", EN: "This is the record as players will see it."}
	textWholeGame        = lang.Text{RU: "Итог и проверка", EN: "Result and checks"}
	textHowItEnded       = lang.Text{RU: "Чем кончилась игра", EN: "How it ended"}
	textOutcomeOf        = lang.Text{RU: "Чем кончился ход {turn}", EN: "The outcome of turn {turn}"}
	textAsPosted         = lang.Text{RU: "Пост для темы", EN: "The post for the thread"}
	textBackOneTurn      = lang.Text{RU: "Назад", EN: "Back"}
	textCommitment       = lang.Text{RU: "Отпечаток жеребьёвки", EN: "The fingerprint of the draws"}
	textCommitmentLead   = lang.Text{RU: "Ключ и роли из этого файла дают такой отпечаток:", EN: "The key and the roles in this file give this fingerprint:"}
	textPasteCommitment  = lang.Text{RU: "Вставьте отпечаток из первого поста или весь пост", EN: "Paste the fingerprint from the opening post, or the whole post"}
	textNotCompared      = lang.Text{RU: "С первым постом пока не сверено.", EN: "Not yet compared with the opening post."}
	textCommitmentSame   = lang.Text{RU: "Совпадает: ключ и роли те же, что были в начале игры.", EN: "It matches: the key and the roles are those that the game began with."}
	textCommitmentOther  = lang.Text{RU: "Не совпадает: это другая игра, либо ключ или роли изменены.", EN: "It does not match: this is another game, or the key or the roles were changed."}
	textCommitmentAbsent = lang.Text{RU: "Здесь нет отпечатка целиком: в нём 64 цифры и латинские буквы.", EN: "There is no whole fingerprint here: it has 64 digits and letters."}
	textReplay           = lang.Text{RU: "Проверка ходов и жребия", EN: "The check of turns and draws"}
	textReplaySame       = lang.Text{RU: "Все ходы пересчитаны по приказам и сошлись с записью.", EN: "Every turn was played again from its orders, and agrees with the record."}
	textReplayDiffers    = lang.Text{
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
