package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
	"metro2019/engine/rules"
)

var (
	textRuleChange    = lang.Text{RU: "Изменение правил с хода {n}", EN: "A change of rules from turn {n}"}
	textAddedRule     = lang.Text{RU: "Добавлено: {rule}.", EN: "Added: {rule}."}
	textRemovedRule   = lang.Text{RU: "Убрано: {rule}.", EN: "Removed: {rule}."}
	textFormerName    = lang.Text{RU: "Прежнее название: «{name}».", EN: "It used to be called “{name}”."}
	textReplacedWords = lang.Text{RU: "Было: «{gone}». Стало: «{come}».", EN: "It was: “{gone}”. It is now: “{come}”."}
	textRemovedWords  = lang.Text{RU: "Больше не действует: «{gone}».", EN: "This no longer holds: “{gone}”."}
	textAddedWords    = lang.Text{RU: "Теперь ещё: «{come}».", EN: "It now also says: “{come}”."}
	textPastUsesCount = lang.Text{RU: "Прежние применения идут в счёт новых ограничений.", EN: "Earlier uses count towards the new limits."}
	textPastStands    = lang.Text{RU: "Прошлые ходы не пересчитываются.", EN: "Past turns stand as they are."}
	textAbilities     = lang.Text{RU: "АС: {list}.", EN: "Abilities: {list}."}
	textPassives      = lang.Text{RU: "ПС: {list}.", EN: "Passives: {list}."}
	textMembers       = lang.Text{RU: "Кто побеждает: {list}.", EN: "Who wins: {list}."}
	textGivesDefence  = lang.Text{RU: "Защита: {list}.", EN: "Defence: {list}."}
	textAttackKind    = lang.Text{RU: "Вид атаки: {list}.", EN: "Kind of attack: {list}."}
	textAtStep        = lang.Text{RU: "Шаг {n}.", EN: "Step {n}."}
	textIsClan        = lang.Text{RU: "Это клан с общей перепиской.", EN: "It is a clan, with a chat."}
	textIsFree        = lang.Text{RU: "Марионеток в ней не бывает.", EN: "It holds no puppets."}
	textIsPooled      = lang.Text{RU: "Каждый может применять АС любой её роли.", EN: "Any member may order the abilities of any of its roles."}
	textOneOf         = lang.Text{RU: "За ход — одно на выбор: {list}.", EN: "One a turn of: {list}."}
	textIsOrdinary    = lang.Text{RU: "При проверке не вызывает подозрений.", EN: "A check finds nothing suspicious in it."}
)

var (
	textOtherChanges    = lang.Text{RU: "Что ещё изменено", EN: "What else is changed"}
	textAuthorsName     = lang.Text{RU: "В авторских правилах — «{name}».", EN: "The author's rules call it “{name}”."}
	textLacks           = lang.Text{RU: "В этой игре не действует: «{gone}».", EN: "This does not hold in this game: “{gone}”."}
	textIsUnique        = lang.Text{RU: "Эта роль бывает только у одного игрока.", EN: "Only one player can have this role."}
	textIsAcquainted    = lang.Text{RU: "Игроки с этой ролью знают друг друга.", EN: "Its holders know each other."}
	textIsAnnounced     = lang.Text{RU: "Игрока с этой ролью называют в стартовом посте.", EN: "Its holder is named in the opening post."}
	textAnswersFor      = lang.Text{RU: "За эту атаку отвечает клан: {list}.", EN: "The clan that answers for it: {list}."}
	textCounterBlow     = lang.Text{RU: "Ответный удар: {list}.", EN: "It strikes back with: {list}."}
	textChatMembers     = lang.Text{RU: "Кто в ней состоит: {list}.", EN: "Who is in it: {list}."}
	textIsStanding      = lang.Text{RU: "Открыта с начала игры.", EN: "It is open from the start."}
	textSectorNames     = lang.Text{RU: "Названия секторов: {list}.", EN: "The sectors' names: {list}."}
	textRebornChat      = lang.Text{RU: "Вернувшиеся попадают в переписку «{list}».", EN: "The reborn join the chat “{list}”."}
	textDiesBy          = lang.Text{RU: "Причина гибели: {list}.", EN: "Cause of that death: {list}."}
	textSharesSlot      = lang.Text{RU: "Исключает на том же ходу действие {list}.", EN: "It rules out {list} in the same turn."}
	textIsAnyones       = lang.Text{RU: "Доступно любому игроку.", EN: "Any player may do it."}
	textWhoseOrder      = lang.Text{RU: "Кому доступно: {list}.", EN: "Who has it: {list}."}
	textTitled          = lang.Text{RU: "В итогах называется «{list}».", EN: "Posts call it “{list}”."}
	textMayRepeat       = lang.Text{RU: "Одно и то же можно назвать дважды.", EN: "The same may be named twice."}
	textToName          = lang.Text{RU: "Что нужно назвать: {list}.", EN: "You name: {list}."}
	textOnlyNamed       = lang.Text{RU: "ник (не цель)", EN: "nick (not a target)"}
	textIfAttack        = lang.Text{RU: "Если ведущий сочтёт исход атакой, от неё спасают: {list}.", EN: "Should the GM settle it as an attack, that is stopped by: {list}."}
	textStepDoes        = lang.Text{RU: "По порядку: {list}.", EN: "In order: {list}."}
	textTogether        = lang.Text{RU: "Все атаки этого шага происходят раньше, чем кто-то выбывает.", EN: "All its attacks are made before anyone leaves."}
	textNoLastWords     = lang.Text{RU: "Последнего слова нет ни у кого.", EN: "Nobody has a last word."}
	textShowsDropped    = lang.Text{RU: "Выбывшего по неактиву показывают, как любого другого.", EN: "A dropped player is shown like any other who leaves."}
	textStepSequence    = lang.Text{RU: "Эти шаги идут в таком порядке: {list}.", EN: "These steps come in this order: {list}."}
	textDefenceSequence = lang.Text{RU: "Эти защиты срабатывают в таком порядке: {list}.", EN: "These defences are tried in this order: {list}."}
	textPassiveSequence = lang.Text{RU: "Эти ПС срабатывают в таком порядке: {list}.", EN: "These passives act in this order: {list}."}
	textPhaseSequence   = lang.Text{RU: "Порядок фаз с начала игры: {list}.", EN: "From the start of the game the phases go: {list}."}
)

