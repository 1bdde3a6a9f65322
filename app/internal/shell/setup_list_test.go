package shell

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"metro2019/app/internal/host"
	"metro2019/app/internal/roster"
	"metro2019/app/internal/screen/setup"
	"metro2019/app/internal/ui"
)

func signingUp(t *testing.T, list string) *gm {
	u := newGM(t)
	u.click("go", "setup")
	u.set(host.Input, list, "setup.list")
	return u
}

// entry returns the id of the first entry with this nick.
func (u *gm) entry(nick string) string {
	u.t.Helper()
	list := u.app.Setup.Table().SignUp()
	at := slices.IndexFunc(list, func(e roster.Entry) bool { return e.Nick == nick })
	if at < 0 {
		u.t.Fatalf("no %q among %q", nick, list.Nicks())
	}
	return list[at].ID
}

func (u *gm) addNick(nick string) {
	u.t.Helper()
	u.submit(map[string]string{setup.NewNickField: nick}, "setup.new-nick")
}

func (u *gm) wantListed(nicks string) {
	u.t.Helper()
	if got := strings.Join(u.app.Setup.Table().SignUp().Players().Nicks(), "|"); got != nicks {
		u.t.Fatalf("the list is %q, want %q", got, nicks)
	}
}

// signUpPage is an invented thread in XenForo's classes. Each post is an author and his markup.
func signUpPage(posts ...string) string {
	page := `<nav><ol><li>Главная</li><li>Игровая</li><li>Мафия</li></ol></nav>`
	for i := 0; i < len(posts); i += 2 {
		page += `<article class="message message--post js-post" data-author="` + posts[i] + `" data-content="post-` + ui.Itoa(len(page)) + `">` +
			`<div class="message-attribution"><time class="u-dt" data-time="1791800000">12 Окт 2026</time></div>` +
			`<article class="message-body"><div class="bbWrapper">` + posts[i+1] + `</div></article>` +
			`<aside class="message-signature"><div class="bbWrapper">1. Дюна<br>2. Сталкер</div></aside></article>`
	}
	return page
}

func (u *gm) pasteList(plain, html string) {
	u.t.Helper()
	u.fire(host.Paste, func(a *host.Action) { a.Value, a.HTML = plain, html }, "setup.paste")
}

func TestTheListIsCorrectedAndOutlivesAReload(t *testing.T) {
	u := signingUp(t, "12 Окт 2026\n1. Василиса, играю до пятницы\n2. Кот (злой)\n3. Лис\n4. свободно\n5. Сава\nЗапасные\nРысь")
	u.see("4 игрока", "После ника есть приписка", "строка 2: 1. Василиса, играю до пятницы", "непроверенные ники: 2",
		"Запасные: 1", "строка 5: 4. свободно", "строка 1: 12 Окт 2026")
	u.click("setup.seat", u.entry("Василиса"))
	u.miss("После ника есть приписка")
	u.wantListed("Василиса|Кот (злой)|Лис|Сава")
	u.set(host.Input, "Кот", "setup.nick", u.entry("Кот (злой)"))
	u.set(host.Input, " @Сова ", "setup.nick", u.entry("Сава"))
	u.click("setup.unseat", u.entry("Лис"))
	u.click("setup.seat", u.entry("Рысь"))
	u.addNick("50 Cent")

	u = u.reload()
	u.click("go", "setup")
	u.see("Убраны вами: 1")
	u.miss("непроверенные")
	u.click("setup.seat", u.entry("Лис"))
	u.submit(firstDeadline(), "setup.create")
	if got := strings.Join(u.app.Game.Setup().Nicks, "|"); got != "Василиса|Кот|Лис|Сова|Рысь|50 Cent" {
		t.Errorf("the game has %q", got)
	}
	u.click("go", "home")
	u.click("go", "setup")
	u.wantListed("")
}

func TestTheOtherReadingOfANickIsOneClickAway(t *testing.T) {
	u := signingUp(t, "1. Кот, который гуляет\n2. Лис")
	u.click("setup.nick", u.entry("Кот"))
	u.wantListed("Кот, который гуляет|Лис")
}

