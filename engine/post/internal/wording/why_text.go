package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

// whyTexts are clauses that follow "Reason:" or a colon.
var whyTexts = [play.AllWhys]lang.Text{
	play.WhyOut:       {RU: "игрок вне игры", EN: "the player is out of the game"},
	play.WhyVoided:    {RU: "отменено ведущим", EN: "voided by the GM"},
	play.WhyLate:      {RU: "овертайм ({time})", EN: "sent after the deadline ({time})"},
	play.WhyInactive:  {RU: "больше суток без активности", EN: "inactive for more than a day"},
	play.WhyNoAbility: {RU: "у игрока нет такой АС", EN: "the player has no such ability"},
	play.WhyNoItem:    {RU: "нет такого предмета ({wordItem})", EN: "no such item is held ({wordItem})"},
	play.WhyNoRight:   {RU: "этой роли такое недоступно", EN: "this role cannot do that"},
	play.WhyBanned: {
		RU: "АС заблокированы ведущим по ход {n} включительно", EN: "the GM has banned the player's abilities through turn {n}",
	},
	play.WhyRepeat: {
		RU: "изменения не принимаются, в силе первый вариант ({first}, цель: {target})",
		EN: "a move cannot be changed, and the first one stands ({first}, target: {target})",
	},
	play.WhyReplaced: {RU: "ведущий принял вместо этого другой вариант", EN: "the GM accepted another action in its place"},
	play.WhyNotYet:   {RU: "на этом ходу недоступно (можно с хода {n})", EN: "not available in this turn (open from turn {n})"},
	play.WhyNoTrialClosed: {
		RU: "«Не судить» уже победило на прошлом ходу", EN: "“No trial” already won the last turn",
	},
	play.WhyCutOff: {RU: "приём закрыт в {time}", EN: "these closed at {time}"},
	play.WhyCrowded: {
		RU: "игроков с ролью «{wordRole}» и так уже {n}", EN: "{n} in play already have the role {wordRole}",
	},
	play.WhyNotMad: {
		RU: "{target} — не марионетка, которая сходит с ума на этом ходу", EN: "{target} is not a puppet who goes mad in this turn",
	},
	play.WhyNoUses:       {RU: "применения закончились", EN: "no uses are left"},
	play.WhyWordSpent:    {RU: "вариант «{named}» уже использован", EN: "{named} has already been used"},
	play.WhyCommandSpent: {RU: "этой марионетке ({target}) такое указание уже давали", EN: "{target} has already had this command"},
	play.WhyNoPoints:     {RU: "не хватает очков жизни (нужно {n})", EN: "not enough life points ({n} needed)"},
	play.WhyNoCartridges: {RU: "не хватает патронов (нужно {n})", EN: "not enough cartridges ({n} needed)"},
	play.WhyQuota:        {RU: "лимит на этот ход ({n} на всех) уже исчерпан", EN: "this turn's limit ({n} for everyone) is used up"},
	play.WhyNotInPlay:    {RU: "цель ({target}) вне игры", EN: "the target ({target}) is out of the game"},
	play.WhySelf:         {RU: "нельзя применять на себя", EN: "it cannot be used on oneself"},
	play.WhyTwice: {
		RU: "нельзя выбирать одну цель два хода подряд ({target})", EN: "{target} cannot be the target two turns running",
	},
	play.WhyOnce: {
		RU: "каждого игрока можно выбрать только раз, а эта цель ({target}) уже была", EN: "each player can be chosen only once, and {target} already was",
	},
	play.WhySame: {RU: "одно и то же названо дважды", EN: "the same thing is named twice"},
	play.WhyNoClue: {
		RU: "сначала эту цель ({target}) должна выявить АС «{first}»",
		EN: "{first} must turn up {target} first",
	},
	play.WhyNotPuppet: {RU: "{target} — не марионетка", EN: "{target} is not a puppet"},
	play.WhyIsPuppet:  {RU: "{target} — уже марионетка", EN: "{target} is already a puppet"},
	play.WhyForbidden: {RU: "вариант «{named}» здесь называть нельзя", EN: "{named} cannot be named here"},
	play.WhyMalformed: {RU: "по нынешним правилам это пишется иначе", EN: "it does not have the form that the present rules ask for"},

	play.WhyUserLeft: {RU: "{actor} уже вне игры", EN: "{actor} has already left the game"},
	play.WhyLostOrder: {
		RU: "к этому шагу у игрока уже нет нужной АС, предмета, марионетки или клана",
		EN: "by this step the player no longer has the ability, item, puppet or clan for it",
	},
	play.WhyBlocked: {RU: "{actor} под блоком", EN: "{actor} is blocked"},
	play.WhyZeroed:  {RU: "АС игрока обнулены", EN: "the player's abilities are zeroed"},
	play.WhySteered: {
		RU: "АС марионетки перенаправлены, а у этой нет единственной цели", EN: "the puppet is being steered, and this has no single target",
	},
	play.WhyJammed:       {RU: "предметом на этом ходу воспользоваться нельзя, и он остаётся у владельца", EN: "the item cannot be used in this turn, and its owner keeps it"},
	play.WhyCovered:      {RU: "{target} под прикрытием", EN: "{target} is under cover"},
	play.WhyHolderFailed: {RU: "у владельца этой АС она на этом ходу уже сорвалась", EN: "its holder's own use has already gone wrong in this turn"},
	play.WhyUnreadable:   {RU: "эту роль узнать нельзя", EN: "this role cannot be read"},

	play.WhySpared:   {RU: "на команду цели это не действует", EN: "it does nothing to the target's team"},
	play.WhyShielded: {RU: "{target} под защитой от этой АС", EN: "{target} is shielded from this ability"},
	play.WhyResisted: {RU: "у цели срабатывает ПС «{wordPassive}»", EN: "the target resists by the passive {wordPassive}"},
	play.WhyNoVote:   {RU: "на этом ходу нет голосования", EN: "there is no vote in this turn"},
	play.WhyTooLate:  {RU: "голоса уже подсчитаны", EN: "the votes have already been counted"},
	play.WhyNoBallot: {RU: "нет голоса, на который можно подействовать", EN: "there is no ballot for it to work on"},
	play.WhyOutOfReach: {
		RU: "голос не подходит — он «за», весит слишком много или отдан против другого игрока",
		EN: "the ballot is in favour, too heavy, or against the wrong player",
	},
	play.WhyWrongRole: {RU: "у цели не та роль или команда", EN: "the target has the wrong role or team"},
	play.WhyInnocent: {
		RU: "цель ещё не применяла АС к тем, за кого задерживают", EN: "the target has not yet used an ability on anyone who counts",
	},
	play.WhyIdle:     {RU: "у цели на этом ходу нет подходящей АС", EN: "the target has used no ability that it could work on"},
	play.WhyWarded:   {RU: "цель на этом ходу под защитой от угроз", EN: "the target is warded in this turn"},
	play.WhyAlready:  {RU: "это уже сделано раньше", EN: "that has been done already"},
	play.WhyNoHolder: {RU: "в игре нет никого, у кого есть «{holder}»", EN: "nobody in play has “{holder}”"},
	play.WhyEmpty:    {RU: "нет подходящего предмета или варианта", EN: "there is no such item, or nothing to choose from"},

	play.WhyNoTrialWon:   {RU: "побеждает «Не судить»", EN: "“No trial” wins"},
	play.WhyNoCandidates: {RU: "нет кандидатов с итогом выше нуля", EN: "no candidate has a total above zero"},
	play.WhyTwoWayTie:    {RU: "лидеров двое, а при такой ничьей не судят", EN: "two are tied, and such a tie spares both"},
	play.WhyVotedLast:    {RU: "они голосовали последними или не голосовали", EN: "they voted last, or not at all"},
	play.WhyDrawn:        {RU: "так решил жребий среди не голосовавших", EN: "drawn by lot among those who did not vote"},

	play.WhyBought:    {RU: "покупка", EN: "bought"},
	play.WhyFound:     {RU: "находка", EN: "found"},
	play.WhyGift:      {RU: "по ПС", EN: "by a passive"},
	play.WhyGiven:     {RU: "передача", EN: "handed over"},
	play.WhyByGM:      {RU: "решение ведущего", EN: "the GM's decision"},
	play.WhyUsed:      {RU: "использование", EN: "used up"},
	play.WhyDestroyed: {RU: "диверсия", EN: "sabotage"},
	play.WhyTrap:      {RU: "ловушка", EN: "a trap"},
	play.WhyFed:       {RU: "за чужую АС или голос", EN: "for being touched or voted against"},
	play.WhyKill:      {RU: "за убийство", EN: "for a kill"},
	play.WhyMiss:      {RU: "за атаку без жертвы", EN: "for an attack that killed nobody"},
	play.WhyPaid:      {RU: "цена АС", EN: "the ability's cost"},
	play.WhyInherited: {RU: "по наследству", EN: "inherited"},
	play.WhyElected:   {RU: "перевыборы", EN: "an election"},
	play.WhyBorrowed:  {RU: "по чужому Приказу", EN: "at another's Order"},

	play.WhyConcealed: {RU: "голоса скрыты", EN: "the ballots are concealed"},
	play.WhyCounts:    {RU: "видно только число голосов", EN: "only the counts are shown"},
	play.WhyVerdict:   {RU: "виден только приговор", EN: "only the verdict is shown"},

	play.WhyNoChanges:  {RU: "менять голос больше нельзя (замен за ход — не больше {n})", EN: "the vote cannot be changed again (changes a turn: {n})"},
	play.WhyMajority:   {RU: "большинство уже набрано, и голосование окончено", EN: "a majority has already ended the vote"},
	play.WhyMarked:     {RU: "мешает метка «{wordMark}», она действует {lasts}", EN: "the mark “{wordMark}” forbids it {lasts}"},
	play.WhyNoCounter:  {RU: "на счётчике «{wordCounter}» не хватает (нужно {n})", EN: "not enough “{wordCounter}” ({n} needed)"},
	play.WhyDoomed:     {RU: "{target} уже выбывает от более ранней атаки", EN: "{target} is already leaving by an earlier attack"},
	play.WhyUnmet:      {RU: "условие не выполнено или действовать не на кого", EN: "its condition is not met, or there is nobody to act on"},
	play.WhyNoAims:     {RU: "на следующих шагах нечего перенаправить", EN: "no later action is there to be turned"},
	play.WhyTie:        {RU: "ничья, а при ничьей не судят", EN: "the vote is tied, and a tie spares all"},
	play.WhyFirstFull:  {RU: "этот итог набран раньше других", EN: "that total was reached first"},
	play.WhyTieDrawn:   {RU: "так решил жребий", EN: "drawn by lot"},
	play.WhyRule:       {RU: "по карте", EN: "by a card"},
	play.WhyStolen:     {RU: "кража", EN: "theft"},
	play.WhyIncome:     {RU: "доход за ход", EN: "the turn's income"},
	play.WhyTeamShown:  {RU: "видна только команда", EN: "only the team is shown"},
	play.WhyRoleHidden: {RU: "роль не раскрывается", EN: "the role is not shown"},
}

