package desk

import "metro2019/engine/lang"

var (
	textFewPlayers   = lang.Text{RU: "Вставьте список игроков: нужно хотя бы двое.", EN: "Paste the list of players: it takes at least two."}
	textManyPlayers  = lang.Text{RU: "Игроков в списке: {n}, а мест за столом не больше {most}.", EN: "The list has {n} players, and a table seats at most {most}."}
	textRepeatedNick = lang.Text{RU: "Ник «{nick}» стоит в списке дважды: строки {first} и {second}.", EN: "The nick “{nick}” is listed twice, on lines {first} and {second}."}
	textBlankNick    = lang.Text{RU: "В строке {n} нет ника. Впишите его или уберите строку.", EN: "Line {n} has no nick. Type it in, or remove the line."}
	textNoNick       = lang.Text{RU: "Впишите ник игрока.", EN: "Type the player's nick."}
	textNickListed   = lang.Text{RU: "Ник «{nick}» уже в списке, под номером {n}.", EN: "The nick “{nick}” is listed already, as number {n}."}
	textListUnread   = lang.Text{RU: "Список из файла «{name}» не прочитан.\n{why}", EN: "The list in “{name}” could not be read.\n{why}"}
	textRolesDiffer  = lang.Text{RU: "Игроков: {players}, ролей: {roles}. Должно быть поровну.", EN: "There are {players} players and {roles} roles. They must match."}
	textBadDeadline  = lang.Text{RU: "Укажите день и время первого дедлайна.", EN: "Give the day and time of the first deadline."}
	textRulesUnread  = lang.Text{RU: "Файл правил не удалось прочитать, или он больше 20 МБ.", EN: "The file of rules could not be read, or is over 20 MB."}
	textRulesBroken  = lang.Text{RU: "Правила из файла «{name}» не подходят.\n{why}", EN: "The rules in “{name}” cannot be used.\n{why}"}
	textRedealt      = lang.Text{RU: "Роли розданы заново, с новым ключом жеребьёвки.", EN: "The roles are dealt anew, with a new seed."}
	textExchanged    = lang.Text{RU: "Обмен ролями: {a} и {b}.", EN: "{a} and {b} have exchanged roles."}
	textNotDealt     = lang.Text{RU: "Такой роли нет в составе. Сначала измените состав.", EN: "That role is not in the roster. Change the roster first."}
	textSampleName   = lang.Text{RU: "Пример игры", EN: "Sample game"}
	textShortSeed    = lang.Text{
		RU: "Игра загружена, но ключ жеребьёвки в ней короткий: игроки могут подобрать его и узнать роли. Для настоящей игры он не годится.",
		EN: "The game is imported, but its seed is short: players could guess it and learn the roles. It will not do for a real game.",
	}

	textSettingSaved = lang.Text{RU: "Настройка сохранена.", EN: "The setting is saved."}
	textBadLimit     = lang.Text{RU: "Предел длины — целое число не меньше {least} или 0, если предела нет.", EN: "The length limit is a whole number of at least {least}, or 0 for none."}
)
