package decisions

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
)

// decisionKind is a line of the list of decisions. One with no kind heads a group.
type decisionKind struct {
	kind       play.DirectiveKind
	name, hint lang.Text
}

// decisionKinds lacks two directives: a setting is changed among the settings,
// and a manual ability's outcome is asked for when it is due.
var decisionKinds = []decisionKind{
	{name: lang.Text{RU: "Действия", EN: "Actions"}},
	{play.Accept, lang.Text{RU: "Принять отклонённое действие", EN: "Accept a refused action"},
		lang.Text{RU: "Действие сработает вопреки правилам и вытеснит то, чьё место займёт.", EN: "The action stands whatever the rules say, in place of any that had its slot."}},
	{play.Void, lang.Text{RU: "Снять принятое действие", EN: "Void an accepted action"},
		lang.Text{RU: "Действие не сработает, и в отчёте игрока оно будет отклонено.", EN: "The action does nothing, and the player's report shows it as refused."}},
	{play.Overtime, lang.Text{RU: "Простить опоздание", EN: "Forgive lateness"},
		lang.Text{RU: "На этом ходу действия игрока не считаются опоздавшими.", EN: "None of the player's actions is late in this turn."}},
	{play.Inactive, lang.Text{RU: "Не принимать ход за неактив", EN: "Refuse a turn for inactivity"},
		lang.Text{RU: "На этом ходу все действия игрока отклоняются.", EN: "All the player's actions in this turn are refused."}},
	{play.Ban, lang.Text{RU: "Запретить АС", EN: "Ban abilities"},
		lang.Text{RU: "Срок считается с этого хода и заменяет прежний запрет; 0 снимает его. Голосовать можно.", EN: "The ban counts from this turn and replaces any earlier one; 0 lifts it. The player may still vote."}},
	{name: lang.Text{RU: "В игре и вне игры", EN: "In and out of play"}},
	{play.Spare, lang.Text{RU: "Пощадить на этот ход", EN: "Spare for this turn"},
		lang.Text{RU: "Ни голосование, ни нападения не выведут игрока из игры на этом ходу.", EN: "No vote or attack removes the player in this turn."}},
	{play.Remove, lang.Text{RU: "Вывести в начале хода", EN: "Remove at the start of the turn"},
		lang.Text{RU: "Без вины. Действия игрока не сработают, в итогах будет названа роль.", EN: "With no blame. The player's actions do nothing, and the post shows the role."}},
	{play.RemoveLate, lang.Text{RU: "Вывести в конце хода", EN: "Remove at the end of the turn"},
		lang.Text{RU: "Без вины. Действия игрока ещё сработают, в итогах будет названа роль.", EN: "With no blame. The player's actions still count, and the post shows the role."}},
	{play.Modkill, lang.Text{RU: "Модкилл", EN: "Modkill"},
		lang.Text{RU: "Игрок выбывает в начале хода за нарушение. В итогах будет названа роль.", EN: "The player leaves at the start of the turn, as a penalty. The post shows the role."}},
	{play.Drop, lang.Text{RU: "Исключить за неактив", EN: "Drop for inactivity"},
		lang.Text{RU: "Игрок выбывает в начале хода. Роль в итогах не называется.", EN: "The player leaves at the start of the turn. The post does not show the role."}},
	{play.Revive, lang.Text{RU: "Вернуть в игру", EN: "Bring back into play"},
		lang.Text{RU: "Игрок возвращается с начала хода, без предметов. Об этом будет сказано в итогах.", EN: "The player is back from the start of the turn, with no items. The post says so."}},
	{play.Redraw, lang.Text{RU: "Перетянуть жребий Перерождения", EN: "Redraw a reborn player"},
		lang.Text{RU: "Для того, кто не хочет возвращаться: всё будет как до Перерождения, а жребий выберет другого. В итоги это не попадёт.", EN: "For one who won't return: all is as before the Rebirth, and another is drawn. The post says nothing."}},
	{name: lang.Text{RU: "Игрок и роль", EN: "Player and role"}},
	{play.Replace, lang.Text{RU: "Заменить игрока", EN: "Bring in a substitute"},
		lang.Text{RU: "Место займёт другой человек. Об этом будет сказано в итогах, а для новичка появится письмо со всем, что известно на этом месте.", EN: "Another person takes the seat. The post says so, and you get a message for him with all that the seat knows."}},
	{play.Rename, lang.Text{RU: "Сменить ник", EN: "Change a nick"},
		lang.Text{RU: "Тот же человек под новым ником. Это не замена: объявления не будет, переписка останется прежней.", EN: "The same person under a new nick. It is no substitution: nothing is announced, and the conversation stays."}},
	{play.SetRole, lang.Text{RU: "Дать другую роль", EN: "Give another role"},
		lang.Text{RU: "Игрок начинает в этой роли заново: счётчики и всё освоенное пропадут.", EN: "The player starts afresh in that role, and loses all counts and learned abilities."}},
	{name: lang.Text{RU: "Имущество", EN: "Belongings"}},
	{play.Grant, lang.Text{RU: "Выдать предмет", EN: "Give an item"},
		lang.Text{RU: "Предметом можно пользоваться уже на этом ходу.", EN: "The item can be used in this very turn."}},
	{play.Take, lang.Text{RU: "Забрать предмет", EN: "Take an item"},
		lang.Text{RU: "Предмет пропадает в начале хода.", EN: "The item is gone from the start of the turn."}},
	{play.Place, lang.Text{RU: "Положить предмет на поверхность", EN: "Put an item on the surface"},
		lang.Text{RU: "Предмет можно найти уже на этом ходу.", EN: "The item can be found in this very turn."}},
	{play.Cartridges, lang.Text{RU: "Изменить число патронов", EN: "Set cartridges"},
		lang.Text{RU: "Столько патронов будет у игрока в начале хода.", EN: "The player starts the turn with this many."}},
	{play.Points, lang.Text{RU: "Изменить очки жизни", EN: "Set life points"},
		lang.Text{RU: "Столько очков будет у игрока в начале хода.", EN: "The player starts the turn with this many."}},
	{name: lang.Text{RU: "Тексты и жребий", EN: "Texts and draws"}},
	{play.Announce, lang.Text{RU: "Дописать в итоги", EN: "Add a note to the post"},
		lang.Text{RU: "Текст увидят все в итогах этого хода.", EN: "Everyone reads it in this turn's post."}},
	{play.Tell, lang.Text{RU: "Дописать в личный отчёт", EN: "Add a note to a report"},
		lang.Text{RU: "Текст увидит только этот игрок в отчёте за ход.", EN: "Only this player reads it, in the turn's report."}},
	{play.Draw, lang.Text{RU: "Задать жребий", EN: "Pin a draw"},
		lang.Text{RU: "Прежние жребии того же рода на этом ходу тоже закрепятся. После игры будет видно, что их задал ведущий.", EN: "The turn's earlier draws of that kind are pinned too, as they fell. After the game anyone can see that they were pinned."}},
}
