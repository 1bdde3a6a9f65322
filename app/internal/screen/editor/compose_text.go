package editor

import "metro2019/engine/lang"

var (
	textNewDeed      = lang.Text{RU: "Что умеет", EN: "What it can do"}
	textNewDeedName  = lang.Text{RU: "Название способности", EN: "The ability's name"}
	textStepTogether = lang.Text{RU: "атаки одновременны", EN: "attacks are simultaneous"}
	textCopy         = lang.Text{RU: "Сделать копию и изменить её", EN: "Copy it as a start"}
	textCopyName     = lang.Text{RU: "Название копии", EN: "The copy's name"}

	textLibrary       = lang.Text{RU: "Библиотека", EN: "Library"}
	textLibrarySearch = lang.Text{RU: "Найти роль по названию или способности", EN: "Find a role by its name or ability"}
	textLibraryHint   = lang.Text{
		RU: "Роль добавится вместе со способностями, шагами и защитами и войдёт в раздачу. Назвать её можно по-своему.",
		EN: "A role comes with its abilities, steps and defences, and joins the deal. You can give it any name.",
	}
	textLibraryNone  = lang.Text{RU: "Такой роли нет. Её можно собрать на вкладке «Роли».", EN: "There is no such role. You can make it under Roles."}
	textLibraryCard  = lang.Text{RU: "Вся карточка", EN: "The whole card"}
	textLibraryTaken = lang.Text{RU: "Роль с таким названием уже есть: впишите другое.", EN: "The rules have a role of this name: give it another."}

	textThings    = lang.Text{RU: "Предметы и счётчики", EN: "Items and counters"}
	textItemsHint = lang.Text{
		RU: "Предмет применяют, как способность, или он срабатывает сам, пока лежит у игрока.",
		EN: "An item is used like an ability, or works by itself for whoever holds it.",
	}
	textItemsBoard  = lang.Text{RU: "Ловушки, секторы и патроны", EN: "Traps, sectors and cartridges"}
	textItemsNoShop = lang.Text{
		RU: "В этих правилах нет магазина: предмет выдаёт способность или ведущий.",
		EN: "These rules have no shop: an ability or the GM hands an item out.",
	}
	textCountersHint = lang.Text{
		RU: "Число у игрока или у команды: казна, заряды, души. Способности могут его менять, проверять и тратить.",
		EN: "A number that a player or a team has: a treasury, charges, souls. Abilities can change it, test it and spend it.",
	}
	textMarksHint = lang.Text{
		RU: "Метку ставит способность. Она держится несколько ходов, может запретить голосовать или сработать в конце срока, как яд.",
		EN: "An ability puts a mark. It lasts some turns, and may forbid voting or act when it runs out, as poison does.",
	}

	textPhasesHint = lang.Text{
		RU: "Ходы идут по фазам сверху вниз и по кругу, например ночь и день. Без фаз все ходы одинаковы.",
		EN: "Turns go through the phases from the top down and round again, such as a night and a day. With none, all turns are alike.",
	}
	textPhasesInGame = lang.Text{
		RU: "Круг отсчитывается от первого хода игры. Если изменить число фаз или первую из них, открытый ход может попасть в другую фазу.",
		EN: "The round counts from the game's first turn. Changing the number of phases, or the first, may put the open turn in another phase.",
	}
	textNewPhase    = lang.Text{RU: "Новая фаза", EN: "A new phase"}
	textPhaseFirst  = lang.Text{RU: "с неё начинается игра", EN: "the game starts with it"}
	textPhaseStart  = lang.Text{RU: "Начинать игру с неё", EN: "Start the game with it"}
	textPhaseRemove = lang.Text{RU: "Удалить фазу", EN: "Remove this phase"}
)
