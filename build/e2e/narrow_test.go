package e2e

import (
	"strings"
	"testing"
)

// wantNothingWide names what sticks out of the screen, unless it scrolls sideways or ends in an ellipsis.
func (p *page) wantNothingWide(screen string) {
	p.t.Helper()
	p.drawAll()
	wide := eval[[]string](p, `[...document.querySelectorAll("#app *:not(.sr, .sr *, option)")]
		.filter((e) => e.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
		.filter((e) => getComputedStyle(e.parentElement).textOverflow !== "ellipsis")
		.slice(0, 3).map((e) => e.outerHTML.slice(0, 150))`)
	if extra := eval[int](p, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); extra > 0 || len(wide) > 0 {
		p.t.Errorf("%s is %d px wider than the screen: %q", screen, extra, wide)
	}
}

func TestLongWordsFitAPhone(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("Шишкожуй", 6)
	p := open(t)
	p.phone()
	p.do("go", "setup")
	p.paste("#list", "1. "+long+"\n2. Кот\n3. Лис\n4. Волк\n5. Рысь\n6. Сова\n7. Крот")
	p.fill("#title", strings.Repeat("Метрополитен", 5))
	p.wantNothingWide("setup")
	p.click("#deal-roles")
	p.clickText("Назначить вручную")
	p.wantNothingWide("deal")
	p.do("setup.agree")
	p.do("copy", "seat/1")
	p.do("setup.redeal")
	p.wantNothingWide("start")
	p.do("turn.show", "1")
	p.paste(pasteBox, long+": голос Кот\nЛис: голос "+long+"\nВолк: голос "+long+" или Кот")
	p.wantNothingWide("moves")
	for _, step := range [][]string{
		{"turn.stage", "review"}, {"go", "what-if"}, {"go", "turn"}, {"turn.stage", "close"}, {"turn.stage", "results"},
		{"go", "table"}, {"table.player", "1"}, {"go", "rules"}, {"go", "settings"}, {"go", "home"}, {"storage.history"}, {"storage.delete"},
	} {
		p.do(step[0], step[1:]...)
		p.wantNothingWide(strings.Join(step, "-"))
	}
}
