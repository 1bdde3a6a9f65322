package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

// kindTexts are in the present tense, which in Russian shows no gender. A nick is
// the subject or follows a colon, so it is never declined.
var kindTexts = [play.AllKinds]lang.Text{
	play.Directed: {RU: "Решение ведущего.", EN: "The GM's decision."},
	play.Drawn:    {RU: "Жребий ({draw}, {options}): {drawn}.", EN: "Draw ({draw}, {options}): {drawn}."},
	play.Noted:    {RU: "{target} получит это в отчёте.", EN: "{target} will find it in the report."},

	play.Accepted:  {RU: "Принято.", EN: "Accepted."},
	play.Refused:   {RU: "Не принято: {why}.", EN: "Refused: {why}."},
	play.Passed:    {RU: "{actor} пропускает ход.", EN: "{actor} passes."},
	play.Repeated:  {RU: "Продлено с прошлого хода.", EN: "Carried over from the last turn."},
	play.AnonTaken: {RU: "Это анонимка № {n}.", EN: "It is anonymous message {n}."},

	play.Lapsed:   {RU: "Не состоялось: {why}.", EN: "It does not take place: {why}."},
	play.Stopped:  {RU: "Остановлено: {why}.", EN: "Stopped: {why}."},
	play.Failed:   {RU: "Срывается: {why}.", EN: "It fails: {why}."},
	play.Done:     {RU: "Выполнено.", EN: "Done."},
	play.NoEffect: {RU: "Без эффекта: {why}.", EN: "No effect: {why}."},
	play.Refunded: {RU: "Применение возвращается.", EN: "The use is given back."},
	play.Steered:  {RU: "{target} применит АС «{order}» к новой цели: {other}.", EN: "{target} will aim {order} at {other} instead."},
	play.Delayed:  {RU: "{target} применит АС «{order}» только в конце хода.", EN: "{target} will use {order} only at the end of the turn."},
	play.Borrowed: {RU: "Владелец этой АС — {other}.", EN: "The ability is that of {other}."},
	play.Decided:  {RU: "Исход по решению ведущего: {wordOutcome}.", EN: "The GM decides the outcome: {wordOutcome}."},

	play.ToldFailed: {RU: "{actor} узнаёт только, что проверка сорвалась.", EN: "{actor} is told only that the check failed."},
	play.ToldVisits: {RU: "{actor} узнаёт, кого навестила цель ({target}): {seats}.", EN: "{actor} learns whom {target} visited: {seats}."},
	play.ToldTotal:  {RU: "{actor} узнаёт итог голосов: {target} — {n}.", EN: "{actor} learns the vote total: {target} has {n}."},
	play.ToldRole:   {RU: "{actor} узнаёт роль: {target} — {wordRole}.", EN: "{actor} learns the role: {target} shows as {wordRole}."},
	play.ToldStatus: {RU: "{actor} узнаёт статус: {target} — {wordStatus}.", EN: "{actor} learns the status: {target} shows as {wordStatus}."},
	play.ToldAnswer: {RU: "{actor} получает ответ: {yes}.", EN: "{actor} gets the answer: {yes}."},
	play.ToldReport: {RU: "{actor} узнаёт, что в команде «{wordTeam}» {players}. {deeds}", EN: "{actor} learns that the {wordTeam} have {players}. {deeds}"},
	play.ToldTip:    {RU: "{actor} получает наводку: {target}, статус — {wordStatus}.", EN: "{actor} gets a tip: the status of {target} was {wordStatus}."},
	play.ToldLetter: {RU: "{actor} получает письмо без подписи.", EN: "{actor} gets the letter, unsigned."},
	play.ToldText:   {RU: "{actor} получает сообщение: «{text}».", EN: "{actor} is told: “{text}”."},
	play.ToldVisitors: {
		RU: "ПС «{passive}»: {actor} узнаёт число своих посетителей — {n}.", EN: "{passive}: {actor} learns the number of visitors, {n}.",
	},
	play.ToldVisitor: {RU: "{actor} узнаёт одного из посетителей: {target}.", EN: "{actor} learns that one visitor was {target}."},
	play.ToldSaved:   {RU: "{actor} узнаёт, что {target} переживает покушение.", EN: "{actor} is told that {target} survived an attack."},
	play.ToldBlocked: {RU: "{actor} узнаёт о блоке.", EN: "{actor} is told of the block."},

	play.BallotMade:    {RU: "{target} не голосует, но голос под этим ником появится. Цель: {other}.", EN: "{target} cast no ballot, so one is made, for {other}."},
	play.BallotStolen:  {RU: "{target} теряет голос, а {actor} прибавляет его вес ({n}) к своему.", EN: "{target} loses the ballot, and {actor} gains its weight ({n})."},
	play.BallotMoved:   {RU: "Голос игрока {target} уходит в другую сторону: {other}.", EN: "The ballot of {target} now goes to {other}."},
	play.BallotBoosted: {RU: "{target} получает +{n} к весу голоса.", EN: "The ballot of {target} weighs {n} more."},
	play.BallotFlipped: {RU: "Голос ({target} → {other}) теперь весит {n}.", EN: "The ballot ({target} → {other}) now weighs {n}."},
	play.BallotStuffed: {RU: "{other} получает голос без подписи весом {n}.", EN: "{other} gets an unsigned ballot of weight {n}."},
	play.BallotsScaled: {RU: "Каждый голос против цели ({other}) удваивается.", EN: "Each ballot against {other} is doubled."},
	play.BallotsHidden: {RU: "Голосов в итогах хода не будет.", EN: "The post will show no ballots."},
	play.BallotCounted: {RU: "Голос {target} → {other} весит {n}.", EN: "The ballot {target} → {other} weighs {n}."},
	play.TotalLowered:  {RU: "ПС «{passive}»: {target} получает −{n} к итогу голосов.", EN: "{passive}: the total of {target} is lowered by {n}."},
	play.Total:         {RU: "{target}: итог {n}.", EN: "{target}: total {n}."},
	play.Suspected:     {RU: "{target} — под подозрением и сядет вместо лидеров голосования.", EN: "{target} is the suspect, to be jailed in place of the vote's leaders."},
	play.PassedDown:    {RU: "{target} не может сесть: действует АС «{order}».", EN: "{target} cannot be jailed, because of {order}."},
	play.Leaders:       {RU: "Наибольший итог среди кандидатов ({n}): {seats}.", EN: "The highest total among the candidates ({n}): {seats}."},
	play.TieBroken:     {RU: "Ничья. Выбраны {seats}: {why}.", EN: "A tie. {seats} are chosen: {why}."},
	play.NoVerdict:     {RU: "За решётку не отправляется никто: {why}.", EN: "Nobody is jailed: {why}."},
	play.SuspectsChosen: {
		RU: "Место лидеров голосования занимают задержанные: {seats}.", EN: "The vote's leaders are replaced by the arrested: {seats}.",
	},
	play.NotJailed: {
		RU: "{target} остаётся на свободе: ПС «{passive}». Взамен не садится никто.", EN: "{target} stays free by the passive {passive}. Nobody goes instead.",
	},

	play.Covered:    {RU: "{target} под прикрытием.", EN: "{target} is under cover."},
	play.Shielded:   {RU: "На этом ходу {target} под защитой от АС «{wordOrder}».", EN: "{target} is shielded from {wordOrder}."},
	play.Blocked:    {RU: "{target} под блоком.", EN: "{target} is blocked."},
	play.Extended:   {RU: "{target} повторит свои продлеваемые АС на следующем ходу.", EN: "The lasting abilities of {target} will be repeated next turn."},
	play.WillRepeat: {RU: "{actor} повторит АС «{order}» на следующем ходу.", EN: "{actor} will repeat {order} next turn."},
	play.Jammed:     {RU: "На этом ходу у игрока {target} не сработает «{wordOrder}».", EN: "{target} cannot use {wordOrder} in this turn."},
	play.Zeroed:     {RU: "{target} лишается всех АС и не знает об этом.", EN: "{target} loses all abilities, and is not told."},
	play.Guarded:    {RU: "{target} под защитой до конца хода.", EN: "{target} is guarded for the turn."},
	play.Warded:     {RU: "{target} под защитой от угрозы «{wordThreat}».", EN: "{target} is warded from {wordThreat}."},
	play.Balanced:   {RU: "{actor} больше не погибнет от рук клана «{wordTeam}».", EN: "{actor} can no longer be killed by the {wordTeam}."},
	play.Deflecting: {RU: "Мафкиллы сменят цель: {target} → {other}.", EN: "Clan kills will go from {target} to {other}."},
	play.Deflected:  {RU: "Мафкилл перенаправлен: {target} → {other}.", EN: "The kill is deflected from {target} to {other}."},
	play.Disguised:  {RU: "{target} по подмене выглядит как {wordRole}.", EN: "{target} appears as {wordRole}."},
	play.Forged:     {RU: "{target} получает статус по подмене: {wordStatus}.", EN: "The status of {target} appears as {wordStatus}."},
	play.Unleashed:  {RU: "{target} в безумии нападёт. Цель: {other}.", EN: "{target}, going mad, is to attack {other}."},

	play.Attacked: {RU: "{actor} атакует ({cause}). Цель: {target}.", EN: "{actor} attacks {target} ({cause})."},
	play.Saved:    {RU: "{target} выживает ({cause}): спасает {wordDefence}.", EN: "{target} survives {cause}, saved by {wordDefence}."},
	play.Left:     {RU: "{target} ({wordRole}) погибает: {cause}.", EN: "{target} ({wordRole}) dies: {cause}."},
	play.LastWord: {RU: "{target} имеет право на последнее слово.", EN: "{target} may have a last word."},

	play.RoleChanged:  {RU: "{target} меняет роль: {role} → {wordRole}.", EN: "{target} changes role: {role} → {wordRole}."},
	play.Inherited:    {RU: "{target} наследует иммунитет: {cause}.", EN: "{target} inherits an immunity to {cause}."},
	play.Learned:      {RU: "{target} осваивает АС «{order}».", EN: "{target} learns {order}."},
	play.PointsGained: {RU: "{target} получает {points} ({why}).", EN: "{target} gains {points} ({why})."},
	play.PointsHeld:   {RU: "{target}: к концу хода {points}.", EN: "{target} ends the turn with {points}."},
	play.WeightGained: {RU: "{target} навсегда получает +{n} к весу голоса.", EN: "{target} gains {n} vote weight for good."},
	play.PuppetTaken:  {RU: "{target} становится марионеткой и сойдёт с ума на ходу {n}.", EN: "{target} becomes a puppet, and will go mad in turn {n}."},
	play.PuppetFreed:  {RU: "{target} больше не марионетка.", EN: "{target} is no longer a puppet."},
	play.WentMad:      {RU: "Марионетка {target} сходит с ума.", EN: "The puppet {target} goes mad."},
	play.ChatOpened:   {RU: "Открывается переписка «{chat}»: {seats}.", EN: "The chat “{chat}” opens for {seats}."},

	play.Stocked:      {RU: "По жребию в секторе {sector} появляется предмет: {item}.", EN: "By lot, an item appears in sector {sector}: {item}."},
	play.ItemGained:   {RU: "{target} получает предмет: {item} ({why}).", EN: "{target} gets an item: {item} ({why})."},
	play.ItemLost:     {RU: "{target} лишается предмета: {item} ({why}).", EN: "{target} loses an item: {item} ({why})."},
	play.NothingFound: {RU: "Находок нет.", EN: "Nothing is found."},
	play.TrapSet:      {RU: "Ловушка ждёт в секторе {sector}.", EN: "A trap waits in sector {sector}."},
	play.Income:       {RU: "Каждый, кто в игре, получает {cartridges}.", EN: "Everyone in play gains {cartridges}."},

	play.Reborn:      {RU: "Перерождение. Тайно возвращаются в игру: {seats}.", EN: "The Rebirth. Back in play, in secret: {seats}."},
	play.ChatRenewed: {RU: "Переписку «{circle}» нужно открыть заново: {seats}.", EN: "The chat “{circle}” must be opened anew, for {seats}."},
	play.DutyMissed: {
		RU: "Вернувшиеся давно не голосовали, хотя обязаны: {seats}. Наказание выбирает ведущий.",
		EN: "The reborn have not voted lately, as they must: {seats}. The penalty is up to the GM.",
	},
	play.WinEarned:  {RU: "{target} зарабатывает победу и разделит её с победителями.", EN: "{target} earns a win, to be shared with the winners."},
	play.Wins:       {RU: "Условие победы выполнено: {side} ({seats}).", EN: "A win condition is met: {side} ({seats})."},
	play.ClanOrder:  {RU: "В отчёт клана «{team}» попадает: {actor} — {sent}.", EN: "The report of the {team} lists: {actor} — {sent}."},
	play.ClanRoster: {RU: "Клан «{team}» считает своими: {seats}.", EN: "The {team} believe their members to be {seats}."},

	play.PublicReplaced: {RU: "Замена: вместо игрока {nick} играет {wordNick}.", EN: "Substitution: {wordNick} takes over from {nick}."},
	play.PublicRevived:  {RU: "Возвращается в игру: {target}.", EN: "Back in the game: {target}."},
	play.PublicVote:     {RU: "Голоса показаны поимённо.", EN: "The ballots are shown by name."},
	play.PublicBallot:   {RU: "В итогах виден голос: {actor} → {target}.", EN: "The post shows the ballot {actor} → {target}."},
	play.PublicCount:    {RU: "В итогах видно число голосов: {target} — {n}.", EN: "The post shows the count for {target}: {n}."},
	play.PublicNoTrial:  {RU: "Решено не судить.", EN: "The vote is for no trial."},
	play.PublicJailed:   {RU: "В итогах за решётку отправляется {target} — {shown}.", EN: "The post shows {target} jailed, as {shown}."},
	play.PublicDied:     {RU: "В итогах не доживает до утра {target} — {shown}.", EN: "The post shows {target} dead, as {shown}."},
	play.PublicRemoved:  {RU: "В итогах {target} покидает игру: {cause}.", EN: "The post shows {target} leaving: {cause}."},
	play.PublicSaved:    {RU: "Пережили покушение: {n}.", EN: "Survived an attack: {n}."},
	play.PublicMissed:   {RU: "Без голоса: {seats}.", EN: "Did not vote: {seats}."},
	play.PublicOrder:    {RU: "В итогах объявлена цель АС «{order}»: {target}.", EN: "The post announces the target of {order}: {target}."},
	play.PublicRebirth:  {RU: "В итогах объявлено Перерождение.", EN: "The post announces the Rebirth."},
	play.PublicAnon:     {RU: "Анонимка № {n}: «{text}».", EN: "Anonymous message {n}: “{text}”."},
	play.PublicNote:     {RU: "Ведущий добавляет в итоги: «{text}».", EN: "The GM adds to the post: “{text}”."},
	play.PublicNext:     {RU: "В итогах числятся в игре: {seats}.", EN: "The post lists as in play: {seats}."},

	play.Replaced:        {RU: "Не действует и ничего не тратит: позже пришёл другой вариант.", EN: "A later order replaces this one, which spends nothing."},
	play.MajorityReached: {RU: "Этот голос даёт большинство: {target}, голосов — {n}. Голосование окончено.", EN: "This ballot makes a majority of {n} for {target}, and ends the vote."},
	play.Triggered:       {RU: "{actor}: срабатывает ПС «{passive}».", EN: "{actor}: the passive {passive} is set off."},
	play.MarkRanOut:      {RU: "{target}: выходит срок метки «{mark}».", EN: "{target}: the mark “{mark}” runs out."},
	play.TrapSprung:      {RU: "{target} попадает в ловушку (её хозяин — {actor}).", EN: "{target} walks into a trap set by {actor}."},
	play.Redirected:      {RU: "{target} направит действие «{wordOrder}» на новую цель: {other}.", EN: "{target} will aim {wordOrder} at {other} instead."},
	play.Piercing:        {RU: "{target} на этом ходу пробивает любую защиту.", EN: "No defence stops the attacks of {target} in this turn."},
	play.Unseen:          {RU: "{target} на этом ходу не оставляет следов для проверок.", EN: "No check shows the visits of {target} in this turn."},
	play.Marked:          {RU: "{target} получает метку «{wordMark}» {lasts}.", EN: "{target} gets the mark “{wordMark}” {lasts}."},
	play.Unmarked:        {RU: "{target} лишается метки «{wordMark}».", EN: "{target} loses the mark “{wordMark}”."},
	play.CounterChanged:  {RU: "{target}, счётчик «{wordCounter}»: {signed} ({why}).", EN: "{target}, counter “{wordCounter}”: {signed} ({why})."},
	play.CounterHeld:     {RU: "{target}, счётчик «{counter}» в конце хода: {n}.", EN: "{target} ends the turn with “{counter}” at {n}."},
	play.ToldMarked:      {RU: "{actor} узнаёт о метке.", EN: "{actor} is told of the mark."},
	play.ToldWatch:       {RU: "{actor} узнаёт, кто приходил к цели ({target}): {seats}.", EN: "{actor} learns who visited {target}: {seats}."},
	play.ToldNick:        {RU: "{actor} узнаёт ник: {target}.", EN: "{actor} learns the nick: {target}."},
}