// aimlessWhyTexts stand in where a reason names no player.
var aimlessWhyTexts = prose.Table[play.Why]{
	{play.WhyRepeat, lang.Text{
		RU: "изменения не принимаются, в силе первый вариант ({first})", EN: "a move cannot be changed, and the first one stands ({first})",
	}},
	{play.WhyTwice, lang.Text{RU: "вариант «{named}» нельзя называть два хода подряд", EN: "{named} cannot be named two turns running"}},
	{play.WhyNoClue, lang.Text{RU: "сначала АС «{first}» должна кого-нибудь выявить", EN: "{first} must turn someone up first"}},
	{play.WhyNotMad, lang.Text{RU: "на этом ходу ни одна марионетка не сходит с ума", EN: "no puppet goes mad in this turn"}},
	{play.WhyNotPuppet, lang.Text{RU: "нет марионеток", EN: "there are no puppets"}},
	{play.WhyCommandSpent, lang.Text{RU: "всем марионеткам такое указание уже давали", EN: "every puppet has already had this command"}},
	{play.WhyNotInPlay, lang.Text{RU: "цель вне игры", EN: "the target is out of the game"}},
}

// youTexts replace the reasons that speak of the sender.
var youTexts = prose.Table[play.Why]{
	{play.WhyOut, lang.Text{RU: "вы вне игры", EN: "you are out of the game"}},
	{play.WhyNoAbility, lang.Text{RU: "у вас нет такой АС", EN: "you have no such ability"}},
	{play.WhyNoRight, lang.Text{RU: "вашей роли это недоступно", EN: "your role cannot do that"}},
	{play.WhyBanned, lang.Text{
		RU: "ваши АС заблокированы ведущим по ход {n} включительно", EN: "the GM has banned your abilities through turn {n}",
	}},
}

var (
	textOncePair = lang.Text{
		RU: "вариант «{named}» для этой цели ({target}) уже использован", EN: "{named} has already been named for {target}",
	}
	textFirstStands = lang.Text{
		RU: "изменения не принимаются, в силе первый вариант (цель: {target})",
		EN: "a move cannot be changed, and the first one stands (target: {target})",
	}
	textEmptyHanded   = lang.Text{RU: "у цели нет предметов", EN: "the target has no items"}
	textNoClueYet     = lang.Text{RU: "прошлые проверки эту цель не выявили", EN: "no earlier check has turned this target up"}
	textGone          = lang.Text{RU: "{target} вне игры", EN: "{target} is out of the game"}
	textTargetBlocked = lang.Text{RU: "{target} под блоком", EN: "{target} is blocked"}
)
