package results

import "metro2019/engine/lang"

var (
	textDraftsOnly       = lang.Text{RU: "Это черновики: они ещё могут измениться. Копировать можно после закрытия хода.", EN: "These are drafts, and may still change. You can copy them once the turn is closed."}
	textDraftReports     = lang.Text{RU: "Черновики отчётов", EN: "Drafts of the reports"}
	textLaterCorrections = lang.Text{RU: "Поправки ждут и в следующих ходах:", EN: "Corrections wait in later turns too:"}
)
