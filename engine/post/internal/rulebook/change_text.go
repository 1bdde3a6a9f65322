package rulebook

import (
	"metro2019/engine/lang"
	"metro2019/engine/post/internal/prose"
	"metro2019/engine/post/internal/wording"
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
	textGivesDefence  = lang.Text{RU: "Защита: {name}.", EN: "Defence: {name}."}
	textAttackKind    = lang.Text{RU: "Вид атаки: {name}.", EN: "Kind of attack: {name}."}
	textAtStep        = lang.Text{RU: "Шаг {n}.", EN: "Step {n}."}
	textIsClan        = lang.Text{RU: "Это клан с общей перепиской.", EN: "It is a clan, with a chat."}
	textIsFree        = lang.Text{RU: "Марионеток в ней не бывает.", EN: "It holds no puppets."}
	textIsPooled      = lang.Text{RU: "Каждый может применять АС любой её роли.", EN: "Any member may order the abilities of any of its roles."}
	textOneOf         = lang.Text{RU: "За ход — одно на выбор: {list}.", EN: "One a turn of: {list}."}
	textIsOrdinary    = lang.Text{RU: "При проверке не вызывает подозрений.", EN: "A check finds nothing suspicious in it."}
)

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
	{wording.TableBoard, lang.Text{RU: "{name}", EN: "{name}"}},
	{wording.TableRebirth, lang.Text{RU: "{name}", EN: "{name}"}},
}
