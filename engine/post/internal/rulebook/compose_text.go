package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// nounForms says where a placeholder finds its form of a player's name. Russian names
// list the accusative, genitive and dative; English ones the object, the subject with
// "is" and with "has".
var nounForms = map[string]int{"acc": 0, "gen": 1, "dat": 2, "him": 0, "he-is": 1, "he-has": 2}

var (
	textYou             = lang.Text{RU: "вас|вас|вам", EN: "you|you are|you have"}
	textTarget          = lang.Text{RU: "цель|цели|цели", EN: "the target|the target is|the target has"}
	textThatPlayer      = lang.Text{RU: "этого игрока|этого игрока|этому игроку", EN: "that player|that player is|that player has"}
	textBearer          = lang.Text{RU: "её носителя|её носителя|её носителю", EN: "its bearer|its bearer is|its bearer has"}
	textComer           = lang.Text{RU: "попавшегося|попавшегося|попавшемуся", EN: "the comer|the comer is|the comer has"}
	textYourVisitors    = lang.Text{RU: "каждого вашего посетителя|каждого вашего посетителя|каждому вашему посетителю", EN: "each of your visitors|each of your visitors is|each of your visitors has"}
	textTargetsVisitors = lang.Text{RU: "каждого посетителя цели|каждого посетителя цели|каждому посетителю цели", EN: "each visitor of the target|each visitor of the target is|each visitor of the target has"}
	textBearersVisitors = lang.Text{RU: "каждого посетителя её носителя|каждого посетителя её носителя|каждому посетителю её носителя", EN: "each visitor of its bearer|each visitor of its bearer is|each visitor of its bearer has"}
	textComersVisitors  = lang.Text{RU: "каждого посетителя попавшегося|каждого посетителя попавшегося|каждому посетителю попавшегося", EN: "each visitor of the comer|each visitor of the comer is|each visitor of the comer has"}
)

var whomTexts = prose.Table[rules.Whom]{
	{rules.Self, textYou},
	{rules.Second, lang.Text{RU: "второго названного игрока|второго названного игрока|второму названному игроку", EN: "the second player named|the second player named is|the second player named has"}},
	{rules.Others, lang.Text{RU: "каждого другого игрока|каждого другого игрока|каждому другому игроку", EN: "every other player|every other player is|every other player has"}},
}

// pickedTexts name the other players who meet a test.
var pickedTexts = prose.Table[rules.Test]{
	{rules.IfMyMark, lang.Text{
		RU: "носителя вашей метки «{tested}»|носителя вашей метки «{tested}»|носителю вашей метки «{tested}»",
		EN: "the bearer of your mark “{tested}”|the bearer of your mark “{tested}” is|the bearer of your mark “{tested}” has",
	}},
	{rules.IfRole, lang.Text{
		RU: "остальных игроков с ролью «{tested}»|остальных игроков с ролью «{tested}»|остальным игрокам с ролью «{tested}»",
		EN: "every other {tested}|every other {tested} is|every other {tested} has",
	}},
}

var partyTexts = prose.Table[rules.Trigger]{
	{rules.WhenVisited, lang.Text{RU: "посетителя|посетителя|посетителю", EN: "the visitor|the visitor is|the visitor has"}},
	{rules.WhenAttacked, lang.Text{RU: "нападающего|нападающего|нападающему", EN: "the attacker|the attacker is|the attacker has"}},
	{rules.WhenLeaves, lang.Text{RU: "вашего убийцу|вашего убийцы|вашему убийце", EN: "your killer|your killer is|your killer has"}},
	{rules.WhenOtherLeaves, lang.Text{RU: "выбывшего|выбывшего|выбывшему", EN: "the one who left|the one who left is|the one who left has"}},
}

var triggerTexts = prose.Table[rules.Trigger]{
	{rules.WhenTurnStarts, lang.Text{RU: "В начале каждого хода", EN: "At the start of each turn"}},
	{rules.WhenVisited, lang.Text{RU: "Когда вас посещают", EN: "When you are visited"}},
	{rules.WhenAttacked, lang.Text{RU: "Когда вас атакуют", EN: "When you are attacked"}},
	{rules.WhenChosen, lang.Text{RU: "Когда голосование выбирает вас", EN: "When the vote chooses you"}},
	{rules.WhenLeaves, lang.Text{RU: "Когда вы выбываете", EN: "When you leave"}},
	{rules.WhenOtherLeaves, lang.Text{RU: "Когда выбывает другой игрок", EN: "When another player leaves"}},
	{rules.WhenTurnEnds, lang.Text{RU: "В конце каждого хода", EN: "At the end of each turn"}},
}

