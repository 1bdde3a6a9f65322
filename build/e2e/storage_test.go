package e2e

import (
	"bytes"
	"strings"
	"testing"

	"metro2019/engine/game"
)

// wantSecondTurn checks the open turn of the one game in the list.
func (p *page) wantSecondTurn() {
	p.t.Helper()
	p.do("go", "home")
	p.waitIn("#storage-games", "Ход 2")
}

func (p *page) rename(title string) {
	p.t.Helper()
	p.do("go", "settings")
	p.fill(on("change", "settings.title"), title)
	p.press("Tab")
}

// wantOneSealed checks that a file is a whole save, with its first turn sealed.
func wantOneSealed(t *testing.T, file []byte) {
	t.Helper()
	if got := must(game.Load(file))(t).Sealed(); got != 1 {
		t.Errorf("the file has %d sealed turns, want 1", got)
	}
}

func TestATabKilledWhileSaving(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.do("turn.fill")
	p.fill(pasteBox, halfTyped)
	p.waitFor(js(`Object.values(localStorage).some((stored) => stored.includes(%s))`, halfTyped))
	p.do("turn.stage", "close")

	// The next save writes the game, and then keeps its transaction from ever ending.
	p.run(`IDBObjectStore.prototype.put = ((put) => function (value, key) {
		const stall = () => { window.midSave = true; this.get("").onsuccess = stall };
		const request = put.call(this, value, key);
		if (key.startsWith("game/")) request.onsuccess = stall;
		return request;
	})(IDBObjectStore.prototype.put)`)
	p.run(js("probe.all(%s)[0].click()", on("click", "turn.seal")))
	p.waitFor("window.midSave")
	p.kill()

	after := p.newTab()
	after.waitIn("h1", "Ход 1")
	after.wantValue(pasteBox, halfTyped)
	after.waitIn("#sheet .firm", "Северянин")
	after.seal()
	after.reload()
	after.wantSecondTurn()
}

func TestADamagedRecord(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.sealSampleTurn()
	damaged := eval[string](p, `metro.read("game/").then(async ([{key, data}]) => {
		const text = new TextDecoder().decode(data).replace("Северянин", "Северянка");
		await metro.commit([{key, rev: -1, data: new TextEncoder().encode(text)}]);
		return text;
	})`)
	for range 2 { // the offer stands until it is taken
		p.reload()
		p.waitIn("#storage-history", "Сохранённая игра повреждена")
		p.waitIn("#storage-history", "Последняя целая точка — «Закрыт ход 1»")
	}
	p.axe("a damaged game")
	p.shot("storage-damaged")
	p.clickText("Восстановить игру")
	p.reload()
	p.wantSecondTurn()

	p.do("storage.history")
	if _, file := p.download(func() { p.click(`[data-click^="storage.download-point|aside/"]`) }); string(file) != damaged {
		t.Error("the damaged record was not kept as it was")
	}

	p.do("storage.delete")
	p.reload()
	p.clickText("Корзина")
	p.phone()
	p.axe("the bin")
	p.do("storage.undelete")
	p.wantSecondTurn()
	p.axe("the list of games")
	p.shot("storage-games-phone")
}

func TestAFullStore(t *testing.T) {
	t.Parallel()
	s := serve(t, must(built())(t))
	p := newProfile(t).tab()
	p.send("Storage.overrideQuotaForOrigin", params{"origin": s.URL, "quotaSize": 20_000})
	p.visit(s.address())
	p.do("setup.sample")
	p.waitIn("#storage-trouble", "кончилось место")
	p.sealSampleTurn()
	p.waitIn("#storage-trouble", "кончилось место")
	_, file := p.download(func() { p.click("#storage-trouble " + on("click", "storage.download")) })
	wantOneSealed(t, file)
	p.do("turn.show", "2")
	p.phone()
	p.axe("a full store")
	p.shot("storage-full-phone")

	p.send("Storage.overrideQuotaForOrigin", params{"origin": s.URL})
	p.do("storage.retry")
	p.waitGone("#storage-trouble", "")
	p.reload()
	p.wantSecondTurn()
}

func TestAForbiddenStore(t *testing.T) {
	t.Parallel()
	p := newProfile(t).tab()
	p.send("Page.addScriptToEvaluateOnNewDocument", params{"source": `
		for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
		}`})
	p.visit(serve(t, must(built())(t)).address())
	p.waitIn("#storage-trouble", "не даёт пульту хранить")
	p.do("setup.sample")
	p.sealSampleTurn()
	_, file := p.download(func() { p.click("#storage-export [value=download]") })
	wantOneSealed(t, file)

	// Even the recovery screen has the game, which exists nowhere but in memory.
	p.panicInGo()
	_, file = p.download(func() { p.click("#rescued button") })
	wantOneSealed(t, file)
}

