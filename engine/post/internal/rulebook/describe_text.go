package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/rules"
)

// These speak to the holder of the card.

var effectTexts = prose.Table[rules.Effect]{
	{rules.EffectTrack, lang.Text{RU: "Вы узнаёте, кого цель навестила за весь ход.", EN: "You learn whom the target visited in the whole turn."}},
	{rules.EffectForecast, lang.Text{RU: "Вы узнаёте, кого из трёх названных цель навестила за ход.", EN: "You learn which of the three named the target visited in the turn."}},
	{rules.EffectTotal, lang.Text{RU: "Вы узнаёте итог голосов против цели.", EN: "You learn the target's vote total."}},
	{rules.EffectRole, lang.Text{RU: "Вы узнаёте роль цели, с учётом подмен.", EN: "You learn the target's apparent role."}},
	{rules.EffectStatus, lang.Text{RU: "Вы узнаёте статус цели, с учётом подмен.", EN: "You learn the target's apparent status."}},
	{rules.EffectProbe, lang.Text{RU: "Вы узнаёте, есть ли начальный статус цели среди названных.", EN: "You learn whether the target's dealt status is among those named."}},
	{rules.EffectGuess, lang.Text{RU: "Вы узнаёте, есть ли у цели названная АС.", EN: "You learn whether the target has the ability named."}},
	{rules.EffectSense, lang.Text{RU: "Вы узнаёте, с учётом подмен, входит ли цель в число тех, кого вы ищете: {of}.", EN: "You learn whether the target appears to be among: {of}."}},
	{rules.EffectReport, lang.Text{
		RU: "Вы узнаёте, сколько игроков названной команды в игре и что они применили за ход, без ников.",
		EN: "You learn how many of the team named are in play and what they used in the turn, with no nicks.",
	}},
	{rules.EffectSteal, lang.Text{RU: "Голос цели пропадает, а его вес прибавляется к вашему.", EN: "The target's ballot is removed, and its weight is added to yours."}},
	{rules.EffectSway, lang.Text{RU: "Голос цели уходит против второго названного игрока.", EN: "The target's ballot goes to the second player named."}},
	{rules.EffectBoost, lang.Text{RU: "Голос цели весит на {amount} больше.", EN: "The target's ballot weighs {amount} more."}},
	{rules.EffectConceal, lang.Text{RU: "В итогах хода виден приговор, но не голоса.", EN: "The turn's post shows the verdict but no ballots."}},
	{rules.EffectFlip, lang.Text{
		RU: "Голос цели превращается в голос «за», если он весит не больше {amount}. Так можно поддержать только этих игроков: {of}.",
		EN: "The target's ballot turns into one in favour if it weighs at most {amount} and stands against one of these: {of}.",
	}},
	{rules.EffectStuff, lang.Text{RU: "Против цели добавляется голос без подписи весом {amount}.", EN: "An unsigned ballot of weight {amount} is added against the target."}},
	{rules.EffectScale, lang.Text{RU: "Голоса против цели удваиваются или делятся пополам. Голоса «за» не меняются.", EN: "The ballots against the target are doubled or halved. Those in favour stay as they are."}},
	{rules.EffectArrest, lang.Text{RU: "Цель садится вместо лидеров голосования.", EN: "The target is jailed in place of the vote's leaders."}},
	{rules.EffectCover, lang.Text{RU: "Если цель из вашей команды, чужие АС на неё срываются.", EN: "If the target is on your team, outsiders' abilities fail on them."}},
	{rules.EffectShield, lang.Text{RU: "На этом ходу защищает от действия {against}.", EN: "Shields, for this turn, from {against}."}},
	{rules.EffectBlock, lang.Text{RU: "Цель под блоком: её АС и мафкилл на следующих шагах хода не срабатывают.", EN: "The target is blocked: their abilities and clan kill at later steps are stopped."}},
	{rules.EffectDelay, lang.Text{RU: "АС цели, до которых ещё не дошла очередь, переносятся в конец хода.", EN: "The target's abilities that are still to come move to the end of the turn."}},
	{rules.EffectExtend, lang.Text{RU: "Продлеваемые АС цели за этот ход повторятся на следующем.", EN: "The target's lasting abilities of this turn are repeated in the next."}},
	{rules.EffectJam, lang.Text{RU: "На этом ходу цель не сможет воспользоваться ничем из этого: {against}.", EN: "In this turn the target cannot use {against}."}},
	{rules.EffectZero, lang.Text{
		RU: "Если цель на этом ходу направила АС на игрока и не под блоком, её АС обнуляются до конца игры.",
		EN: "If the target aimed an ability at a player in this turn and is not blocked, their abilities are zeroed for good.",
	}},
	{rules.EffectGuard, lang.Text{RU: "Даёт защиту до конца хода.", EN: "Gives a defence until the end of the turn."}},
	{rules.EffectWard, lang.Text{RU: "Названные угрозы на этом ходу не действуют на цель. Угрозы: {threats}.", EN: "The threats named do nothing to the target in this turn. The threats: {threats}."}},
	{rules.EffectIntervene, lang.Text{
		RU: "Все с названной ролью на этом ходу под защитой и не могут сесть. Если это роль клана, он больше не может вас убить.",
		EN: "Every holder of the role named is guarded and cannot be jailed in this turn. If it is a clan's role, that clan can never kill you.",
	}},
	{rules.EffectDeflect, lang.Text{RU: "Мафкиллы против цели уходят во второго названного игрока.", EN: "Clan kills against the target go to the second player named."}},
	{rules.EffectAttack, lang.Text{RU: "Вы атакуете цель.", EN: "You attack the target."}},
	{rules.EffectSwap, lang.Text{RU: "Двое названных до конца хода выглядят каждый в роли другого.", EN: "The two players named exchange apparent roles for the turn."}},
	{rules.EffectForge, lang.Text{RU: "До конца хода проверки видят у цели названный статус.", EN: "For the turn, checks show the target with the status named."}},
	{rules.EffectPassport, lang.Text{RU: "До конца хода вы выглядите в названной роли и с её статусом.", EN: "For the turn you appear in the role named, with its status."}},
	{rules.EffectRecruit, lang.Text{RU: "Цель получает роль «{role}».", EN: "The target's role becomes {role}."}},
	{rules.EffectElect, lang.Text{RU: "Цель с ролью «{from}» получает роль «{role}», а прежний её владелец — роль «{from}».", EN: "A target who is {from} becomes {role}, and the former {role} becomes {from}."}},
	{rules.EffectLearn, lang.Text{
		RU: "Вы осваиваете одну из названных АС по жребию. Освоенных может быть не больше {amount}: новая вытесняет самую старую.",
		EN: "You learn one of the abilities named, by lot. You keep at most {amount}: a new one replaces the oldest.",
	}},
	{rules.EffectBorrow, lang.Text{
		RU: "Владелец названной АС применяет её к цели. Результат получает он.",
		EN: "The holder of the ability named uses it on the target and gets its result.",
	}},
	{rules.EffectControl, lang.Text{RU: "Цель становится вашей марионеткой и не знает об этом.", EN: "The target becomes your puppet, and is not told."}},
	{rules.EffectFree, lang.Text{RU: "Освобождает марионетку.", EN: "Frees a puppet."}},
	{rules.EffectSteer, lang.Text{
		RU: "АС марионетки с одной целью уходят на второго названного игрока, прочие не срабатывают. Результаты её проверок узнаёте и вы.",
		EN: "The puppet's abilities with one target go to the second player named, and the rest are stopped. You too get its checks' results.",
	}},
	{rules.EffectDictate, lang.Text{RU: "Марионетка голосует так, как вы укажете.", EN: "The puppet votes as you say."}},
	{rules.EffectUnleash, lang.Text{RU: "Марионетка, которая сходит с ума на этом ходу, атакует второго названного игрока.", EN: "A puppet who goes mad in this turn attacks the second player named."}},
	{rules.EffectTip, lang.Text{RU: "{role} узнаёт от вас ник и статус названного игрока.", EN: "{role} is told the nick and status of the player named."}},
	{rules.EffectLetter, lang.Text{RU: "Цель получает ваш текст без подписи.", EN: "The target gets your text, unsigned."}},
	{rules.EffectManual, lang.Text{RU: "Исход определяет ведущий.", EN: "The GM decides the outcome."}},
	{rules.EffectBuy, lang.Text{RU: "Вы покупаете предмет за патроны.", EN: "You buy an item for cartridges."}},
	{rules.EffectGive, lang.Text{RU: "Вы отдаёте свой предмет цели.", EN: "You give one of your items to the target."}},
	{rules.EffectSurface, lang.Text{
		RU: "Вы забираете всё, что лежит в секторе. Если там чужая ловушка, находок нет и вы весь ход под блоком.",
		EN: "You take all that lies in the sector. If another's trap is there, you find nothing and are blocked for the turn.",
	}},
	{rules.EffectTrap, lang.Text{RU: "Вы ставите в секторе ловушку: следующий, кто туда выйдет, окажется под блоком.", EN: "You set a trap in the sector, which blocks the next comer."}},
	{rules.EffectSabotage, lang.Text{RU: "Один из предметов цели уничтожается по жребию.", EN: "One of the target's items is destroyed, by lot."}},
}

