package desk

import "metro2019/engine/lang"

var textDeadlinePassed = lang.Text{
	RU: "Дедлайн хода {turn} уже прошёл: {when}. Если это ошибка, перенесите его, иначе новые ходы окажутся опоздавшими.",
	EN: "Turn {turn}'s deadline has already passed: {when}. If that is a slip, move it, or new moves will be late.",
}