var verbTexts = prose.Table[rules.Verb]{
	{rules.DoAttack, lang.Text{RU: "вы атакуете {acc} ({row})", EN: "you attack {him} ({row})"}},
	{rules.DoRemove, lang.Text{RU: "вы выводите из игры {acc} ({row}; защиты не спасают)", EN: "you take {him} out of the game ({row}; no defence helps)"}},
	{rules.DoGuard, lang.Text{RU: "вы даёте {dat} защиту «{row}» до конца хода", EN: "you give {him} the defence “{row}” for the turn"}},
	{rules.DoSave, lang.Text{RU: "вы остаётесь в игре", EN: "you stay in play"}},
	{rules.DoPierce, lang.Text{RU: "на этом ходу от атак {gen} не спасает никакая защита", EN: "no defence stops attacks by {him} in this turn"}},
	{rules.DoBlock, lang.Text{RU: "вы блокируете {acc}", EN: "you block {him}"}},
	{rules.DoRedirect, lang.Text{RU: "на следующих шагах хода действия {gen}, направленные на одного игрока, уходят на {partner-acc}", EN: "at later steps, orders by {him} that aim at one player go to {partner-him}"}},
	{rules.DoSwitch, lang.Text{RU: "на следующих шагах хода всё, что направлено на {acc}, уходит на {partner-acc}, и наоборот", EN: "at later steps, all that aims at {him} goes to {partner-him}, and the reverse"}},
	{rules.DoBoost, lang.Text{RU: "голос {gen} весит на {n} больше", EN: "the ballot of {him} weighs {n} more"}},
	{rules.DoForge, lang.Text{RU: "проверки до конца хода видят у {gen} статус «{row}»", EN: "checks show {him} with the status “{row}” for the turn"}},
	{rules.DoDisguise, lang.Text{RU: "до конца хода все видят {acc} в роли «{row}»", EN: "{he-is} seen as {row} for the turn"}},
	{rules.DoHide, lang.Text{RU: "на этом ходу визиты {gen} не видны проверкам", EN: "no check shows visits by {him} in this turn"}},
	{rules.DoTellRole, lang.Text{RU: "вы узнаёте, с учётом подмен, какая роль у {gen}", EN: "you learn which role {he-has}, or seems to"}},
	{rules.DoTellStatus, lang.Text{RU: "вы узнаёте, с учётом подмен, какой статус у {gen}", EN: "you learn which status {he-has}, or seems to"}},
	{rules.DoTellVisits, lang.Text{RU: "вы узнаёте все визиты {gen} за ход", EN: "you learn of all visits by {him} in the turn"}},
	{rules.DoTellVisitors, lang.Text{RU: "вы узнаёте, кто ещё навестил {acc} за ход", EN: "you learn who else visits {him} in the turn"}},
	{rules.DoTellNick, lang.Text{RU: "вы узнаёте ник {gen}", EN: "you learn the nick of {him}"}},
	{rules.DoMark, lang.Text{RU: "вы ставите на {acc} метку «{row}»", EN: "you put the mark “{row}” on {him}"}},
	{rules.DoUnmark, lang.Text{RU: "вы снимаете с {gen} метку «{row}»", EN: "you take the mark “{row}” off {him}"}},
	{rules.DoAdd, lang.Text{RU: "счётчик «{row}» у {gen} растёт на {n}", EN: "the counter “{row}” goes up by {n} for {him}"}},
	{rules.DoSubtract, lang.Text{RU: "счётчик «{row}» у {gen} уменьшается на {n}", EN: "the counter “{row}” goes down by {n} for {him}"}},
	{rules.DoGive, lang.Text{RU: "вы даёте {dat} новый предмет «{row}»", EN: "you give {him} a new item, {row}"}},
	{rules.DoTake, lang.Text{RU: "у {gen} пропадает предмет «{row}»", EN: "one {row} is taken from {him}"}},
	{rules.DoSteal, lang.Text{RU: "вы крадёте у {gen} предмет «{row}»", EN: "you steal one {row} from {him}"}},
	{rules.DoBecome, lang.Text{RU: "{dat} достаётся новая роль — {row}", EN: "{he-is} given a new role, {row}"}},
	{rules.DoWin, lang.Text{RU: "{dat} засчитывается победа ({row})", EN: "{he-is} granted a win ({row})"}},
}

