package public

import "metro2019/engine/lang"

var (
	textTimeLeft        = lang.Text{RU: "До дедлайна {left}: ходы принимаю до {when} включительно.", EN: "The deadline is {left} away: I take moves up to and including {when}."}
	textDueBy           = lang.Text{RU: "Ходы принимаю до {when} включительно.", EN: "I take moves up to and including {when}."}
	textBothClosed      = lang.Text{RU: "Анонимки и последние слова закрыты.", EN: "Anonymous messages and last words are closed."}
	textLastWordsClosed = lang.Text{RU: "Последние слова закрыты.", EN: "Last words are closed."}
	textStillMissing    = lang.Text{RU: "Пока без голоса: {list}.", EN: "No vote yet from: {list}."}
)
