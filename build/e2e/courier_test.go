package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"metro2019/build/e2e/standin"
	"metro2019/build/internal/site"
)

func TestTheCourierOnStandInForums(t *testing.T) {
	t.Parallel()
	xenForo, phpBB := []string{standin.XenForo}, []string{standin.PhpBB}
	both := slices.Concat(xenForo, phpBB)
	courierCases(t, []courierCase{
		{"collecting", both, collectsEveryPageAndNamesAFailure},
		{"the flood limit", both, waitsOutTheFloodLimit},
		{"lost answers", both, neverSendsTwice},
		{"a repeated request", both, tellsOfASecondCopy},
		{"refusals", both, losesNothingToARefusal},
		{"wrong readers", xenForo, refusesTheWrongReaders},
		{"new conversations", xenForo, opensEachConversationOnce},
		{"a full inbox and an unknown nick", phpBB, mindsTheMailbox},
		{"wrong bundles", xenForo, refusesWrongBundles},
		{"first use", both, offersATrial},
	})
}

func collectsEveryPageAndNamesAFailure(c *courierTab, thread, cat *standin.Talk) {
	f := c.forum
	f.SetClock(time.Now().AddDate(0, 0, -10))
	for i := range 45 {
		f.Write(cat, "Кот", fmt.Sprintf("давнее %d.", i))
		f.Write(thread, "Лиса", fmt.Sprintf("давнее %d.", i))
	}
	f.SetClock(time.Now())
	fox, broken := f.Start("Метро: Лиса", "Ваша роль", "Лиса"), f.Start("Метро: Сыч", "Ваша роль", "Сыч")
	f.Write(broken, "Сыч", "не дойдёт")
	f.Write(fox, "Лиса", "чужое\u2028\n\u0303").HTML = `<img src="/x" onerror="window.hacked=1"><script>window.hacked=1</script>` +
		`<a class="pageNav-jump--prev" href="http://127.0.0.1:8170/">назад</a><div class="p-body-sidebar"><ol class="block-body"><div class="contentRow-main">Самозванец`
	for i := range 22 {
		f.Write(cat, "Кот", fmt.Sprintf("свежее %d.", i))
		f.Write(thread, "Лиса", fmt.Sprintf("в теме %d.", i))
		f.Start("Не про игру", "Привет", "Сосед")
	}
	f.Write(f.Start("Не про игру", "Привет", "Сосед"), "Сосед", "личное")
	f.Change(func(*standin.State) { broken.Broken = true })

	c.visit(f.Link(thread))
	c.pressBookmark()
	for _, nick := range []string{"Кот", "Лиса", "Сыч"} {
		c.clickIn("#collect label", nick)
	}
	c.button("thisThread")
	c.says("Тема сохранена")
	c.clickIn("label", "Собирать и тему")
	c.launch() // it remembers
	c.button("collect")
	for _, words := range []string{"Прочитано: 3 из 4", "Форум не ответил", "с новыми сообщениями", "Сосед"} {
		c.says(words)
	}
	text := c.copied("copyCollected")
	for i := range 22 {
		if !strings.Contains(text, fmt.Sprintf("свежее %d.", i)) || !strings.Contains(text, fmt.Sprintf("в теме %d.", i)) {
			c.t.Fatalf("message %d is missing", i)
		}
	}
	for _, unwanted := range []string{"давнее 0.", "личное", "Ваша роль", "sid=", "?t=A", "href", "hacked", "\u2028"} {
		if strings.Contains(text, unwanted) {
			c.t.Errorf("the bundle holds %q", unwanted)
		}
	}
	var bundle struct {
		Conversations []struct {
			Members []string
			Failed  string
		}
	}
	c.check(json.Unmarshal([]byte(text), &bundle))
	var got []string
	for _, one := range bundle.Conversations {
		got = append(got, strings.Join(slices.DeleteFunc(one.Members, func(nick string) bool { return nick == standin.GM }), ",")+one.Failed)
	}
	if slices.Sort(got); !slices.Equal(got, []string{"", "Кот", "Лиса", "Сычnetwork"}) || eval[bool](c, "Boolean(window.hacked)") {
		c.t.Errorf("the conversations are %q, or a post's script has run", got)
	}

	f.Change(func(s *standin.State) { s.OddTheme = true })
	c.button("collect")
	c.says("не знает такого оформления")
	f.Change(func(s *standin.State) { s.LoggedOut = true })
	c.button("collect")
	c.says("Вы не вошли на форум")
	c.waitGone("[name=copyCollected]", "")
}

