package ruleedit

import "metro2019/engine/lang"

// nounForms are the placeholders for a player, in the order of a noun's forms: the accusative or
// an English object, the genitive or an English subject, the dative, and the genitive in a condition.
// A noun that lists fewer forms repeats its last.
var nounForms = []string{"{acc}", "{gen}", "{dat}", "{about}"}

// verbTerms gives each verb's sentence, and the words by which players are likely to order it.
var verbTerms = []term{
	{"#", lang.Text{RU: "Атака и защита", EN: "Attack and defence"}},
	{"do/attack", lang.Text{RU: "[атакует] {acc} вид атаки: {row}", EN: "[attacks] {acc} with {row}"}},
	{"do/remove", lang.Text{RU: "[убивает, минуя все защиты,] {acc} причина гибели: {row}", EN: "[kills, past every defence,] {acc} by {row}"}},
	{"do/guard", lang.Text{RU: "[защищает на этот ход] {acc} вид защиты: {row}", EN: "[guards for the turn] {acc} with {row}"}},
	{"do/save", lang.Text{RU: "[остаётся в игре]", EN: "[stays in play]"}},
	{"do/pierce", lang.Text{RU: "[делает неотразимыми атаки] {gen}", EN: "[lets no defence stop the attacks] of {acc}"}},

	{"#", lang.Text{RU: "Проверки", EN: "Checks"}},
	{"do/tell-role", lang.Text{RU: "[узнаёт роль] {gen}", EN: "[learns the role] of {acc}"}},
	{"do/tell-status", lang.Text{RU: "[узнаёт статус] {gen}", EN: "[learns the status] of {acc}"}},
	{"do/tell-visits", lang.Text{RU: "[узнаёт все визиты] {gen}", EN: "[learns of all visits] by {acc}"}},
	{"do/tell-visitors", lang.Text{RU: "[узнаёт, кто посещает] {acc}", EN: "[learns who visits] {acc}"}},
	{"do/tell-nick", lang.Text{RU: "[узнаёт ник] {gen}", EN: "[learns the nick] of {acc}"}},

	{"#", lang.Text{RU: "Помощь и помехи", EN: "Helping and hindering"}},
	{"do/block", lang.Text{RU: "[блокирует] {acc}", EN: "[blocks] {acc}"}},
	{"do/redirect", lang.Text{RU: "[перенаправляет действия] {gen} на второго названного, а без него — на себя", EN: "[redirects the orders] of {acc} to the second player named, or else to themselves"}},
	{"do/switch", lang.Text{RU: "[меняет местами] {acc} и второго названного, а без него — себя", EN: "[switches] {acc} with the second player named, or else with themselves"}},
	{"do/boost", lang.Text{RU: "[усиливает голос] {gen} на {n}", EN: "[adds weight to the ballot] of {acc} by {n}"}},

	{"#", lang.Text{RU: "Предметы", EN: "Items"}},
	{"do/give", lang.Text{RU: "[даёт новый предмет] {dat} — {row}", EN: "[gives a new item] to {acc} — {row}"}},
	{"do/steal", lang.Text{RU: "[крадёт предмет] у {gen} — {row}", EN: "[steals an item] from {acc} — {row}"}},
	{"do/take", lang.Text{RU: "[уничтожает предмет] у {gen} — {row}", EN: "[destroys an item] held by {acc} — {row}"}},

	{"#", lang.Text{RU: "Метки и счётчики", EN: "Marks and counters"}},
	{"do/mark", lang.Text{RU: "[ставит метку] {row} на {acc}", EN: "[puts the mark] {row} on {acc}"}},
	{"do/unmark", lang.Text{RU: "[снимает метку] {row} с {gen}", EN: "[takes off the mark] {row} from {acc}"}},
	{"do/add", lang.Text{RU: "[увеличивает счётчик] {row} у {gen} на {n}", EN: "[raises the counter] {row} of {acc} by {n}"}},
	{"do/subtract", lang.Text{RU: "[уменьшает счётчик] {row} у {gen} на {n}", EN: "[lowers the counter] {row} of {acc} by {n}"}},

	{"#", lang.Text{RU: "Роли и маскировка", EN: "Roles and disguises"}},
	{"do/forge", lang.Text{RU: "[подменяет статус] {gen} на {row} до конца хода", EN: "[forges the status] of {acc} as {row} for the turn"}},
	{"do/disguise", lang.Text{RU: "[маскирует] {acc} под роль {row} до конца хода", EN: "[disguises] {acc} as {row} for the turn"}},
	{"do/hide", lang.Text{RU: "[скрывает от слежки визиты] {gen}", EN: "[hides from checks the visits] of {acc}"}},
	{"do/become", lang.Text{RU: "[меняет роль] {gen} на {row}", EN: "[changes the role] of {acc} to {row}"}},
	{"do/win", lang.Text{RU: "[приносит победу] {dat} — {row}", EN: "[grants a win] to {acc} — {row}"}},

	{"words/do/attack", lang.Text{RU: "атаковать, стрелять", EN: "attack, shoot"}},
	{"words/do/guard", lang.Text{RU: "защищать, защитить", EN: "guard, protect"}},
	{"words/do/tell-role", lang.Text{RU: "проверять, проверить", EN: "check"}},
	{"words/do/tell-status", lang.Text{RU: "проверять, проверить", EN: "check"}},
	{"words/do/tell-visits", lang.Text{RU: "следить, отследить", EN: "track, follow"}},
	{"words/do/tell-visitors", lang.Text{RU: "наблюдать, караулить", EN: "watch"}},
	{"words/do/block", lang.Text{RU: "блокировать, заблокировать", EN: "block"}},
	{"words/do/steal", lang.Text{RU: "красть, украсть, краду, воровать", EN: "steal, rob"}},
}

