package textfile

import "metro2019/engine/lang"

var (
	textDamaged = lang.Text{
		RU: "Строка {line}: в ней испорчен знак. Исправьте его и сохраните файл в кодировке UTF-8.",
		EN: "Line {line} has a broken character. Mend it, and save the file as UTF-8.",
	}
	textIsBinary  = lang.Text{RU: "Это не файл игры и не текст: возможно, картинка, архив или документ.", EN: "This is neither a game nor text: perhaps a picture, an archive or a document."}
	textIsMoves   = lang.Text{RU: "Это какой-то другой текст: возможно, ходы или страница форума.", EN: "This is some other text, perhaps moves or a forum page."}
	textIsEmpty   = lang.Text{RU: "Файл пуст.", EN: "The file is empty."}
	textIsScript  = lang.Text{RU: "Это сценарий игры.", EN: "This is a game's script."}
	textIsSave    = lang.Text{RU: "Это сохранённая игра.", EN: "This is a saved game."}
	textIsRuleset = lang.Text{RU: "Это файл правил.", EN: "This is a ruleset."}
	textIsTheme   = lang.Text{RU: "Это тема оформления.", EN: "This is a theme."}
	textIsLocked  = lang.Text{
		RU: "Это игра, закрытая паролем: её открывает только пульт, в списке игр.",
		EN: "This is a game locked with a passphrase, which only the desk can open, in its list of games.",
	}

	textNeedMoves = lang.Text{RU: "Здесь нужны ходы игроков: текст, таблица или страница форума.", EN: "The players' moves are needed here: text, a table or a forum page."}
	textNeedGame  = lang.Text{
		RU: "Здесь нужна сохранённая игра (файл «.metro») или её сценарий.",
		EN: "A saved game (a “.metro” file) or a game's script is needed here.",
	}
	textNeedUnlocked = lang.Text{RU: "Откройте её там и сохраните без пароля.", EN: "Open it there, and save it with no passphrase."}
	textNeedTheme    = lang.Text{RU: "Здесь нужна тема оформления (файл «.theme.txt»).", EN: "A theme (a “.theme.txt” file) is needed here."}
	textNeedRuleset  = lang.Text{RU: "Здесь нужен файл правил («.rules.json»).", EN: "A ruleset (a “.rules.json” file) is needed here."}
)

var textIs = [...]*lang.Text{
	Moves: &textIsMoves, Script: &textIsScript, Save: &textIsSave, Locked: &textIsLocked, Ruleset: &textIsRuleset,
	Theme: &textIsTheme, notText: &textIsBinary, empty: &textIsEmpty,
}
