package decisions

import "metro2019/engine/lang"

var (
	textLeavesFirst = lang.Text{
		RU: "Игрок выбывает в начале хода. В итогах о нём раскроется то же, что о любом выбывшем.",
		EN: "The player leaves at the start of the turn. The post shows as much of him as of anyone who leaves.",
	}
	textLeavesLast = lang.Text{
		RU: "Действия игрока ещё сработают. В итогах о нём раскроется то же, что о любом выбывшем.",
		EN: "The player's actions still act. The post shows as much of him as of anyone who leaves.",
	}
	textComesBack = lang.Text{RU: "Игрок возвращается с начала хода. Об этом будет сказано в итогах.", EN: "The player is back from the start of the turn. The post says so."}
)
