package sim

import "metro2019/engine/lang"

// Caveat must stand beside any figures that are shown.
var Caveat = lang.Text{
	RU: "Боты не разговаривают, не блефуют и не читают тему; лишь в игре с днями и ночами они объявляют, кого разоблачила проверка. " +
		"Эти цифры годятся, чтобы сравнивать правила между собой, и не предсказывают игру людей.",
	EN: "Bots don't talk, bluff or read the thread; only in a game of days and nights do they say whom a check has exposed. " +
		"These figures compare rulesets, and don't predict how people will play.",
}

var (
	textNobody    = lang.Text{RU: "никто не выжил", EN: "nobody left"}
	textUndecided = lang.Text{RU: "без исхода", EN: "undecided"}
	textSensible  = lang.Text{RU: "разумная игра", EN: "sensible play"}
	textRandom    = lang.Text{RU: "случайные ходы", EN: "random play"}
)

// Name is what people call the policy.
func (p Policy) Name() lang.Text {
	if p == Random {
		return textRandom
	}
	return textSensible
}