// testTerms gives each test's sentence, and its denial.
var testTerms = []term{
	{"#", lang.Text{RU: "Об игроке", EN: "About a player"}},
	{"test/team", lang.Text{RU: "у {about} [команда] {row}", EN: "{gen} [is in the team] {row}"}},
	{"test/not-team", lang.Text{RU: "у {about} [команда не] {row}", EN: "{gen} [is not in the team] {row}"}},
	{"test/role", lang.Text{RU: "у {about} [роль] {row}", EN: "{gen} [has the role] {row}"}},
	{"test/not-role", lang.Text{RU: "у {about} [роль не] {row}", EN: "{gen} [has a role other than] {row}"}},
	{"test/status", lang.Text{RU: "у {about} [статус] {row}", EN: "{gen} [has the status] {row}"}},
	{"test/not-status", lang.Text{RU: "у {about} [статус не] {row}", EN: "{gen} [has a status other than] {row}"}},
	{"test/item", lang.Text{RU: "у {about} [есть предмет] {row}", EN: "{gen} [has the item] {row}"}},
	{"test/not-item", lang.Text{RU: "у {about} [нет предмета] {row}", EN: "{gen} [lacks the item] {row}"}},
	{"test/mark", lang.Text{RU: "у {about} [есть метка] {row}", EN: "{gen} [has the mark] {row}"}},
	{"test/not-mark", lang.Text{RU: "у {about} [нет метки] {row}", EN: "{gen} [lacks the mark] {row}"}},
	{"test/my-mark", lang.Text{RU: "у {about} [есть метка от самого игрока] {row}", EN: "{gen} [has, from the player, the mark] {row}"}},
	{"test/not-my-mark", lang.Text{RU: "у {about} [нет метки от самого игрока] {row}", EN: "{gen} [lacks, from the player, the mark] {row}"}},
	{"test/counter", lang.Text{RU: "у {about} [хватает на счётчике] {row} — не меньше {n}", EN: "{gen} [has enough of the counter] {row} — at least {n}"}},
	{"test/not-counter", lang.Text{RU: "у {about} [не хватает на счётчике] {row} — меньше {n}", EN: "{gen} [is short of the counter] {row} — less than {n}"}},

	{"#", lang.Text{RU: "Об игре", EN: "About the game"}},
	{"test/cause", lang.Text{RU: "[причина —] {row}", EN: "[the cause is] {row}"}},
	{"test/not-cause", lang.Text{RU: "[причина — не] {row}", EN: "[the cause is not] {row}"}},
	{"test/present", lang.Text{RU: "[в игре есть роль] {row}", EN: "[someone in play has the role] {row}"}},
	{"test/not-present", lang.Text{RU: "[в игре нет роли] {row}", EN: "[nobody in play has the role] {row}"}},
	{"test/left", lang.Text{RU: "[на этом ходу выбыла роль] {row}", EN: "[this turn has removed the role] {row}"}},
	{"test/not-left", lang.Text{RU: "[на этом ходу не выбыла роль] {row}", EN: "[this turn has not removed the role] {row}"}},
	{"test/turn", lang.Text{RU: "[уже настал ход] {n}", EN: "[the game has reached turn] {n}"}},
	{"test/not-turn", lang.Text{RU: "[ещё не настал ход] {n}", EN: "[it is before turn] {n}"}},
	{"test/phase", lang.Text{RU: "[идёт фаза] {row}", EN: "[the phase is] {row}"}},
	{"test/not-phase", lang.Text{RU: "[сейчас не фаза] {row}", EN: "[the phase is not] {row}"}},
	{"test/chance", lang.Text{RU: "[выпадает жребий] с шансом {n} %", EN: "[a draw comes out] with a chance of {n} %"}},
	{"test/not-chance", lang.Text{RU: "[не выпадает жребий] с шансом {n} %", EN: "[a draw fails] whose chance is {n} %"}},
}

