package private

import "metro2019/engine/lang"

var (
	textBearsMark    = lang.Text{RU: "На вас метка «{name}», она действует {lasts}.", EN: "You bear the mark “{name}” {lasts}."}
	textClosedByMark = lang.Text{RU: "Из-за метки «{name}» {lasts} вам недоступно: {kinds}.", EN: "The mark “{name}” closes to you, {lasts}: {kinds}."}
	textCannotVote   = lang.Text{RU: "Из-за метки «{name}» вы не можете голосовать {lasts}.", EN: "With the mark “{name}”, you cannot vote {lasts}."}
	textAcquainted   = lang.Text{RU: "Вы знаете друг друга: {list}.", EN: "You know each other: {list}."}
)
