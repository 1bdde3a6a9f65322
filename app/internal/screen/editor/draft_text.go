package editor

import "metro2019/engine/lang"

var (
	textPlanDropped = lang.Text{
		RU: "Объявленное ранее изменение правил с хода {n} отменяется.",
		EN: "The change of rules that was announced for turn {n} is called off.",
	}
	textPlanReplaced = lang.Text{
		RU: "Вместо объявленного ранее изменения правил с хода {n} действует это.",
		EN: "This replaces the change of rules that was announced for turn {n}.",
	}
	textSimTable = lang.Text{RU: "{name} (игроков: {n})", EN: "{name} ({n} players)"}
)