// variants are tried in order, before kindTexts.
var variants = []variant{
	{play.Drawn, ifYes, lang.Text{RU: "Жребий ({draw}) задан ведущим: {drawn}.", EN: "Draw ({draw}) pinned by the GM: {drawn}."}},
	{play.Accepted, ifYes, lang.Text{RU: "Принято по решению ведущего.", EN: "Accepted by the GM's decision."}},
	{play.ToldVisits, ifContactsNone, lang.Text{RU: "{actor} узнаёт, что цель ({target}) никого не навещала и к ней никто не приходил.", EN: "{actor} learns that {target} visited nobody and had no visitors."}},
	{play.ToldVisits, ifYes, lang.Text{RU: "{actor} узнаёт, кого цель ({target}) навестила или кто приходил к ней: {seats}.", EN: "{actor} learns whom {target} visited or was visited by: {seats}."}},
	{play.PublicBallot, ifYes, lang.Text{RU: "В итогах виден голос «за»: {actor} → {target}.", EN: "The post shows the ballot {actor} → {target} as one in favour."}},
	{play.PublicCount, ifYes, lang.Text{RU: "В итогах видно число голосов «за»: {target} — {n}.", EN: "The post shows the count of ballots in favour of {target}: {n}."}},
	{play.ToldVisits, ifForecastMissed, lang.Text{
		RU: "{actor} узнаёт, что никого из названных цель ({target}) не навещала.", EN: "{actor} learns that {target} visited none of those named.",
	}},
	{play.ToldVisits, ifNoSeats, lang.Text{RU: "{actor} узнаёт, что цель ({target}) никого не навещала.", EN: "{actor} learns that {target} visited nobody."}},
	{play.ToldVisits, ifForecast, lang.Text{
		RU: "{actor} узнаёт, кого из названных навестила цель ({target}): {seats}.", EN: "{actor} learns which of those named {target} visited: {seats}.",
	}},
	{play.ToldBlocked, ifZeroed, lang.Text{RU: "{actor} узнаёт, что АС обнулены.", EN: "{actor} is told of being zeroed."}},
	{play.ToldSaved, ifSelf, lang.Text{RU: "{actor} узнаёт о своём спасении.", EN: "{actor} is told of being saved."}},
	{play.BallotMade, ifNoActor, lang.Text{RU: "{target} не голосует и получает голос против себя.", EN: "{target} cast no ballot, and so gets a self-vote."}},
	{play.BallotStolen, ifNo, lang.Text{
		RU: "{target} теряет голос. {actor} не голосует, поэтому вес ({n}) пропадает.", EN: "{target} loses the ballot. {actor} has none, so its weight ({n}) is lost.",
	}},
	{play.BallotBoosted, ifYes, lang.Text{RU: "ПС «{passive}»: {target} получает +{n} к весу голоса.", EN: "{passive}: the ballot of {target} weighs {n} more."}},
	{play.BallotFlipped, ifByPassiveUnsigned, lang.Text{
		RU: "ПС «{passive}»: голос (без подписи → {other}) теперь весит {n}.", EN: "{passive}: the ballot (unsigned → {other}) now weighs {n}.",
	}},
	{play.BallotFlipped, ifYes, lang.Text{
		RU: "ПС «{passive}»: голос ({target} → {other}) теперь весит {n}.", EN: "{passive}: the ballot ({target} → {other}) now weighs {n}.",
	}},
	{play.BallotsScaled, ifHalved, lang.Text{RU: "Каждый голос против цели ({other}) делится пополам.", EN: "Each ballot against {other} is halved."}},
	{play.BallotCounted, ifNoTarget, lang.Text{RU: "Голос без подписи → {other} весит {n}.", EN: "An unsigned ballot → {other} weighs {n}."}},
	{play.PassedDown, ifYes, lang.Text{RU: "{target} не может сесть: ПС «{passive}».", EN: "{target} cannot be jailed, by the passive {passive}."}},
	{play.NotJailed, ifNoID, lang.Text{
		RU: "{target} остаётся на свободе по решению ведущего. Взамен не садится никто.", EN: "{target} stays free by the GM's decision. Nobody goes instead.",
	}},
	{play.Blocked, ifTrap, lang.Text{
		RU: "{target} попадает в ловушку (её хозяин — {actor}) и весь ход под блоком.", EN: "{target} walks into a trap set by {actor}, and is blocked for the whole turn.",
	}},
	{play.Attacked, ifNoActor, lang.Text{RU: "{target} под угрозой гибели: {cause}.", EN: "{target} faces death by {cause}."}},
	{play.Saved, ifByOther, lang.Text{RU: "{target} выживает ({cause}): спасает {wordDefence} ({other}).", EN: "{target} survives {cause}, saved by {wordDefence} ({other})."}},
	{play.Left, ifVotedOut, lang.Text{RU: "{target} ({wordRole}) отправляется за решётку по итогам голосования.", EN: "{target} ({wordRole}) is jailed by the vote."}},
	{play.Left, ifArrested, lang.Text{RU: "{target} ({wordRole}) отправляется за решётку: {cause}.", EN: "{target} ({wordRole}) is jailed: {cause}."}},
	{play.Left, ifModkilled, lang.Text{RU: "{target} ({wordRole}) получает модкилл.", EN: "{target} ({wordRole}) is modkilled."}},
	{play.Left, ifDropped, lang.Text{RU: "{target} ({wordRole}) покидает игру по неактиву.", EN: "{target} ({wordRole}) is dropped for inactivity."}},
	{play.Left, ifRemoved, lang.Text{RU: "{target} ({wordRole}) покидает игру по решению ведущего.", EN: "{target} ({wordRole}) leaves by the GM's decision."}},
	{play.ToldWatch, ifNoSeats, lang.Text{RU: "{actor} узнаёт, что к цели ({target}) никто не приходил.", EN: "{actor} learns that nobody visited {target}."}},
	{play.ToldVisitors, ifZero, lang.Text{RU: "ПС «{passive}»: {actor} узнаёт, что посетителей не было.", EN: "{passive}: {actor} learns that there were no visitors."}},
	{play.LastWord, ifNo, lang.Text{RU: "{target} остаётся без последнего слова.", EN: "{target} has no last word."}},
	{play.PointsGained, ifNegative, lang.Text{RU: "{target} теряет {points} ({why}).", EN: "{target} loses {points} ({why})."}},
	{play.PuppetTaken, ifZero, lang.Text{RU: "{target} становится марионеткой.", EN: "{target} becomes a puppet."}},
	{play.ItemGained, ifFound, lang.Text{RU: "{target} находит предмет: {item}.", EN: "{target} finds an item: {item}."}},
	{play.Reborn, ifNoSeats, lang.Text{RU: "Перерождение. Вернуться в игру некому.", EN: "The Rebirth. There is nobody to come back."}},
	{play.Wins, ifNobodyWins, lang.Text{RU: "В игре не осталось тех, кто может победить: победителей нет.", EN: "Nobody who could win is left in play, so nobody wins."}},
	{play.Leaders, ifByMajority, lang.Text{RU: "Вес голосов не учитывается, большинство уже выбрало: {seats}.", EN: "Weights do not count: a majority has chosen {seats}."}},
	{play.TieBroken, ifOneSeat, lang.Text{RU: "Ничья. Выбор падает на игрока {seats}: {why}.", EN: "A tie. {seats} is chosen: {why}."}},
}