var plainOrderTexts = prose.Table[rules.OrderKind]{
	{rules.KindVote, lang.Text{RU: "Голос против игрока или за «Не судить».", EN: "A ballot against a player, or for “No trial”."}},
	{rules.KindUnvote, lang.Text{RU: "Вы отзываете свой голос.", EN: "You withdraw your ballot."}},
	{rules.KindAnon, lang.Text{RU: "Ведущий публикует ваш текст без подписи.", EN: "The GM posts your text, unsigned."}},
	{rules.KindPass, lang.Text{RU: "Вы ничего не делаете, и ведущий вас не ждёт.", EN: "You do nothing, and the GM need not wait for you."}},
}

var effectGroupTexts = prose.Table[rules.Effect]{
	{rules.EffectRecruit, lang.Text{RU: "Целью могут стать только {of}.", EN: "It works only on these: {of}."}},
	{rules.EffectArrest, lang.Text{RU: "Действует, только если цель уже применяла АС к кому-то из этих игроков: {of}.", EN: "It works only if the target has used an ability on one of: {of}."}},
	{rules.EffectLearn, lang.Text{RU: "Чьи АС можно назвать: {of}.", EN: "You may name the abilities of: {of}."}},
}

var onceTexts = prose.Table[rules.Once]{
	{rules.OncePlayer, lang.Text{RU: "На каждого игрока — один раз за игру.", EN: "Once a game for each player."}},
	{rules.OnceWord, lang.Text{RU: "Каждый вариант — один раз за игру.", EN: "Each choice once a game."}},
	{rules.OncePair, lang.Text{RU: "Каждый вариант — один раз на каждого игрока.", EN: "Each choice once for each player."}},
	{rules.OncePuppet, lang.Text{RU: "Один раз на каждую марионетку.", EN: "Once for each puppet."}},
}

