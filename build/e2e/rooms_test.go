package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func (p *page) address() string {
	p.t.Helper()
	return eval[string](p, "decodeURIComponent(location.hash)")
}

func TestBackForwardAndReload(t *testing.T) {
	t.Parallel()
	p := sampleEvening(t)
	type place struct{ address, heading string }
	here := func() place { return place{p.address(), p.text("#screen h1")} }
	visited := []place{here()}
	for _, step := range [][]string{{"turn.stage", "review"}, {"go", "table"}, {"table.player", "2"}, {"go", "rules"}, {"go", "settings"}, {"go", "home"}} {
		p.do(step[0], step[1])
		visited = append(visited, here())
	}
	want := func(at place) {
		t.Helper()
		p.waitFor(js("decodeURIComponent(location.hash) === %s", at.address))
		p.waitIn("#screen h1", at.heading)
	}
	for i := len(visited) - 2; i >= 0; i-- {
		p.run("history.back()")
		want(visited[i])
	}
	p.waitIn(pasteBox, "")
	for _, at := range visited[1:] {
		p.run("history.forward()")
		want(at)
		p.reload()
		want(at)
	}

	// A player's page is named by his seat alone.
	_, game, _ := strings.Cut(visited[0].address, "game=")
	game, _, _ = strings.Cut(game, "&")
	var addresses []string
	for _, at := range visited {
		addresses = append(addresses, strings.Replace(at.address, game, "ID", 1))
	}
	if diff := cmp.Diff([]string{
		"#/turn?game=ID&stage=moves&turn=2", "#/turn?game=ID&stage=review&turn=2",
		"#/table?game=ID", "#/table?game=ID&seat=2", "#/rules?game=ID", "#/settings?game=ID", "#/home",
	}, addresses); diff != "" {
		t.Errorf("the addresses (-want +got):\n%s", diff)
	}
}

func TestALongListGrowsAsItIsScrolled(t *testing.T) {
	t.Parallel()
	p := sampleEvening(t)
	p.run("window.lazyLists = true") // the first turn's list has been built whole
	p.phone()
	p.do("turn.fill")
	p.click("#moves-letters summary")
	const messages, sent = "#moves-letters .message", 30
	if built := p.count(messages); built >= sent {
		t.Errorf("%d messages are built before any scrolling", built)
	}
	p.waitFor(js("scrollBy(0, innerHeight), document.querySelectorAll(%s).length === %s", messages, sent))
	p.waitGone("[data-in-view]", "")
}

func TestADoubleClickAnswersOneQuestion(t *testing.T) {
	t.Parallel()
	p := secondEvening(t, "21:10")
	p.paste(pasteBox, "[20:00] Кот: голос в Серого\n[20:01] Joker: голос в Серого") // two players are called so
	p.clickText("Верно, читать")
	const questions = `new Set(probe.all('[data-click^="moves.answer|"]').map((b) => b.dataset.click.split("|", 3).join())).size`
	before := eval[int](p, questions)
	p.doubleClick(on("click", "moves.answer"))
	if after := eval[int](p, questions); before < 2 || after != before-1 {
		t.Errorf("%d questions have become %d", before, after)
	}
}

func TestADoubleClickUndoesAndRedoesOneChange(t *testing.T) {
	t.Parallel()
	p := sampleEvening(t)
	for _, nick := range []string{"Marusya_K", "Sputnik", "Pilgrim"} {
		p.paste(pasteBox, "[20:00] "+nick+": Голос: Wolfram")
	}
	wantOrders := func(want int) {
		t.Helper()
		p.waitIn("#moves-tabs summary", strconv.Itoa(want)+" из 30")
	}
	wantOrders(3)
	p.waitGone(on("click", "redo"), "")
	undo := ".top " + on("click", "undo")
	at := p.aim(undo, "")
	p.doubleClick(undo)
	wantOrders(2)
	p.clickAt(at[0], at[1]) // redo has appeared, and must not have taken the place of undo
	p.settle()
	wantOrders(1)
	p.lookAt("redo")
	p.doubleClick(".top " + on("click", "redo"))
	wantOrders(2)
	p.press("Alt+Y")
	wantOrders(3)
	p.waitGone(on("click", "redo"), "")
	p.reload()
	wantOrders(3)
}

