package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

var directiveTexts = prose.Table[play.DirectiveKind]{
	{play.Modkill, lang.Text{RU: "Модкилл: {target}.", EN: "Modkill: {target}."}},
	{play.Drop, lang.Text{RU: "Исключение по неактиву: {target}.", EN: "Dropped for inactivity: {target}."}},
	{play.Inactive, lang.Text{RU: "{target} в неактиве, и ведущий не принимает ход.", EN: "The GM refuses the move of {target} for inactivity."}},
	{play.Overtime, lang.Text{RU: "Ведущий прощает опоздание: {target}.", EN: "The GM forgives {target} for being late."}},
	{play.Ban, lang.Text{RU: "Запрет АС на {turns}: {target}.", EN: "Abilities banned for {turns}: {target}."}},
	{play.Replace, lang.Text{RU: "Замена: вместо игрока {target} играет {text}.", EN: "Substitution: {text} takes over from {target}."}},
	{play.Rename, lang.Text{RU: "{target} меняет ник на {text}.", EN: "{target} is now called {text}."}},
	{play.SetRole, lang.Text{RU: "Новая роль: {target} — {role}.", EN: "A new role for {target}: {role}."}},
	{play.Grant, lang.Text{RU: "{target} получает от ведущего предмет: {item}.", EN: "The GM gives {target} an item: {item}."}},
	{play.Take, lang.Text{RU: "{target} отдаёт ведущему предмет: {item}.", EN: "The GM takes an item from {target}: {item}."}},
	{play.Place, lang.Text{RU: "Ведущий кладёт в сектор {n} предмет: {item}.", EN: "The GM puts an item in sector {n}: {item}."}},
	{play.Points, lang.Text{RU: "По решению ведущего у игрока {target} теперь {points}.", EN: "By the GM's decision {target} now has {points}."}},
	{play.Cartridges, lang.Text{RU: "По решению ведущего у игрока {target} теперь {cartridges}.", EN: "By the GM's decision {target} now has {cartridges}."}},
	{play.Draw, lang.Text{RU: "Ведущий задаёт жребий ({draw}): {pins}.", EN: "The GM pins a draw ({draw}): {pins}."}},
	{play.Set, lang.Text{RU: "Настройка «{setting}»: {value}.", EN: "The setting “{setting}”: {value}."}},
	{play.Accept, lang.Text{RU: "Ведущий принимает вопреки правилам: {target} — {sent}.", EN: "The GM accepts despite the rules: {target} — {sent}."}},
	{play.Void, lang.Text{RU: "Ведущий отменяет: {target} — {sent}.", EN: "The GM voids: {target} — {sent}."}},
	{play.Spare, lang.Text{RU: "По решению ведущего {target} на этом ходу не сядет и не погибнет.", EN: "By the GM's decision {target} cannot be jailed or killed in this turn."}},
	{play.Remove, lang.Text{RU: "Ведущий выводит из игры в начале хода: {target}.", EN: "The GM removes {target} at the start of the turn."}},
	{play.RemoveLate, lang.Text{RU: "Ведущий выводит из игры в конце хода: {target}.", EN: "The GM removes {target} at the end of the turn."}},
	{play.Revive, lang.Text{RU: "{target} возвращается в игру по решению ведущего.", EN: "The GM brings {target} back into play."}},
	{play.Redraw, lang.Text{RU: "{target} не возвращается в игру, жребий тянется заново.", EN: "{target} does not come back, and another is drawn."}},
	{play.Announce, lang.Text{RU: "Ведущий добавляет в итоги: «{text}».", EN: "The GM adds to the post: “{text}”."}},
	{play.Tell, lang.Text{RU: "Ведущий добавляет в личный отчёт ({target}): «{text}».", EN: "The GM adds to the report of {target}: “{text}”."}},
	{play.Outcome, lang.Text{RU: "Исход ручной АС ({target} — {sent}) — {detail}.", EN: "The outcome of a manual ability ({target} — {sent}) is {detail}."}},
}
