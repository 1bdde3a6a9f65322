package e2e

import "testing"

// signUpThread is an invented thread in XenForo's classes.
const signUpThread = `<article class="message message--post js-post" data-author="Дед" data-content="post-1">
<div class="message-attribution"><time class="u-dt" data-time="1791800000">12 Окт 2026</time></div>
<article class="message-body"><div class="bbWrapper">Открываю запись.<ol>
<li>Василиса, играю до пятницы</li><li>@NightOwl (впервые)</li><li>Михалыч +</li><li><s>Лис</s></li><li>50 Cent</li>
<li>Iosif Brodyaga (2)</li><li>Сава</li><li>Аня Ветрова</li><li>свободно</li></ol>
<b>Запасные</b><br>Рысь<br>Барс</div></article></article>
<article class="message message--post js-post" data-author="Волк" data-content="post-2">
<div class="message-attribution"><time class="u-dt" data-time="1791800600">12 Окт 2026</time></div>
<article class="message-body"><div class="bbWrapper">И меня запишите</div></article></article>`

func TestTheSignUpListIsPastedAndCorrected(t *testing.T) {
	t.Parallel()
	p := open(t)
	p.do("go", "setup")
	p.focus("#list")
	p.run(js(`navigator.clipboard.write([new ClipboardItem({
		"text/html": new Blob([%s], {type: "text/html"}), "text/plain": new Blob(["Лис"], {type: "text/plain"})})])`, signUpThread))
	p.control("v")
	p.waitIn("#sign-up", "7 игроков")
	p.waitIn("#sign-up", "Проверьте отмеченные ники: 3")
	p.inspect("sign-up")

	// A space typed in a nick stays, and Enter there does not deal the roles.
	const sixth = ".sign-up li:nth-child(6) input"
	p.fill(sixth, "Белая ")
	p.send("Input.insertText", params{"text": "Сова"})
	p.press("Enter")
	p.wantValue(sixth, "Белая Сова")

	p.fill("#new-nick", "Крот")
	p.press("Enter")
	p.waitIn("#sign-up", "8 игроков")
	p.wantValue("#new-nick", "")
	p.click(`[aria-label="В игру: Рысь"]`)
	p.click(`[aria-label="Убрать из списка: Михалыч"]`)
	p.clickText("Все верны")

	p.reload()
	p.wantValue(".sign-up li:nth-child(5) input", "Белая Сова")
	p.click("#deal-roles")
	p.waitIn("#deal", "Рысь")
	p.do("setup.edit")
	p.wantValue(".sign-up li:nth-child(3) input", "50 Cent")
	p.lookAt("sign-up-edit")
}
