package e2e

import "testing"

// slangEvening is invented.
const slangEvening = `[18:02] Seraph_Max: сёдня фигачу Кота, голос в Шамана
[18:10] Olga19842: наверное гляну за Леди
[18:20] Dima: может, убьём Бабушку?
[18:40] Серый Волк: Мафкилл: Nemo
[19:01] Кот: ну пусть будет голос в Шамана чтоли
[19:05] Котлета: Ага, щас, голосую в Бабушку, разбежался
[19:30] Joker: Голос: Joker
[19:45] Snowman: голос в Серого
[20:00] Пётр: голос Шаман
[20:15] Nemo: если успею, голос в Сталкера`

const suggestion = ".entry.suggested > :first-child"

func pasteSlang(t *testing.T) *page {
	p := secondEvening(t, "21:10")
	p.paste(pasteBox, slangEvening)
	p.waitText("В каком поясе")
	p.clickText("Верно, читать")
	p.waitIn("#sheet", "Нужно ваше решение")
	return p
}

func (p *page) wantSlangSettled(taps int) {
	p.t.Helper()
	p.waitText("Вопросов нет")
	p.waitIn("#row-6-cells .firm", "Хирургия: Кот")
	p.waitIn("#row-11-cells .missing", "нет")
	p.waitIn("#row-8-cells .odd", "голос против себя")
	p.t.Logf("settled in %d keys or taps", taps)
}

func TestASlangEveningIsSettledByKeyboard(t *testing.T) {
	t.Parallel()
	p := pasteSlang(t)
	p.lookAt("sheet")
	focusIn := func(selector string) bool { return eval[bool](p, js("!!document.activeElement.closest(%s)", selector)) }
	p.press("Alt+N")
	keys := 1
	for ; p.count(suggestion) > 0 && keys < 20; keys++ {
		if focusIn("#row-11-cells") { // the joke
			p.press("Delete")
		} else {
			p.press("Enter")
		}
	}
	p.wantSlangSettled(keys)

	p.focus("#row-10-cells .firm button")
	if p.press("ArrowDown"); !focusIn("#row-11-cells") {
		t.Error("the arrow did not lead to the next row")
	}
	p.press("ArrowUp")
	p.press("Enter")
	p.waitIn("#row-10-under #order-form", "Шаман")
	p.shot("sheet-form")
}

func TestASlangEveningIsSettledOnAPhone(t *testing.T) {
	t.Parallel()
	p := pasteSlang(t)
	p.phone()
	top := func(selector string) float64 {
		return eval[float64](p, js("document.querySelector(%s).getBoundingClientRect().top", selector))
	}
	if top("#row-25-cells") > top("#row-1-cells") {
		t.Error("a row with a question stands below a quiet one")
	}
	t.Logf("the page is %v px tall", eval[float64](p, "document.documentElement.scrollHeight"))
	p.click("#row-11-cells [data-deletes]")
	taps := 1
	for ; p.count(suggestion) > 0 && taps < 20; taps++ {
		p.click(suggestion)
	}
	p.wantSlangSettled(taps)
}
