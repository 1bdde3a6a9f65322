package e2e

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

// endTheSample goes from the sample's last sealed turn to its reveal, and hands
// the published file to a reader who has seen only the thread.
func (p *page) endTheSample() {
	p.t.Helper()
	p.waitIn("#win", "Условие победы выполнено: мирные")
	p.lookAt("end-proposed")
	p.choose("#turns", "0")
	p.do("copy", "post")
	opening := p.clipboard()
	p.choose("#turns", "12")

	p.clickText("Завершить игру…")
	p.click("[name=winners][value=bandits]")
	p.lookAt("end-declare")
	p.clickIn("#declare button", "Завершить игру")
	p.waitIn("h1", "бандиты")
	p.do("end.withdraw")
	p.clickIn("#declare button", "Завершить игру")
	p.waitIn("h1", "Победа: мирные")
	p.waitGone("h1", "бандиты")

	p.do("copy", "reveal")
	p.wantCopied("Игра окончена", "мирные", "Marusya_K — Военврач")
	for part := 2; part <= p.count("#reveal .send"); part++ {
		if n := utf8.RuneCountInString(p.clipboard()); n > 10_000 {
			p.t.Errorf("a part of the reveal has %d characters", n)
		}
		p.do("copy", "reveal#"+strconv.Itoa(part))
	}
	p.wantCopied("Ключ жеребьёвки")
	name, record := p.download(func() { p.do("end.download") })
	p.lookAt("end-reveal")
	if strings.Contains(string(record), "где ты ночуешь") {
		p.t.Error("the record holds a letter")
	}
	readRecord(p.t, name, record, opening)
}

func readRecord(tb testing.TB, name string, record []byte, openingPost string) {
	tb.Helper()
	p := open(tb)
	p.upload(on("pick", "storage.import"), name, record)
	p.waitIn("#replay", "сошлись с записью")
	p.paste("#pasted-commitment", openingPost)
	p.waitIn("#commitment", "Совпадает")
	p.lookAt("viewer")
	p.clickText("Дальше: ход 1")
	p.waitIn("#outcome", "d1esel")
	p.do("viewer.turn", "6")
	p.waitIn("#outcome", "Перерождение")
	p.lookAt("viewer-turn")
}