func TestTwoTabs(t *testing.T) {
	t.Parallel()
	a := open(t)
	a.do("setup.sample")
	b := a.newTab()
	a.rename("Первая")
	b.waitIn(".brand", "Первая")

	// Tabs that act at the same moment have not heard from each other.
	for _, tab := range []*page{a, b} {
		tab.run("BroadcastChannel.prototype.postMessage = () => {}")
	}
	a.rename("Вторая")
	b.do("turn.fill")
	b.waitText("Сохранены оба изменения")
	b.waitIn(".brand", "Вторая")

	b.rename("Третья")
	a.rename("Четвёртая")
	a.waitIn("#storage-incoming", "изменили в двух вкладках")
	a.axe("two tabs that disagree")
	a.shot("storage-two-tabs")
	b.reload()
	b.waitIn(".brand", "Третья")
	a.do("storage.merge", "theirs")
	b.reload()
	b.waitIn(".brand", "Четвёртая")
	b.do("go", "turn")
	b.waitIn("#sheet .firm", "Северянин")
}

func TestALockedFileInAFreshProfile(t *testing.T) {
	t.Parallel()
	const passphrase = "полис, платформа 2"
	picker := on("pick", "storage.import")
	home := open(t)
	home.do("setup.sample")
	home.sealSampleTurn()
	home.waitIn("#storage-backup", "Скачайте копию игры")
	home.fill("#storage-passphrase", passphrase)
	name, file := home.download(func() { home.click("#storage-export [value=download]") })
	home.waitIn("#storage-backup", "Копия после этого хода есть")
	if !strings.HasSuffix(name, "ход 2.metro") || bytes.Contains(file, []byte("Северянин")) {
		t.Errorf("got %q, which begins %.80q", name, file)
	}

	phone := open(t)
	phone.phone()
	phone.upload(picker, "big.metro", make([]byte, game.MaxSize+1))
	phone.waitText("больше 20 МБ")
	unlock := func(words string) {
		phone.fill("#storage-unlock", words)
		phone.press("Enter")
	}
	phone.upload(picker, name, file)
	unlock("Полис, платформа 2")
	phone.waitText("Пароль не подошёл")
	phone.axe("a locked file")
	phone.shot("storage-locked-phone")
	unlock(passphrase)
	phone.wantSecondTurn()

	// The co-GM adds the next evening, and sends it back through the share sheet.
	phone.do("storage.open")
	phone.do("turn.show", "2")
	phone.do("turn.fill")
	phone.run(`navigator.canShare = () => true; navigator.share = async ({files}) => { window.shared = files[0] }`)
	phone.do("go", "settings")
	phone.click("#storage-export [value=share]")
	home.do("go", "home")
	home.upload(picker, eval[string](phone, "shared.name"), []byte(eval[string](phone, "shared.text()")))
	home.waitIn("#storage-incoming", "Файл новее")
	home.shot("storage-incoming")
	home.do("storage.merge", "mine")
	home.waitText("Копии объединены")
}

// panicInGo makes a call from Go throw, which syscall/js turns into a real panic.
func (p *page) panicInGo() {
	p.t.Helper()
	p.run(`metro.scrollTo = () => { throw new Error("provoked") }`)
	p.do("go", "home")
	p.waitText("В программе произошёл сбой")
}

func TestAPanic(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("setup.sample")
	p.sealSampleTurn()
	p.do("copy", "post")
	p.waitIn("#outbox", "Отправлено: 1 из")
	p.panicInGo()
	p.waitGone("body", "Северянин")
	if cause := eval[string](p, `document.getElementById("cause").textContent`); !strings.Contains(cause, "panic: JavaScript error: provoked") {
		t.Errorf("the cause is given as %q", cause)
	}
	_, file := p.download(func() { p.click("#rescued button") })
	wantOneSealed(t, file)
	if must(game.Load(file))(t).Value(1, "sent/post") == "" {
		t.Error("the file lacks the latest tick")
	}
	p.phone()
	p.axe("the recovery screen")
	p.shot("recovery-phone")
	p.navigating(func() { p.click("#restart-closed") })
	p.waitIn("#storage-games", "Ход 2")
}