var defenceKindTexts = prose.Table[rules.DefenceKind]{
	{rules.DefenceInvulnerable, lang.Text{RU: "Есть у неуязвимых.", EN: "The invulnerable have it."}},
	{rules.DefenceBalance, lang.Text{RU: "Действует против клана, за который игрок вступился.", EN: "It works against a clan that the player has helped."}},
	{rules.DefenceGuard, lang.Text{RU: "Ставится на один ход.", EN: "It is placed for one turn."}},
	{rules.DefenceWard, lang.Text{RU: "Действует против названных угроз.", EN: "It works against the threats named."}},
	{rules.DefenceImmunity, lang.Text{RU: "Спасает по разу от каждого вида атаки.", EN: "It saves once from each kind of attack."}},
	{rules.DefenceArmour, lang.Text{RU: "Её даёт ПС.", EN: "A passive gives it."}},
	{rules.DefenceItem, lang.Text{RU: "Её даёт предмет «{item}».", EN: "The item “{item}” gives it."}},
}

// tableTitles head the rows of a rule change, in this order.
var tableTitles = prose.Table[string]{
	{wording.TableGeneral, lang.Text{RU: "правило «{name}»", EN: "the rule “{name}”"}},
	{wording.TableTeams, lang.Text{RU: "команда «{name}»", EN: "the team “{name}”"}},
	{wording.TableStatuses, lang.Text{RU: "статус «{name}»", EN: "the status “{name}”"}},
	{wording.TableRoles, lang.Text{RU: "роль «{name}»", EN: "the role “{name}”"}},
	{wording.TableOrders, lang.Text{RU: "действие «{name}»", EN: "the order “{name}”"}},
	{wording.TablePassives, lang.Text{RU: "ПС «{name}»", EN: "the passive “{name}”"}},
	{wording.TableItems, lang.Text{RU: "предмет «{name}»", EN: "the item “{name}”"}},
	{wording.TableSources, lang.Text{RU: "вид атаки «{name}»", EN: "the attack “{name}”"}},
	{wording.TableDefences, lang.Text{RU: "защита «{name}»", EN: "the defence “{name}”"}},
	{wording.TableThreats, lang.Text{RU: "угроза «{name}»", EN: "the threat “{name}”"}},
	{wording.TableMarks, lang.Text{RU: "метка «{name}»", EN: "the mark “{name}”"}},
	{wording.TableCounters, lang.Text{RU: "счётчик «{name}»", EN: "the counter “{name}”"}},
	{wording.TablePhases, lang.Text{RU: "фаза «{name}»", EN: "the phase “{name}”"}},
	{wording.TableSides, lang.Text{RU: "победа: {name}", EN: "the win of {name}"}},
	{wording.TableChats, lang.Text{RU: "переписка «{name}»", EN: "the chat “{name}”"}},
	{wording.TableSteps, lang.Text{RU: "шаг {n}, «{name}»", EN: "step {n}, “{name}”"}},
	{wording.TableBoard, lang.Text{RU: "{name}", EN: "{name}"}},
	{wording.TableRebirth, lang.Text{RU: "{name}", EN: "{name}"}},
}
