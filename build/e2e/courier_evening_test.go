package e2e

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/build/e2e/standin"
	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/markup"
)

// mostActions is what an evening may take, from the deadline until all is delivered and ticked.
const mostActions = 15

func TestAnEveningByCourier(t *testing.T) {
	t.Parallel()
	for _, engine := range []string{standin.XenForo, standin.PhpBB} {
		t.Run(engine, func(t *testing.T) { eveningByCourier(t, engine) })
	}
}

func eveningByCourier(t *testing.T, engine string) {
	desk, story := open(t), readScenario(t)
	c := newCourierTab(desk.profile)
	c.forum = standin.Serve(t, engine)
	f, dialect, scripted := c.forum, markup.Dialect(engine), scriptedGame(t, story.script)
	deal := scripted.Opening(1)
	readers := func(text post.Text) (nicks []string) {
		for seat := range text.Readers.All() {
			nicks = append(nicks, deal.Nick(seat))
		}
		return slices.Sorted(slices.Values(nicks))
	}

	// The day before: the roles go out, and the GM takes the bookmark from the desk's manual and ticks the conversations.
	f.SetClock(inMoscow(t, "2026-11-01 19:00"))
	desk.run(setClock(inMoscow(t, "2026-11-01 19:00")))
	desk.drop(on("pick", "storage.import"), "Метро.txt", story.table())
	desk.do("setup.agree")
	desk.do("turn.show", "1")
	desk.do("go", "settings")
	desk.choose(on("change", "settings.dialect"), engine)
	desk.do("go", "turn")
	talks := map[string]*standin.Talk{}
	for _, text := range post.New(lang.RU, scripted.Rules(1), deal).StartTexts(deal, scripted.Day(1)) {
		if text.Public {
			text.Title = "thread"
		}
		talks[text.Title] = f.Start("Метро 2019", text.Doc.Render(dialect), readers(text)...)
	}
	c.visit(desk.server.address() + "manual/courier.ru.html")
	c.bookmarklet = eval[string](c, `document.getElementById("bookmarklet-ru").href`)
	c.visit(f.Link(talks["thread"]))
	c.pressBookmark()
	c.button("tickShown")
	c.button("thisThread")
	c.says("Тема сохранена")
	c.clickIn("label", "Собирать и тему")

	evening := inMoscow(t, "2026-11-02 21:07")
	for _, w := range story.writings {
		if w.at.Before(evening) {
			f.SetClock(w.at)
			f.Write(talks[cmp.Or(w.clan, w.nick)], w.nick, asWrittenOn(engine, w.text))
		}
	}
	f.SetClock(evening)
	f.Change(func(s *standin.State) { s.Flood = 5 * time.Second })
	c.visit(f.Home())
	c.run(setClock(evening))
	desk.run(setClock(evening))
	before, switches := f.LastID(), 0
	c.clicks, desk.clicks = 0, 0
	switchTo := func(tab *page) {
		tab.send("Page.bringToFront", params{})
		switches++
	}

	c.pressBookmark()
	c.button("collect")
	c.copied("copyCollected")
	switchTo(desk)
	desk.do("moves.clipboard")
	if engine == standin.PhpBB { // once in a game, and a question
		desk.click(on("submit", "moves.zone") + " [type=submit]")
		desk.clicks--
	}
	desk.waitText("Вопросов нет")
	desk.waitIn("#moves-tabs summary", "32 из 32")
	desk.do("turn.stage", "review")
	desk.seal()
	desk.do("courier.copy", "1")
	desk.waitText("Пакет скопирован")
	switchTo(c.page)
	c.button("paste")
	c.sendBy("sendAll")
	c.copied("copyReceipts")
	switchTo(desk)
	desk.do("courier.clipboard")
	desk.waitIn("#outbox", "На сегодня всё")

	var want []string
	for _, text := range scriptedTexts(t, story.script, 1) {
		want = append(want, cmp.Or(strings.Join(readers(text), ", "), "thread")+": "+text.Doc.Render(dialect))
	}
	c.wantWritten(before, want...)
	actions := c.clicks + desk.clicks + switches
	if t.Logf("%d texts in %d actions, %d of them a change of tab", len(want), actions, switches); actions > mostActions {
		t.Errorf("the evening takes %d actions, and may take %d", actions, mostActions)
	}
}

// asWrittenOn leaves out a spoiler on phpBB, which has none.
func asWrittenOn(engine, text string) string {
	before, rest, found := strings.Cut(text, `[SPOILER="`)
	if _, inside, _ := strings.Cut(rest, `"]`); found && engine == standin.PhpBB {
		return before + strings.Replace(inside, "[/SPOILER]", "", 1)
	}
	return text
}
