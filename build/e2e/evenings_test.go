package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"metro2019/engine/game"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

func TestThreeEveningsCopiedFromTheForum(t *testing.T) {
	t.Parallel()
	chromium := newProfile(t)
	desk := chromium.tab()
	g := startGame(t, desk.window, chromium.tab().window)
	script := g.scenario.script
	asFirstPosted := scriptedTexts(t, withoutLine(script, "# missed at first"), 2)

	g.firstEvening("Бандиты", "Hex42", "Sputnik")
	g.secondEvening()
	g.wantSent(g.sendAll(), asFirstPosted)
	g.reopenSecondTurn()
	g.wantSent(g.sendAll(), corrections(2, asFirstPosted, scriptedTexts(t, script, 2)))
	g.thirdEvening()
	g.wantSent(g.sendAll(), scriptedTexts(t, script, 3))

	// The backup holds every text as the script gives it, the corrected ones in full.
	_, backup := desk.download(func() { desk.click("#storage-export [value=download]") })
	kept := must(game.Load(backup))(t)
	for turn := 1; turn <= 3; turn++ {
		want, got := map[string]string{}, map[string]string{}
		for _, text := range scriptedTexts(t, script, turn) {
			want[text.Key] = text.Doc.Render(markup.XenForo)
		}
		for _, text := range kept.Texts(turn) {
			got[text.Key] = text.Doc.Render(markup.XenForo)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("turn %d differs (-the script's +the backup's):\n%s", turn, diff)
		}
	}
}

// secondEvening meets yesterday's late orders again and two edits, and overlooks one conversation.
func (g *gm) secondEvening() {
	g.t.Helper()
	g.waitUntil("2026-11-03 20:13")
	g.desk.do("turn.show", "2")
	g.paste("Sputnik", "Старый Башмак")
	g.answer("Sputnik", "опоздало к ходу 1", "Не учитывать") // sent after his page was copied, and before the closing

	g.waitUntil("2026-11-03 21:15")
	g.pasteByButton("Коммунисты", "Sputnik")
	g.paste(g.allBut("Коммунисты", "Sputnik", "Zhenya1987")...)
	g.answer("Sputnik", "Голос: Оксана", "Оставить первую версию")
	g.answer("Старый Башмак", "Голос: Василиса", "Взять новую")
	g.desk.waitText("Вопросов нет")
	g.desk.waitIn("#moves-tabs summary", "29 из 30")

	g.waitUntil("2026-11-03 21:40")
	g.desk.seal()
}

// reopenSecondTurn takes in the overlooked move, from pages that hold the third turn's moves too.
func (g *gm) reopenSecondTurn() {
	g.t.Helper()
	g.waitUntil("2026-11-04 18:50")
	g.reopenDesk()
	g.desk.waitIn("h1", "Ход 3")
	g.paste("Zhenya1987")
	g.desk.waitIn("#moves-doubts", "Вы пропустили это сообщение")

	g.desk.do("turn.show", "2")
	g.desk.do("turn.stage", "close")
	g.desk.do("turn.reopen", "2")
	g.paste("Zhenya1987", "Бандиты", "Hex42")
	g.desk.waitText("Вопросов нет")
	g.desk.seal()
}

// thirdEvening reads moves that were sent before turn 2 was closed for the second time, and after.
func (g *gm) thirdEvening() {
	g.t.Helper()
	g.waitUntil("2026-11-04 21:05")
	g.desk.do("turn.show", "3")
	g.pasteByButton("Анархисты", "Marusya_K")
	g.paste(g.allBut("Анархисты", "Marusya_K")...)
	g.desk.waitText("Вопросов нет")
	g.desk.seal()
}

// answer presses a button of the question that names this player and holds these words.
func (g *gm) answer(nick, words, button string) {
	g.t.Helper()
	asked := js(`probe.all("#moves-doubts .message", %s).find((row) => probe.words(row).includes(%s))`, nick, words)
	g.desk.waitFor(asked)
	g.desk.clickIn(js("[id=%s] button", eval[string](g.desk, asked+".id")), button)
}

func withoutLine(text, mark string) string {
	lines := slices.Collect(strings.Lines(text))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, mark) }), "")
}

// corrections are what must be sent to bring the readers of the old texts to the new ones.
func corrections(turn int, old, corrected []post.Text) []post.Text {
	writer := post.New(lang.RU, rules.Metro(), nil)
	var due []post.Text
	for _, text := range corrected {
		if at := slices.IndexFunc(old, func(was post.Text) bool { return was.Key == text.Key }); at >= 0 {
			text.Doc = writer.Correction(turn, old[at].Doc, text.Doc)
		}
		if len(text.Doc) > 0 {
			due = append(due, text)
		}
	}
	return due
}