var (
	textAlsoShields  = lang.Text{RU: "На этом ходу защищает от действия {against}.", EN: "It also shields, for this turn, from {against}."}
	textMadAfter     = lang.Text{RU: "Через {turns} марионетка сходит с ума.", EN: "The puppet goes mad {turns} later."}
	textMadAttack    = lang.Text{RU: "В безумии она атакует того, кого вы укажете.", EN: "It then attacks whom you say."}
	textPuppetDies   = lang.Text{RU: "После этого она погибает.", EN: "After that it dies."}
	textUserDies     = lang.Text{RU: "После этого вы погибаете.", EN: "After that you die."}
	textDefenceStops = lang.Text{RU: "Спасает от таких атак: {stops}.", EN: "It stops these attacks: {stops}."}
	textStoppedBy    = lang.Text{RU: "От этой атаки спасают: {stoppers}.", EN: "This attack is stopped by: {stoppers}."}
	textAttackPoints = lang.Text{RU: "За убийство вы получаете {kill}, иначе — {miss}.", EN: "You gain {kill} for a kill, and {miss} otherwise."}
	textAttackWeight = lang.Text{RU: "Каждое убийство навсегда прибавляет {weight} к весу вашего голоса.", EN: "Each kill adds {weight} to your vote weight for good."}
	textOpensChat    = lang.Text{RU: "Цель попадает в переписку «{chat}».", EN: "The target joins the chat “{chat}”."}
	textSpares       = lang.Text{RU: "Не действует на игроков из таких команд: {spares}.", EN: "It does nothing to players of these teams: {spares}."}

	textOnce            = lang.Text{RU: "один раз", EN: "once"}
	textFromTurn        = lang.Text{RU: "С хода {first}.", EN: "From turn {first}."}
	textEvery           = lang.Text{RU: "Раз в {every}.", EN: "Once in {every}."}
	textOddTurns        = lang.Text{RU: "Только по нечётным ходам.", EN: "In odd turns only."}
	textEvenTurns       = lang.Text{RU: "Только по чётным ходам.", EN: "In even turns only."}
	textUses            = lang.Text{RU: "{uses} за игру.", EN: "{uses} a game."}
	textSharedUses      = lang.Text{RU: "{uses} за игру на всю команду.", EN: "{uses} a game for the whole team."}
	textSuccesses       = lang.Text{RU: "Удачных применений за игру — не больше {successes}.", EN: "Successful uses a game: at most {successes}."}
	textPerTurn         = lang.Text{RU: "Не больше {quota} за ход на всех.", EN: "At most {quota} a turn in all."}
	textEarly           = lang.Text{RU: "Приём закрывается за {early} мин до дедлайна.", EN: "Closes {early} min before the deadline."}
	textFreshWord       = lang.Text{RU: "Нельзя назвать одно и то же два хода подряд.", EN: "The same choice cannot be named two turns running."}
	textNeeds           = lang.Text{RU: "Целью может стать только тот, кого на прошлых ходах выявила ваша АС «{needs}».", EN: "It works only on a player whom your {needs} turned up in an earlier turn."}
	textCostsPoints     = lang.Text{RU: "Цена: {points}.", EN: "Costs {points}."}
	textCostsCartridges = lang.Text{RU: "Цена: {price}.", EN: "Costs {price}."}
	textHolders         = lang.Text{RU: "Недоступно, пока игроков с ролью «{role}» {holders} или больше.", EN: "Closed while {holders} or more in play have the role {role}."}
	textSelf            = lang.Text{RU: "Можно на себя.", EN: "You may aim it at yourself."}
	textNotSelf         = lang.Text{RU: "На себя нельзя.", EN: "Not on yourself."}
	textNotTwice        = lang.Text{RU: "На одного игрока нельзя два хода подряд.", EN: "Not on one player two turns running."}
	textNotSelfTwice    = lang.Text{RU: "На себя нельзя два хода подряд.", EN: "Not on yourself two turns running."}
	textOnly            = lang.Text{RU: "На выбор: {list}.", EN: "Choose from: {list}."}
	textNot             = lang.Text{RU: "Нельзя назвать: {list}.", EN: "You may not name: {list}."}

	textBlockable   = lang.Text{RU: "Можно заблокировать.", EN: "It can be blocked."}
	textUnblockable = lang.Text{RU: "Нельзя заблокировать.", EN: "It cannot be blocked."}
	textTraceable   = lang.Text{RU: "Считается посещением.", EN: "It counts as a visit."}
	textUntraceable = lang.Text{RU: "Не считается посещением.", EN: "It is no visit."}
	textLasting     = lang.Text{RU: "Можно продлить.", EN: "It can be extended."}
	textPierces     = lang.Text{RU: "Прикрытие не мешает.", EN: "Cover does not hinder it."}
	textPosthumous  = lang.Text{RU: "Действует, даже если цель выбыла на этом ходу.", EN: "It works even if the target has left in this turn."}

	textWorksTimes   = lang.Text{RU: "Срабатывает {times} за игру.", EN: "It works {times} a game."}
	textStrikesBack  = lang.Text{RU: "Напавший получает ответный удар.", EN: "An attacker is struck back."}
	textExcept       = lang.Text{RU: "Исключение: {except}.", EN: "Except: {except}."}
	textUntilTurn    = lang.Text{RU: "Действует по ход {until} включительно.", EN: "It works through turn {until}."}
	textUntilRebirth = lang.Text{RU: "Действует до Перерождения.", EN: "It works until the Rebirth."}

	textNoClans = lang.Text{RU: "в игре не осталось ни одного клана", EN: "no clan is left in play"}
	textEarned  = lang.Text{
		RU: "Заработанная победа остаётся за вами и добавляется к победе любой стороны.", EN: "Once earned, the win is kept, and is added to that of any side.",
	}
	textHeldDefence = lang.Text{RU: "Срабатывает сам и тратится. Спасает от таких атак: {stops}.", EN: "It works by being held, and is used up. It stops these attacks: {stops}."}
	textSwitchedOff = lang.Text{RU: "В этой игре выключено.", EN: "Switched off in this game."}
	textBoard       = lang.Text{
		RU: "На старте у каждого {start}, в конце хода — ещё {income}. Секторов на поверхности: {sectors}.",
		EN: "Everyone starts with {start}, and gains {income} at the end of a turn. Sectors on the surface: {sectors}.",
	}
	textRebirth = lang.Text{
		RU: "Один раз, не раньше хода {first}, когда каждая команда потеряет игрока, в игру тайно возвращаются выбывшие, не больше {n}. Их роль — {role}.",
		EN: "Once, in turn {first} or later, when every team has lost a player, up to {n} who have left come back in secret, as {role}.",
	}
	textRebirthNeeds = lang.Text{RU: "Только если в раздаче есть {role}.", EN: "Only if {role} was dealt."}
)

