package players

import "metro2019/engine/lang"

var (
	textAliasAdded   = lang.Text{RU: "Теперь «{name}» — это {nick}.", EN: "“{name}” now means {nick}."}
	textAliasRemoved = lang.Text{RU: "Имя «{name}» забыто.", EN: "The name “{name}” is forgotten."}

	textTableAsOf       = lang.Text{RU: "На начало хода {turn}, с учётом ваших решений. Нажмите на ник, чтобы открыть игрока.", EN: "At the start of turn {turn}, with your decisions. Press a nick to open the player."}
	textTableFinal      = lang.Text{RU: "На конец игры. Нажмите на ник, чтобы открыть игрока.", EN: "At the end of the game. Press a nick to open the player."}
	textTableTeams      = lang.Text{RU: "Команды: сколько в игре", EN: "Teams, and how many are in play"}
	textTableAll        = lang.Text{RU: "Все", EN: "All"}
	textTableInPlay     = lang.Text{RU: "В игре: {n}", EN: "In play: {n}"}
	textTableOut        = lang.Text{RU: "Вне игры: {n}", EN: "Out of play: {n}"}
	textTablePlayer     = lang.Text{RU: "Игрок", EN: "Player"}
	textTableRole       = lang.Text{RU: "Роль и статус", EN: "Role and status"}
	textTableGoods      = lang.Text{RU: "Имущество", EN: "Belongings"}
	textTableAbilities  = lang.Text{RU: "АС", EN: "Abilities"}
	textTableMarks      = lang.Text{RU: "Особое", EN: "Notes"}
	textTableCartridges = lang.Text{RU: "Патроны: {n}", EN: "Cartridges: {n}"}
	textTableMark       = lang.Text{RU: "Метка «{mark}» {lasts}, автор — {nick}", EN: "Marked “{mark}” {lasts}, by {nick}"}
	textTablePoints     = lang.Text{RU: "Очки жизни: {n}", EN: "Life points: {n}"}
	textTableFromTurn   = lang.Text{RU: "с хода {n}", EN: "from turn {n}"}
	textTableSpent      = lang.Text{RU: "больше нет", EN: "spent"}
	textTableClosed     = lang.Text{RU: "пока нельзя", EN: "closed for now"}
	textTableUsesLeft   = lang.Text{RU: "осталось {n}", EN: "{n} left"}
	textTableBarred     = lang.Text{RU: "нельзя повторить цель: {nicks}", EN: "not again: {nicks}"}
	textTableLeft       = lang.Text{RU: "Ход {turn}: {cause}", EN: "Turn {turn}: {cause}"}
	textTableSecretly   = lang.Text{RU: "Тайно в игре", EN: "Secretly in play"}
	textTableDealt      = lang.Text{RU: "По раздаче: {role}", EN: "Dealt as {role}"}
	textTableKnown      = lang.Text{RU: "Для клана: {role}", EN: "To the clan: {role}"}
	textTableSeems      = lang.Text{RU: "На этом ходу для проверок: {what}", EN: "To checks in this turn: {what}"}
	textTableImmune     = lang.Text{RU: "Иммунитет: {list}", EN: "Immune to: {list}"}
	textTableBalance    = lang.Text{RU: "Не могут убить: {list}", EN: "Safe from: {list}"}
	textTablePuppetOf   = lang.Text{RU: "Марионетка, хозяин — {nick}", EN: "Puppet of {nick}"}
	textTablePuppet     = lang.Text{RU: "Управляет: {nick}", EN: "Controls {nick}"}
	textTableMad        = lang.Text{RU: "{what}, безумие на ходу {n}", EN: "{what}, mad in turn {n}"}
	textTableBanned     = lang.Text{RU: "Запрет АС по ход {n}", EN: "Abilities banned through turn {n}"}
	textTableZeroed     = lang.Text{RU: "АС обнулены", EN: "Zeroed"}
	textTableWeight     = lang.Text{RU: "Вес голоса: {n}", EN: "Vote weight: {n}"}
	textTableRepeat     = lang.Text{RU: "Повторится: {order}", EN: "Will repeat: {order}"}
	textTableEarned     = lang.Text{RU: "Победа засчитана: {list}", EN: "Has earned a win: {list}"}
	textTableSurface    = lang.Text{RU: "Поверхность", EN: "The surface"}
	textTableSector     = lang.Text{RU: "Сектор {n}", EN: "Sector {n}"}
	textTableTrap       = lang.Text{RU: "Ловушка: {nick}", EN: "Trap: {nick}"}
	textTableDue        = lang.Text{RU: "Пунктиром — то, что появится на этом ходу.", EN: "A broken outline marks what this turn will add."}
	textTableDueMark    = lang.Text{RU: "появится на этом ходу", EN: "due in this turn"}
	textTableBack       = lang.Text{RU: "Все игроки", EN: "All players"}
	textTableSeat       = lang.Text{RU: "место {n}", EN: "seat {n}"}
	textTablePrev       = lang.Text{RU: "Предыдущий игрок", EN: "Previous player"}
	textTableNext       = lang.Text{RU: "Следующий игрок", EN: "Next player"}
	textTableNow        = lang.Text{RU: "Сейчас", EN: "Now"}
	textTableCard       = lang.Text{RU: "Карточка роли", EN: "The role's card"}
	textTableHistory    = lang.Text{RU: "История", EN: "History"}
	textTableQuiet      = lang.Text{RU: "Ничего не произошло.", EN: "Nothing happened."}
	textTableToTrace    = lang.Text{RU: "Открыть в разборе", EN: "Open in the review"}
	textTableForum      = lang.Text{RU: "На форуме", EN: "On the forum"}
	textTableOpenLink   = lang.Text{RU: "Открыть переписку", EN: "Open the conversation"}
	textTableAliases    = lang.Text{RU: "Другое имя", EN: "Another name"}
	textTableAliasHint  = lang.Text{RU: "Прозвища и сокращения, по которым игрок узнаётся в ходах.", EN: "Nicknames and short forms by which moves may name the player."}
	textTableAddAlias   = lang.Text{RU: "Добавить", EN: "Add"}
	textTableDropAlias  = lang.Text{RU: "Забыть имя «{name}»", EN: "Forget the name “{name}”"}
)
