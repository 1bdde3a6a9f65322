package view

import "metro2019/engine/lang"

var (
	textHomeTitle = lang.Text{RU: "Пульт ведущего", EN: "The game master's desk"}
	textHomeLead  = lang.Text{
		RU: "Форумная мафия «Метро 2019». Вставьте ходы из переписок — получите разбор, пост с итогами и личные отчёты.",
		EN: "For Metro 2019, a game of forum Mafia. Paste the players' moves, and get the trace, the result post and every private report.",
	}
	textSampleTitle = lang.Text{RU: "Посмотреть на примере", EN: "Try it first"}
	textSampleLead  = lang.Text{
		RU: "Выдуманная игра на 29 человек. Ходы уже придуманы: проведите вечер ведущего за минуту.",
		EN: "An invented game of 29 players. Their moves are ready, so an evening takes a minute.",
	}
	textSampleOpen = lang.Text{RU: "Открыть пример", EN: "Open the sample game"}
	textNewTitle   = lang.Text{RU: "Новая игра", EN: "A new game"}
	textNewLead    = lang.Text{
		RU: "Вставьте список записавшихся. Пульт раздаст роли и напишет первый пост и все письма.",
		EN: "Paste the sign-up list. The desk deals the roles, and writes the opening post and every message.",
	}
	textNewOpen     = lang.Text{RU: "Начать игру", EN: "Start a game"}
	textImportTitle = lang.Text{RU: "Игра из файла", EN: "A game from a file"}
	textImportLead  = lang.Text{
		RU: "Резервная копия, игра от второго ведущего или опубликованная запись сыгранной партии.",
		EN: "A backup, a game from your co-GM, or the published record of a finished one.",
	}
	textLocal   = lang.Text{RU: "Игры хранятся только в этом браузере и никуда не отправляются.", EN: "Games are kept in this browser alone, and are sent nowhere."}
	textManual  = lang.Text{RU: "Справка", EN: "Manual"}
	textOwnName = lang.Text{RU: "Русский", EN: "English"}
)
