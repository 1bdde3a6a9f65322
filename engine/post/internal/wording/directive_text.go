package wording

import (
	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/post/internal/prose"
)

var directiveTexts = prose.Table[play.DirectiveKind]{
	{play.Modkill, lang.Text{RU: "Модкилл: {target}.", EN: "Modkill: {target}."}},
	{play.Drop, lang.Text{RU: "Исключение по неактиву: {target}.", EN: "Dropped for inactivity: {target}."}},
	{play.Inactive, lang.Text{RU: "Ход не принимается из-за неактива: {target}.", EN: "Orders refused for inactivity: {target}."}},
	{play.Overtime, lang.Text{RU: "Опоздание прощается: {target}.", EN: "Lateness is forgiven: {target}."}},
	{play.Ban, lang.Text{RU: "Запрет АС на {turns}: {target}.", EN: "Abilities banned for {turns}: {target}."}},
	{play.Replace, lang.Text{RU: "Замена: вместо игрока {target} играет {text}.", EN: "Substitution: {text} takes over from {target}."}},
	{play.Rename, lang.Text{RU: "{target} меняет ник на {text}.", EN: "{target} is now called {text}."}},
	{play.SetRole, lang.Text{RU: "Новая роль: {target} — {role}.", EN: "A new role for {target}: {role}."}},
	{play.Grant, lang.Text{RU: "{target} получает от ведущего предмет: {item}.", EN: "The GM gives {target} an item: {item}."}},
	{play.Take, lang.Text{RU: "{target} отдаёт ведущему предмет: {item}.", EN: "The GM takes an item from {target}: {item}."}},
	{play.Place, lang.Text{RU: "Ведущий кладёт в сектор {n} предмет: {item}.", EN: "The GM puts an item in sector {n}: {item}."}},
	{play.Points, lang.Text{RU: "{target} теперь имеет {points}.", EN: "{target} now has {points}."}},
	{play.Cartridges, lang.Text{RU: "{target} теперь имеет {cartridges}.", EN: "{target} now has {cartridges}."}},
	{play.Draw, lang.Text{RU: "Ведущий задаёт жребий ({draw}): {pins}.", EN: "The GM pins a draw ({draw}): {pins}."}},
	{play.Set, lang.Text{RU: "Настройка «{setting}»: {value}.", EN: "The setting “{setting}”: {value}."}},
	{play.Accept, lang.Text{RU: "Принять вопреки правилам: {target} — {sent}.", EN: "Accept despite the rules: {target} — {sent}."}},
	{play.Void, lang.Text{RU: "Отменить: {target} — {sent}.", EN: "Void: {target} — {sent}."}},
	{play.Spare, lang.Text{RU: "{target} на этом ходу не сядет и не погибнет.", EN: "{target} cannot be jailed or killed in this turn."}},
	{play.Remove, lang.Text{RU: "Вывести из игры в начале хода: {target}.", EN: "Remove at the start of the turn: {target}."}},
	{play.RemoveLate, lang.Text{RU: "Вывести из игры в конце хода: {target}.", EN: "Remove at the end of the turn: {target}."}},
	{play.Revive, lang.Text{RU: "Вернуть в игру: {target}.", EN: "Bring back into play: {target}."}},
	{play.Redraw, lang.Text{RU: "{target} не возвращается в игру, жребий тянется заново.", EN: "{target} does not come back, and another is drawn."}},
	{play.Announce, lang.Text{RU: "Добавить в итоги: «{text}».", EN: "Add to the post: “{text}”."}},
	{play.Tell, lang.Text{RU: "Добавить в личный отчёт ({target}): «{text}».", EN: "Add to the report of {target}: “{text}”."}},
	{play.Outcome, lang.Text{RU: "Исход ручной АС ({target} — {sent}) — {detail}.", EN: "The outcome of a manual ability ({target} — {sent}) is {detail}."}},
}