// ownVerbTexts stand in where an action falls on Self.
var ownVerbTexts = prose.Table[rules.Verb]{
	{rules.DoAttack, lang.Text{RU: "вы сами попадаете под удар ({row})", EN: "you are attacked yourself ({row})"}},
	{rules.DoRemove, lang.Text{RU: "вы выбываете ({row}; защиты не спасают)", EN: "you leave the game ({row}; no defence helps)"}},
	{rules.DoGuard, lang.Text{RU: "вы получаете защиту «{row}» до конца хода", EN: "you have the defence “{row}” for the turn"}},
	{rules.DoPierce, lang.Text{RU: "от ваших атак не спасает никакая защита", EN: "no defence stops your attacks"}},
	{rules.DoBlock, lang.Text{RU: "вы оказываетесь под блоком", EN: "you are blocked"}},
	{rules.DoRedirect, lang.Text{RU: "на следующих шагах хода ваши действия, направленные на одного игрока, уходят на {partner-acc}", EN: "at later steps, your orders that aim at one player go to {partner-him}"}},
	{rules.DoBoost, lang.Text{RU: "ваш голос весит на {n} больше", EN: "your ballot weighs {n} more"}},
	{rules.DoHide, lang.Text{RU: "ваши визиты не видны проверкам", EN: "no check shows your visits"}},
	{rules.DoTellRole, lang.Text{RU: "вы узнаёте, какую роль видят у вас проверки", EN: "you learn which role checks show for you"}},
	{rules.DoTellStatus, lang.Text{RU: "вы узнаёте, какой статус видят у вас проверки", EN: "you learn which status checks show for you"}},
	{rules.DoTellVisits, lang.Text{RU: "вы узнаёте, кого на самом деле посетили за ход", EN: "you learn whom you really visited in the turn"}},
	{rules.DoTellVisitors, lang.Text{RU: "вы узнаёте, кто навестил вас за ход", EN: "you learn who visits you in the turn"}},
	{rules.DoTellNick, lang.Text{RU: "ведущий сообщает вам об этом", EN: "the GM tells you so"}},
	{rules.DoMark, lang.Text{RU: "вы получаете метку «{row}»", EN: "you get the mark “{row}”"}},
	{rules.DoUnmark, lang.Text{RU: "вы избавляетесь от метки «{row}»", EN: "you lose the mark “{row}”"}},
	{rules.DoGive, lang.Text{RU: "вы получаете предмет «{row}»", EN: "you get an item, {row}"}},
}

var anyItemTexts = prose.Table[rules.Verb]{
	{rules.DoTake, lang.Text{RU: "у {gen} пропадает один предмет по жребию", EN: "one item is taken from {him}, by lot"}},
	{rules.DoSteal, lang.Text{RU: "вы крадёте у {gen} один предмет по жребию", EN: "you steal one item from {him}, by lot"}},
}