var passiveTexts = prose.Table[rules.PassiveKind]{
	{rules.Silent, lang.Text{RU: "Вы не можете писать анонимки.", EN: "You cannot send anonymous messages."}},
	{rules.SilentAlone, lang.Text{RU: "Анонимки доступны, только пока у вас есть марионетка.", EN: "You can send anonymous messages only while you have a puppet."}},
	{rules.Abstains, lang.Text{RU: "За пропуск голосования вы не получаете голос против себя.", EN: "A missed vote gives you no ballot against yourself."}},
	{rules.Host, lang.Text{
		RU: "Игрок, который применит к вам АС, попадает в вашу переписку «{chat}». Так бывает {times} за игру. Попасть в неё могут только {of}.",
		EN: "A player who uses an ability on you joins your chat “{chat}”. This happens {times} a game. Only these can join: {of}.",
	}},
	{rules.Escort, lang.Text{
		RU: "Игрок, к которому вы примените АС, попадает в вашу переписку «{chat}». Так бывает {times} за игру. Попасть в неё могут только {of}, кроме марионеток.",
		EN: "A player on whom you use an ability joins your chat “{chat}”. This happens {times} a game. Only these can join, and no puppet: {of}.",
	}},
	{rules.Feeds, lang.Text{RU: "Раз в ход вы получаете {points}, если к вам применили АС или против вас голосуют.", EN: "Once a turn you gain {points} if you are touched by an ability or voted against."}},
	{rules.Resists, lang.Text{RU: "Вы защищены от действия {orders}.", EN: "You are proof against {orders}."}},
	{rules.Unreadable, lang.Text{RU: "Проверка роли на вас срывается.", EN: "A check of roles fails on you."}},
	{rules.PuppetMask, lang.Text{
		RU: "Проверка роли показывает вместо вашей роль самой давней марионетки, а без марионеток срывается.",
		EN: "A check of your role shows your longest-held puppet's, and fails if you have none.",
	}},
	{rules.Rally, lang.Text{RU: "Если вы перенаправили чужой голос, ваш весит на {amount} больше.", EN: "If you have swayed a ballot, your own weighs {amount} more."}},
	{rules.Inverts, lang.Text{RU: "Голоса против вас, начиная с самого раннего, превращаются в голоса «за», но не больше {limit}.", EN: "Ballots against you, the earliest first, turn into ballots in favour, but no more than {limit}."}},
	{rules.Respect, lang.Text{
		RU: "Ваш итог голосов ниже на {amount}, пока сумма голосов против вас за игру меньше {limit}.",
		EN: "Your vote total is {amount} lower while the sum of ballots against you in the game is below {limit}.",
	}},
	{rules.PassDown, lang.Text{RU: "Пока вы никого не спасли, вместо вас садится следующий по голосам.", EN: "Until you have saved someone, the next in the vote is jailed instead of you."}},
	{rules.Margin, lang.Text{RU: "Вы садитесь, только если опережаете всех хотя бы на {amount}.", EN: "You are jailed only if you lead everyone by at least {amount}."}},
	{rules.Invulnerable, lang.Text{RU: "Вас нельзя ни посадить, ни убить.", EN: "You cannot be jailed or killed."}},
	{rules.Immune, lang.Text{RU: "Вы переживаете по одной атаке каждого вида: {sources}.", EN: "You survive one attack of each kind: {sources}."}},
	{rules.Armour, lang.Text{RU: "Спасает вас {times} за игру от таких атак: {stops}.", EN: "Saves you {times} a game from these attacks: {stops}."}},
	{rules.NoLastWord, lang.Text{RU: "У вас нет последнего слова.", EN: "You have no last word."}},
	{rules.Bequeaths, lang.Text{
		RU: "Когда вы выбываете, оставшиеся иммунитеты расходятся по жребию. Получить их могут {of}, кроме марионеток.",
		EN: "When you leave, your unused immunities are handed out by lot. Who inherits: {of}, but no puppet.",
	}},
	{rules.Succession, lang.Text{RU: "Когда вы выбываете, роль переходит к самой давней марионетке ({times} за игру).", EN: "When you leave, your longest-held puppet takes the role ({times} a game)."}},
	{rules.Gift, lang.Text{RU: "На ходу {turn} вы получаете случайный предмет из магазина.", EN: "In turn {turn} you get a random item from the shop."}},
	{rules.Gate, lang.Text{RU: "Вы узнаёте число своих посетителей за ход и ник каждого {amount}-го за игру.", EN: "You learn how many visit you in a turn, and the nick of one visitor in every {amount}."}},
	{rules.Secrecy, lang.Text{RU: "Получив эту роль по ходу игры, вы не вправе её раскрывать.", EN: "If you get this role in mid-game, you may not reveal it."}},
	{rules.Note, lang.Text{RU: "Отдельного действия нет: это уже учтено в ваших АС.", EN: "It has no effect of its own: your abilities already allow for it."}},
}

