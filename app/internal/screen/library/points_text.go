package library

import "metro2019/engine/lang"

var (
	textStoragePointRedealt = lang.Text{RU: "Перед изменением раздачи", EN: "Before a change of the deal"}
	textStorageErased       = lang.Text{RU: "Эту игру стёрли в другой вкладке.", EN: "This game was erased in another tab."}

	textPointUnreadable = lang.Text{RU: "Пульт не может её прочитать.", EN: "The desk cannot read it."}
	textPointTitle      = lang.Text{RU: "Название: «{title}».", EN: "Titled “{title}”."}
	textPointDeal       = lang.Text{RU: "{players}, отпечаток раздачи начинается с {start}.", EN: "{players}; the deal's fingerprint begins with {start}."}
	textPointSealed     = lang.Text{RU: "Закрыто ходов: {n}. В последнем записей: {entries}, выбыли: {nicks}.", EN: "Turns closed: {n}. Entries in the last: {entries}; left the game: {nicks}."}
	textPointNobody     = lang.Text{RU: "никто", EN: "nobody"}
	textPointSent       = lang.Text{RU: "Отметок в рассылке: {n}.", EN: "Ticks on the checklist: {n}."}
	textPointEnded      = lang.Text{RU: "Игра окончена.", EN: "The game is over."}
	textPointOpen       = lang.Text{RU: "На ходу {turn} записей: {entries}.", EN: "Entries in turn {turn}: {entries}."}
	textPointOpenFrom   = lang.Text{RU: "На ходу {turn} записей: {entries}, последнее сообщение — {nick}.", EN: "Entries in turn {turn}: {entries}; the last message is from {nick}."}
)