var testTexts = prose.Table[rules.Test]{
	{rules.IfRole, lang.Text{RU: "у {gen} роль «{row}»", EN: "{he-has} the role {row}"}},
	{rules.IfTeam, lang.Text{RU: "у {gen} команда «{row}»", EN: "{he-is} one of the {row}"}},
	{rules.IfStatus, lang.Text{RU: "у {gen} статус «{row}»", EN: "{he-has} the status “{row}”"}},
	{rules.IfItem, lang.Text{RU: "у {gen} есть предмет «{row}»", EN: "{he-has} the item {row}"}},
	{rules.IfMark, lang.Text{RU: "у {gen} есть метка «{row}»", EN: "{he-has} the mark “{row}”"}},
	{rules.IfMyMark, lang.Text{RU: "у {gen} есть ваша метка «{row}»", EN: "{he-has} your mark “{row}”"}},
	{rules.IfCounter, lang.Text{RU: "счётчик «{row}» у {gen} не меньше {n}", EN: "{he-has} at least {n} of “{row}”"}},
	{rules.IfPresent, lang.Text{RU: "в игре есть {row}", EN: "anyone in play has the role {row}"}},
	{rules.IfLeft, lang.Text{RU: "на этом ходу выбыл игрок с ролью «{row}»", EN: "a player with the role {row} has left in this turn"}},
	{rules.IfCause, lang.Text{RU: "причина — {row}", EN: "the cause is {row}"}},
	{rules.IfTurn, lang.Text{RU: "уже настал ход {n}", EN: "it is turn {n} or later"}},
	{rules.IfPhase, lang.Text{RU: "идёт фаза «{row}»", EN: "it is {row}"}},
	{rules.IfChance, lang.Text{RU: "выпадает жребий (шанс {n}%)", EN: "a draw comes out ({n}% chance)"}},
}

var negatedTestTexts = prose.Table[rules.Test]{
	{rules.IfRole, lang.Text{RU: "роль у {gen} не «{row}»", EN: "{he-has} a role other than {row}"}},
	{rules.IfTeam, lang.Text{RU: "команда у {gen} не «{row}»", EN: "{he-is} not one of the {row}"}},
	{rules.IfStatus, lang.Text{RU: "статус у {gen} не «{row}»", EN: "{he-has} a status other than “{row}”"}},
	{rules.IfItem, lang.Text{RU: "у {gen} нет предмета «{row}»", EN: "{he-has} no {row}"}},
	{rules.IfMark, lang.Text{RU: "у {gen} нет метки «{row}»", EN: "{he-has} no mark “{row}”"}},
	{rules.IfMyMark, lang.Text{RU: "у {gen} нет вашей метки «{row}»", EN: "{he-has} no mark “{row}” of yours"}},
	{rules.IfCounter, lang.Text{RU: "счётчик «{row}» у {gen} меньше {n}", EN: "{he-has} less than {n} of “{row}”"}},
	{rules.IfPresent, lang.Text{RU: "в игре нет никого с ролью «{row}»", EN: "nobody in play has the role {row}"}},
	{rules.IfLeft, lang.Text{RU: "на этом ходу не выбыл никто с ролью «{row}»", EN: "nobody with the role {row} has left in this turn"}},
	{rules.IfCause, lang.Text{RU: "причина — не {row}", EN: "the cause is not {row}"}},
	{rules.IfTurn, lang.Text{RU: "ещё не настал ход {n}", EN: "it is before turn {n}"}},
	{rules.IfPhase, lang.Text{RU: "сейчас не фаза «{row}»", EN: "it is not {row}"}},
	{rules.IfChance, lang.Text{RU: "не выпадает жребий (его шанс — {n}%)", EN: "a draw with a {n}% chance does not come out"}},
}

var kindTexts = prose.Table[rules.OrderKind]{
	{rules.KindVote, lang.Text{RU: "голосование", EN: "votes"}},
	{rules.KindAbility, lang.Text{RU: "способности", EN: "abilities"}},
	{rules.KindTeam, lang.Text{RU: "ходы клана", EN: "clan orders"}},
	{rules.KindCommand, lang.Text{RU: "указания марионеткам", EN: "commands to puppets"}},
	{rules.KindItem, lang.Text{RU: "предметы", EN: "items"}},
	{rules.KindBoard, lang.Text{RU: "магазин и поверхность", EN: "the shop and the surface"}},
	{rules.KindAnon, lang.Text{RU: "анонимки", EN: "anonymous messages"}},
}