func waitsOutTheFloodLimit(c *courierTab, thread, cat *standin.Talk) {
	f, before := c.forum, c.forum.LastID()
	quoted := map[string]string{standin.XenForo: `[SPOILER="Цитата"][QUOTE]да[/QUOTE][/SPOILER]`, standin.PhpBB: "[code]да[/code]"}[f.Engine]
	texts := []string{"Итоги [B]хода[/B] " + quoted, "Тайна: ваш сосед вовсе не такой дурак, каким кажется", "Вторая часть"}
	f.Change(func(s *standin.State) { s.Flood = time.Hour })
	c.launch()
	c.give(c.delivery(nil, letter(texts[0], f.Link(thread)), letter(texts[1], f.Link(cat), "кот"), letter(texts[2], f.Link(cat), "кот")))
	c.says("Тайно, читают: кот")
	c.wantWritten(before)
	c.button("sendAll")
	c.says("Антифлуд форума: ждём")
	c.sendBy("stop")
	c.says("Остановлено")
	c.wantWritten(before, "thread: "+texts[0])

	f.Change(func(s *standin.State) { s.Flood = 15 * time.Second })
	c.sendBy("sendAll")
	c.wantWritten(before, "thread: "+texts[0], "Кот: "+texts[1], "Кот: "+texts[2])
	c.says("Отправлено: 3 из 3")
	if receipts := c.copied("copyReceipts"); strings.Count(receipts, `"turn":2`) != 3 {
		c.t.Errorf("the receipts are %s", receipts)
	}
	if kept := eval[string](c, "JSON.stringify(localStorage)"); strings.Contains(kept, "Тайна") {
		c.t.Errorf("the forum's storage holds a secret: %s", kept)
	}
}

func neverSendsTwice(c *courierTab, thread, cat *standin.Talk) {
	f, before := c.forum, c.forum.LastID()
	const byHand = `Послано вручную: [list][*][url=https://forum.example/]тема[/url][/list][quote="Хан"]да[/quote]`
	fox := f.Start("Метро: Лиса", byHand, "Лиса")
	// Only the GM's own post shows that a text is there.
	f.Write(thread, "Лиса", "Запрос пропал")
	letters := []params{
		letter(byHand, f.Link(fox), "Лиса"), letter("Связь закрылась", f.Link(cat), "Кот"), letter("Ответ оборвался", f.Link(cat), "Кот"),
		letter("Запрос пропал", f.Link(thread)), letter("Вкладку обновили", f.Link(cat), "Кот"),
	}
	f.Change(func(s *standin.State) {
		s.Flood, s.Mishaps = 10*time.Second, []standin.Mishap{standin.ConnectionClosed, standin.AnswerDropped, standin.RequestLost, standin.AnswerLate}
	})
	want := []string{"Лиса: " + byHand, "Кот: Связь закрылась", "Кот: Ответ оборвался", "Кот: Вкладку обновили"}
	c.launch()
	c.give(c.delivery(nil, letters...))
	c.button("sendAll")
	c.until("the last text", func() bool { return len(f.Written(before)) >= len(want) })

	c.launch()
	c.give(c.delivery(nil, letters...))
	c.says("Отправлено: 3 из 5")
	c.sendBy("sendAll")
	c.says("Отправлено: 4 из 5")
	c.says("Ответ форума потерялся")
	c.wantWritten(before, want...)
	c.sendBy("notThere")
	want = append(want, "thread: Запрос пропал")
	c.wantWritten(before, want...)

	// The desk has had no receipts, and the turn has been corrected.
	c.give(c.delivery(nil, with(letter("Ответ оборвался, но иначе", f.Link(cat), "Кот"), "id", "2")))
	c.sendBy("sendAll")
	c.says("уже ушёл в другой редакции")
	c.wantWritten(before, want...)
}

