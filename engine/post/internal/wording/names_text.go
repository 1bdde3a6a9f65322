package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

var (
	textQuoted       = lang.Text{RU: "«{text}»", EN: "“{text}”"}
	TextAnd          = lang.Text{RU: "{a} и {b}", EN: "{a} and {b}"}
	TextOr           = lang.Text{RU: "{a} или {b}", EN: "{a} or {b}"}
	textNone         = lang.Text{RU: "нет", EN: "none"}
	textYes          = lang.Text{RU: "да", EN: "yes"}
	textNo           = lang.Text{RU: "нет", EN: "no"}
	textNobody       = lang.Text{RU: "никто", EN: "nobody"}
	textSeat         = lang.Text{RU: "игрок № {n}", EN: "player {n}"}
	textNoTrial      = lang.Text{RU: "Не судить", EN: "No trial"}
	textDouble       = lang.Text{RU: "умножить", EN: "double"}
	textHalve        = lang.Text{RU: "разделить", EN: "halve"}
	textSector       = lang.Text{RU: "сектор {n}", EN: "sector {n}"}
	textGuesses      = lang.Text{RU: "{target} (кого может навестить: {seats})", EN: "{target} (expected to visit: {seats})"}
	textAim          = lang.Text{RU: "цель {target}", EN: "target {target}"}
	textWithStatus   = lang.Text{RU: "игроки со статусом {list}", EN: "players whose status is {list}"}
	textCauseVote    = lang.Text{RU: "голосование", EN: "the vote"}
	textCauseArrest  = lang.Text{RU: "задержание", EN: "an arrest"}
	textCauseModkill = lang.Text{RU: "модкилл", EN: "a modkill"}
	textCauseDropped = lang.Text{RU: "неактив", EN: "inactivity"}
	textByGM         = lang.Text{RU: "решение ведущего", EN: "the GM's decision"}

	PluralCartridges = lang.Plural{RU: [3]string{"патрон", "патрона", "патронов"}, EN: [2]string{"cartridge", "cartridges"}}
	PluralPoints     = lang.Plural{RU: [3]string{"очко жизни", "очка жизни", "очков жизни"}, EN: [2]string{"life point", "life points"}}
	PluralTurns      = lang.Plural{RU: [3]string{"ход", "хода", "ходов"}, EN: [2]string{"turn", "turns"}}
	PluralTimes      = lang.Plural{RU: [3]string{"раз", "раза", "раз"}, EN: [2]string{"time", "times"}}
	pluralMinutes    = lang.Plural{RU: [3]string{"минута", "минуты", "минут"}, EN: [2]string{"minute", "minutes"}}
	pluralHours      = lang.Plural{RU: [3]string{"час", "часа", "часов"}, EN: [2]string{"hour", "hours"}}
	pluralOptions    = lang.Plural{RU: [3]string{"вариант", "варианта", "вариантов"}, EN: [2]string{"option", "options"}}
	pluralPlayers    = lang.Plural{RU: [3]string{"игрок", "игрока", "игроков"}, EN: [2]string{"player", "players"}}
)

var valueNames = prose.Table[rules.ValueKind]{
	{rules.ValueAim, lang.Text{RU: "ник", EN: "nick"}},
	{rules.ValuePlayer, lang.Text{RU: "ник", EN: "nick"}},
	{rules.ValueBallot, lang.Text{RU: "ник", EN: "nick"}},
	{rules.ValueRole, lang.Text{RU: "роль", EN: "role"}},
	{rules.ValueStatus, lang.Text{RU: "статус", EN: "status"}},
	{rules.ValueTeam, lang.Text{RU: "команда", EN: "team"}},
	{rules.ValueAbility, lang.Text{RU: "название АС", EN: "ability"}},
	{rules.ValueBorrowed, lang.Text{RU: "название АС", EN: "ability"}},
	{rules.ValueItem, lang.Text{RU: "предмет", EN: "item"}},
	{rules.ValueThreat, lang.Text{RU: "угроза", EN: "threat"}},
	{rules.ValueSector, lang.Text{RU: "номер сектора", EN: "sector number"}},
	{rules.ValueChoice, lang.Text{RU: "умножить или разделить", EN: "double or halve"}},
	{rules.ValueText, lang.Text{RU: "текст", EN: "text"}},
}

// shape is an effect with a number of values.
type shape struct {
	effect rules.Effect
	values int
}

// exampleValues stand in an example whose values' kinds would not tell one from another.
var exampleValues = prose.Table[shape]{
	{shape{rules.EffectForecast, 4}, lang.Text{RU: "ник цели, три других ника", EN: "target's nick, three other nicks"}},
	{shape{rules.EffectProbe, 3}, lang.Text{RU: "ник, два статуса", EN: "nick, two statuses"}},
	{shape{rules.EffectWard, 3}, lang.Text{RU: "ник, две угрозы", EN: "nick, two threats"}},
	{shape{rules.EffectLearn, 3}, lang.Text{RU: "три названия АС", EN: "three abilities"}},
	{shape{rules.EffectSwap, 2}, lang.Text{RU: "два ника", EN: "two nicks"}},
	{shape{rules.EffectSway, 2}, lang.Text{RU: "чей голос, против кого", EN: "whose ballot, against whom"}},
	{shape{rules.EffectDeflect, 2}, lang.Text{RU: "с кого, на кого", EN: "from whom, to whom"}},
	{shape{rules.EffectSteer, 2}, lang.Text{RU: "ник марионетки, ник новой цели", EN: "puppet's nick, new target's nick"}},
	{shape{rules.EffectDictate, 2}, lang.Text{RU: "ник марионетки, против кого", EN: "puppet's nick, against whom"}},
	{shape{rules.EffectUnleash, 2}, lang.Text{RU: "ник марионетки, ник жертвы", EN: "puppet's nick, victim's nick"}},
}

var (
	TextTurn = lang.Text{RU: "Ход {n}", EN: "Turn {n}"}
)
