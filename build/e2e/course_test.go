package e2e

import (
	"testing"
)

func TestTheGhostsAreRedrawnAndReminded(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.importSample(7)
	p.do("turn.stage", "review")
	p.choose("#decision-kind", "redraw")
	p.chooseWords("#decision-seat", "Полярник")
	p.click("#decide")
	p.waitText("Новая роль: ")
	p.clickIn(".briefing "+on("click", "copy"), "")
	p.wantCopied("Призрак")
	p.examine("redraw")

	p.do("undo")
	p.do("turn.stage", "moves")
	p.waitIn("#moves-duty summary", "голос есть")

	// After a turn with no moves, their duty falls due.
	p.do("go", "home")
	p.importSample(6)
	for _, next := range []string{"7", "8"} {
		p.seal()
		p.do("turn.show", next)
	}
	p.waitIn("#moves-duty summary", "нужен голос")
	p.do("copy", "duty")
	p.wantCopied("Призраки")
	p.examine("duty")
}

func TestTwoGamesInTwoLanguagesAndAnEarlyStop(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.do("go", "home")
	p.importSample(3)
	p.do("go", "settings")
	p.choose(on("change", "settings.title"), "Second game")
	p.do("lang", "en")
	p.choose(on("change", "settings.lang"), "ru")
	p.examine("settings-en")
	p.do("go", "end")
	p.waitText("Turn 3")
	p.clickIn("#declare button", "")
	p.do("copy", "reveal")
	p.wantCopied("Игра остановлена", "Marusya_K — Военврач")
	p.examine("stopped-en")

	p.reload()
	p.do("go", "home")
	p.waitIn("#storage-games", "Second game")
	p.examine("games-en")
	p.clickIn("#storage-games button", "Open")
	p.waitIn("h1", "Turn 1")
	p.do("go", "settings")
	p.choose(on("change", "settings.lang"), "en")
	p.do("lang", "ru")
	p.do("go", "turn")
	p.sealSampleTurn()
	p.waitIn("#outbox", "Отправлено")
	p.do("copy", "post")
	p.wantCopied("d1esel — Teacher")
}
