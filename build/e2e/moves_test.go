package e2e

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const pasteSamples = root + "/engine/intake/testdata/"

// clockAt sets the page's clock to a Moscow time on 25 December 2026, across reloads too. It runs on from there.
func (p *page) clockAt(clock string) {
	p.t.Helper()
	script := setClock(inMoscow(p.t, "2026-12-25 "+clock))
	p.send("Page.addScriptToEvaluateOnNewDocument", params{"source": script})
	p.run(script)
}

// secondEvening opens the reader's sample game on the day of its second deadline.
func secondEvening(tb testing.TB, clock string) *page {
	tb.Helper()
	p := open(tb)
	p.clockAt(clock)
	p.upload(on("pick", "storage.import"), "game.txt", must(os.ReadFile(pasteSamples+"game.txt"))(tb))
	p.waitIn("h1", "Ход 2")
	return p
}

func eveningPaste(tb testing.TB) string {
	return string(must(txtar.ParseFile(pasteSamples + "pastes/whole-turn.txtar"))(tb).Files[0].Data)
}

func TestAWholeEveningIsPasted(t *testing.T) {
	t.Parallel()
	p, evening := secondEvening(t, "21:10"), eveningPaste(t)
	p.shot("moves-empty")
	p.paste(pasteBox, evening)
	p.waitText("В каком поясе")
	p.lookAt("moves-zone")
	p.clickText("Верно, читать")
	p.waitIn("#sheet", "Нужно ваше решение")
	p.wantValue(pasteBox, "")
	p.do("dismiss")
	p.lookAt("moves-evening")

	p.do("turn.stage", "close")
	p.waitText("вопрос")
	p.do("turn.stage", "moves")
	p.clickIn("#sheet .asking button", "Голос: Серый Волк")
	for p.count("[data-deletes]") > 0 {
		p.click("[data-deletes]")
	}
	p.waitIn("#moves-doubts", "Вы пропустили это сообщение") // the page holds an order for turn 1 too
	p.clickIn("#moves-doubts button", "Не учитывать")
	for p.count(on("click", "moves.timely")) > 0 {
		p.clickIn("#moves-doubts button", "Вовремя")
	}
	p.waitText("Вопросов нет")

	p.reload()
	p.paste(pasteBox, evening)
	p.waitText("Новых сообщений нет")
	p.waitText("Вопросов нет")
	p.seal()
	p.do("copy", "post")
	p.wantCopied(
		"[B]Шаман[/B] (13)", "[B]Dimas[/B] (7)",
		"[B]Серый Волк[/B] (1): Кот\n", // the question that was settled
		"[B]За решётку отправляется:[/B] Шаман — Анархист.",
		"[B]Не доживают до утра:[/B] Iosif Brodyaga (2) — Часовой; Ёршикツ — Снабженец; Joker — Химик.",
		"В игре: 25", "Ход 3. Дедлайн: суббота, 26 декабря, 21:00 МСК.",
	)
}

func TestABadScriptLineIsNamed(t *testing.T) {
	t.Parallel()
	p := secondEvening(t, "21:10")
	const text = "! grant Кот aid-kit\n[20:15] Seraph_Max: hael Кот"
	p.paste(pasteBox, text)
	if got := p.text("#moves-reply"); !strings.Contains(got, "трока 2") || !strings.Contains(got, "«hael»") || !strings.Contains(got, "heal") {
		t.Errorf("the error is %q", got)
	}
	p.lookAt("moves-bad-script")
	p.reload()
	p.wantValue(pasteBox, text)
	p.waitGone("#moves-letters", "")

	p.fill(pasteBox, strings.Replace(text, "hael", "heal", 1))
	p.press("Control+Enter")
	p.drawAll() // the messages lie below the sheet
	p.waitIn(".order.accepted", "Хирургия: Кот")
	p.wantValue(pasteBox, "")

	p.upload(on("pick", "moves.file")+"[type=file]", "photo.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00"))
	p.waitIn("#moves-reply", "не текстовый файл")
}

