package e2e

import (
	"strconv"
	"strings"
	"testing"

	"metro2019/engine/sample"
)

// importSample imports the sample game's script, with this turn open.
func (p *page) importSample(turn int) {
	p.t.Helper()
	text, _, _ := strings.Cut(sample.Script(), "\nturn "+strconv.Itoa(turn+1)+" ")
	p.upload(on("pick", "storage.import"), "Метро.txt", []byte(text))
	p.waitIn("h1", "Ход "+strconv.Itoa(turn))
}

// chooseWords picks the first option that holds the words.
func (p *page) chooseWords(selector, words string) {
	p.t.Helper()
	p.waitIn(selector, "")
	p.choose(selector, eval[string](p, js("[...probe.all(%s)[0].options].find((o) => o.text.includes(%s)).value", selector, words)))
}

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
		p.do("turn.stage", "close")
		p.do("turn.seal")
		p.do("turn.show", next)
	}
	p.waitIn("#moves-duty summary", "нужен голос")
	p.do("copy", "duty")
	p.wantCopied("Призраки")
	p.examine("duty")
}

func TestNotesARenameAndAVoidedOrder(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.importSample(2)
	p.do("turn.stage", "review")
	decide := func(kind, nick, field, text string) {
		p.choose("#decision-kind", kind)
		if nick != "" {
			p.chooseWords("#decision-seat", nick)
		}
		if field != "" {
			p.fill("#decision-"+field, text)
		}
		p.click("#decide")
		p.waitGone("#decide", "")
	}
	decide("note", "", "text", "Завтра выходной")
	decide("tell", "Оксана", "text", "Не опаздывайте")
	decide("rename", "Wolfram", "nick", "Вольфрам")
	p.choose("#decision-kind", "void")
	p.chooseWords("#decision-seat", "Marusya_K")
	p.chooseWords("#decision-value", "Голос")
	p.click("#decide")
	p.waitIn("#trace", "Завтра выходной")

	p.do("turn.stage", "close")
	p.do("turn.seal")
	p.do("copy", "post")
	p.wantCopied("Завтра выходной", "Вольфрам — ")
	if post := p.clipboard(); strings.Contains(post, "Не опаздывайте") || strings.Contains(post, "Замена") {
		t.Errorf("the post holds a private note, or takes a rename for a substitution:\n%s", post)
	}
	p.clickIn(on("click", "copy"), "Копировать: Оксана")
	p.wantCopied("Не опаздывайте")
	p.clickIn(on("click", "copy"), "Копировать: Marusya_K")
	p.wantCopied("ведущ")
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
	p.closeSampleTurn()
	p.waitIn("#outbox", "Отправлено")
	p.do("copy", "post")
	p.wantCopied("d1esel — Teacher")
}