func TestABlankOrRepeatedNickIsRefused(t *testing.T) {
	u := signingUp(t, nineNicks)
	u.addNick("@лис")
	u.see("уже в списке, под номером 2")
	u.addNick(" ")
	u.see("Впишите ник игрока")
	u.set(host.Input, "", "setup.nick", u.entry("Рысь"))
	u.submit(firstDeadline(), "setup.create")
	if !strings.Contains(u.app.Notice.Text, "В строке 3 нет ника") || u.app.Game != nil {
		t.Errorf("the notice is %q", u.app.Notice.Text)
	}
}

func TestAClearedListComesBack(t *testing.T) {
	u := signingUp(t, "Кот\nЛис")
	u.addNick("Рысь")
	u.click("setup.clear")
	u.wantListed("")
	u.click("setup.unclear")
	u.wantListed("Кот|Лис|Рысь")
}

func TestTheListIsReadFromAPagesMarkup(t *testing.T) {
	page := signUpPage(
		"Дед", `Записались:<ol><li><a class="username" data-user-id="7">@Кот</a></li><li><s>Лис</s></li><li>50 Cent</li><li>Рысь</li></ol>`,
		"Волк", `<blockquote class="bbCodeBlock bbCodeBlock--quote"><ol><li>Кот</li><li>Лис</li><li>Барс</li><li>Рысь</li></ol></blockquote>И меня`)
	for _, give := range []func(*gm){
		func(u *gm) { u.pasteList("Кот\nЛис\n50 Cent\nРысь", page) },
		func(u *gm) { u.pickFile("setup.list-file", "запись", []byte("<!DOCTYPE html>"+page)) },
	} {
		u := signingUp(t, "")
		give(u)
		give(u)
		u.wantListed("Кот|50 Cent|Рысь")
		u.see("Прочитано постов: 2", "Зачёркнуты: 1", "Волк пишет: И меня")
		u.miss("Проверьте", "Барс", "Дюна")
	}
}

func TestACopiedListKeepsItsNumbersAndStrikes(t *testing.T) {
	u := signingUp(t, "")
	u.pasteList("Кот\nЛис\n50 Cent", "<ol><li>Кот</li><li><del>Лис</del></li><li>50 Cent</li></ol>")
	u.wantListed("Кот|50 Cent")
	u.miss("Проверьте")
}

func TestAuthorsAreOfferedFromEveryPage(t *testing.T) {
	u := signingUp(t, "")
	u.pasteList("", signUpPage("Дед", "Открываю запись", "Кот", "+"))
	u = u.reload()
	u.click("go", "setup")
	u.pasteList("", signUpPage("Лис", "Играю", "Кот", "Когда начнём?"))
	u.wantListed("Кот|Лис")
	u.see("Проверьте отмеченные ники: 2", "это автор поста", "Лис пишет: Играю", "Писали в теме: 1")
	u.click("setup.seat", u.entry("Кот")+" "+u.entry("Лис"))
	u.miss("Проверьте")
}

func TestAListIsReadFromAFile(t *testing.T) {
	u := signingUp(t, "")
	saved, err := charmap.Windows1251.NewEncoder().String("Список игроков:\r\n1. Василиса\r\n2. Серый Лис\r\n3. Михалыч\r\n4. Аня Ветрова\r\n")
	must(t, err)
	u.pickFile("setup.list-file", "запись", []byte(saved))
	u.pickFile("setup.list-file", "запись", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))
	u.see("Список из файла «запись» не прочитан")
	u.wantListed("Василиса|Серый Лис|Михалыч|Аня Ветрова")
}

func TestAGamesRosterIsCorrectedInPlace(t *testing.T) {
	u := signingUp(t, "Кот\nЛис\nРысь")
	u.addNick("Запасные, +")
	u.submit(firstDeadline(), "setup.create")
	u.click("setup.edit")
	u.miss("Проверьте")
	u.click("setup.unseat", u.entry("Лис"))
	u.set(host.Input, "Котофей", "setup.nick", u.entry("Кот"))
	u.addNick("Волк")
	u.submit(nil, "setup.create")
	if got := strings.Join(u.app.Game.Setup().Nicks, "|"); got != "Котофей|Рысь|Запасные, +|Волк" {
		t.Errorf("the game has %q", got)
	}
}