// ruleTerms holds the other words of composed rules.
var ruleTerms = []term{
	{"when/attacked", lang.Text{RU: "[Когда игрока атакуют]", EN: "[When the player is attacked]"}},
	{"when/visited", lang.Text{RU: "[Когда игрока посещают]", EN: "[When the player is visited]"}},
	{"when/chosen", lang.Text{RU: "[Когда голосование выбирает игрока]", EN: "[When the vote chooses the player]"}},
	{"when/leaves", lang.Text{RU: "[Когда игрок выбывает]", EN: "[When the player leaves]"}},
	{"when/other-leaves", lang.Text{RU: "[Когда выбывает кто-то другой]", EN: "[When someone else leaves]"}},
	{"when/turn-starts", lang.Text{RU: "[В начале каждого хода]", EN: "[At the start of each turn]"}},
	{"when/turn-ends", lang.Text{RU: "[В конце каждого хода]", EN: "[At the end of each turn]"}},

	{"whom/self", lang.Text{RU: "себя|самого игрока|себе|самого игрока", EN: "themselves|the player"}},
	{"whom/target", lang.Text{RU: "цель|цели", EN: "the target"}},
	{"whom/second", lang.Text{RU: "второго названного|второго названного|второму названному|второго названного", EN: "the second player named"}},
	{"whom/visitors", lang.Text{RU: "каждого посетителя|каждого посетителя|каждому посетителю|этого посетителя", EN: "each visitor|that visitor"}},
	{"whom/others", lang.Text{RU: "всех остальных|всех остальных|всем остальным|этого игрока", EN: "everyone else|that player"}},
	{"whom/visited", lang.Text{RU: "посетителя|посетителя|посетителю|посетителя", EN: "the visitor"}},
	{"whom/attacked", lang.Text{RU: "нападающего|нападающего|нападающему|нападающего", EN: "the attacker"}},
	{"whom/leaves", lang.Text{RU: "убийцу|убийцы|убийце|убийцы", EN: "the killer"}},
	{"whom/other-leaves", lang.Text{RU: "выбывшего|выбывшего|выбывшему|выбывшего", EN: "the one who left"}},
	{"whom/bearer", lang.Text{RU: "носителя|носителя|носителю|носителя", EN: "its bearer"}},
	{"whom/comer", lang.Text{RU: "попавшегося|попавшегося|попавшемуся|попавшегося", EN: "whoever is caught"}},

	{"actor", lang.Text{RU: "Игрок", EN: "The player"}},
	{"actor/mark", lang.Text{RU: "Когда срок метки выходит, поставивший её", EN: "When the mark runs out, whoever put it"}},
	{"actor/trap", lang.Text{RU: "Хозяин ловушки", EN: "A trap's owner"}},
	{"then", lang.Text{RU: "Затем", EN: "Then"}},
	{"if", lang.Text{RU: "если", EN: "if"}},
	{"and-if", lang.Text{RU: "и если", EN: "and if"}},
	{"effect", lang.Text{RU: "[действие]", EN: "[effect]"}},
	{"plain-trap", lang.Text{RU: "[блокирует] попавшегося", EN: "[blocks] whoever is caught"}},
	{"times", lang.Text{RU: "Сколько раз за игру (пусто — без ограничений): {n}", EN: "Times a game (empty: always): {n}"}},
	{"trap", lang.Text{RU: "Ловушка", EN: "A trap"}},
	{"special", lang.Text{RU: "Особые: {group}", EN: "Special: {group}"}},
	{"by-itself", lang.Text{RU: "Срабатывает само", EN: "Works by itself"}},
	{"nothing", lang.Text{RU: "пока ничего", EN: "nothing yet"}},
	{"by-lot", lang.Text{RU: "любой, по жребию", EN: "any one, by lot"}},
	{"cause/vote", lang.Text{RU: "приговор голосования", EN: "the vote"}},

	{"new/sources", lang.Text{RU: "новая атака «{name}»", EN: "a new attack, “{name}”"}},
	{"new/defences:guard", lang.Text{RU: "новая защита «{name}»", EN: "a new defence, “{name}”"}},
	{"new/marks", lang.Text{RU: "новая метка «{name}»", EN: "a new mark, “{name}”"}},
	{"new/counters", lang.Text{RU: "новый счётчик «{name}»", EN: "a new counter, “{name}”"}},
	{"new/sides:earned", lang.Text{RU: "новая победа «{name}»", EN: "a new win, “{name}”"}},

	{"add/actor", lang.Text{RU: "Ещё действие", EN: "Another action"}},
	{"add/actor/mark", lang.Text{RU: "Действие в конце срока", EN: "An action when it runs out"}},
	{"add/actor/trap", lang.Text{RU: "Ещё действие ловушки", EN: "Another action of the trap"}},
	{"add/if", lang.Text{RU: "Условие", EN: "Condition"}},
	{"add/use", lang.Text{RU: "Предмет можно применить", EN: "The item can be used"}},
	{"add/passive", lang.Text{RU: "Предмет срабатывает сам", EN: "The item works by itself"}},
	{"drop/action", lang.Text{RU: "Убрать это действие", EN: "Remove this action"}},
	{"drop/if", lang.Text{RU: "Убрать это условие", EN: "Remove this condition"}},
	{"drop/use", lang.Text{RU: "Предмет нельзя применить", EN: "The item cannot be used"}},
	{"blank/do", lang.Text{RU: "Что именно", EN: "What"}},
	{"blank/who", lang.Text{RU: "Кто", EN: "Who"}},
	{"blank/row", lang.Text{RU: "Какой", EN: "Which"}},
	{"blank/n", lang.Text{RU: "Сколько", EN: "How many"}},
}