func TestOrdersAreSettledOnAPhone(t *testing.T) {
	t.Parallel()
	p := secondEvening(t, "21:10")
	p.phone()
	p.upload(on("pick", "moves.file")+"[type=file]", "log.txt", []byte(`[10:00] Марк Туннельный: Приказ: Проверка документов
[11:00] Марк Туннельный: Анонимка: «Приказ — Kassandra»
[12:00] Dima: килл Кота
[13:00] Dimas: не, лучше килл Немо
[14:00] Кот: голос в Барабашку
[21:04] Котлета: Защита: Кот`))
	p.clickText("Верно, читать")
	p.do("dismiss")
	p.lookAt("moves-questions")
	p.phone()
	p.do("moves.join")
	p.waitIn(".entry.firm", "Kassandra, Проверка документов")
	p.clickIn(suggestion, "Мафкилл: Nemo") // «не» makes a question of it
	p.click(".rivals .message:last-child button")
	p.waitIn(".entry.aside", "Мафкилл: Кот")

	p.do("moves.form", "answer")
	p.choose("[name=value0]", "22")
	p.clickText("Запомнить имя")
	p.lookAt("moves-picker")
	p.phone()
	p.clickText("Записать")
	p.waitIn(".entry.firm", "Голос: Шаман")

	p.click("#row-11-cells .words button")
	p.click(".order.refused " + on("click", "moves.accept"))
	p.waitIn(".order.accepted", "Принято решением ведущего")
	p.do("undo")
	p.waitIn(".order.refused", "овертайм")
	p.click("#row-11-cells .words button")
	p.paste(pasteBox, "[15:00] Nemo: голос в Барабашку")
	p.clickText("Квитанция")
	p.wantCopied("Nemo, ход 2", "Принято: Голос, цель Шаман")
}

func TestTheDayIsFollowed(t *testing.T) {
	t.Parallel()
	p := secondEvening(t, "19:30")
	p.paste(pasteBox, "[11:03] Joker: Анонимка: «Бубен не спасёт»\n[12:00] Котлета: Защита: Кот\n[12:30] Кот: Голос: Шаман")
	p.clickText("Верно, читать")
	p.waitIn("#deadline", "через 1 ч")
	p.do("copy", "anon/1")
	p.wantCopied("Анонимка 1/18, ход 2", "Бубен не спасёт")

	for _, section := range []string{"missing", "tabs", "preview", "deadline"} {
		p.click("#moves-" + section + " > summary")
	}
	p.waitIn("#moves-preview", "Шаман")
	p.clickText("Ссылки на форум")
	p.choose(on("change", "link", "player/Котлета"), "https://forum.example/conversations/11")
	p.clickText("Ссылки на форум")
	p.do("copy", "nudge/11")
	p.wantCopied("Котлета, ход 2", "нет голоса")
	if got := p.opened(); len(got) != 1 || got[0] != "https://forum.example/conversations/11/latest" {
		t.Errorf("the reminder opened %q", got)
	}
	p.do("copy", "reminder")
	p.wantCopied("21:00 МСК")
	p.lookAt("moves-day")

	p.choose("#deadline-time", "19:00")
	p.clickText("Перенести")
	p.waitIn("#deadline", "19:00 МСК · прошёл")
	p.waitIn("#moves-tabs summary", "3 из 32")
	p.reload()
	p.waitIn("#moves-anons summary", "1/18")
	p.waitGone("#moves-anons summary", "выложить")

	p.do("turn.stage", "close")
	p.waitText("не вставленные после дедлайна (29)")
	p.do("turn.seal")
	p.do("turn.show", "3")
	p.click("#moves-last-words > summary")
	p.waitIn("#moves-last-words", "Шаман")
	p.clickText("Сказано")
	p.waitIn("#moves-last-words summary", "1 из 1")
}