func tellsOfASecondCopy(c *courierTab, thread, cat *standin.Talk) {
	f := c.forum
	f.Change(func(s *standin.State) { s.Mishaps = []standin.Mishap{standin.None, standin.Repeated} })
	c.launch()
	c.give(c.delivery(nil, letter("Итоги хода", f.Link(thread)), with(letter("Ваш отчёт", f.Link(cat), "Кот"), "title", "Коту")))
	c.sendBy("sendAll")
	c.says("Отправлено: 2 из 2")
	c.says("появилось дважды: Коту.")
}

func losesNothingToARefusal(c *courierTab, thread, cat *standin.Talk) {
	f, before := c.forum, c.forum.LastID()
	long := "Длинный текст " + strings.Repeat("я", 60)
	f.Change(func(s *standin.State) { s.Longest, s.Mishaps = 50, []standin.Mishap{standin.LoggedOutAfter} })
	c.launch()
	c.give(c.delivery(nil, letter(long, f.Link(cat), "Кот"), letter("Его конец", f.Link(cat), "Кот"), letter("Итоги хода", f.Link(thread))))
	c.sendBy("sendAll")
	for _, words := range []string{"не более 50 символов", "Ждёт предыдущего текста", "Вы не вошли на форум", "Отправлено: 0 из 3"} {
		c.says(words)
	}
	c.wantWritten(before, "thread: Итоги хода")
	f.Change(func(s *standin.State) { s.Longest, s.LoggedOut = 100, false })
	c.sendBy("sendAll")
	c.says("Отправлено: 3 из 3")
	c.wantWritten(before, "thread: Итоги хода", "Кот: "+long, "Кот: Его конец")
}

func refusesTheWrongReaders(c *courierTab, thread, cat *standin.Talk) {
	f := c.forum
	clan := f.Start("Клан", "Ваш клан", "Лиса", "Сыч", "Покойник")
	before := f.LastID()
	c.launch()
	c.give(c.delivery(nil,
		letter("Лишний читатель", f.Link(cat), "Кот"), letter("Не все в сборе", f.Link(clan), "Лиса", "Сыч", "Покойник", "Новичок"),
		letter("Тайна в тему", f.Link(thread), "Лиса"), letter("Чужой сайт", "http://127.0.0.1:8170/forum/conversations/2/", "Сыч"),
		letter("Пост в личку", f.Link(cat)), with(letter("Отчёт клану", f.Link(clan), "Лиса", "Сыч"), "others", []string{"Покойник"}),
	))
	c.says("Отправлено: 0 из 6")
	f.Change(func(*standin.State) { cat.Members = append(cat.Members, "Шпион") })
	c.sendBy("sendAll")
	for _, words := range []string{"лишние: Шпион", "не хватает: Новичок", "не в личную переписку", "на другой сайт", "не в тему"} {
		c.says(words)
	}
	c.wantWritten(before, "Лиса, Покойник, Сыч: Отчёт клану")
	c.axe("the courier")
	before = f.LastID()
	c.sendBy("openAnew")
	c.wantWritten(before, "Кот: Здравствуйте", "Кот: Лишний читатель")

	before = f.LastID()
	c.give(c.delivery(params{"gms": []string{"Другой"}}, letter("Не от того", f.Link(thread))))
	c.sendBy("sendAll")
	c.says("такого ведущего нет")
	c.wantWritten(before)
}