var clauseTexts = prose.Table[rules.ClauseKind]{
	{rules.ClauseNone, lang.Text{RU: "выбыли {of}", EN: "none of these is in play: {of}"}},
	{rules.ClauseNoRivals, lang.Text{RU: "в игре не осталось других кланов", EN: "no other clan is left in play"}},
	{rules.ClauseHalf, lang.Text{RU: "у вашей стороны не меньше половины веса голосов", EN: "your side holds at least half of the vote's weight"}},
	{rules.ClauseMajority, lang.Text{RU: "у вашей стороны больше половины веса голосов", EN: "your side holds more than half of the vote's weight"}},
	{rules.ClauseParity, lang.Text{RU: "остальных игроков не больше, чем на вашей стороне", EN: "the others in play are no more than your side"}},
	{rules.ClausePuppets, lang.Text{RU: "марионеток больше, чем игроков в игре", EN: "the puppets outnumber the players in play"}},
	{rules.ClauseFew, lang.Text{RU: "вы в игре, а всего игроков осталось не больше {n}", EN: "you are in play, and the players left are no more than {n}"}},
	{rules.ClauseAlongside, lang.Text{RU: "вы в игре, когда побеждает другая сторона или побеждать больше некому", EN: "you are in play when another side wins, or when no other can"}},
	{rules.ClauseGranted, lang.Text{RU: "победу вам засчитывает карта, в которой об этом сказано", EN: "a card that says so grants you the win"}},
	{rules.ClauseLast, lang.Text{RU: "кроме вас, выбыли все {of}", EN: "you are the last in play of: {of}"}},
}

var (
	textLoneThreats = lang.Text{RU: "Вместо двух угроз можно назвать одну такую: {lone}.", EN: "In place of two threats, one of these may be named alone: {lone}."}
	textDuty        = lang.Text{
		RU: "Хотя бы один из вернувшихся в игру обязан голосовать не реже, чем раз в {turns}.",
		EN: "At least one of the reborn must vote once in every {turns}.",
	}
)