func TestADoubleClickPostponesByOneDay(t *testing.T) {
	t.Parallel()
	p := secondEvening(t, "19:30")
	p.click("#moves-deadline > summary")
	p.wantValue("#deadline-day", "2026-12-25")
	p.doubleClick(on("click", "moves.postpone"))
	p.wantValue("#deadline-day", "2026-12-26")
}

func TestSettingUpOutlivesAReloadAndArrowKeys(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("go", "setup")
	p.fill("#list", "Кот\nЛис\nВолк\nРысь\nКрот\nСова\nШаман\nNemo\nJoker")
	typed := map[string]string{"#title": "Станция Полянка", "#gms": "Ведущий, Помощ"}
	for field, text := range typed {
		p.fill(field, text)
	}
	p.reload()
	p.waitIn("#sign-up", "9 игроков")
	for field, text := range typed {
		p.wantValue(field, text)
	}
	p.click("#deal-roles")
	p.waitIn(".brand", "Станция Полянка")

	p.clickText("Назначить вручную")
	lists := on("change", "setup.assign")
	dealt := func() []string {
		return eval[[]string](p, js(`probe.all(%s).map((list) => list.querySelector("[selected]").value)`, lists))
	}
	before := dealt()
	// The deal is random, so take a seat whose role has two others under it.
	seat := eval[int](p, js(`probe.all(%s).findIndex((list) => list.selectedIndex + 2 < list.length)`, lists))
	p.run(js("probe.all(%s)[%s].focus()", lists, seat))
	p.press("ArrowDown")
	p.press("ArrowDown")
	if diff := cmp.Diff(before, dealt()); diff != "" {
		t.Errorf("arrow keys have swapped roles:\n%s", diff)
	}
	chosen := eval[string](p, "document.activeElement.value")
	p.press("Enter")
	after, changed := dealt(), 0
	for i := range after {
		if after[i] != before[i] {
			changed++
		}
	}
	if after[seat] != chosen || changed != 2 {
		t.Errorf("choosing %s for seat %d has made %v of %v", chosen, seat+1, after, before)
	}
}

// beginDecision leaves a decision half typed, and returns the check that it still is.
func (p *page) beginDecision() (wantKept func()) {
	p.t.Helper()
	p.do("turn.stage", "review")
	p.choose("#decision-kind", "grant")
	p.choose("#decision-seat", "2")
	p.fill("#decision-reason", "за ошибку вед")
	return func() {
		p.t.Helper()
		p.wantValue("#decision-kind", "grant")
		p.wantValue("#decision-seat", "2")
		p.wantValue("#decision-reason", "за ошибку вед")
	}
}

func TestAHalfTypedDecisionOutlivesAReload(t *testing.T) {
	t.Parallel()
	p := sampleEvening(t)
	wantKept := p.beginDecision()
	p.reload()
	wantKept()
	p.choose("#decision-value", "aid-kit")
	p.click("#decide")
	p.waitIn("#decisions", "за ошибку вед")
	p.reload()
	p.waitIn("#decisions", "за ошибку вед")
	p.waitGone("#decision-reason", "")
}

func TestEachTabKeepsItsOwnDrafts(t *testing.T) {
	t.Parallel()
	a := sampleEvening(t)
	b := a.newTab()
	b.do("turn.show", "2")
	const other = "[20:16] Sputnik: Гол"
	a.fill(pasteBox, halfTyped)
	b.fill(pasteBox, other)
	a.reload()
	b.reload()
	a.wantValue(pasteBox, halfTyped)
	b.wantValue(pasteBox, other)

	wantKept := a.beginDecision()
	b.fill(pasteBox, "[20:16] Sputnik: Голос: Wolfram")
	b.press("Control+Enter")
	a.waitIn("#outcome", "Wolfram")
	wantKept()
	a.do("turn.stage", "moves")
	a.wantValue(pasteBox, halfTyped)
	b.wantValue(pasteBox, "")
}