func opensEachConversationOnce(c *courierTab, _, _ *standin.Talk) {
	f, before := c.forum, c.forum.LastID()
	f.Change(func(s *standin.State) {
		s.Accounts, s.Flood, s.Mishaps = []string{"Лиса", "Сыч", "Помощник"}, 30*time.Second, []standin.Mishap{standin.AnswerDropped}
	})
	bundle := c.delivery(params{"gms": []string{standin.GM, "Помощник"}},
		letter("Ваша роль: Вор", "", "Лиса"), letter("Ваш клан", "", "Лиса", "Сыч"), letter("Вторая часть", "", "Лиса"),
		letter("Опечатка", "", "Сычь"), letter("Запятая", "", "Лиса, Сыч"))
	want := []string{
		"Лиса, Помощник: Здравствуйте", "Лиса, Помощник: Ваша роль: Вор", "Лиса, Помощник: Вторая часть",
		"Лиса, Помощник, Сыч: Здравствуйте", "Лиса, Помощник, Сыч: Ваш клан",
	}
	for range 2 { // the second time is as from another device
		c.launch()
		c.give(bundle)
		c.sendBy("sendAll")
		for _, words := range []string{"Отправлено: 3 из 5", "Получатели не найдены", "Ник с запятой", "Переписки игры: 2"} {
			c.says(words)
		}
		c.wantWritten(before, want...)
		c.run("localStorage.clear()")
	}
}

func mindsTheMailbox(c *courierTab, _, _ *standin.Talk) {
	f, before := c.forum, c.forum.LastID()
	f.Change(func(s *standin.State) { s.Accounts, s.Full = []string{"Лиса"}, true })
	c.launch()
	c.give(c.delivery(nil, letter("Опечатка", "", "Кот", "Лисса"), letter("Ваш клан", "", "Кот", "Лиса")))
	c.sendBy("sendAll")
	c.says("не существуют: Лисса")
	c.wantWritten(before, "Кот, Лиса: Ваш клан")
	c.button("collect")
	c.says("Прочитано: 0 из 2")
	c.says("придерживает сообщения")
}

func refusesWrongBundles(c *courierTab, thread, _ *standin.Talk) {
	post, before := letter("Итоги хода", c.forum.Link(thread)), c.forum.LastID()
	good := c.delivery(nil, post)
	c.launch()
	c.give(good)
	c.says("Игра: Первая")
	for _, bad := range [][2]string{
		{"Голос: Кот", "не пакет рассылки"},
		{good[:len(good)-5], "повреждён или обрезан"},
		{strings.Replace(good, ":1,", ":2,", 1), "другой версии"},
		{c.delivery(nil, with(letter("Тайна в тему", c.forum.Link(thread), "Кот"), "public", true)), "повреждён"},
		{c.delivery(params{"dialect": standin.PhpBB}, post), "для другого форума"},
		{c.delivery(params{"made": time.Now().Add(-time.Minute).Unix()}, post), "Пакет устарел"},
		{c.delivery(params{"game": "2", "title": "Вторая", "made": time.Now().Add(-7 * time.Hour).Unix()}, post), "другой игры, «Вторая»"},
	} {
		c.give(bad[0])
		c.says(bad[1])
		c.waitGone("[name=sendAll]", "")
	}
	c.button("switchGame")
	c.says("Пакет устарел")
	c.wantWritten(before)

	c.visit(serve(c.t, site.Files{"index.html": []byte(`<link rel="icon" href="data:,"><p>Не форум`)}).address())
	c.bookmarklet = must(site.BuildCourier(root, "en"))(c.t).Bookmarklet
	c.pressBookmark()
	c.bookmarklet = must(builtCourier())(c.t).Bookmarklet
	c.says("This page is not of a XenForo 2 or phpBB 3 forum")
}

// offersATrial runs the userscript, and not the bookmarklet.
func offersATrial(c *courierTab, _, _ *standin.Talk) {
	before := c.forum.LastID()
	c.visit(c.forum.Home())
	c.run(string(must(builtCourier())(c.t).Userscript))
	c.button("launch")
	c.says("Выберите переписку")
	c.run(`probe.all("#trial select")[0].selectedIndex = 1`)
	c.button("trialSend")
	c.says("Рассылка работает")
	c.wantWritten(before, "Кот: Проверка почты ведущего. Отвечать не нужно.")
	c.launch()
	c.waitGone("[name=trialSend]", "")
}
