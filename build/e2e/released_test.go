package e2e

import (
	"compress/bzip2"
	"encoding/json"
	"io"
	"os"
	"testing"
)

// openAsLeft starts the app in a profile that holds a recorded store: localStorage,
// and one object store of IndexedDB whose values have their bytes written as text.
func openAsLeft(t *testing.T, recording string) *page {
	t.Helper()
	file := must(os.Open(recording))(t)
	defer file.Close()
	left := json.RawMessage(must(io.ReadAll(bzip2.NewReader(file)))(t))

	p := newProfile(t).tab()
	p.server = serve(t, must(built())(t))
	p.visit(p.server.address() + "manual/index.html") // the same origin, with no program
	p.run(js(`new Promise((done, failed) => {
		const left = %s;
		Object.assign(localStorage, left.localStorage);
		const request = indexedDB.open(left.database, left.version);
		request.onupgradeneeded = () => {
			const store = request.result.createObjectStore(left.store);
			for (const [key, value] of Object.entries(left.records)) {
				store.put({...value, data: new TextEncoder().encode(value.data)}, key);
			}
		};
		request.onsuccess = () => done(request.result.close());
		request.onerror = () => failed(request.error);
	})`, left))
	p.visit(p.server.address())
	return p
}

func (p *page) section(name string) {
	p.t.Helper()
	p.clickIn("nav :is(a, button)", name)
}

// The store was recorded in Chromium from that release's own site, after these steps with invented games:
//
//  1. In the rules for new games, the Rebirth was switched off.
//  2. A script of 7 players was imported, named «Старая игра», and put in the bin.
//  3. The sample game was named «Станция Полянка». Its turn 1 was closed, and the post copied.
//  4. Turn 2 got its messages, and then a half-typed line in the paste box.
//  5. In that game's rules, «Хирургия» was limited to 3 uses, and the edit was not applied.
//  6. A sign-up list of 7 players and a reserve was pasted for a new game, and the dark theme chosen.
func TestTheStoreOfTheFirstReleaseOpens(t *testing.T) {
	t.Parallel()
	const recording = "testdata/store-b60f630.json.bz2"

	t.Run("the open game and its drafts", func(t *testing.T) {
		p := openAsLeft(t, recording)
		for range 2 { // the first start may have rewritten the store
			p.waitText("Станция Полянка")
			p.waitFor(`document.documentElement.dataset.theme === "dark"`)
			p.waitIn("h1", "Ход 2")
			p.waitIn("#sheet .firm", "Северянин")
			p.wantValue(pasteBox, halfTyped)
			p.click(".turn-title .i-prev")
			p.waitIn("#outbox", "Отправлено: 1 из")

			p.section("Правила")
			p.waitText("Правки ещё не действуют в игре")
			p.clickText("Военврач")
			p.clickText("Хирургия")
			p.wantValue("#field-uses", "3")
			p.visit(p.server.address())
		}
	})

	t.Run("the drafts for a new game", func(t *testing.T) {
		p := openAsLeft(t, recording)
		p.section("Правила")
		p.clickText("Для новой игры")
		p.waitText("Ваши правки")
		p.click("#draft-changes > summary")
		p.waitIn("#draft", "Перерождение")

		p.section("Игры")
		p.clickText("Начать игру")
		p.waitIn("#sign-up", "7 игроков")
		p.wantValue(".sign-up li:nth-child(2) input", "Белая Сова")
	})

	t.Run("restore points and the bin", func(t *testing.T) {
		p := openAsLeft(t, recording)
		p.section("Игры")
		p.waitIn("#storage-games", "Ход 2, 29 игроков")
		p.waitGone("#storage-games", "Старая игра")
		p.clickText("Точки восстановления")
		p.waitIn("#storage-history", "Закрыт ход 1")
		p.waitIn("#storage-history li:last-child", "Игра появилась на пульте, ход 1")
		p.clickIn("#storage-history li:last-child button", "Вернуться сюда")
		p.section("Игры")
		p.waitIn("#storage-games", "Ход 1, 29 игроков")

		p.clickText("Корзина: 1")
		p.clickText("Вернуть")
		p.waitIn("#storage-games", "Старая игра")
		p.clickIn("#storage-games button", "Открыть")
		p.section("Игроки")
		p.waitText("Шрам")
	})
}