var (
	textEveryTurn       = lang.Text{RU: "На каждом ходу", EN: "In every turn"}
	textEachPhase       = lang.Text{RU: "В каждой фазе «{phase}»", EN: "Each {phase},"}
	textIf              = lang.Text{RU: "если {list}", EN: "if {list}"}
	textTrapDoes        = lang.Text{RU: "Кто попадёт в вашу ловушку, ничего не найдёт, и {actions}.", EN: "Whoever walks into your trap finds nothing, and {actions}."}
	textOnceATurn       = lang.Text{RU: "Одного игрока эта атака настигает не чаще раза за ход.", EN: "A player meets this attack at most once a turn."}
	textIntercepts      = lang.Text{RU: "Защита останавливает одну атаку, и та приходится на того, кто её поставил.", EN: "The defence stops one attack, which then falls on whoever gave it."}
	textMarkForever     = lang.Text{RU: "Метка «{name}» остаётся до конца игры.", EN: "The mark “{name}” stays for good."}
	textMarkThisTurn    = lang.Text{RU: "Метка «{name}» держится до конца хода.", EN: "The mark “{name}” lasts until the end of the turn."}
	textDropsOwnMark    = lang.Text{RU: "ваша прежняя метка «{row}» снимается", EN: "your earlier mark “{row}” comes off"}
	textMarkNextTurn    = lang.Text{RU: "Метка «{name}» держится до конца следующего хода.", EN: "The mark “{name}” lasts until the end of the next turn."}
	textMarkTurns       = lang.Text{RU: "Метка «{name}» держится этот ход и ещё {turns}.", EN: "The mark “{name}” lasts this turn and {turns} more."}
	textMarkNextPhase   = lang.Text{RU: "Метка «{name}» держится до конца следующей фазы «{phase}».", EN: "The mark “{name}” lasts until the end of the next {phase}."}
	textMarkPhases      = lang.Text{RU: "Метка «{name}» держится, пока фаза «{phase}» не пройдёт ещё {times}.", EN: "The mark “{name}” lasts until {phase} has passed {times}."}
	textMarkTold        = lang.Text{RU: "Носитель о ней знает.", EN: "Its bearer is told."}
	textMarkCloses      = lang.Text{RU: "Носителю недоступно: {kinds}.", EN: "It closes to its bearer: {kinds}."}
	textMarkRunsOut     = lang.Text{RU: "В последний ход метки, даже если вы уже выбыли, {actions}.", EN: "In its last turn, even if you have left, {actions}."}
	textTeamCounter     = lang.Text{RU: "Этот счётчик общий на команду, на старте он равен {start}.", EN: "This counter is one for the whole team, and starts at {start}."}
	textOwnCounter      = lang.Text{RU: "Этот счётчик у каждого свой, на старте он равен {start}.", EN: "Each player has this counter of their own, which starts at {start}."}
	textCounterIncome   = lang.Text{RU: "В конце каждого хода он растёт на {income}.", EN: "It gains {income} at the end of each turn."}
	textCounterOf       = lang.Text{RU: "У кого он есть: {of}.", EN: "Who has it: {of}."}
	textCounterSecret   = lang.Text{RU: "Игроки его не видят.", EN: "Players do not see it."}
	textPhase           = lang.Text{RU: "Длится {hours} ч. Что принимается: {kinds}.", EN: "It lasts {hours} h. Open in it: {kinds}."}
	textReusable        = lang.Text{RU: "При применении не тратится.", EN: "It is not used up."}
	textOnlyInPhase     = lang.Text{RU: "Только в фазе «{phase}».", EN: "Only in the phase “{phase}”."}
	textCostsCounter    = lang.Text{RU: "Цена: {n} со счётчика «{name}».", EN: "Costs {n} of “{name}”."}
	textSharedEvery     = lang.Text{RU: "Раз в {every} на всю команду.", EN: "Once in {every} for the whole team."}
	textNotTwiceInPhase = lang.Text{RU: "Нельзя выбрать ту же цель, что в прошлой фазе «{phase}».", EN: "Not on the same player as in the last {phase}."}
)

// trapTexts stand in where the board has its own rule for traps.
var trapTexts = prose.Table[rules.Effect]{
	{rules.EffectTrap, lang.Text{RU: "Вы ставите в секторе ловушку для следующего, кто туда выйдет.", EN: "You set a trap in the sector for the next comer."}},
	{rules.EffectSurface, lang.Text{RU: "Вы забираете всё, что лежит в секторе. Если там чужая ловушка, находок нет и она срабатывает.", EN: "You take all that lies in the sector. If another's trap is there, you find nothing and it goes off."}},
}