var (
	textCopied        = lang.Text{RU: "Тот же результат получает {actor}.", EN: "{actor} gets the same result."}
	TextForgot        = lang.Text{RU: "Забыта АС «{wordOrder}».", EN: "{wordOrder} is forgotten."}
	textUsed          = lang.Text{RU: "За ход они применили: {list}.", EN: "In this turn they used {list}."}
	textUsedNothing   = lang.Text{RU: "За ход они ничего не применяли.", EN: "In this turn they used nothing."}
	textBought        = lang.Text{RU: "Купили: {list}.", EN: "They bought {list}."}
	textBoughtNothing = lang.Text{RU: "Покупок не было.", EN: "They bought nothing."}
	textFound         = lang.Text{RU: "Нашли: {list}.", EN: "They found {list}."}
	textFoundNothing  = lang.Text{RU: "Находок не было.", EN: "They found nothing."}
	textGainedNothing = lang.Text{RU: "Покупок и находок не было.", EN: "They neither bought nor found anything."}
)

var drawNames = prose.Table[string]{
	{play.DrawItem, lang.Text{RU: "предмет на поверхности", EN: "an item for the surface"}},
	{play.DrawSector, lang.Text{RU: "сектор", EN: "its sector"}},
	{play.DrawGift, lang.Text{RU: "предмет по ПС", EN: "a passive's gift"}},
	{play.DrawSabotage, lang.Text{RU: "какой предмет уничтожен", EN: "the item destroyed"}},
	{play.DrawLesson, lang.Text{RU: "какая АС освоена", EN: "the ability learned"}},
	{play.DrawTie, lang.Text{RU: "ничья в голосовании", EN: "a tied vote"}},
	{play.DrawHeir, lang.Text{RU: "наследник иммунитета", EN: "an immunity's heir"}},
	{play.DrawLoot, lang.Text{RU: "какой предмет отнят", EN: "the item taken"}},
	{play.DrawChance, lang.Text{RU: "случайное условие", EN: "a matter of chance"}},
	{play.DrawReborn, lang.Text{RU: "кто возвращается в игру", EN: "who comes back"}},
}

var outcomeNames = prose.Table[string]{
	{play.OutcomeNothing, lang.Text{RU: "ничего не происходит", EN: "nothing happens"}},
	{play.OutcomeTell, lang.Text{RU: "сообщение игроку", EN: "a message to the user"}},
	{play.OutcomeBlock, lang.Text{RU: "блок", EN: "a block"}},
	{play.OutcomeAttack, lang.Text{RU: "атака", EN: "an attack"}},
	{play.OutcomeRole, lang.Text{RU: "смена роли", EN: "a change of role"}},
}

var (
	textAskedStatus  = lang.Text{RU: "Начальный статус — {list}?", EN: "Was the dealt status {list}?"}
	textAskedSeeming = lang.Text{RU: "Статус — {list}?", EN: "Is the status {list}?"}
	textAskedAbility = lang.Text{RU: "Есть ли АС «{list}»?", EN: "Does the target have the ability {list}?"}
	textAskedRole    = lang.Text{RU: "Это {role}?", EN: "Is that the {role}?"}
	textAskedGroup   = lang.Text{RU: "Вы ищете: {list}. Цель из их числа?", EN: "You look for {list}. Is the target one?"}
)
