package settings

import "metro2019/engine/lang"

var (
	textBadLimit = lang.Text{RU: "Предел длины — целое число не меньше {least} или 0, если предела нет.", EN: "The length limit is a whole number of at least {least}, or 0 for none."}

	textScreen         = lang.Text{RU: "Экран", EN: "The screen"}
	textScreenLanguage = lang.Text{RU: "Язык экрана", EN: "Language of the screen"}
	textTheme          = lang.Text{RU: "Тема", EN: "Theme"}
	textThemeSystem    = lang.Text{RU: "Как в системе", EN: "As the system"}
	textThemeLight     = lang.Text{RU: "Светлая", EN: "Light"}
	textThemeDark      = lang.Text{RU: "Тёмная", EN: "Dark"}
	textKeys           = lang.Text{
		RU: "Клавиши: Esc — скрыть тайны, Alt+1…4 — этапы хода, Alt+N — копировать следующий текст, Alt+Z — отменить, Alt+Y — повторить.",
		EN: "Keys: Esc hides the secrets, Alt+1…4 are the stages, Alt+N copies the next text, Alt+Z undoes, and Alt+Y redoes.",
	}
	textThisGame      = lang.Text{RU: "Эта игра", EN: "This game"}
	textPosts         = lang.Text{RU: "Посты и письма", EN: "Posts and messages"}
	textPostLanguage  = lang.Text{RU: "Язык постов", EN: "Language of the posts"}
	textDialect       = lang.Text{RU: "Разметка форума", EN: "The forum's markup"}
	textLimit         = lang.Text{RU: "Знаков в сообщении, не больше", EN: "Most characters in a message"}
	textNoLimit       = lang.Text{RU: "без предела", EN: "no limit"}
	textHeader        = lang.Text{RU: "Свой заголовок итогов", EN: "Your own heading of a result post"}
	textHeaderExample = lang.Text{RU: "Например: Сводка № {number}. На месте скобок будет номер хода.", EN: "For example: Bulletin {number}. The braces stand for the turn's number."}
	textFooter        = lang.Text{RU: "Подпись под итогами", EN: "The last words of a result post"}
	textRebirthWords  = lang.Text{RU: "Свои слова о Перерождении", EN: "Your own words for the Rebirth"}
	textWhatIsShown   = lang.Text{RU: "Что узнают игроки", EN: "What players are told"}
	textHouseRules    = lang.Text{RU: "Правила на выбор ведущего", EN: "Rules that you choose"}
	textFromTurn      = lang.Text{RU: "Изменения действуют с хода {turn}. Закрытые ходы остаются как были.", EN: "A change applies from turn {turn}. Closed turns stay as they were."}
)
