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
	textPasteCommitment  = lang.Text{RU: "Вставьте первый пост из темы целиком", EN: "Paste the whole opening post from the thread"}
	textNotCompared      = lang.Text{RU: "С первым постом пока не сверено: ни ключ, ни роли, ни ники не подтверждены.", EN: "Not yet compared with the opening post: the key, the roles and the nicks are all unconfirmed."}
	textCommitmentSame   = lang.Text{RU: "Совпадает: ключ и роли по местам те же, что были в начале игры.", EN: "It matches: the key and the role of each seat are those that the game began with."}
	textCommitmentOther  = lang.Text{RU: "Не совпадает: это другая игра, либо ключ или роли изменены.", EN: "It does not match: this is another game, or the key or the roles were changed."}
	textCommitmentAbsent = lang.Text{RU: "Здесь нет отпечатка целиком: в нём 64 цифры и латинские буквы.", EN: "There is no whole fingerprint here: it has 64 digits and letters."}
	textRosterSame       = lang.Text{RU: "Игроки стоят на тех же местах, что в первом посте.", EN: "The players have the same seats as in the opening post."}
	textRosterOther      = lang.Text{
		RU: "Список игроков расходится с первым постом, поэтому роли могут быть приписаны не тем. В посте нет таких строк: {list}.",
		EN: "The list of players differs from the opening post's, so roles may be put down to the wrong people. The post does not have: {list}.",
	}
	textRosterAbsent = lang.Text{
		RU: "Ники не проверены: здесь нет списка игроков, а отпечаток их не закрепляет. Вставьте пост целиком.",
		EN: "The nicks are not checked: there is no list of players here, and the fingerprint does not cover them. Paste the whole post.",
	}
	textWinnersSame  = lang.Text{RU: "Объявлены те победители, что выходят по правилам.", EN: "The declared winners are those that the rules give."}
	textWinnersOther = lang.Text{
		RU: "Победители расходятся с правилами. Объявлены: {declared}. По правилам: {rules}. Либо так решил ведущий, либо файл изменён.",
		EN: "The winners differ from the rules'. Declared: {declared}. By the rules: {rules}. Either the GM so decided, or the file was altered.",
	}
	textNoSide          = lang.Text{RU: "никто", EN: "nobody"}
	textStoppedEarly    = lang.Text{RU: "Игру остановил ведущий: по правилам она не была окончена.", EN: "The GM stopped the game: by the rules it was not over."}
	textNotProved       = lang.Text{RU: "Чего проверка не доказывает", EN: "What the check does not prove"}
	textNotProvedOrders = lang.Text{
		RU: "Что действия и их время в записи те самые, что прислали игроки. Сверьте свои: выберите себя в разборе хода.",
		EN: "That the actions and their times are those that the players sent. Check your own: pick yourself in a turn's trace.",
	}
	textNotProvedPosts = lang.Text{
		RU: "Что правила, посты и отчёты в игре были такими же, как в файле, и что первый пост потом не правили. Сверьте с темой.",
		EN: "That the rules, posts and reports in the game were as in this file, or that the opening post was never edited. Compare with the thread.",
	}
	textNotProvedSeed = lang.Text{
		RU: "Что ведущий не перебирал раздачи до первого поста и никому не подсказывал: ключ он знал с самого начала.",
		EN: "That the GM did not try several deals before the opening post, or tip anyone off: he knew the key from the start.",
	}
	textReplay        = lang.Text{RU: "Проверка ходов и жребия", EN: "The check of turns and draws"}
	textReplaySame    = lang.Text{RU: "Все ходы пересчитаны по действиям игроков и сошлись с записью.", EN: "Every turn was played again from its actions, and agrees with the record."}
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
